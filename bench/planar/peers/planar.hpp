// The peers' point location, validity and distance.
#pragma once

#include <string>

#include "harness/row.hpp"

namespace vernier::bench {

/// Polygons, each a closed shell and then its holes; or else lines.
struct Feature {
  std::vector<PointSets> polygons = {};
  PointSets lines = {};
};
using Features = std::vector<Feature>;

/// The polygons or lines of each GeoJSON feature.
Features read_features(const std::string& path);

enum class Building : bool { beforehand, counted };

// Each returns a race that lacks only Vernier.

/// The one answer has a number for each point: the first feature that holds it times 2, plus 1 on
/// its boundary; or -1. Exact answers come from CGAL's predicates.
Race location_peers(const Features& features, const PointSet& points, Building building);

/// An answer is 0 or 1. Exact answers are those of GEOS, which has robust predicates for this.
Race validity_peers(const Features& features);

/// Feature 2i is paired with the next. An answer is the distance as a float, since no peer rounds
/// it correctly. The brute-force methods take part only `with_quadratic`.
Race distance_peers(const Features& features, bool with_quadratic);

}  // namespace vernier::bench
