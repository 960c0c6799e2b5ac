#include "peers/geos.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {

Entrant geos_hull(const PointSets& sets) {
  return entrant(
      "GEOS", "", make_inputs(sets, to_geos),
      [](const GeosGeometry& geometry) { return geometry->convexHull(); },
      [](const GeosGeometry& hull) {
        const PointSet clockwise = from_geos(*hull);
        return flattened(canonical_ring({clockwise.rbegin(), clockwise.rend()}));
      });
}

}  // namespace vernier::bench
