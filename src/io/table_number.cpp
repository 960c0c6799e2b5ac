#include "io/table_number.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <optional>

#include <vernier/number/error.hpp>

#include "io/number.hpp"
#include "io/text.hpp"

namespace vernier::io {
namespace {

constexpr std::string_view minus_sign = "\u2212";
constexpr std::array<std::string_view, 7> group_separators{",",      ".",      " ",     "'",
                                                           "\u00A0", "\u202F", "\u2019"};

std::size_t count_digits(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
}

/// Whether the text is 1 to 3 digits and then groups of 3, each after the separator.
bool is_grouped(std::string_view text, std::string_view separator) {
  const std::size_t lead = count_digits(text);
  if (lead == 0 || lead > 3 || lead == text.size() || text.starts_with('0')) return false;
  for (text.remove_prefix(lead); !text.empty(); text.remove_prefix(separator.size() + 3)) {
    if (!text.starts_with(separator) || count_digits(text.substr(separator.size())) != 3) {
      return false;
    }
  }
  return true;
}

struct Spelling {
  /// The decimal mark that the number has or that its grouping implies, or 0.
  char mark = 0;
  /// The comma or point that groups its thousands, or 0.
  char group = 0;
  bool may_be_thousands = false;
};

/// Writes the number plainly, or returns nothing if the cell is no number.
std::optional<Spelling> respell(std::string_view cell, std::string& plain, char known_group = 0) {
  // Far beyond the digits that any policy takes, and cheaper than searching a whole geometry.
  constexpr std::size_t longest = std::size_t{1} << 18;
  if (cell.size() > longest) return std::nullopt;
  plain.clear();
  if (cell.starts_with(minus_sign) || cell.starts_with('-') || cell.starts_with('+')) {
    plain += cell.starts_with('+') ? '+' : '-';
    cell.remove_prefix(cell.starts_with(minus_sign) ? minus_sign.size() : 1);
  }
  std::size_t mark_at = cell.find_last_of(".,");
  if (mark_at != none && cell.find(cell[mark_at]) != mark_at) mark_at = none;
  if (known_group != 0 && is_grouped(cell, {&known_group, 1})) mark_at = none;
  Spelling spelling{.mark = mark_at == none ? '\0' : cell[mark_at]};
  if (spelling.mark == ',' && count_digits(cell.substr(mark_at + 1)) == 0) return std::nullopt;
  spelling.may_be_thousands = spelling.mark != 0 && is_grouped(cell, {&spelling.mark, 1});

  const std::string_view whole = cell.substr(0, mark_at);
  const auto* const separator = std::ranges::find_if(
      group_separators, [&](std::string_view candidate) { return is_grouped(whole, candidate); });
  if (separator == group_separators.end()) {
    plain += whole;
  } else {
    std::ranges::copy_if(whole, std::back_inserter(plain), is_digit);
    if (*separator == "," || *separator == ".") {
      spelling.group = separator->front();
      spelling.mark = spelling.group == ',' ? '.' : ',';
    }
  }
  if (mark_at != none) plain.append(".").append(cell.substr(mark_at + 1));
  return is_decimal(plain) ? std::optional(spelling) : std::nullopt;
}

}  // namespace

bool is_table_number(std::string_view cell) {
  cell = trim(cell);
  if (is_decimal(cell) || is_fraction(cell)) return true;
  std::string plain;
  return respell(cell, plain).has_value();
}

std::optional<std::int32_t> parse_srid_cell(std::string_view cell) {
  constexpr std::string_view authority = "EPSG:";
  if (starts_ignoring_case(cell, authority)) cell.remove_prefix(authority.size());
  if (const auto srid = whole_number<std::int32_t>(cell)) return srid;
  std::string plain;
  if (!respell(cell, plain, cell.contains(',') ? ',' : '.')) return std::nullopt;
  const std::optional<double> value = parse_decimal(plain);
  if (!value || !std::isfinite(*value)) return std::nullopt;
  return whole_number<std::int32_t>(format_number(*value));
}

SplitCoordinate split_hemisphere(std::string_view cell) {
  constexpr std::string_view letters = "NSEW";
  constexpr std::string_view degree_sign = "\u00B0";
  cell = trim(cell);
  if (cell.empty() || (is_digit(cell.back()) && !is_letter(cell.front()))) return {cell};
  std::string_view number = cell;
  char letter = 0;
  if (letters.contains(to_upper(cell.back()))) {
    letter = to_upper(cell.back());
    number = trim(cell.substr(0, cell.size() - 1));
  } else if (letters.contains(cell.front()) && cell.find_first_of(".,") != none) {
    // Without a decimal mark, N1 is more likely an id.
    letter = cell.front();
    number = trim(cell.substr(1));
  }
  if (number.ends_with(degree_sign)) number.remove_suffix(degree_sign.size());
  if (!is_table_number(number) || (letter != 0 && !is_digit(number.front()))) return {cell};
  if (letter == 0) return {number};
  return {number, letter == 'N' || letter == 'S' ? Axis::y : Axis::x,
          letter == 'S' || letter == 'W'};
}

NumberStyle::NumberStyle(char delimiter, DecimalMark stated)
    : usual_mark_(delimiter == ';' ? ',' : '.'), is_mark_certain_(stated != DecimalMark::detect) {
  if (stated == DecimalMark::point) group_ = ',';
  if (stated == DecimalMark::comma && delimiter != ',') group_ = '.';
}

void NumberStyle::learn_grouping(std::string_view cell) {
  std::string plain;
  if (group_ == 0) group_ = respell(trim(cell), plain).value_or(Spelling{}).group;
}

std::string_view NumberStyle::to_plain(std::string_view cell, std::string& storage) {
  cell = trim(cell);
  const std::optional<Spelling> spelling = respell(cell, storage, group_);
  if (!spelling) return cell;
  if (spelling->mark != 0) {
    note_mark(spelling->mark, cell);
    if (mark_ == usual_mark_ || !spelling->may_be_thousands) is_mark_certain_ = true;
  }
  return storage;
}

void NumberStyle::note_mark(char mark, std::string_view cell) {
  if (mark_ == 0) {
    mark_ = mark;
    first_with_mark_ = cell;
  } else if (mark_ != mark) {
    throw Error(std::format(
        "{} and the earlier {} differ in their decimal mark, or one groups thousands; save the "
        "table with one decimal mark and no grouping",
        quote(cell), quote(first_with_mark_)));
  }
}

void NumberStyle::require_no_doubt() const {
  if (!is_in_doubt()) return;
  throw Error(
      std::format("the {} in {} may be a decimal mark or group thousands; pass "
                  "--decimal-comma or --decimal-point",
                  mark_ == ',' ? "comma" : "point", quote(first_with_mark_)));
}

}  // namespace vernier::io
