#pragma once

// The loops that touch every point, compiled for each vector target and chosen at run time. Points
// are interleaved: x, y, x, y...

#include <cstddef>
#include <cstdint>

#include "convex/interior.hpp"

namespace vernier::detail {

/// The most points that one call takes.
inline constexpr std::size_t sieve_block = 1024;

/// Lists the positions of the points that are in neither region, and returns how many. Either
/// region may be null. `positions` needs room for `count + 4`.
std::size_t sieve(const double* points, std::size_t count, const Core* core, const Slabs* slabs,
                  std::uint32_t* positions);

/// Each new y is within two roundings of the true one, plus 2^-102 (|y| + |slope * x|) and
/// underflow. `sheared` may be `points`.
void apply_shear(const double* points, std::size_t count, const Shear& shear, double* sheared);

}  // namespace vernier::detail
