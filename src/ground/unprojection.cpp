#include "ground/unprojection.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ground/covering.hpp"

namespace vernier::ground {
namespace {

Point<double> unproject_point(Point<double> image, const RowProjection& row) {
  for (std::size_t side = 0; side < 2; ++side) {
    if (row.shared != nullptr && row.shared->side == side) {
      if (const auto index = row.shared->find_point(image)) return row.points[side][*index];
    } else if (const auto found = std::ranges::find(row.images[side], image);
               found != row.images[side].end()) {
      return row.points[side][found - row.images[side].begin()];
    }
  }
  return row.plane->get_extent().wrap(row.plane->unproject(image));
}

/// Whether the segment between two of the points, straight in longitude and latitude, holds all of
/// them, given that the geodesic does.
bool covers_as_segment(Point<double> a, Point<double> b, Points points) {
  return std::ranges::all_of(points, [&](Point<double> p) {
    return p == a || p == b || (p.x == a.x && p.x == b.x) || (p.y == a.y && p.y == b.y);
  });
}

batch::Geometry approximate_circle(Point<double> centre, Point<double> point) {
  constexpr int corner_count = 128;
  const double radius = std::hypot(point.x - centre.x, point.y - centre.y);
  std::vector<Point<double>> corners;
  for (int index = 0; index < corner_count; ++index) {
    const double angle = 2 * std::numbers::pi * index / corner_count;
    corners.push_back(
        {centre.x + (radius * std::cos(angle)), centre.y + (radius * std::sin(angle))});
  }
  return make_geometry(batch::Shape::polygon, corners);
}

}  // namespace

batch::Shape unproject_outline(batch::Shape shape, Points outline, MeasureKind kind,
                               const RowProjection& row, std::vector<Point<double>>& result) {
  const bool is_rectangle = kind == MeasureKind::rectangle;
  if (!is_rectangle || outline.size() < 2 ||
      (outline.size() == 2 && covers_as_segment(unproject_point(outline[0], row),
                                                unproject_point(outline[1], row), row.points[0]))) {
    for (const Point<double> image : outline) result.push_back(unproject_point(image, row));
    return shape;
  }
  const Corners rectangle = outline.size() == 2
                                ? Corners{outline[0], outline[1], outline[1], outline[0]}
                                : Corners{outline[0], outline[1], outline[2], outline[3]};
  const Corners corners = unproject_rectangle(rectangle, *row.plane, row.points[0]);
  result.append_range(corners);
  result.push_back(corners.front());
  return batch::Shape::polygon;
}

void unproject_figure(batch::Figure& figure, const LocalPlane& plane) {
  std::vector<Point<double>>& points = figure.geometry.points;
  if (figure.form == batch::Form::circle) {
    figure.geometry = approximate_circle(points[0], points[1]);
    figure.form = batch::Form::geometry;
  } else if (figure.form == batch::Form::perpendiculars) {
    const auto [x, y] = points[0];
    points[1] = {x - (points[1].y - y), y + (points[1].x - x)};
    figure.form = batch::Form::parallels;
  }
  figure.geometry.exact.clear();
  for (Point<double>& point : points) point = plane.unproject(point);
}

}  // namespace vernier::ground
