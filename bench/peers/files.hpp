#pragma once

#include <string>

#include "harness/entrant.hpp"

namespace vernier::bench {

/// The coordinates of each GeoJSON feature that has any, or of a whole two-column .csv file.
PointSets read_point_sets(const std::string& path);

}  // namespace vernier::bench
