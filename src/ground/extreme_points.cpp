#include "ground/extreme_points.hpp"

#include <algorithm>
#include <numeric>

#include <vernier/batch/operations.hpp>

#include "ground/local_plane.hpp"

namespace vernier::ground {

std::vector<std::size_t> select_extreme_points(Points points, const crs::Ellipsoid& ellipsoid,
                                               const OptionNames& names,
                                               const batch::Control& control) {
  if (points.empty()) return {};
  require_geographic(points, ellipsoid, names);
  Extent extent(ellipsoid);
  extent.add(points);
  std::vector<Point<double>> planar;
  // A piece has another centre than its record, so it may extend twice as far from it.
  if (LocalPlane(ellipsoid, extent).project(points, planar) > 2 * max_relative_radius) {
    refuse_size(ellipsoid, names);
  }
  std::vector<std::size_t> indices{0};
  if (extent.is_polar()) {
    // The extent of the record then depends on which point it is unwrapped around.
    indices.resize(points.size());
    std::ranges::iota(indices, 0);
    return indices;
  }
  const auto add_hull_vertices = [&] {
    batch::GeometryView view;
    view.points = planar;
    const batch::Table hull = batch::hull(batch::Geometries(std::vector{view}), Collinear::drop,
                                          {{}, {batch::Key::indices}, control});
    indices.append_range(hull.get<batch::Indices>(batch::Key::indices).items);
  };
  add_hull_vertices();
  std::ranges::transform(points, planar.begin(), [&](Point<double> p) { return extent.unwrap(p); });
  add_hull_vertices();
  std::ranges::sort(indices);
  indices.erase(std::ranges::unique(indices).begin(), indices.end());
  return indices;
}

}  // namespace vernier::ground
