// CGAL's diameter; GEOS and Boost have none. An answer is the correctly rounded distance between
// the pair that was found.
#pragma once

#include "harness/entrant.hpp"

namespace vernier::bench {

/// Of counter-clockwise convex polygons, by CGAL's exact predicates.
Answers exact_diameters(const PointSets& hulls);

/// Of counter-clockwise convex polygons. Inexact: CGAL has no exact one on doubles.
Entrant cgal_diameter(const PointSets& hulls);

Entrants cgal_hulls_and_diameter(const PointSets& sets);

}  // namespace vernier::bench
