#pragma once

// A geometry in the forms that the library's algorithms take.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "batch/policies.hpp"

namespace vernier::batch {

/// Parts, each a shell and then its holes.
template <Scalar T>
using Polygons = std::vector<std::vector<std::span<const Point<T>>>>;

/// Lists the polygons among some parts of a geometry, over its `points_of`. It keeps the storage of
/// the list.
template <Scalar T>
void list_polygons(Polygons<T>& polygons, std::span<const Part> parts,
                   std::span<const Point<T>> points) {
  polygons.resize(std::ranges::count(parts, Shape::shell, &Part::shape));
  std::size_t count = 0;
  for (const Part& part : parts) {
    if (part.shape == Shape::shell) polygons[count++].clear();
    if (is_ring(part.shape)) {
      polygons[count - 1].push_back(points.subspan(part.begin, part.end - part.begin));
    }
  }
}

template <Scalar T>
Polygons<T> polygons_of(std::span<const Part> parts, std::span<const Point<T>> points) {
  Polygons<T> polygons;
  list_polygons(polygons, parts, points);
  return polygons;
}

/// Whether a geometry is one ring of all its points. Most polygons are, and need no lists.
inline bool is_lone_shell(std::span<const Part> parts) {
  return !parts.empty() && parts.back().shape == Shape::shell &&
         parts.size() == (parts.front().shape == Shape::multi_polygon ? 3 : 2);
}

/// The segment that a geometry's points make. One point gives it length zero, and none give
/// nothing.
template <PointArray R>
std::optional<Segment<CoordinateOf<R>>> segment_of(const R& points, const char* input) {
  if (points.size() > 2) {
    throw Error(input + (" has " + std::to_string(points.size())) +
                " points, but a segment has two");
  }
  if (points.empty()) return std::nullopt;
  return Segment{points.front(), points.back()};
}

/// With the same points in the same order.
template <BatchPolicy P>
vernier::Geometry<NumberOf<P>> geometry_of(const GeometryView& geometry, P policy);

}  // namespace vernier::batch

namespace vernier {

extern template std::optional<Defect<Rational>> why_invalid(const Geometry<Rational>&,
                                                            const policy::Rational&);
extern template std::optional<Defect<Rational>> why_not_simple(const Geometry<Rational>&,
                                                               const policy::Rational&);
extern template class detail::DistanceSearch<Rational, policy::Rational>;

}  // namespace vernier
