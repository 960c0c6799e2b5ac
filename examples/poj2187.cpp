// POJ 2187, Beauty Contest: the greatest squared distance between two of n points.
//
// The farthest pair are corners of the hull, and rotating calipers find them in one turn. Equal and
// collinear points need no care: their hull is a point or a segment, and has a diameter too.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include <vernier/rational.hpp>

// Any type with members x and y is a point. Its coordinate type picks the exact arithmetic.
struct Farm {
  std::int64_t x;
  std::int64_t y;
};

int main() {
  for (std::size_t count = 0; std::cin >> count;) {
    std::vector<Farm> farms(count);
    for (Farm& farm : farms) std::cin >> farm.x >> farm.y;

    const auto span = vernier::diameter(vernier::convex_hull(farms));
    // length() would give the nearest double. The square is a Rational, of any size.
    std::cout << span.exact_squared_length() << '\n';
  }
}
