#pragma once

// Coordinate systems as the formats declare them.

#include <map>
#include <span>
#include <string>

#include "crs/system.hpp"
#include "io/record.hpp"

namespace vernier::io {

class GeoJsonParser;

/// The `crs` among the members of a GeoJSON object, unless it is absent or null.
const Value* find_crs(std::span<const Field> members);

/// Reads GeoJSON `crs` members. It identifies each distinct one once, though every feature may
/// repeat it.
class CrsParser {
 public:
  const crs::System& parse(const Value& member, GeoJsonParser& parser);

  /// Sets the system and the SRID of `record` from its own `crs`, or else to `fallback`.
  void assign_system(Record& record, GeoJsonParser& parser, const crs::System& fallback = {});

 private:
  std::map<std::string, crs::System> systems_by_member_;
};

/// The GeoJSON `crs` that names `system`, which must have a value.
Value format_crs(const crs::System& system);

/// Throws Error unless the systems match.
void require_matching_systems(const crs::System& a, const crs::System& b);

/// Gives `record` the system and the SRID of `other`, if those say more than its own. Throws Error
/// unless the systems match.
void merge_system(Record& record, const Record& other);

}  // namespace vernier::io
