#pragma once

// Distances in plain doubles. None overflows or underflows before the coordinates do, and each errs
// by less than `margin_of` a box around all that is involved.

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>

#include <vernier/planar/edge_blocks.hpp>

namespace vernier::detail {

inline double magnitude_of(const Box& box) {
  return std::max({-box.min_x, -box.min_y, box.max_x, box.max_y});
}

/// With coordinates up to M, no value here exceeds 9 M, and the roundings of one bound, those of
/// the input included, add up to less than 128 M 2^-53. The margin is twice that. It is infinite
/// where a value could overflow, so that nothing is discarded there.
inline double margin_of(const Box& box) {
  return ((32 * magnitude_of(box)) * 0x1p-50) + (16 * DBL_MIN);
}

inline double norm(double x, double y) {
  const double square = (x * x) + (y * y);
  if (square > 0x1p-900 && square < 0x1p900) [[likely]] {
    return std::sqrt(square);
  }
  return x == 0 && y == 0 ? 0 : std::hypot(x, y);
}

inline double box_gap(const Box& a, const Box& b) {
  return norm(std::max(0.0, std::max(a.min_x - b.max_x, b.min_x - a.max_x)),
              std::max(0.0, std::max(a.min_y - b.max_y, b.min_y - a.max_y)));
}

/// A unit vector.
struct Bearing {
  double x = 1;
  double y = 0;

  /// Along +x for a vector that is too short to have an accurate direction.
  static Bearing of(double dx, double dy) {
    const double size = norm(dx, dy);
    return size >= DBL_MIN && size <= DBL_MAX ? Bearing{dx / size, dy / size} : Bearing{};
  }

  [[nodiscard]] double along(double dx, double dy) const { return (dx * x) + (dy * y); }
  [[nodiscard]] double across(double dx, double dy) const { return (dy * x) - (dx * y); }
};

/// A box turned to follow its edges. It exceeds a smooth arc by the square of the arc's length,
/// where an upright box exceeds it by the length itself.
class TurnedBox {
 public:
  TurnedBox(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
            const Box& bounds);

  /// At most the distance between the two.
  [[nodiscard]] double gap(const TurnedBox& other) const;

 private:
  [[nodiscard]] double reach_along(double x, double y) const {
    return (half_length_ * std::abs(axis_.along(x, y))) +
           (half_width_ * std::abs(axis_.across(x, y)));
  }

  Point<double> centre_;
  Bearing axis_;
  double half_length_;
  double half_width_;
};

}  // namespace vernier::detail
