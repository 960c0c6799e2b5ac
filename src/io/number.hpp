#pragma once

#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/geometry.hpp"

namespace vernier::io {

/// How the numbers in a file become coordinates. `spelled_double` reads them as `nearest_double`
/// does, and keeps their text.
enum class Numbers : std::uint8_t { nearest_double, spelled_double, integer, rational };

/// Which of "1,234" and "1.234" in a table is a fraction. The other groups thousands.
enum class DecimalMark : std::uint8_t { detect, point, comma };

/// Reads a decimal, NaN or infinity, with an optional sign. Beyond the range it is zero or
/// infinite.
std::optional<double> parse_decimal(std::string_view text);

inline bool is_decimal(std::string_view text) { return parse_decimal(text).has_value(); }

/// Whether the text is two decimals with a slash between.
bool is_fraction(std::string_view text);

/// Whether the text is NaN, an infinity, or the null that JSON writers put in their place.
bool spells_non_finite(std::string_view text);

/// The nearest double to a Z or M; NaN for null or no text. Throws Error if it is not a number.
double read_ordinate(std::string_view text);

/// Adds the point that two decimals or fractions spell. Throws Error if `numbers` cannot hold them.
void add_point(Geometry& geometry, std::string_view x, std::string_view y, Numbers numbers);

/// Keeps the text of the point last added, for Numbers::spelled_double.
void add_spelling(Geometry& geometry, std::string_view x, std::string_view y);

/// From here on, not every integer is a double.
inline constexpr double first_gap_in_integers = 0x1p53;

/// The readers' short cut under Numbers::nearest_double: takes a decimal that needs no further
/// check from the front of the text. Otherwise returns false, and add_point() has the last word.
inline bool take_plain_decimal(std::string_view& text, double& value) {
  // Signs are unpredictable, so this takes them without the branch that from_chars has.
  const int minus = text.starts_with('-') ? 1 : 0;
  double size = 0;
  const auto [stop, fault] = std::from_chars(text.data() + minus, text.data() + text.size(), size);
  if (fault != std::errc{} || std::signbit(size) || !(size < first_gap_in_integers)) return false;
  value = size * (1 - (2 * minus));
  text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
  return true;
}

/// Adds a point with exactly the value of two doubles.
void add_point(Geometry& geometry, Point<double> point, Numbers numbers);

/// Writes the shortest decimal that reads back as the same double. Throws Error if it is not
/// finite.
void append_number(std::string& out, double value);
std::string format_number(double value);

/// Whether an exact coordinate is a decimal, and not "p/q".
inline bool has_decimal(std::string_view exact) { return !exact.contains('/'); }

enum class Notation : std::uint8_t { wkt, json };

/// Writes the points of a part with their Z and M, and at most 4 bytes `between` points.
/// A coordinate is its exact decimal if it has one, else the nearest double.
void append_points(std::string& out, const Geometry& geometry, const Part& part, Notation notation,
                   std::string_view between, bool reversed = false);

/// The point for a binary format. Throws Error if a decimal would not read back from its double.
Point<double> binary_point(const Geometry& geometry, std::size_t index);

}  // namespace vernier::io
