#include "io/number.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <format>
#include <functional>
#include <optional>

#include <vernier/batch/exact_geometry.hpp>
#include <vernier/number/error.hpp>

#include "io/text.hpp"

namespace vernier::io {
namespace {

using batch::Coordinate;
using batch::to_coordinate;

bool is_double(Numbers numbers) {
  return numbers == Numbers::nearest_double || numbers == Numbers::spelled_double;
}

[[noreturn]] void refuse(std::string_view text, std::string_view why) {
  throw Error(std::format("{} {}", quote(text), why));
}

[[noreturn]] void refuse_non_number(std::string_view text) {
  if (text.empty()) throw Error("a coordinate is missing");
  refuse(text, is_decimal(text) ? "is not a finite number" : "is not a number");
}

std::string_view without_sign(std::string_view text) {
  return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

bool has_digits(std::string_view text) { return std::ranges::any_of(text, is_digit); }

/// The digits of a decimal's significand, without zeros at either end. It must not be zero.
std::string extract_significant_digits(std::string_view decimal) {
  std::string digits(decimal.substr(0, decimal.find('e')));
  std::erase_if(digits, std::not_fn(is_digit));
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits.substr(digits.find_first_not_of('0'));
}

/// Whether an integer literal is the exact, the shortest or the 17-digit spelling of `nearest`.
bool spells_double(std::string_view integer, double nearest) {
  const std::array spellings{std::format("{:.0f}", nearest), format_number(nearest),
                             std::format("{:.16e}", nearest)};
  return std::ranges::contains(spellings, extract_significant_digits(integer),
                               extract_significant_digits);
}

void check_large(std::string_view text, double value) {
  if (!has_digits(text) || std::isnan(value)) refuse_non_number(text);
  if (std::isinf(value)) refuse(text, "is beyond the range of a double; use --policy rational");
  if (std::ranges::all_of(without_sign(text), is_digit) && !spells_double(text, value)) {
    refuse(text, "is an integer that a double cannot hold; use --policy rational");
  }
}

double read_double(std::string_view text) {
  double plain = 0;
  if (std::string_view rest = text; take_plain_decimal(rest, plain) && rest.empty()) return plain;
  const std::optional<double> value = parse_decimal(text);
  if (!value) {
    if (is_fraction(text)) refuse(text, "is a fraction; use --policy rational");
    refuse_non_number(text);
  }
  if (!(std::abs(*value) < first_gap_in_integers)) check_large(text, *value);
  return *value;
}

/// Whether a decimal is short, and already spelled as to_decimal would spell it.
bool is_canonical(std::string_view decimal) {
  constexpr std::size_t longest = 40;
  const std::string_view digits = decimal.substr(decimal.starts_with('-') ? 1 : 0);
  if (decimal.size() > longest || decimal == "-0" || !is_digit(digits.front())) return false;
  if (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') return false;
  if (!std::ranges::all_of(digits, [](char c) { return is_digit(c) || c == '.'; })) return false;
  return !digits.contains('.') || digits.back() > '0';
}

Coordinate read_exact(std::string_view text) {
  const std::optional<double> nearest = parse_decimal(text);
  if (nearest && is_canonical(text)) return {*nearest, std::string(text)};
  if (!has_digits(text) || (!nearest && !is_fraction(text))) refuse_non_number(text);
  Coordinate coordinate = to_coordinate(parse_rational(text));
  if (coordinate.exact.size() > max_parsed_digits) {
    refuse(text, std::format("is longer than the limit of {} digits when written out",
                             max_parsed_digits));
  }
  return coordinate;
}

void require_whole(const Coordinate& coordinate, std::string_view text) {
  if (coordinate.exact.find_first_of("./") != std::string::npos) {
    refuse(text, "is not a whole number, which --policy integer needs; use --policy rational");
  }
}

void add_non_finite_point(Geometry& geometry, Point<double> original, Numbers numbers) {
  geometry.non_finite.push_back({geometry.points.size(), original});
  add_point(geometry, Point{0.0, 0.0}, numbers);
  geometry.points.back() = {std::nan(""), std::nan("")};
}

void require_in_range(double value) {
  if (!std::isfinite(value)) throw Error("a coordinate of the result is beyond the double range");
}

constexpr std::size_t longest_double = 32;

/// Writes the shortest decimal that reads back the same, and returns its end. As in Python's repr,
/// only values outside [1e-4, 1e16) get an exponent: std::format would write 100000 as 1e+05.
char* print(char* out, double value) {
  require_in_range(value);
  const double magnitude = std::abs(value);
  const bool is_fixed = magnitude < 1e16 && (magnitude >= 1e-4 || magnitude == 0);
  const auto notation = is_fixed ? std::chars_format::fixed : std::chars_format::scientific;
  return std::to_chars(out, out + longest_double, value, notation).ptr;
}

void append_coordinate(std::string& out, double nearest, std::string_view exact) {
  if (!exact.empty() && has_decimal(exact)) {
    out += exact;
  } else {
    append_number(out, nearest);
  }
}

void append_ordinate(std::string& out, double value, Notation notation) {
  if (std::isfinite(value)) {
    append_number(out, value);
  } else if (notation == Notation::json) {
    out += "null";
  } else {
    out += std::isnan(value) ? "NaN" : value > 0 ? "inf" : "-inf";
  }
}

/// Writes x and y of any point, with `separator` between them.
void append_xy(std::string& out, const Geometry& geometry, std::size_t index, char separator,
               Notation notation) {
  if (const auto original = geometry.find_non_finite(index)) {
    append_ordinate(out, original->x, notation);
    out += separator;
    return append_ordinate(out, original->y, notation);
  }
  const auto [x, y] = geometry.points[index];
  const bool is_exact = !geometry.exact.empty();
  append_coordinate(out, x, is_exact ? geometry.exact[index].x : std::string_view());
  out += separator;
  append_coordinate(out, y, is_exact ? geometry.exact[index].y : std::string_view());
}

/// A GeoJSON position has M only after a Z, and neither may be NaN.
void append_json_ordinates(std::string& out, Ordinates ordinates) {
  const auto [z, m] = ordinates;
  if (std::isfinite(z) || std::isfinite(m)) append_number(out += ',', std::isfinite(z) ? z : 0);
  if (std::isfinite(m)) append_number(out += ',', m);
}

void require_binary(double nearest, const std::string& exact) {
  if (std::isfinite(nearest)) {
    if (!has_decimal(exact)) return;
    const Rational value = parse_rational(exact);
    if (value == Rational(nearest) || value == parse_rational(format_number(nearest))) return;
  }
  refuse(exact, "does not fit the doubles of WKB; use --to wkt");
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, value);
  if (stop != end || fault == std::errc::invalid_argument) return std::nullopt;
  // from_chars does not tell underflow from overflow. The program stays in the "C" locale.
  if (fault != std::errc{}) return std::strtod(std::string(text).c_str(), nullptr);
  return value;
}

bool is_fraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  return slash != std::string_view::npos && is_decimal(text.substr(0, slash)) &&
         is_decimal(text.substr(slash + 1));
}

bool spells_non_finite(std::string_view text) {
  return text == "null" || (!has_digits(text) && is_decimal(text));
}

double read_ordinate(std::string_view text) {
  if (text.empty() || text == "null") return std::nan("");
  if (const std::optional<double> value = parse_decimal(text)) return *value;
  if (!is_fraction(text)) refuse_non_number(text);
  return to_double(parse_rational(text));
}

void add_spelling(Geometry& geometry, std::string_view x, std::string_view y) {
  (((geometry.spelling += x) += ' ') += y) += '\n';
}

void add_point(Geometry& geometry, std::string_view x, std::string_view y, Numbers numbers) {
  if (geometry.takes_non_finite && (spells_non_finite(x) || spells_non_finite(y))) {
    return add_non_finite_point(geometry, {read_ordinate(x), read_ordinate(y)}, numbers);
  }
  if (is_double(numbers)) {
    geometry.points.push_back({read_double(x), read_double(y)});
    if (numbers == Numbers::spelled_double) add_spelling(geometry, x, y);
    return;
  }
  Coordinate exact_x = read_exact(x);
  Coordinate exact_y = read_exact(y);
  if (numbers == Numbers::integer) {
    require_whole(exact_x, x);
    require_whole(exact_y, y);
  }
  add_point(geometry, std::move(exact_x), std::move(exact_y));
}

void add_point(Geometry& geometry, Point<double> point, Numbers numbers) {
  if (numbers == Numbers::nearest_double && detail::is_finite(point)) {
    return geometry.points.push_back({point.x, point.y});
  }
  if (geometry.takes_non_finite && !detail::is_finite(point)) {
    return add_non_finite_point(geometry, point, numbers);
  }
  for (const double value : {point.x, point.y}) {
    if (!std::isfinite(value)) refuse_non_number(std::format("{}", value));
    if (numbers == Numbers::integer) {
      require_whole(to_coordinate(Rational(value)), format_number(value));
    }
  }
  if (is_double(numbers)) {
    geometry.points.push_back(point);
    if (numbers == Numbers::spelled_double) add_spelling(geometry, "", "");
  } else {
    add_point(geometry, to_coordinate(Rational(point.x)), to_coordinate(Rational(point.y)));
  }
}

void append_number(std::string& out, double value) {
  std::array<char, longest_double> text{};
  out.append(text.data(), static_cast<std::size_t>(print(text.data(), value) - text.data()));
}

std::string format_number(double value) {
  std::string text;
  append_number(text, value);
  return text;
}

void append_points(std::string& out, const Geometry& geometry, const Part& part, Notation notation,
                   std::string_view between, bool reversed) {
  const char within = notation == Notation::json ? ',' : ' ';
  const std::size_t count = part.end - part.begin;
  const auto index = [&](std::size_t i) { return reversed ? part.end - 1 - i : part.begin + i; };
  if (!geometry.exact.empty() || !geometry.ordinates.empty() || !geometry.non_finite.empty()) {
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) out += between;
      append_xy(out, geometry, index(i), within, notation);
      const Ordinates ordinates = geometry.get_ordinates(index(i));
      if (notation == Notation::json) {
        append_json_ordinates(out, ordinates);
      } else {
        if (geometry.has_z) append_ordinate(out += within, ordinates.z, notation);
        if (geometry.has_m) append_ordinate(out += within, ordinates.m, notation);
      }
    }
    return;
  }
  std::array<char, 4> gap{};
  between.copy(gap.data(), gap.size());
  const std::size_t start = out.size();
  out.resize(start + (count * 2 * longest_double));
  char* end = out.data() + start;
  for (std::size_t i = 0; i < count; ++i) {
    const auto [x, y] = geometry.points[index(i)];
    end = print(end, x);
    *end++ = within;
    end = print(end, y);
    std::memcpy(end, gap.data(), gap.size());
    if (i + 1 < count) end += between.size();
  }
  out.resize(static_cast<std::size_t>(end - out.data()));
}

Point<double> binary_point(const Geometry& geometry, std::size_t index) {
  if (const auto original = geometry.find_non_finite(index)) return *original;
  const Point<double> point = geometry.points[index];
  if (!geometry.exact.empty()) {
    require_binary(point.x, geometry.exact[index].x);
    require_binary(point.y, geometry.exact[index].y);
  }
  require_in_range(point.x);
  require_in_range(point.y);
  return point;
}

}  // namespace vernier::io
