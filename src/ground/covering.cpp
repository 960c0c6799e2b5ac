#include "ground/covering.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vernier::ground {
namespace {

/// In metres. It bounds the rounding errors of a projection, its inverse and a geodesic distance,
/// each of which is a few ulps of the Earth's radius, or about 1e-8.
constexpr double rounding_margin = 5e-8;

double compute_length(Point<double> from, Point<double> to) {
  return std::sqrt(((to.x - from.x) * (to.x - from.x)) + ((to.y - from.y) * (to.y - from.y)));
}

/// The outward unit normal of each side, from the longer ones, whose direction is accurate.
Corners compute_normals(const Corners& rectangle) {
  const std::size_t side =
      compute_length(rectangle[0], rectangle[1]) >= compute_length(rectangle[1], rectangle[2]) ? 0
                                                                                               : 1;
  const Point<double> from = rectangle[side];
  const Point<double> to = rectangle[side + 1];
  const double length = compute_length(from, to);
  Point<double> normal{(to.y - from.y) / length, (from.x - to.x) / length};
  Corners normals;
  for (std::size_t step = 0; step < 4; ++step, normal = {-normal.y, normal.x}) {
    normals[(side + step) % 4] = normal;
  }
  return normals;
}

/// First margins, with which a small rectangle covers at once. A line that is straight in longitude
/// and latitude has at most 1.09 times the curvature of its parallel, and bulges by 1/8 of that
/// times its squared length. The estimate may add only 2e-5 to a side; passes find larger margins.
std::array<double, 4> estimate_margins(const Corners& rectangle, const LocalPlane& plane,
                                       double min_margin) {
  const double factor = 0.14 * plane.compute_parallel_curvature();
  const double first = compute_length(rectangle[0], rectangle[1]);
  const double second = compute_length(rectangle[1], rectangle[2]);
  const double even = min_margin + std::min(factor * first * first, 1e-5 * second);
  const double odd = min_margin + std::min(factor * second * second, 1e-5 * first);
  return {even, odd, even, odd};
}

/// By how many metres the side must move for every point to be `tolerance` units to its left. It is
/// negative if they are.
double compute_shortfall(Point<double> from, Point<double> to, Points points,
                         const LocalPlane& plane, double tolerance) {
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  double min_cross = std::numeric_limits<double>::infinity();
  for (const Point<double> given : points) {
    const auto [x, y] = plane.get_extent().unwrap(given);
    min_cross = std::min(min_cross, (dx * (y - from.y)) - (dy * (x - from.x)));
  }
  const double shortfall = (tolerance * (std::abs(dx) + std::abs(dy))) - min_cross;
  if (shortfall < 0) return -1;
  const Point<double> unit = plane.compute_unit_lengths();
  return shortfall * unit.x * unit.y / compute_length({0, 0}, {dx * unit.x, dy * unit.y});
}

Corners compute_polar_box(const Extent& extent, Points points) {
  Point<double> min = extent.get_min();
  Point<double> max = extent.get_max();
  const double turn = extent.get_turn();
  if (max.x - min.x >= turn / 2) {
    // The points surround the pole.
    min.x = std::ranges::min(points, {}, &Point<double>::x).x;
    max.x = std::ranges::max(points, {}, &Point<double>::x).x;
    min.x = std::min(min.x, max.x > turn / 2 ? 0 : -turn / 2);
    max.x = std::max(max.x, min.x + turn);
    if (max.y > 0) max.y = std::max(max.y, turn / 4);
    if (min.y < 0) min.y = std::min(min.y, -turn / 4);
  }
  return {min, {max.x, min.y}, max, {min.x, max.y}};
}

}  // namespace

Corners unproject_rectangle(const Corners& rectangle, const LocalPlane& plane, Points points) {
  const Extent& extent = plane.get_extent();
  const auto [x, y] = extent.compute_centre();
  // Evaluating a cross product errs by under 3 ulp of the largest coordinate for each unit of the
  // side's length, and printing its three points by under 2.
  const double tolerance = 8 * std::numeric_limits<double>::epsilon() *
                           (std::max(std::abs(x), std::abs(y)) + (extent.get_turn() / 8));
  const double min_step = (2 * tolerance * plane.compute_unit_lengths().y) + rounding_margin;
  const double max_margin = compute_length(rectangle[0], rectangle[2]) + (64 * min_step);
  const Corners normals = compute_normals(rectangle);
  std::array margins = estimate_margins(rectangle, plane, min_step);
  // A shortfall is an estimate, so each pass overshoots by more than the one before.
  for (double excess = 1.0 / 64; !extent.is_polar(); excess *= 2) {
    Corners corners;
    for (std::size_t side = 0; side < 4; ++side) {
      const std::size_t before = (side + 3) % 4;
      corners[side] = plane.unproject({rectangle[side].x + (margins[side] * normals[side].x) +
                                           (margins[before] * normals[before].x),
                                       rectangle[side].y + (margins[side] * normals[side].y) +
                                           (margins[before] * normals[before].y)});
    }
    bool is_covering = true;
    bool is_bounded = true;
    for (std::size_t side = 0; side < 4; ++side) {
      const double shortfall =
          compute_shortfall(corners[side], corners[(side + 1) % 4], points, plane, tolerance);
      if (shortfall < 0) continue;
      is_covering = false;
      margins[side] += (shortfall + min_step) * (1 + excess);
      is_bounded = is_bounded && margins[side] <= max_margin;
    }
    if (is_covering) return corners;
    if (!is_bounded) break;
  }
  return compute_polar_box(extent, points);
}

double unproject_radius(double radius, const LocalPlane& plane) {
  // No length is shorter in the plane than on the ground times the scale at the centre.
  return radius > 0 ? (radius / plane.get_scale() * (1 + 1e-9)) + (2 * rounding_margin) : radius;
}

}  // namespace vernier::ground
