// Results as a Markdown table.
#pragma once

#include <string>

#include "harness/measure.hpp"

namespace vernier::bench {

std::string table_header();
std::string table_line(const Row& row, const Race& race, const Results& results);

/// To three digits, with its unit.
std::string duration_text(double seconds);

}  // namespace vernier::bench
