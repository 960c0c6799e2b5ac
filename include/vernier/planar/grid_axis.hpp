#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace vernier::detail {

/// Maps values to cells, and never reverses two. The first and the last cell reach to infinity.
struct GridAxis {
  /// With values below this many cells, each rounding moves one by under 2^-13 of a cell.
  static constexpr double most_cells_from_zero = 0x1p40;

  double origin = 0;
  double scale = 1;
  double last = 0;
  std::size_t count = 1;

  /// Leaves a free cell at each end. If cells so small cannot be told apart, there is only one.
  static GridAxis over(double low, double high, double cells) {
    cells = std::floor(cells);
    const double per_unit = cells / (high - low);
    const double reach = std::max(std::abs(low), std::abs(high));
    const bool is_usable =
        cells >= 1 && reach * per_unit < most_cells_from_zero && reach < 0x1p1000;
    if (!is_usable) return {};
    return {low - (1.5 / per_unit), per_unit, cells + 2, whole(cells) + 3};
  }

  static std::size_t whole(double place) {
    return static_cast<std::size_t>(static_cast<std::int64_t>(place));
  }

  [[nodiscard]] double place(double value) const { return (value - origin) * scale; }
  [[nodiscard]] std::size_t cell(double value) const {
    return whole(std::min(std::max(place(value), 0.0), last));
  }
};

}  // namespace vernier::detail
