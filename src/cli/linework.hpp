#pragma once

#include <vector>

#include "cli/job.hpp"

// For the commands that take all records together, as segments.
namespace vernier::cli {

/// Refuses mixed coordinate systems, and tells of points, which have no segments.
std::vector<io::Record> read_linework(Job& job);

/// Writes one picture of all the records, with the result's figures over them.
void draw_together(Job& job, std::vector<io::Record> records, io::Result result);

}  // namespace vernier::cli
