// Reads the XML test cases of the JTS Topology Suite, without the library's own readers.
#pragma once

#include <string>
#include <vector>

#include "support/families.hpp"

namespace support {

/// A WKT geometry, or one level of its parentheses.
struct Wkt {
  /// In capitals. Empty for a ring, or for a member of a MULTI geometry.
  std::string type;
  /// The coordinates directly inside these parentheses.
  DoublePoints points;
  /// The rings of a polygon, or the members of a collection.
  std::vector<Wkt> parts;

  /// Every coordinate at any depth, in the order written.
  [[nodiscard]] DoublePoints all_points() const;
};

Wkt parse_wkt(const std::string& text);

struct JtsCase {
  std::string description;
  std::string operation;
  /// The operation's arguments, in its order. `b` has no type if there is only one.
  Wkt a;
  Wkt b;
  /// WKT, a number, "true" or "false".
  std::string expected;
};

/// One case for each operation in a data file such as "jts/TestConvexHull.xml".
std::vector<JtsCase> read_jts_cases(const std::string& name);

}  // namespace support
