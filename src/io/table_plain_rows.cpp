#include "io/table_plain_rows.hpp"

#include <algorithm>

#include "io/number.hpp"
#include "io/text.hpp"

namespace vernier::io {
namespace {

bool take_character(const char*& at, char c) {
  if (*at != c) return false;
  ++at;
  return true;
}

void skip_spaces(const char*& at) {
  while (*at == ' ') ++at;
}

}  // namespace

PlainRows::PlainRows(const TableLayout& layout, bool has_decimal_point, bool keeps_spelling)
    : others_{},
      is_x_first_(layout.columns.x < layout.columns.y),
      delimiter_(layout.delimiter),
      has_decimal_point_(has_decimal_point),
      keeps_spelling_(keeps_spelling) {
  const auto [first, second] = std::minmax(layout.columns.x, layout.columns.y);
  others_ = {first, second - first - 1, layout.names.size() - second - 1};
}

bool PlainRows::take_number(const char*& at, const char* end, Number& number) const {
  skip_spaces(at);
  std::string_view rest(at, end);
  if (!take_plain_decimal(rest, number.value)) return false;
  number.text = {at, rest.data()};
  at = rest.data();
  return has_decimal_point_ || std::ranges::find(number.text, '.') == number.text.end();
}

bool PlainRows::skip_cell(const char*& at) const {
  skip_spaces(at);
  if (*at == '\0' || comment_marker({at, 2}) > 0) return false;
  const bool is_quoted = take_character(at, '"');
  const char stop = is_quoted ? '"' : delimiter_;
  const char* const start = at;
  while (*at != stop && static_cast<unsigned char>(*at) >= ' ') ++at;
  return is_quoted ? take_character(at, '"') : at != start || delimiter_ != ' ';
}

bool PlainRows::take_row(const char*& at, const char* end, Number& first, Number& second) const {
  const auto skip_cells = [&](std::size_t count) {
    for (; count > 0; --count) {
      if (!skip_cell(at) || !take_character(at, delimiter_)) return false;
    }
    return true;
  };
  if (!skip_cells(others_[0]) || !take_number(at, end, first) || !take_character(at, delimiter_) ||
      !skip_cells(others_[1]) || !take_number(at, end, second)) {
    return false;
  }
  for (std::size_t i = 0; i < others_[2]; ++i) {
    if (!take_character(at, delimiter_) || !skip_cell(at)) return false;
  }
  skip_spaces(at);
  take_character(at, '\r');
  return take_character(at, '\n');
}

[[gnu::flatten]] PlainRows::Extent PlainRows::read(std::string_view text, Geometry& geometry,
                                                   Point<double>& sum) const {
  std::vector<Point<double>>& points = geometry.points;
  const std::size_t most = points_per_piece - points.size();
  const char* const end = text.data() + text.size();
  const char* done = text.data();
  std::size_t rows = 0;
  Point<double> total = sum;
  for (const char* at = done; rows < most; done = at, ++rows) {
    Number first{};
    Number second{};
    if (!take_row(at, end, first, second)) break;
    // Member by member: a copy of the whole would stall on the narrow stores that made it.
    const double x = is_x_first_ ? first.value : second.value;
    const double y = is_x_first_ ? second.value : first.value;
    if (may_be_total({x, y}, total)) break;
    total = {total.x + x, total.y + y};
    points.push_back({x, y});
    if (keeps_spelling_) {
      add_spelling(geometry, (is_x_first_ ? first : second).text,
                   (is_x_first_ ? second : first).text);
    }
  }
  sum = total;
  return {static_cast<std::size_t>(done - text.data()), rows};
}

}  // namespace vernier::io
