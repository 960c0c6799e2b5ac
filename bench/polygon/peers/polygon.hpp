// The peers' operations on one open ring, and exact answers from rationals and CGAL's predicates.
#pragma once

#include "harness/row.hpp"

namespace vernier::bench {

// Each returns a race that lacks only Vernier. Inexact constructions are shown for scale.

/// An answer is the sign.
Race winding_peers(const PointSets& rings);
/// An answer is 0 or 1.
Race convexity_peers(const PointSets& rings);
/// Query i is for ring i modulo their number. An answer is 0 inside, 1 on the boundary, 2 outside.
Race location_peers(const PointSets& rings, const PointSet& queries);
Race area_peers(const PointSets& rings);
Race centroid_peers(const PointSets& rings);
/// About the first point of each set. An answer is the sorted coordinates.
Race angular_sort_peers(const PointSets& sets);

// No peer has these two.

/// Of simple rings with small whole coordinates: the interior points, then the boundary points.
Answers exact_lattice_counts(const PointSets& rings);
/// Of segments given as pairs of points: tries each pair of endpoints with CGAL's predicates.
Entrant transversal_by_all_pairs(const PointSets& sets);

}  // namespace vernier::bench
