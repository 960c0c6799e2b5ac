// Validity, simplicity and distance by the OGC definitions, in quadratic time or worse.
#pragma once

#include "oracle/rings.hpp"

namespace oracle::features {

/// Whether the lines meet only at ends of both. A closed line has no ends.
bool are_simple(const std::vector<Points>& lines);

/// Of polygons whose rings are not empty.
bool is_valid(const rings::Polygons& polygons);

/// Lines, of which one of a single point is that point, and polygons with closed rings.
struct Shapes {
  std::vector<Points> lines;
  rings::Polygons polygons;
};

/// Neither is empty.
Number squared_distance(const Shapes& first, const Shapes& second);

}  // namespace oracle::features
