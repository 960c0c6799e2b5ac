#pragma once

#include <vector>

#include "support/families.hpp"

namespace support {

/// Every point, segment and strictly convex polygon with its corners on a square grid,
/// counter-clockwise from the least corner.
inline std::vector<WholePoints> convex_grid_polygons(int side) {
  const auto turns_left = [](const auto& p, const auto& q, const auto& r) {
    return (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
  };
  std::vector<WholePoints> all;
  for (int k = 0; k < side * side; ++k) all.push_back({{k / side, k % side}});
  for (std::size_t grown = 0; grown < all.size(); ++grown) {
    const WholePoints ring = all[grown];
    const std::size_t n = ring.size();
    for (auto k = (ring[0].x * side) + ring[0].y + 1; k < side * side; ++k) {
      const WholePoints::value_type p{k / side, k % side};
      if (n > 1 && !(turns_left(ring[n - 2], ring[n - 1], p) &&
                     turns_left(ring[n - 1], p, ring[0]) && turns_left(p, ring[0], ring[1]))) {
        continue;
      }
      all.emplace_back(ring).push_back(p);
    }
  }
  return all;
}

}  // namespace support
