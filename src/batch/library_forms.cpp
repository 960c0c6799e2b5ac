#include "batch/library_forms.hpp"

#include <algorithm>

namespace vernier::batch {

template <BatchPolicy P>
vernier::Geometry<NumberOf<P>> geometry_of(const GeometryView& geometry, P policy) {
  using Points = std::span<const Point<NumberOf<P>>>;
  const auto all = points_of(geometry, policy);
  const auto points = [&](const Part& part) {
    return Points(all).subspan(part.begin, part.end - part.begin);
  };
  vernier::Geometry<NumberOf<P>> result;
  if (is_lone_shell(geometry.parts)) {
    result.add_polygon(Points(all));
    return result;
  }
  for (auto next = geometry.parts.begin(); next != geometry.parts.end();) {
    const auto first = next;
    const Part& part = *next++;
    if (part.shape == Shape::collection) continue;
    const std::size_t members = is_leaf(part.shape) ? 0 : part.children;
    for (std::size_t left = members; left > 0; --left) left += (next++)->children;
    if (part.shape == Shape::point || part.shape == Shape::multi_point) {
      result.add_points(points(part));
    } else if (part.is_linear_ring) {
      result.add_ring(points(part));
    } else if (part.shape == Shape::line_string) {
      result.add_line(points(part));
    } else if (part.shape == Shape::multi_line_string) {
      std::vector<Points> lines;
      std::transform(first + 1, next, std::back_inserter(lines), points);
      result.add_lines(lines);
    } else {
      result.add_polygon(polygons_of(std::span<const Part>(first, next), Points(all)));
    }
  }
  return result;
}

template vernier::Geometry<double> geometry_of(const GeometryView&, policy::Exact);
template vernier::Geometry<double> geometry_of(const GeometryView&, policy::Epsilon);
template vernier::Geometry<Rational> geometry_of(const GeometryView&, policy::Rational);

}  // namespace vernier::batch

namespace vernier {

template std::optional<Defect<Rational>> why_invalid(const Geometry<Rational>&,
                                                     const policy::Rational&);
template std::optional<Defect<Rational>> why_not_simple(const Geometry<Rational>&,
                                                        const policy::Rational&);
template class detail::DistanceSearch<Rational, policy::Rational>;

}  // namespace vernier
