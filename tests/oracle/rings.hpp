// Polygons and transversals from their definitions.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "oracle/plane.hpp"

namespace oracle::rings {

/// A shell, then its holes.
using Polygon = std::vector<Points>;
using Polygons = std::vector<Polygon>;
using Segments = std::vector<std::array<Point, 2>>;

/// By trapezoids under the edges.
Number signed_area(const Points& ring);

/// Shells less holes, and the centre of mass of that.
Number area(const Polygons& polygons);
std::optional<Point> centroid(const Polygons& polygons);

/// +1 inside, 0 on the boundary and -1 outside, by the edges that pass straight above the point.
int side(const Polygons& polygons, const Point& point);

/// The winding, if the ring is one walk round its own hull and that has an area. Otherwise 0.
int convex_winding(const Points& ring);

struct LatticeCount {
  int interior = 0;
  int boundary = 0;
};

/// Tries every lattice point of the bounding box.
LatticeCount lattice_points(const Polygons& polygons);

/// Whether the line through two distinct points meets every segment.
bool meets_all(const Point& p, const Point& q, const Segments& segments);

/// Tries the line through each pair of endpoints.
bool has_transversal(const Segments& segments);

}  // namespace oracle::rings
