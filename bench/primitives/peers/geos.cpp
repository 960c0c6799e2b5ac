#include "peers/geos.hpp"

#include <geos/algorithm/CGAlgorithmsDD.h>
#include <geos/algorithm/Distance.h>
#include <geos/algorithm/LineIntersector.h>
#include <geos/algorithm/PointLocation.h>

#include "primitives/peers/field.hpp"

namespace vernier::bench {
namespace {

namespace algorithm = geos::algorithm;
using Coordinate = geos::geom::CoordinateXY;
using Points = std::array<Coordinate, 4>;

Points to_coordinates(const Quad& q) {
  return {{{q.a.x, q.a.y}, {q.b.x, q.b.y}, {q.c.x, q.c.y}, {q.d.x, q.d.y}}};
}

Xy to_xy(const Coordinate& p) { return p.isValid() ? Xy{p.x, p.y} : Xy{}; }

}  // namespace

void add_geos(Field& field, const Quads& quads) {
  const Team<Points> team{&field, "GEOS", "", make_inputs(quads, to_coordinates)};
  const auto intersect = [finder = std::make_shared<algorithm::LineIntersector>()](
                             const Points& p) -> const algorithm::LineIntersector& {
    finder->computeIntersection(p[0], p[1], p[2], p[3]);
    return *finder;
  };
  team.add(true, "segments intersect",
           [=](const Points& p) { return intersect(p).hasIntersection(); });
  team.add(true, "segments cross", [=](const Points& p) { return intersect(p).isProper(); });
  team.add(true, "on_segment",
           [](const Points& p) { return algorithm::PointLocation::isOnSegment(p[2], p[0], p[1]); });

  team.add(false, "crossing point of segments", [=](const Points& p) {
    const algorithm::LineIntersector& found = intersect(p);
    return found.getIntersectionNum() == 1 ? to_xy(found.getIntersection(0)) : Xy{};
  });
  team.add(false, "crossing point of lines", [](const Points& p) {
    return to_xy(algorithm::CGAlgorithmsDD::intersection(p[0], p[1], p[2], p[3]));
  });
  team.add(false, "distance to a segment",
           [](const Points& p) { return algorithm::Distance::pointToSegment(p[2], p[0], p[1]); });
  team.add(false, "distance to a line", [](const Points& p) {
    return algorithm::Distance::pointToLinePerpendicular(p[2], p[0], p[1]);
  });
  team.add(false, "distance between segments", [](const Points& p) {
    return algorithm::Distance::segmentToSegment(p[0], p[1], p[2], p[3]);
  });
}

}  // namespace vernier::bench
