#include <map>
#include <string_view>
#include <tuple>

#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

/// Equal for equal points, since exact coordinates have one spelling.
using PointKey = std::tuple<double, double, std::string_view, std::string_view>;

PointKey make_point_key(const io::Geometry& geometry, std::size_t index) {
  const auto [x, y] = geometry.points[index];
  if (geometry.exact.empty()) return {x, y, {}, {}};
  return {x, y, geometry.exact[index].x, geometry.exact[index].y};
}

/// Gives each vertex of the hull the Z and M of the record's first point at its position.
void copy_ordinates(const io::Record& record, io::Result& result) {
  const io::Geometry& input = record.geometry;
  if (input.ordinates.empty()) return;
  io::Geometry& hull = result.geometry.value();
  std::multimap<PointKey, std::size_t> unmatched;
  for (std::size_t i = 0; i < hull.points.size(); ++i)
    unmatched.emplace(make_point_key(hull, i), i);
  for (std::size_t i = 0; i < input.ordinates.size() && !unmatched.empty(); ++i) {
    const auto [first, last] = unmatched.equal_range(make_point_key(input, i));
    for (auto vertex = first; vertex != last; ++vertex) {
      hull.set_ordinates(vertex->second, input.ordinates[i]);
    }
    unmatched.erase(first, last);
  }
}

void run_hull(Job& job) {
  const Collinear collinear = job.has("--keep-collinear") ? Collinear::keep : Collinear::drop;
  const auto hull = [&](const Geometries& geometries, const batch::Options& options) {
    return batch::hull(geometries, collinear, options);
  };
  run_on_hulls(job, {.details = {Key::indices}, .add_from_record = copy_ordinates}, hull,
               collinear);
}

}  // namespace

Command hull_command() {
  return {
      .name = "hull",
      .summary = "The convex hull of each record, counter-clockwise from its least vertex",
      .examples = {"vernier hull countries.geojson -o hulls.geojson",
                   "vernier hull sightings.csv --group species --to geojson",
                   "vernier hull 'MULTIPOINT (0 0, 0.1 0.2, 0.3 0.6)' --policy rational"},
      .options = {{.name = "--keep-collinear", .help = "Keep the points that lie on an edge"}},
      .default_format = io::OutputFormat::wkt,
      .run = run_hull,
  };
}

}  // namespace vernier::cli
