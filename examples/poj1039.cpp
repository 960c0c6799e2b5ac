// POJ 1039, Pipe: how far a straight ray gets into a bent pipe whose floor is 1 below its roof.
//
// A ray can be shifted and turned until it grazes one corner of the roof and one of the floor, and
// lose no reach. Grazing is an exact zero, which is why floating point finds this problem hard.

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <vector>

#include "read_decimals.hpp"

namespace {

using vernier::Rational;
using vernier::Sign;
using Segment = vernier::Segment<Rational>;

/// Where a ray that runs from left to right leaves the pipe, which is the mouth if it misses that.
/// Each gate runs from a corner of the floor up to one of the roof, and the ray must miss one.
Rational reach(const Segment& ray, const std::vector<Segment>& gates) {
  for (std::size_t i = 0;; ++i) {
    const bool too_low = orientation(ray.a, ray.b, gates[i].a) == Sign::positive;
    const bool too_high = orientation(ray.a, ray.b, gates[i].b) == Sign::negative;
    if (!too_low && !too_high) continue;
    if (i == 0) return gates[0].a.x;
    const Segment wall =
        too_low ? Segment{gates[i - 1].a, gates[i].a} : Segment{gates[i - 1].b, gates[i].b};
    return vernier::SegmentPoint<Rational>::crossing(ray, wall).exact().x;
  }
}

}  // namespace

int main() {
  for (std::size_t count = 0; std::cin >> count && count > 0;) {
    std::vector<Segment> gates(count);
    for (Segment& gate : gates) {
      gate.b = read_point();
      gate.a = {gate.b.x, gate.b.y - 1};
    }
    if (vernier::line_transversal(gates)) {
      std::puts("Through all the pipe.");
      continue;
    }

    Rational farthest = gates[0].a.x;
    for (std::size_t j = 1; j < count; ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        farthest = std::max({farthest, reach({gates[i].a, gates[j].b}, gates),
                             reach({gates[i].b, gates[j].a}, gates)});
      }
    }
    // Nothing has been rounded until now.
    std::printf("%.2f\n", vernier::to_double(farthest));
  }
}
