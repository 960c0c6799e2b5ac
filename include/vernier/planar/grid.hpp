#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <string_view>

#include <vernier/planar/box.hpp>
#include <vernier/primitive/segment_point.hpp>

namespace vernier {

/// The points whose coordinates are whole multiples of a size. Each is the centre of a square cell,
/// which holds its left and lower sides.
class Grid {
 public:
  /// A double stands for the decimal that it prints as, so 0.001 is one thousandth. That takes at
  /// most 15 digits and 22 decimal places; otherwise, and if whole, it stands for itself. Throws
  /// Error unless it is finite and at least 1e-300.
  explicit Grid(double size);
  /// The exact quotient, such as a third.
  Grid(double numerator, double denominator);

  [[nodiscard]] double numerator() const { return numerator_; }
  [[nodiscard]] double denominator() const { return denominator_; }
  /// The nearest double to the size.
  [[nodiscard]] double size() const { return size_; }

  /// The nearest double to a whole multiple of the size.
  [[nodiscard]] double coordinate(double multiple) const;

  /// Whether doubles up to this magnitude come within a quarter of a cell of every grid point,
  /// which noding needs.
  [[nodiscard]] bool suits(double magnitude) const;
  /// The finest grid that suits a finite magnitude. Its size has one significant digit.
  static Grid finest_for(double magnitude);

 private:
  double numerator_;
  double denominator_;
  double size_;
  /// Up to here, a multiple of the numerator is a double.
  double exact_multiples_;
};

namespace formula {

/// Positive if the point lies beyond `place` cells of size `top / bottom` along the axis.
struct BeyondGridLine {
  static constexpr std::string_view name = "beyond_grid_line";
  auto operator()(const auto& point, const auto& axis, const auto& place, const auto& top,
                  const auto& bottom) const {
    return dot(point, axis) * bottom - place * top;
  }
};

/// The orientation of a, b and a corner that is given in cells of size `top / bottom`.
struct SideOfCorner {
  static constexpr std::string_view name = "side_of_grid_corner";
  auto operator()(const auto& a, const auto& b, const auto& corner, const auto& top,
                  const auto& bottom) const {
    return cross(b - a, corner * top - a * bottom);
  }
};

}  // namespace formula

namespace detail {

/// A grid point as two whole multiples of the size. They are below 2^52, so halves are doubles too.
using Cell = Point<double>;

/// Throws Error, which names the finest grid that would do, unless the grid suits the magnitude.
void require_suitable(const Grid& grid, double magnitude);

/// The cell that holds a point. `rounded` is its nearest doubles, and `exact()` gives it as a
/// SegmentPoint for when those are too near a side of the cell to tell.
template <std::invocable Exact>
Cell cell_of(Point<double> rounded, const Exact& exact, const Grid& grid) {
  const auto along = [&](double coordinate, Point<double> axis) {
    const double estimate = coordinate / grid.size();
    auto cell =
        static_cast<double>(static_cast<std::int64_t>(estimate + std::copysign(0.5, estimate)));
    // Three roundings made the estimate.
    if (std::fabs(estimate - cell) + (0x1p-50 * (std::fabs(estimate) + 1)) < 0.5) [[likely]] {
      return cell;
    }
    const auto point = exact();
    const auto is_before = [&](double place) {
      return point.policy().compare(formula::BeyondGridLine{}, point, axis, place, grid.numerator(),
                                    grid.denominator()) == Sign::negative;
    };
    for (int step = 0; step < 4 && is_before(cell - 0.5); ++step) --cell;
    for (int step = 0; step < 4 && !is_before(cell + 0.5); ++step) ++cell;
    return cell;
  };
  return {along(rounded.x, {1, 0}), along(rounded.y, {0, 1})};
}

}  // namespace detail
}  // namespace vernier
