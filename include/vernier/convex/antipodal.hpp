#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <vernier/convex/rotation.hpp>

namespace vernier {

/// Every pair of distinct corners that lie on two parallel lines with the polygon between them, in
/// O(h). Each occurs once, as rising positions among the vertices, in the order in which calipers
/// that start upright and turn counter-clockwise meet them. There are at most 3h/2. A segment has
/// one, and a point none.
template <Scalar T, Policy P>
std::vector<std::array<std::size_t, 2>> antipodal_pairs(const ConvexPolygon<T, P>& polygon) {
  std::vector<std::array<std::size_t, 2>> pairs;
  if (polygon.empty()) return pairs;
  const DefaultFloatEnvironment environment;
  pairs.reserve(polygon.corners().size());
  const auto add = [&](std::size_t i, std::size_t j) {
    if (i == j) return;
    pairs.push_back(
        {polygon.corner_position(std::min(i, j)), polygon.corner_position(std::max(i, j))});
  };
  detail::half_turn(polygon, [&](const detail::Step& step) {
    add(step.first.from, step.second.from);
    if (step.first.on_edge() && step.second.on_edge()) {
      add(step.first.to, step.second.from);
      add(step.first.from, step.second.to);
    }
  });
  return pairs;
}

}  // namespace vernier
