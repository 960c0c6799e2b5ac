#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cli/job.hpp"

// The two inputs of `locate` and of `check locate`.
namespace vernier::cli {

/// Every record of the first input. Throws Error if it has coordinates, but no polygon.
std::vector<io::Record> read_polygons(Job& job, const io::StreamOptions& options);

/// Gives each point of the second input as a record of one point that has the columns of its row or
/// feature. A record without points comes once. The job's output describes that input.
class PointReader {
 public:
  PointReader(Job& job, const std::vector<io::Record>& polygons, const io::ReadOptions& reading);

  /// False at the end. Throws Error for a line or polygon, or a reference system other than that of
  /// the polygons.
  bool next(io::Record& point);

 private:
  io::RecordStream* input_;
  /// Holds only the system and the SRID that the polygons share.
  io::Record polygons_;
  /// A record of several points, without them; and those points.
  io::Record shared_;
  io::Geometry several_;
  std::size_t given_ = 0;
  std::string_view spelling_left_;
};

}  // namespace vernier::cli
