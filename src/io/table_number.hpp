#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/column_names.hpp"
#include "io/number.hpp"

namespace vernier::io {

/// Whether a table cell holds a number in any spelling that NumberStyle reads.
bool is_table_number(std::string_view cell);

/// Reads 3067, also as 3067.0, 3,067 or EPSG:3067. Nothing if the cell is no whole number.
std::optional<std::int32_t> parse_srid_cell(std::string_view cell);

/// A coordinate cell without its hemisphere letter and degree sign.
struct SplitCoordinate {
  std::string_view number;
  /// The axis of the letter, if there is one.
  std::optional<Axis> axis = {};
  /// Set by S and W.
  bool is_negated = false;
};

/// Splits 36.6N, 36.6° N and N36.6. Any other cell is returned whole as `number`.
SplitCoordinate split_hemisphere(std::string_view cell);

/// Reads numbers as spreadsheets write them, with a decimal comma or grouped digits, and requires
/// one decimal mark in a whole table.
class NumberStyle {
 public:
  NumberStyle(char delimiter, DecimalMark stated);

  /// Notes a cell such as "1,234.5", after which "1,234" is a whole number.
  void learn_grouping(std::string_view cell);

  /// For values that are known to be below 1000.
  void rule_out_grouping() { is_mark_certain_ = true; }

  /// The cell as a plain decimal, kept in `storage` if it had to change; a cell that is no number
  /// comes back as it is. Throws Error if its decimal mark differs from an earlier one.
  std::string_view to_plain(std::string_view cell, std::string& storage);

  [[nodiscard]] bool has_decimal_point() const { return mark_ == '.' && is_mark_certain_; }

  /// Whether the mark is unusual for the delimiter, and could group thousands in every cell so far.
  [[nodiscard]] bool is_in_doubt() const { return mark_ != 0 && !is_mark_certain_; }
  /// Throws Error if so.
  void require_no_doubt() const;

 private:
  void note_mark(char mark, std::string_view cell);

  /// Spreadsheets separate cells by semicolons where the comma is the decimal mark.
  char usual_mark_;
  bool is_mark_certain_;
  char mark_ = 0;
  /// ',' or '.' if the table is known to group thousands with it.
  char group_ = 0;
  std::string first_with_mark_;
};

}  // namespace vernier::io
