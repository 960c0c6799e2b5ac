#pragma once

// Discards points that are provably inside the hull, so that few are left to sort.

#include <cstddef>
#include <optional>
#include <vector>

#include <vernier/convex/point_source.hpp>

namespace vernier::detail {

/// Below this many points, culling costs more than it saves.
inline constexpr std::size_t least_worth_culling = 33;

/// Rising indices of the points that may be on the hull. Nothing stands for all of them.
using Candidates = std::optional<std::vector<std::size_t>>;

inline std::size_t index_among(const Candidates& candidates, std::size_t i) {
  return candidates ? (*candidates)[i] : i;
}

/// Rising indices that include every point on the boundary of the hull (but for repeats at higher
/// indices) and every point that is not finite; or nothing, if too few could be discarded.
Candidates hull_candidates(const PointSource& source);

}  // namespace vernier::detail
