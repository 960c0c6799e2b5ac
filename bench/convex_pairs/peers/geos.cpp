#include "peers/geos.hpp"

#include <geos/algorithm/locate/IndexedPointInAreaLocator.h>
#include <geos/geom/prep/PreparedGeometry.h>
#include <geos/geom/prep/PreparedGeometryFactory.h>

#include "convex_pairs/peers/pairs.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

using GeosPair = std::pair<GeosGeometry, GeosGeometry>;

GeosGeometry to_geos_polygon(PointSet ring) {
  ring.push_back(ring.front());
  const auto* factory = geos::geom::GeometryFactory::getDefaultInstance();
  return factory->createPolygon(factory->createLinearRing(to_geos(ring)->getCoordinates()));
}

auto prepared(const GeosGeometry& geometry) {
  return geos::geom::prep::PreparedGeometryFactory::prepare(geometry.get());
}

}  // namespace

Entrants geos_distances(const Pairs& pairs) {
  const auto inputs = pair_inputs(pairs, to_geos_polygon);
  Entrants all{entrant(
      "GEOS", "prepared", inputs,
      [](const GeosPair& pair) { return prepared(pair.first)->distance(pair.second.get()); },
      number_answer)};
  if (are_small(pairs, 1000)) {
    all.push_back(entrant(
        "GEOS", "", inputs,
        [](const GeosPair& pair) { return pair.first->distance(pair.second.get()); },
        number_answer));
  }
  return all;
}

Entrants geos_intersects(const Pairs& pairs) {
  const auto inputs = pair_inputs(pairs, to_geos_polygon);
  return {
      entrant(
          "GEOS", "prepared", inputs,
          [](const GeosPair& pair) { return prepared(pair.first)->intersects(pair.second.get()); },
          number_answer),
      entrant(
          "GEOS", "", inputs,
          [](const GeosPair& pair) { return pair.first->intersects(pair.second.get()); },
          number_answer)};
}

Entrant geos_intersection(const Pairs& pairs) {
  return entrant(
      "GEOS", "", pair_inputs(pairs, to_geos_polygon),
      [](const GeosPair& pair) { return pair.first->intersection(pair.second.get()); },
      [](const GeosGeometry& common) { return flattened(exact_hulls({from_geos(*common)})[0]); });
}

Entrant geos_locate(const Queries& queries) {
  const std::shared_ptr polygon = to_geos_polygon(queries.polygon);
  const auto index = std::make_shared<geos::algorithm::locate::IndexedPointInAreaLocator>(*polygon);
  const auto inputs =
      make_inputs(queries.points, [](Xy p) { return geos::geom::CoordinateXY(p.x, p.y); });
  index->locate(inputs->data());
  return entrant(
      "GEOS", "indexed", inputs, [polygon, index](const auto& p) { return index->locate(&p); },
      number_answer);
}

}  // namespace vernier::bench
