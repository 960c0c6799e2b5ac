#include "io/system_resolver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vernier::io {
namespace {

/// The size of the sample that decides whether GeoJSON with no `crs` is in degrees.
constexpr std::size_t max_sampled_records = 1024;
constexpr std::size_t max_sampled_points = std::size_t{1} << 16;

bool exceeds_degree_range(const Record& record) {
  return !record.system.has_value() &&
         std::ranges::any_of(record.geometry.points, [](Point<double> point) {
           return !std::isnan(point.x) && !crs::is_in_degree_range(point.x, point.y);
         });
}

}  // namespace

SystemResolver::SystemResolver(Reader& reader, SystemOptions options)
    : reader_(&reader), options_(std::move(options)), reprojector_(options_.target) {}

bool SystemResolver::read_next(Record& record) {
  if (!read_buffered(record)) {
    verify_late_declaration();
    return false;
  }
  last_location_ = record.place;
  if (!record.system.has_value()) {
    if (!inferred_) inferred_ = infer_system(record);
    record.system = *inferred_;
  }
  if (options_.target.has_value()) located(record.place, [&] { reproject(record); });
  return true;
}

bool SystemResolver::read_declared(Record& record) {
  has_ended_ = has_ended_ || !reader_->next(record);
  if (has_ended_) return false;
  if (record.srid > 0 && !record.system.has_value()) {
    crs::System& system = systems_by_srid_[*record.srid];
    if (!system.has_value()) system = crs::System::from_srid(*record.srid);
    record.system = system;
  }
  return true;
}

bool SystemResolver::read_buffered(Record& record) {
  if (buffer_.empty()) {
    if (buffered_error_) std::rethrow_exception(buffered_error_);
    return read_declared(record);
  }
  record = std::move(buffer_.front());
  buffer_.pop_front();
  return true;
}

crs::System SystemResolver::infer_system(Record& record) {
  const Description& description = reader_->description();
  if (!options_.assumes_degrees) return {};
  if (description.declares_degrees) return crs::System::assume_degrees();
  if (description.format != InputFormat::geojson && !description.has_geojson_cells) return {};
  is_declaration_pending_ = !description.system.has_value();
  bool is_in_range = !exceeds_degree_range(record);
  std::size_t point_count = record.geometry.points.size();
  try {
    while (is_in_range && buffer_.size() < max_sampled_records &&
           point_count < max_sampled_points) {
      Record next;
      next.geometry.takes_non_finite = record.geometry.takes_non_finite;
      if (!read_declared(next)) break;
      is_in_range = !exceeds_degree_range(next);
      point_count += next.geometry.points.size();
      buffer_.push_back(std::move(next));
    }
  } catch (const Error&) {
    // The records before the error are still processed, so that the first fault is reported.
    buffered_error_ = std::current_exception();
  }
  return is_in_range ? crs::System::assume_wgs84() : crs::System();
}

/// In a pipe, a `crs` that follows the features is read after they have been used.
void SystemResolver::verify_late_declaration() const {
  const crs::System& declared = reader_->description().system;
  if (!is_declaration_pending_ || !declared.has_value()) return;
  const bool is_geographic = declared.get_ellipsoid() != nullptr;
  const bool is_consistent =
      options_.target.has_value() ? declared.is_wgs84() : is_geographic == inferred_->has_value();
  if (!is_consistent) {
    fail_at({.file = last_location_.file},
            "its \"crs\" follows features that were taken to be in another system; name the input "
            "as a file");
  }
}

void SystemResolver::reproject(Record& record) {
  Geometry& geometry = record.geometry;
  if (reprojector_.reproject(record.system, geometry.points)) {
    geometry.exact.clear();
    geometry.spelling.clear();
  }
  std::erase_if(record.members, [](const Field& member) { return member.name == "crs"; });
  record.system = options_.target;
  record.srid = options_.target.get_srid();
}

}  // namespace vernier::io
