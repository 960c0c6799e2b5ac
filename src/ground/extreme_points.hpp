#pragma once

#include <cstddef>
#include <vector>

#include <vernier/batch/control.hpp>

#include "ground/extent.hpp"

namespace vernier::ground {

/// The ascending indices of the points that a ground measure of their hull depends on: the first,
/// and the vertices of the hulls on the ground and in longitude and latitude. Selecting from each
/// piece of a record therefore keeps the measures of the whole. Throws Error for points that no
/// record small enough to measure can contain.
std::vector<std::size_t> select_extreme_points(Points points, const crs::Ellipsoid& ellipsoid,
                                               const OptionNames& names,
                                               const batch::Control& control);

}  // namespace vernier::ground
