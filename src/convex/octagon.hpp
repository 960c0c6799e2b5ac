#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace vernier::detail {

inline constexpr std::size_t most_for_octagon = 2048;

/// Akl and Toussaint's filter, for too few points to repay a sample: the positions of the points
/// that are not provably inside the octagon of their extremes. Nothing if that is nearly all, or a
/// coordinate is not finite or is huge. There must be 8 to `most_for_octagon` points, as x, y, x,
/// y...
std::optional<std::vector<std::size_t>> outside_octagon(const double* points, std::size_t count);

}  // namespace vernier::detail
