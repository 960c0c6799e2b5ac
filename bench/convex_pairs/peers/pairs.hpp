// The peers' operations on two convex polygons. A length is answered as one double, and a polygon
// by its corners, counter-clockwise from the least.
#pragma once

#include "harness/entrant.hpp"

namespace vernier::bench {

/// Counter-clockwise, with three corners or more.
using Pair = std::pair<PointSet, PointSet>;
using Pairs = std::vector<Pair>;

/// One polygon, and points or directions to ask about.
struct Queries {
  PointSet polygon;
  PointSet points;
};

inline constexpr auto number_answer = [](auto value) { return Answer{static_cast<double>(value)}; };

/// Each pair as a pair of `convert(polygon)`.
template <std::invocable<const PointSet&> Convert>
auto pair_inputs(const Pairs& pairs, Convert convert) {
  return make_inputs(pairs, [&](const Pair& pair) {
    return std::pair(convert(pair.first), convert(pair.second));
  });
}

/// Whether a method that takes n * m steps is worth timing.
inline bool are_small(const Pairs& pairs, std::size_t most) {
  return pairs.front().first.size() <= most;
}

Entrants geos_distances(const Pairs& pairs);
Entrants geos_intersects(const Pairs& pairs);
Entrant geos_intersection(const Pairs& pairs);
/// 0 inside, 1 on the boundary, 2 outside. Its index is built beforehand.
Entrant geos_locate(const Queries& queries);

Entrant boost_distance(const Pairs& pairs);
Entrant boost_intersects(const Pairs& pairs);
Entrant boost_intersection(const Pairs& pairs);

// CGAL's answers are exact, and are rounded after the clock has stopped.

Entrant cgal_intersection(const Pairs& pairs);
Entrant cgal_minkowski_sum(const Pairs& pairs);
/// The hull of the n * m rounded sums.
Entrants cgal_hulls_of_sums(const Pairs& pairs);

/// These three search the Minkowski difference.
Entrant cgal_distance(const Pairs& pairs);
Entrant cgal_clearance(const Pairs& pairs);
Entrant cgal_max_distance(const Pairs& pairs);
Entrant cgal_max_distance_of_all_pairs(const Pairs& pairs);

Entrant cgal_locate(const Queries& queries);
Entrant cgal_extreme_vertex(const Queries& queries);
/// The left and the right vertex, for points outside.
Entrant cgal_tangents(const Queries& queries);

}  // namespace vernier::bench
