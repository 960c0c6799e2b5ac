// Seeded lattice polygons that are full of collinear vertices.
#pragma once

#include "support/families.hpp"

namespace support {

/// A counter-clockwise simple ring about the origin, within `size` of it in x and y.
WholePoints star_ring(std::uint64_t seed, int size);

}  // namespace support
