// POJ 3608, Bridge Across Islands: the distance between two convex polygons.
//
// One turn of two opposite calipers finds it, in O(n + m). Parallel edges, the usual trouble of
// this problem, need no tolerance on rationals.

#include <cstddef>
#include <iomanip>
#include <iostream>
#include <vector>

#include "read_decimals.hpp"

// ConvexPolygon(ring) would take either winding too, but would refuse an island that rounding to
// five decimals has dented.
static auto read_island(std::size_t count) {
  std::vector<vernier::Point<vernier::Rational>> ring(count);
  for (auto& point : ring) point = read_point();
  return vernier::convex_hull(ring);
}

int main() {
  std::cout << std::fixed << std::setprecision(5);
  for (std::size_t n = 0, m = 0; std::cin >> n >> m && n > 0 && m > 0;) {
    const auto first = read_island(n);
    const auto second = read_island(m);

    // The result also holds the nearest points. Only an empty polygon would give none.
    std::cout << vernier::distance(first, second)->length() << '\n';
  }
}
