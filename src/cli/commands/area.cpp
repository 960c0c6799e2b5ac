#include <algorithm>
#include <atomic>
#include <string>

#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_area(Job& job) {
  std::atomic<std::size_t> without_polygon = 0;
  const auto area = [&](const Geometries& geometries, const batch::Options& options) {
    std::vector<io::Part> parts;
    for (std::size_t row = 0; row < geometries.size(); ++row) {
      const batch::GeometryView geometry = geometries.at(row, parts);
      const bool has_shell =
          std::ranges::count(geometry.parts, io::Shape::shell, &io::Part::shape) > 0;
      if (!geometry.points.empty() && !has_shell) ++without_polygon;
    }
    return batch::area(geometries, options);
  };
  run_on_records(
      job, {.measures = {Key::value, Key::exact}, .outline = Outline::none, .value_name = "area"},
      area);
  // A closed line or a table of vertices looks like a polygon to its owner.
  if (without_polygon > 0) {
    job.note("points and lines have area 0; records with no polygon: " +
             std::to_string(without_polygon.load()));
  }
}

}  // namespace

Command area_command() {
  return {
      .name = "area",
      .summary = "The area of each record: shells less holes, whatever their winding",
      .examples = {"vernier area parcels.geojson --to csv",
                   "vernier area 'POLYGON ((0 0, 0.1 0, 0 0.3, 0 0))' --policy rational --to json"},
      .options = {exact_option()},
      .measure = ground::MeasureKind::area,
      .run = run_area,
  };
}

}  // namespace vernier::cli
