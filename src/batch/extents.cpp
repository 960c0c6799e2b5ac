// Diameter and width.

#include "batch/hulls.hpp"

namespace vernier::batch {
namespace {

constexpr Keys extent_keys{Key::value, Key::exact_squared, Key::geometry, Key::indices};

constexpr auto add_diameter = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& hull,
                                                          Row& row) {
  const auto span = vernier::diameter(hull);
  if (span.empty()) return row.set_empty_geometry<P>(Shape::line_string);
  row.set_length<P>(span);
  row.set(Key::indices, span.indices());
  const std::array ends{span.first(), span.second()};
  row.set_geometry<P>(Shape::line_string, ends);
  if (row.wants(Key::figures)) {
    const auto& [a, b] = ends;
    row.draw({figure<P>(Role::calipers, Form::perpendiculars, a, b, a, b),
              figure<P>(Role::witness, Shape::multi_point, a, b)});
  }
};

constexpr auto add_width = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& hull, Row& row) {
  const auto strip = vernier::width(hull);
  if (strip.empty()) return row.set_empty_geometry<P>(Shape::line_string);
  const auto [a, b] = strip.edge();
  const auto far = strip.vertex();
  const auto [from, to] = strip.ends();
  row.set_length<P>(strip);
  row.set(Key::indices, std::array{a.index, b.index, far.index});
  row.set_geometry<P>(Shape::line_string, std::array{from, to});
  if (row.wants(Key::figures)) {
    row.draw({figure<P>(Role::calipers, Form::parallels, a.point, b.point, a.point, far.point),
              figure<P>(Role::result, Shape::line_string, from, to),
              figure<P>(Role::witness, Shape::multi_point, a.point, b.point, far.point)});
  }
};

}  // namespace

Table diameter(const Geometries& geometries, const Options& options) {
  return tabulate_hulls(geometries, extent_keys, options, add_diameter);
}

Table width(const Geometries& geometries, const Options& options) {
  return tabulate_hulls(geometries, extent_keys, options, add_width);
}

}  // namespace vernier::batch
