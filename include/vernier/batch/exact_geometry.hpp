#pragma once

// Geometries with rational coordinates.

#include <span>
#include <string>

#include <vernier/batch/geometry.hpp>
#include <vernier/number/rational.hpp>

namespace vernier::batch {

/// One coordinate in both of the forms that a Geometry keeps.
struct Coordinate {
  double nearest;
  std::string exact;
};

Coordinate to_coordinate(const Rational& value);

void add_point(Geometry& geometry, Coordinate x, Coordinate y);
void add_point(Geometry& geometry, const Point<Rational>& point);

Geometry make_geometry(Shape shape, std::span<const Point<Rational>> points);

}  // namespace vernier::batch
