// POJ 3304, Segments: is there a line on which the projections of n segments share a point?
//
// There is just when some line meets every segment: the perpendicular through that point. The usual
// solution tries each pair of endpoints, in O(n^3) and with a tolerance for pairs that nearly
// coincide. line_transversal takes O(n log n), and on rationals needs no tolerance.

#include <cstddef>
#include <iostream>
#include <vector>

#include "read_decimals.hpp"

int main() {
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<vernier::Segment<vernier::Rational>> segments(count);
    for (auto& segment : segments) segment = read_segment();

    // The result is the line itself, or nothing.
    std::cout << (vernier::line_transversal(segments) ? "Yes!" : "No!") << '\n';
  }
}
