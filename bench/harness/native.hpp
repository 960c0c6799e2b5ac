// To and from Vernier's types.
#pragma once

#include <vernier/vernier.hpp>

#include "harness/entrant.hpp"

namespace vernier::bench {

inline Point<double> to_vernier(Xy point) { return {point.x, point.y}; }

/// The vertices as they come, so that their order is checked too.
inline constexpr auto hull_answer = [](const auto& hull) {
  return flattened(converted(hull.vertices(), [](const auto& vertex) {
    return Xy{static_cast<double>(vertex.x), static_cast<double>(vertex.y)};
  }));
};

inline constexpr auto default_hull = [](const auto& points) { return convex_hull(points); };

}  // namespace vernier::bench
