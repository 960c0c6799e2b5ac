#include "oracle/rings.hpp"

#include <algorithm>

#include "oracle/hull.hpp"

namespace oracle::rings {
namespace {

Segments edges_of(const Points& ring) {
  Segments edges;
  for (std::size_t i = 0; i < ring.size(); ++i)
    edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
  return edges;
}

/// +1 if the ring's signed area is to be added, and -1 if it is to be taken away.
int weight_of(const Polygon& polygon, std::size_t ring) {
  return (signed_area(polygon[ring]) < 0) == (ring == 0) ? -1 : 1;
}

}  // namespace

Number signed_area(const Points& ring) {
  Number total;
  for (const auto& [a, b] : edges_of(ring)) total += (a.x - b.x) * (a.y + b.y) / 2;
  return total;
}

Number area(const Polygons& polygons) {
  Number total;
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      total += weight_of(polygon, i) * signed_area(polygon[i]);
    }
  }
  return total;
}

std::optional<Point> centroid(const Polygons& polygons) {
  if (area(polygons) == 0) return std::nullopt;
  Point moment;
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const int weight = weight_of(polygon, i);
      // Green's theorem: the integrals of x^2 / 2 dy and of -y^2 / 2 dx.
      for (const auto& [a, b] : edges_of(polygon[i])) {
        moment.x += weight * (b.y - a.y) * (a.x * a.x + a.x * b.x + b.x * b.x) / 6;
        moment.y += weight * (a.x - b.x) * (a.y * a.y + a.y * b.y + b.y * b.y) / 6;
      }
    }
  }
  return moment * (1 / area(polygons));
}

int side(const Polygons& polygons, const Point& point) {
  bool inside = false;
  for (const Polygon& polygon : polygons) {
    int above = 0;
    for (const Points& ring : polygon) {
      for (const auto& [a, b] : edges_of(ring)) {
        if (is_on_segment(point, a, b)) return 0;
        if ((a.x < point.x) == (b.x < point.x)) continue;
        if (a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x) > point.y) ++above;
      }
    }
    inside = inside || above % 2 == 1;
  }
  return inside ? 1 : -1;
}

int convex_winding(const Points& ring) {
  Points walk;
  for (const auto& [a, b] : edges_of(ring)) {
    if (a != b) walk.push_back(a);
  }
  const Points boundary = select(walk, hull(walk, true));
  if (signed_area(boundary) == 0) return 0;
  for (const int winding : {1, -1}) {
    std::rotate(walk.begin(), std::min_element(walk.begin(), walk.end()), walk.end());
    if (walk == boundary) return winding;
    std::reverse(walk.begin(), walk.end());
  }
  return 0;
}

LatticeCount lattice_points(const Polygons& polygons) {
  Point least = polygons.at(0).at(0).at(0);
  Point most = least;
  for (const Polygon& polygon : polygons) {
    for (const Point& p : polygon.at(0)) {
      least = {std::min(least.x, p.x), std::min(least.y, p.y)};
      most = {std::max(most.x, p.x), std::max(most.y, p.y)};
    }
  }
  LatticeCount count;
  for (Number x = least.x; x <= most.x; ++x) {
    for (Number y = least.y; y <= most.y; ++y) {
      const int where = side(polygons, {x, y});
      if (where > 0) ++count.interior;
      if (where == 0) ++count.boundary;
    }
  }
  return count;
}

bool meets_all(const Point& p, const Point& q, const Segments& segments) {
  return p != q && std::all_of(segments.begin(), segments.end(), [&](const auto& segment) {
           return orientation(p, q, segment[0]) * orientation(p, q, segment[1]) <= 0;
         });
}

bool has_transversal(const Segments& segments) {
  Points ends;
  for (const auto& segment : segments) ends.insert(ends.end(), segment.begin(), segment.end());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (meets_all(ends[i], ends[j], segments)) return true;
    }
  }
  return std::all_of(ends.begin(), ends.end(), [&](const Point& p) { return p == ends[0]; });
}

}  // namespace oracle::rings
