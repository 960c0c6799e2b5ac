#pragma once

// Regions that lie strictly inside a convex polygon, in forms that are cheap to test.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <vernier/number/coordinates.hpp>

namespace vernier::detail {

/// The affine map (x, y) -> (x, y - slope * x - offset), after swapping the axes of a steep line.
/// It turns a sliver along that line into a fat shape, and keeps what is inside the hull inside.
struct Shear {
  bool swaps_axes = false;
  double slope = 0;
  double offset = 0;
};

/// The polygon, shrunk by a margin and cut into vertical slabs of equal width. In each, the lower
/// and upper boundaries are replaced by their secants, which by convexity lie inside.
///
/// The margin is 256 roundings of the largest coordinate, in each axis. All rounding here and in
/// the tests, and that of approximated coordinates, together moves a point by less than a quarter
/// of it (docs/exactness.md), so whatever passes is strictly inside the true polygon.
class Slabs {
 public:
  /// `polygon` runs counter-clockwise from its least vertex. The margin also covers the error of
  /// `shear`. Gives nothing if the polygon is too small, or near the ends of the double range.
  static std::optional<Slabs> inside(std::span<const Point<double>> polygon, std::size_t count,
                                     const Shear& shear);

  /// False for NaN and infinity.
  [[nodiscard]] bool contains(double x, double y) const {
    // Out of range, and NaN, go to the empty slab at either end.
    double position = (x - left_) * slabs_per_unit_;
    position = position > 0 ? position : 0;
    position = position < last_ ? position : last_;
    const auto index = static_cast<std::ptrdiff_t>(position);
    const double along = position - static_cast<double>(index);
    const Slab& slab = slabs_[static_cast<std::size_t>(index)];
    return static_cast<bool>(static_cast<int>(y > slab.bottom + along * slab.bottom_rise) &
                             static_cast<int>(y < slab.top + along * slab.top_rise));
  }

 private:
  struct Slab {
    double bottom = 0;
    double top = 0;
    double bottom_rise = 0;
    double top_rise = 0;
  };

  double left_ = 0;
  double slabs_per_unit_ = 0;
  double last_ = 0;
  std::vector<Slab> slabs_;
};

/// A box or an ellipse: the points whose (u, v) is in the open unit square or disk, where
/// u = x_scale * x + x_shift and v = y_scale * y + y_shift + shear * u.
struct Core {
  bool is_round = false;
  double x_scale = 0;
  double x_shift = 0;
  double y_scale = 0;
  double y_shift = 0;
  double shear = 0;
};

/// A large core within the slabs of `polygon`, slanted by `slope`, or nothing if none is found.
std::optional<Core> fit_core(const Slabs& slabs, std::span<const Point<double>> polygon,
                             bool is_round, double slope);

}  // namespace vernier::detail
