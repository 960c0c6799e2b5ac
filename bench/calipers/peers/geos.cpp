#include "peers/geos.hpp"

#include <geos/algorithm/MinimumAreaRectangle.h>
#include <geos/algorithm/MinimumBoundingCircle.h>
#include <geos/algorithm/MinimumDiameter.h>

#include "calipers/peers/calipers.hpp"

namespace vernier::bench {

Entrant geos_width(const PointSets& hulls) {
  const auto to_ring = [](PointSet hull) {
    hull.push_back(hull.front());
    return to_geos(hull);
  };
  const auto solve = [](const GeosGeometry& ring) {
    return geos::algorithm::MinimumDiameter(ring.get(), true).getLength();
  };
  return entrant("GEOS", "", make_inputs(hulls, to_ring), solve, measure_answer);
}

Entrant geos_rectangle(const PointSets& sets) {
  const auto solve = [](const GeosGeometry& points) {
    return geos::algorithm::MinimumAreaRectangle::getMinimumRectangle(points.get());
  };
  return entrant("GEOS", "", make_inputs(sets, to_geos), solve, [](const GeosGeometry& rectangle) {
    return measure_answer(rectangle->getArea());
  });
}

Entrant geos_circle(const PointSets& sets) {
  const auto solve = [](const GeosGeometry& points) {
    return geos::algorithm::MinimumBoundingCircle(points.get()).getRadius();
  };
  return entrant("GEOS", "", make_inputs(sets, to_geos), solve, measure_answer);
}

}  // namespace vernier::bench
