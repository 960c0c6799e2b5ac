// Least rectangles and circles.

#include "batch/hulls.hpp"

namespace vernier::batch {
namespace {

/// A polygon, or the segment or point that it shrinks to.
template <Scalar T>
void set_corners(Row& row, const std::array<Point<T>, 4>& corners) {
  const auto& [a, b, c, d] = corners;
  if (a == c) return row.set_outline(Shape::point, std::array{a}, std::identity{});
  if ((a == d && b == c) || (a == b && c == d)) {
    return row.set_outline(Shape::line_string, std::array{a, c}, std::identity{});
  }
  row.set_outline(Shape::polygon, corners, std::identity{});
}

template <Scalar T, BatchPolicy P>
void draw_rectangle(const Rectangle<T, P>& rectangle, Row& row) {
  const auto [a, b, c, d] = rectangle.corners();
  const auto [start, right, top, left] = rectangle.supports();
  row.draw({figure<P>(Role::calipers, Form::parallels, a, b, a, c),
            figure<P>(Role::calipers, Form::perpendiculars, a, b, a, c),
            figure<P>(Role::result, Shape::polygon, a, b, c, d),
            figure<P>(Role::witness, Shape::multi_point, start.point, rectangle.edge()[1].point,
                      right.point, top.point, left.point)});
}

template <Scalar T, BatchPolicy P>
void add_rectangle(const ConvexPolygon<T, P>& hull, bool by_perimeter, Row& row) {
  const auto rectangle =
      by_perimeter ? vernier::min_perimeter_rectangle(hull) : vernier::min_area_rectangle(hull);
  if (rectangle.empty()) return row.set_empty_geometry<P>(Shape::polygon);
  row.offer(Key::value, [&] { return by_perimeter ? rectangle.perimeter() : rectangle.area(); });
  row.offer(Key::length, [&] { return rectangle.length(); });
  row.offer(Key::width, [&] { return rectangle.width(); });
  row.offer(Key::angle, [&] { return rectangle.approximate_degrees(); });
  row.offer(Key::indices, [&] {
    const auto [start, right, top, left] = rectangle.supports();
    return std::array{start.index, rectangle.edge()[1].index, right.index, top.index, left.index};
  });
  if (row.wants(Key::geometry)) set_corners(row, rectangle.covering_corners());
  if constexpr (P::is_exact) {
    row.offer(Key::exact, [&] { return rectangle.exact_area(); });
    row.offer(Key::exact_squared, [&] { return rectangle.exact_squared_perimeter(); });
    if (row.wants(Key::exact_geometry)) {
      const auto [a, b, c, d] = rectangle.corners();
      set_corners(row, std::array{a.exact(), b.exact(), c.exact(), d.exact()});
    }
  }
  if (row.wants(Key::figures)) draw_rectangle(rectangle, row);
}

Table tabulate_rectangles(const Geometries& geometries, bool by_perimeter, const Options& options) {
  const Keys keys{Key::value,  by_perimeter ? Key::exact_squared : Key::exact,
                  Key::length, Key::width,
                  Key::angle,  Key::geometry,
                  Key::indices};
  return tabulate_hulls(geometries, keys, options, [&](const auto& hull, Row& row) {
    add_rectangle(hull, by_perimeter, row);
  });
}

template <Scalar T, BatchPolicy P>
void draw_circle(const EnclosingCircle<T, P>& circle, Row& row) {
  DrawnPoint<P> centre;
  if constexpr (P::is_exact) {
    centre = circle.exact_centre();
  } else {
    centre = circle.centre();
  }
  const auto support = circle.support();
  row.draw({figure<P>(Role::result, Form::circle, centre, support[0]),
            figure<P>(Role::result, Shape::point, centre)});
  for (const auto& point : support) {
    row.draw({figure<P>(Role::calipers, Shape::line_string, centre, point),
              figure<P>(Role::witness, Shape::point, point)});
  }
}

constexpr auto add_circle = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& hull, Row& row) {
  const auto circle = vernier::min_enclosing_circle(hull);
  if (circle.empty()) return row.set_empty_geometry<P>(Shape::point);
  row.offer(Key::value, [&] { return circle.radius(); });
  row.offer(Key::indices, [&] { return circle.indices(); });
  if (row.wants(Key::geometry) || row.wants(Key::radius)) {
    const Disk<double> disk = circle.covering();
    row.set(Key::radius, disk.radius);
    row.set_outline(Shape::point, std::array{disk.centre}, std::identity{});
  }
  if constexpr (P::is_exact) {
    row.offer(Key::exact_squared, [&] { return circle.exact_squared_radius(); });
    if (row.wants(Key::exact_geometry)) {
      row.set_outline(Shape::point, std::array{circle.exact_centre()}, std::identity{});
    }
  }
  if (row.wants(Key::figures)) draw_circle(circle, row);
};

}  // namespace

Table min_area_rectangle(const Geometries& geometries, const Options& options) {
  return tabulate_rectangles(geometries, false, options);
}

Table min_perimeter_rectangle(const Geometries& geometries, const Options& options) {
  return tabulate_rectangles(geometries, true, options);
}

Table min_enclosing_circle(const Geometries& geometries, const Options& options) {
  const Keys keys{Key::value, Key::exact_squared, Key::radius, Key::geometry, Key::indices};
  return tabulate_hulls(geometries, keys, options, add_circle);
}

}  // namespace vernier::batch
