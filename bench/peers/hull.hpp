// The peers' convex hulls of doubles. An answer runs counter-clockwise from its least vertex.
#pragma once

#include <algorithm>

#include "harness/entrant.hpp"

namespace vernier::bench {

/// By CGAL's exact predicates.
PointSets exact_hulls(const PointSets& sets);

Entrants cgal_hulls(const PointSets& sets);
Entrant geos_hull(const PointSets& sets);
Entrant boost_hull(const PointSets& sets);

/// Brings every coordinate into the processor once.
Entrant one_read(const PointSets& sets);

/// A counter-clockwise ring from its least vertex, without repeats or a closing vertex.
inline PointSet canonical_ring(PointSet ring) {
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  std::rotate(ring.begin(), std::min_element(ring.begin(), ring.end()), ring.end());
  return ring;
}

}  // namespace vernier::bench
