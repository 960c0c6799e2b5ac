// POJ 1265, Area: the interior points, boundary points and area of a lattice polygon, which is
// given as the steps of a walk round it.
//
// A ring is any range of points, in either winding, with or without a closing point.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include <vernier/rational.hpp>

int main() {
  int scenarios = 0;
  std::cin >> scenarios;
  for (int scenario = 1; scenario <= scenarios; ++scenario) {
    std::size_t steps = 0;
    std::cin >> steps;
    std::vector<vernier::Point<std::int64_t>> ring(1);
    for (std::int64_t dx = 0, dy = 0; ring.size() <= steps && std::cin >> dx >> dy;) {
      ring.push_back({ring.back().x + dx, ring.back().y + dy});
    }

    const auto [interior, boundary] = vernier::lattice_points(ring);
    // The area is a whole number of halves, so one decimal spells it exactly.
    const vernier::BigInt halves = numerator(2 * vernier::exact_area(ring));
    std::cout << "Scenario #" << scenario << ":\n"
              << interior << ' ' << boundary << ' ' << halves / 2 << '.' << halves % 2 * 5
              << "\n\n";
  }
}
