#pragma once

#include <string>

#include "harness/entrant.hpp"

namespace vernier::bench {

/// CGAL's hulls on plain and on lazily filtered rationals. Coordinates, in and out, are whole
/// numerators over `denominator`, which is "p" or "p/q".
Entrants cgal_rational_hulls(const PointSets& numerators, const std::string& denominator);

}  // namespace vernier::bench
