#pragma once

#include "cli/check/checker.hpp"

namespace vernier::cli {

/// `check locate`: judges the place of each point of the second input among all the polygons of
/// the first. Shrinking and pictures take the one polygon at issue.
void check_placements(Job& job, Checker& checker, const io::StreamOptions& options);

}  // namespace vernier::cli
