// To and from GEOS's types.
#pragma once

#define USE_UNSTABLE_GEOS_CPP_API
#include <geos/geom/GeometryFactory.h>

#include "harness/entrant.hpp"

namespace vernier::bench {

using GeosGeometry = std::unique_ptr<geos::geom::Geometry>;

/// A line string, whose one flat array GEOS reads faster than a multipoint.
inline GeosGeometry to_geos(const PointSet& points) {
  auto sequence = std::make_unique<geos::geom::CoordinateSequence>(0U, false, false);
  for (const auto [x, y] : points) sequence->add(x, y);
  const auto* factory = geos::geom::GeometryFactory::getDefaultInstance();
  if (points.size() == 1) return factory->createPoint(std::move(sequence));
  return factory->createLineString(std::move(sequence));
}

inline PointSet from_geos(const geos::geom::Geometry& geometry) {
  const auto sequence = geometry.getCoordinates();
  PointSet points(sequence->size());
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = {sequence->getX(i), sequence->getY(i)};
  return points;
}

}  // namespace vernier::bench
