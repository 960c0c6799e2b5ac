#include "orientation/peers/orientation.hpp"

#include <geos/algorithm/Orientation.h>

#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategy/cartesian/side_by_triangle.hpp>
#include <boost/geometry/strategy/cartesian/side_robust.hpp>

#include "peers/cgal.hpp"

namespace vernier::bench {
namespace {

namespace side = boost::geometry::strategy::side;

boost::geometry::model::d2::point_xy<double> to_boost(Xy point) { return {point.x, point.y}; }

}  // namespace

Entrant cgal_orientation(const PointSet& points) {
  return turn_entrant("CGAL", "", points, to_cgal,
                      [](const auto&... p) { return CGAL::orientation(p...); });
}

Entrant geos_orientation(const PointSet& points) {
  return turn_entrant(
      "GEOS", "", points, [](Xy point) { return geos::geom::CoordinateXY(point.x, point.y); },
      [](const auto&... p) { return geos::algorithm::Orientation::index(p...); });
}

Entrant boost_orientation(const PointSet& points) {
  return turn_entrant("Boost", "side_robust", points, to_boost, [](const auto&... p) {
    return side::side_robust<double, side::fp_equals_policy>::apply(p...);
  });
}

Entrant boost_plain_orientation(const PointSet& points) {
  return turn_entrant("Boost", "side_by_triangle", points, to_boost,
                      [](const auto&... p) { return side::side_by_triangle<>::apply(p...); });
}

}  // namespace vernier::bench
