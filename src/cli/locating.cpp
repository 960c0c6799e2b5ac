#include "cli/locating.hpp"

#include <algorithm>
#include <utility>

#include "io/crs.hpp"

namespace vernier::cli {
namespace {

void require_points(const io::Geometry& geometry) {
  for (const io::Part& part : geometry.parts) {
    if (part.begin == part.end || part.shape == io::Shape::point ||
        part.shape == io::Shape::multi_point || part.shape == io::Shape::collection) {
      continue;
    }
    throw Error("the second input must hold points, not a " + std::string(name_of(part.shape)));
  }
}

}  // namespace

std::vector<io::Record> read_polygons(Job& job, const io::StreamOptions& options) {
  io::RecordStream& input = job.open({job.settings().inputs.at(0)}, options);
  std::vector<io::Record> records;
  bool has_points = false;
  bool has_polygon = false;
  for (io::Record record; input.next(record);) {
    const io::Geometry& geometry = records.emplace_back(record).geometry;
    has_points = has_points || !geometry.points.empty();
    has_polygon =
        has_polygon || std::ranges::count(geometry.parts, io::Shape::polygon, &io::Part::shape) > 0;
  }
  if (has_points && !has_polygon) {
    io::fail_at({.file = records[0].place.file},
                "holds no polygon; the polygons come first, and the points second");
  }
  return records;
}

PointReader::PointReader(Job& job, const std::vector<io::Record>& polygons,
                         const io::ReadOptions& reading) {
  io::StreamOptions options{.read = reading, .group = {}, .systems = job.settings().stream.systems};
  options.read.row_records = true;
  input_ = &job.open({job.settings().inputs.at(1)}, options);
  job.describe_output_by(*input_);
  for (const io::Record& polygon : polygons) {
    io::located(polygon.place, [&] { io::merge_system(polygons_, polygon); });
  }
}

bool PointReader::next(io::Record& point) {
  if (given_ == several_.points.size()) {
    if (!input_->next(point)) return false;
    io::located(point.place, [&] {
      io::require_matching_systems(polygons_.system, point.system);
      if (!point.system.has_value()) io::merge_system(point, polygons_);
      require_points(point.geometry);
    });
    if (point.geometry.points.size() <= 1) return true;
    several_ = std::exchange(point.geometry, {});
    shared_ = point;
    given_ = 0;
    spelling_left_ = several_.spelling;
  }
  point = shared_;
  io::Geometry& geometry = point.geometry;
  geometry.parts = {{.shape = io::Shape::point, .end = 1}};
  geometry.points = {several_.points[given_]};
  if (!several_.exact.empty()) geometry.exact = {several_.exact[given_]};
  geometry.set_ordinates(0, several_.get_ordinates(given_));
  geometry.spelling = spelling_left_.substr(0, spelling_left_.find('\n') + 1);
  spelling_left_.remove_prefix(geometry.spelling.size());
  ++given_;
  return true;
}

}  // namespace vernier::cli
