#include "ground/extent.hpp"

#include <algorithm>
#include <format>

#include <vernier/number/error.hpp>

namespace vernier::ground {

void require_geographic(Points points, const crs::Ellipsoid& ellipsoid, const OptionNames& names) {
  const double unit = ellipsoid.degrees_per_unit;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const auto [x, y] = points[index];
    if (crs::is_in_degree_range(x * unit, y * unit)) continue;
    if (!std::isfinite(x) || !std::isfinite(y)) detail::fail(detail::not_finite, index);
    throw Error(
        std::format("the input is geographic, but ({} {}) is not a longitude and a "
                    "latitude; {} takes the coordinates as they are",
                    x, y, names.planar));
  }
}

void Extent::add(Points points) {
  if (min_.x == infinity && !points.empty()) first_longitude_ = points.front().x;
  for (const Point<double> given : points) {
    const auto [x, y] = unwrap(given);
    is_unwrapped_ = is_unwrapped_ || x != given.x;
    min_ = {std::min(min_.x, x), std::min(min_.y, y)};
    max_ = {std::max(max_.x, x), std::max(max_.y, y)};
  }
}

}  // namespace vernier::ground
