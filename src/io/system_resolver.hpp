#pragma once

#include <cstdint>
#include <deque>
#include <exception>
#include <map>
#include <optional>

#include "crs/reprojector.hpp"
#include "io/reader.hpp"

namespace vernier::io {

struct SystemOptions {
  /// Whether column names, and GeoJSON with no `crs`, may imply longitude and latitude.
  bool assumes_degrees = true;
  /// The system to which every record is reprojected, if it has a value.
  crs::System target = {};
};

/// Reads one input, sets the system of each record, and reprojects it if there is a target.
class SystemResolver {
 public:
  /// The reader must outlive the resolver.
  SystemResolver(Reader& reader, SystemOptions options);

  /// As Reader::next.
  bool read_next(Record& record);

 private:
  bool read_declared(Record& record);
  bool read_buffered(Record& record);
  crs::System infer_system(Record& record);
  void verify_late_declaration() const;
  void reproject(Record& record);

  Reader* reader_;
  SystemOptions options_;
  crs::Reprojector reprojector_;
  std::map<std::int32_t, crs::System> systems_by_srid_;
  /// The system of records that declare none. Empty until such a record has been read.
  std::optional<crs::System> inferred_;
  /// Whether the input had declared no system when `inferred_` was set.
  bool is_declaration_pending_ = false;
  /// Records that were read ahead, and the error that followed them, if any.
  std::deque<Record> buffer_;
  std::exception_ptr buffered_error_;
  bool has_ended_ = false;
  Place last_location_;
};

}  // namespace vernier::io
