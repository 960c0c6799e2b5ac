#include <boost/geometry/algorithms/convex_hull.hpp>
#include <boost/geometry/geometries/multi_point.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/ring.hpp>

#include "peers/hull.hpp"

namespace vernier::bench {

Entrant boost_hull(const PointSets& sets) {
  using BoostPoint = boost::geometry::model::d2::point_xy<double>;
  using MultiPoint = boost::geometry::model::multi_point<BoostPoint>;
  using CounterClockwiseRing = boost::geometry::model::ring<BoostPoint, false>;

  const auto inputs = make_inputs(sets, [](const PointSet& set) {
    const auto points = converted(set, [](Xy point) { return BoostPoint(point.x, point.y); });
    return MultiPoint(points.begin(), points.end());
  });
  return entrant(
      "Boost", "", inputs,
      [](const MultiPoint& points) {
        CounterClockwiseRing hull;
        boost::geometry::convex_hull(points, hull);
        return hull;
      },
      [](const CounterClockwiseRing& hull) {
        return flattened(canonical_ring(
            converted(hull, [](const BoostPoint& point) { return Xy{point.x(), point.y()}; })));
      });
}

}  // namespace vernier::bench
