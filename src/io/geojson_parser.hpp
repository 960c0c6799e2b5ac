#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "io/number.hpp"
#include "io/record.hpp"

namespace vernier::io {

/// Reads single GeoJSON objects. Each text must be followed by Source::padding readable bytes.
/// Faults throw Error.
class GeoJsonParser {
 public:
  explicit GeoJsonParser(Numbers numbers);
  GeoJsonParser(const GeoJsonParser&) = delete;
  GeoJsonParser& operator=(const GeoJsonParser&) = delete;
  ~GeoJsonParser();

  /// Reads a feature or a bare geometry into an empty record.
  void parse_record(std::string_view object, Record& record);

  /// The members of an object that its results should keep: all but `type`, `bbox` and
  /// `xy_coordinate_resolution`.
  std::vector<Field> parse_members(std::string_view object);

 private:
  struct State;
  std::unique_ptr<State> state_;
  Numbers numbers_;
};

}  // namespace vernier::io
