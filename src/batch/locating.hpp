#pragma once

// Point location among the polygons of a batch, for `locate` and for its checks.

#include <functional>
#include <ranges>
#include <vector>

#include "batch/library_forms.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {

template <Policy P>
using Locating = std::function<Placement(const Point<NumberOf<ReadingOf<P>>>&)>;

/// Copies the polygons into an index. Throws RowError for NaN or infinity.
template <Policy P>
Locating<P> locating(const Geometries& geometries, const P& policy) {
  using T = NumberOf<ReadingOf<P>>;
  std::vector<Part> parts;
  decltype(points_of(GeometryView{}, ReadingOf<P>{})) points;
  Polygons<T> polygons;
  const auto polygons_in = [&](std::size_t row) -> const Polygons<T>& {
    const GeometryView geometry = geometries.at(row, parts);
    points = points_of(geometry, ReadingOf<P>{});
    list_polygons<T>(polygons, geometry.parts, points);
    return polygons;
  };
  const auto rows = std::views::iota(std::size_t{0}, geometries.size());
  try {
    return [index = PolygonIndex<T, P>(std::views::transform(rows, polygons_in), policy)](
               const Point<T>& point) { return index.locate(point); };
  } catch (const Error&) {
    for (const std::size_t row : rows)
      in_row(row, [&] { require_finite(geometries.points_of(row)); });
    throw;
  }
}

extern template Locating<policy::Exact> locating(const Geometries&, const policy::Exact&);
extern template Locating<policy::Epsilon> locating(const Geometries&, const policy::Epsilon&);
extern template Locating<policy::Rational> locating(const Geometries&, const policy::Rational&);

/// Throws Error if the geometry has several points.
void require_lone_point(const GeometryView& geometry);

}  // namespace vernier::batch
