#include "ground/row_projector.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace vernier::ground {
namespace {

/// A geometry with fewer points is quick to project again for each row.
constexpr std::size_t min_anchor_points = 64;
/// The plane of an anchor cannot balance its scale for each pair, so it ends sooner: t^2 < 0.06%.
constexpr double max_anchor_radius = 0.75 * max_relative_radius;
/// Up to this radius, 10 km on Earth, an area in the plane errs by under 3e-6.
constexpr double max_area_radius = max_relative_radius / 20;

LocalPlane create_plane(const crs::Ellipsoid& ellipsoid, Points first, Points second = {}) {
  Extent extent(ellipsoid);
  extent.add(first);
  extent.add(second);
  return {ellipsoid, extent};
}

auto get_sort_key(Point<double> point) { return std::pair(point.x, point.y); }

/// Projects a pair around the centre of its larger geometry, the anchor. False if it does not fit.
bool project_around_anchor(const std::array<Points, 2>& points, const crs::Ellipsoid& ellipsoid,
                           const SharedGeometry* shared, ProjectedRow& projected) {
  const std::size_t anchor = points[0].size() >= points[1].size() ? 0 : 1;
  const std::size_t other = 1 - anchor;
  if (points[anchor].size() < min_anchor_points) return false;
  const bool is_shared = shared != nullptr && shared->side == anchor;
  const LocalPlane& plane =
      projected.plane.emplace(is_shared ? shared->plane : create_plane(ellipsoid, points[anchor]));
  const auto fits = [&](std::size_t side) {
    return plane.project(points[side], projected.images[side]) <= max_anchor_radius;
  };
  if (!fits(other) || !(is_shared || fits(anchor))) return false;
  projected.is_shared = is_shared;
  return true;
}

/// Projects all points around their common centre. False if they do not fit.
bool project_around_centre(const std::array<Points, 2>& points, const crs::Ellipsoid& ellipsoid,
                           MeasureKind kind, ProjectedRow& projected) {
  LocalPlane& plane = projected.plane.emplace(create_plane(ellipsoid, points[0], points[1]));
  // An area's edge may go round the globe, which unwrapping hides.
  if (kind == MeasureKind::area && plane.get_extent().is_unwrapped()) return false;
  const double radius = std::max(plane.project(points[0], projected.images[0]),
                                 plane.project(points[1], projected.images[1]));
  if (radius > (kind == MeasureKind::area ? max_area_radius : max_relative_radius)) return false;
  plane.balance_scale(radius, projected.images);
  return true;
}

}  // namespace

std::optional<SharedGeometry> SharedGeometry::create(const batch::Pairing& rows,
                                                     const crs::Ellipsoid& ellipsoid) {
  const std::size_t side = rows.repeats(0) ? 0 : 1;
  const Points points = get_points(rows, side, 0);
  const double unit = ellipsoid.degrees_per_unit;
  const auto is_geographic = [&](Point<double> point) {
    return crs::is_in_degree_range(point.x * unit, point.y * unit);
  };
  if (!rows.repeats(side) || points.size() < min_anchor_points ||
      !std::ranges::all_of(points, is_geographic)) {
    return std::nullopt;
  }
  SharedGeometry shared{side, ellipsoid, create_plane(ellipsoid, points), {}, {}};
  if (shared.plane.project(points, shared.images) > max_anchor_radius) return std::nullopt;
  shared.order.resize(points.size());
  std::ranges::iota(shared.order, 0);
  std::ranges::stable_sort(shared.order, {},
                           [&](std::size_t index) { return get_sort_key(shared.images[index]); });
  return shared;
}

std::optional<std::size_t> SharedGeometry::find_point(Point<double> image) const {
  const auto found =
      std::ranges::lower_bound(order, get_sort_key(image), {},
                               [&](std::size_t index) { return get_sort_key(images[index]); });
  return found != order.end() && images[*found] == image ? std::optional(*found) : std::nullopt;
}

void project_row(const batch::Pairing& rows, std::size_t row, const crs::Ellipsoid& ellipsoid,
                 const Request& request, const SharedGeometry* shared, ProjectedRow& projected) {
  if (shared != nullptr && shared->ellipsoid != ellipsoid) shared = nullptr;
  const std::size_t side_count = count_sides(rows);
  std::array<Points, 2> points;
  bool has_empty_side = false;
  for (std::size_t side = 0; side < side_count; ++side) {
    points[side] = get_points(rows, side, row);
    has_empty_side = has_empty_side || points[side].empty();
    if (shared == nullptr || shared->side != side) {
      require_geographic(points[side], ellipsoid, request.names);
    }
  }
  projected.is_shared = has_empty_side && shared != nullptr;
  if (!has_empty_side) {
    if (side_count == 2 && project_around_anchor(points, ellipsoid, shared, projected)) return;
    if (project_around_centre(points, ellipsoid, request.kind, projected)) return;
    if (request.kind != MeasureKind::area) refuse_size(ellipsoid, request.names);
  }
  projected.plane.reset();
  for (std::size_t side = 0; side < side_count; ++side) {
    if (!projected.is_shared || shared->side != side)
      projected.images[side].assign_range(points[side]);
  }
}

}  // namespace vernier::ground
