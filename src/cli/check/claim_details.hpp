#pragma once

// Reads the parts of another program's result that go beyond its geometry and main number.

#include "cli/check/operation.hpp"
#include "io/record.hpp"

namespace vernier::cli {

/// Replaces the geometry of a line of `--to json` by its `exact_coordinates`, if it has them, and
/// returns the points of the geometry that it replaces, if any.
std::optional<std::vector<Point<double>>> take_exact_coordinates(io::Record& record);

/// Reads `indices`, `centre` and `name`, which only `--to json` writes.
void read_json_details(const Operation& operation, const io::Record& record,
                       batch::ClaimDetails& details);

}  // namespace vernier::cli
