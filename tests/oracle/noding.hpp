// Snap rounding from its definition, and the test of whether lines are noded.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "oracle/plane.hpp"

namespace oracle {

/// The vertices of each line after iterated snap rounding, as multiples of `size`.
std::vector<Points> snap_rounded(const std::vector<Points>& lines, const Number& size);

using DoubleLine = std::vector<std::pair<double, double>>;

/// Empty if any two lines are the same, perhaps reversed, or share nothing but ends, and no line
/// meets itself except by closing. Otherwise what is wrong.
std::string noding_fault(std::vector<DoubleLine> lines);

}  // namespace oracle
