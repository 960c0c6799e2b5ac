#include <boost/geometry.hpp>

#include "convex_pairs/peers/pairs.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

using BoostPoint = boost::geometry::model::d2::point_xy<double>;
using Ring = boost::geometry::model::ring<BoostPoint, false>;
using RingPair = std::pair<Ring, Ring>;

Ring to_ring(const PointSet& corners) {
  Ring ring;
  for (const auto [x, y] : corners) ring.emplace_back(x, y);
  ring.push_back(ring.front());
  return ring;
}

}  // namespace

Entrant boost_distance(const Pairs& pairs) {
  return entrant(
      "Boost", "", pair_inputs(pairs, to_ring),
      [](const RingPair& pair) { return boost::geometry::distance(pair.first, pair.second); },
      number_answer);
}

Entrant boost_intersects(const Pairs& pairs) {
  return entrant(
      "Boost", "", pair_inputs(pairs, to_ring),
      [](const RingPair& pair) { return boost::geometry::intersects(pair.first, pair.second); },
      number_answer);
}

Entrant boost_intersection(const Pairs& pairs) {
  return entrant(
      "Boost", "", pair_inputs(pairs, to_ring),
      [](const RingPair& pair) {
        std::vector<Ring> common;
        boost::geometry::intersection(pair.first, pair.second, common);
        return common;
      },
      [](const std::vector<Ring>& common) {
        PointSet points;
        for (const Ring& ring : common) {
          for (const BoostPoint& p : ring) points.push_back({p.x(), p.y()});
        }
        return flattened(exact_hulls({points})[0]);
      });
}

}  // namespace vernier::bench
