// POJ 2007, Scrambled Polygon: the shuffled vertices of a convex polygon, counter-clockwise from
// the first, which is the origin.
//
// The hull of the vertices is the polygon. Unlike a sort by angle about the origin, it also puts
// right those that lie inside the two edges at the origin.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include <vernier/vernier.hpp>

int main() {
  std::vector<vernier::Point<std::int64_t>> vertices;
  for (std::int64_t x = 0, y = 0; std::cin >> x >> y;) vertices.push_back({x, y});

  // A hull names its vertices by their places in the input, counter-clockwise.
  std::vector<std::size_t> order =
      vernier::convex_hull(vertices, vernier::Collinear::keep).indices();
  std::ranges::rotate(order, std::ranges::find(order, 0));

  for (const std::size_t index : order) {
    std::cout << '(' << vertices[index].x << ',' << vertices[index].y << ")\n";
  }
}
