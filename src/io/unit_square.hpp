#pragma once

#include <span>

#include "io/geometry.hpp"

namespace vernier::io {

/// Moves and scales the geometries together, so that their `points` just fit the unit square. It
/// works from the exact coordinates where doubles would lose the shape.
void fit_unit_square(std::span<Geometry* const> geometries);

}  // namespace vernier::io
