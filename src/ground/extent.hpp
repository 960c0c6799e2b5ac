#pragma once

#include <cmath>
#include <limits>
#include <span>
#include <string_view>

#include <vernier/primitive/point.hpp>

#include "crs/system.hpp"

namespace vernier::ground {

using Points = std::span<const Point<double>>;

/// How a front end spells its options, for error messages.
struct OptionNames {
  std::string_view crs = "--crs";
  std::string_view planar = "--planar";
};

/// Throws Error for the first point that is not a longitude and a latitude.
void require_geographic(Points points, const crs::Ellipsoid& ellipsoid, const OptionNames& names);

/// The bounding box of longitudes and latitudes. Each longitude is unwrapped to within half a turn
/// of the first, so that the box continues across the antimeridian.
class Extent {
 public:
  explicit Extent(const crs::Ellipsoid& ellipsoid) : turn_(360 / ellipsoid.degrees_per_unit) {}

  void add(Points points);

  // The other members require a point to have been added.

  [[nodiscard]] Point<double> unwrap(Point<double> point) const {
    const double offset = point.x - first_longitude_;
    if (std::abs(offset) > turn_ / 2) point.x -= turn_ * std::round(offset / turn_);
    return point;
  }

  /// Brings a longitude into [-180, 180] degrees, unless the first point's is outside that range.
  [[nodiscard]] Point<double> wrap(Point<double> point) const {
    if (std::abs(first_longitude_) <= turn_ / 2) point.x = std::remainder(point.x, turn_);
    return point;
  }

  [[nodiscard]] Point<double> get_min() const { return min_; }
  [[nodiscard]] Point<double> get_max() const { return max_; }
  [[nodiscard]] Point<double> compute_centre() const {
    return {(min_.x + max_.x) / 2, (min_.y + max_.y) / 2};
  }
  /// 360 degrees in the unit of the coordinates.
  [[nodiscard]] double get_turn() const { return turn_; }
  /// Whether unwrapping changed any longitude.
  [[nodiscard]] bool is_unwrapped() const { return is_unwrapped_; }
  /// Whether the longitudes span over 90 degrees, as those of a small shape do only near a pole.
  [[nodiscard]] bool is_polar() const { return max_.x - min_.x > turn_ / 4; }

 private:
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  double turn_;
  double first_longitude_ = 0;
  Point<double> min_{infinity, infinity};
  Point<double> max_{-infinity, -infinity};
  bool is_unwrapped_ = false;
};

}  // namespace vernier::ground
