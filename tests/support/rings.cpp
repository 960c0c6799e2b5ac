#include "support/rings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace support {

WholePoints star_ring(std::uint64_t seed, int size) {
  Random random(seed);
  WholePoints ring;
  for (int x = -size; x <= size; ++x) {
    for (int y = -size; y <= size; ++y) {
      // One vertex at most in each direction, and one on each axis.
      if (std::gcd(x, y) != 1 || (x * y != 0 && random.between(0, size) != 0)) continue;
      const std::int64_t scale = random.between(1, size / std::max(std::abs(x), std::abs(y)));
      ring.push_back({scale * x, scale * y});
    }
  }
  std::ranges::sort(ring, {}, [](const auto& p) { return std::atan2(p.y, p.x); });
  std::ranges::rotate(ring, ring.begin() + random.between(0, 3));
  return ring;
}

}  // namespace support
