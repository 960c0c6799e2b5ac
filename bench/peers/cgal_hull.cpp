#include "peers/cgal.hpp"

namespace vernier::bench {

PointSets exact_hulls(const PointSets& sets) {
  return converted(sets, [](const PointSet& set) {
    const auto points = converted(set, to_cgal);
    std::vector<CgalPoint> hull;
    CGAL::ch_akl_toussaint(points.begin(), points.end(), std::back_inserter(hull));
    return canonical_ring(converted(hull, from_cgal));
  });
}

Entrants cgal_hulls(const PointSets& sets) {
  Entrants entrants;
  add_cgal_hulls(entrants, "", point_inputs(sets, to_cgal), hull_itself, [](const auto& hull) {
    return flattened(canonical_ring(converted(hull, from_cgal)));
  });
  return entrants;
}

}  // namespace vernier::bench
