#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <string_view>

#include "io/table_layout.hpp"

namespace vernier::io {

/// Whether a point is so near to the sum of those above that its row may be their total.
inline bool may_be_total(Point<double> point, Point<double> sum) {
  return std::abs(point.x - sum.x) <= std::abs(sum.x) * 0.01 &&
         std::abs(point.y - sum.y) <= std::abs(sum.y) * 0.01;
}

/// Reads in one pass the rows that make up most large tables: every cell present, all on one
/// line, and plain decimals for x and y. It never refuses a row, but leaves it to the general
/// reader.
class PlainRows {
 public:
  /// A number with a point counts as plain only once the table is known to use that mark.
  PlainRows(const TableLayout& layout, bool has_decimal_point, bool keeps_spelling);

  struct Extent {
    std::size_t bytes;
    std::size_t rows;
  };

  /// Adds the points at the front of the text to the geometry, until that is a whole piece, and to
  /// their sum. A null character must follow the text.
  Extent read(std::string_view text, Geometry& geometry, Point<double>& sum) const;

 private:
  struct Number {
    double value;
    std::string_view text;
  };

  // Each moves `at` past what it names, and is false if that is not plain.
  bool take_number(const char*& at, const char* end, Number& number) const;
  bool skip_cell(const char*& at) const;
  bool take_row(const char*& at, const char* end, Number& first, Number& second) const;

  /// How many other cells stand before, between and after the two coordinates.
  std::array<std::size_t, 3> others_;
  bool is_x_first_;
  char delimiter_;
  bool has_decimal_point_;
  bool keeps_spelling_;
};

}  // namespace vernier::io
