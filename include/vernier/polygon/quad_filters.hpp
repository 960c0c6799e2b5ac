#pragma once

// The ring filters for quadrilaterals, which are most rings in real data. They are inline, since
// the call that chooses an instruction set would cost more than their arithmetic. Each leaves what
// is in doubt to its namesake in ring_filters.hpp, and has the same bound.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>

#include <vernier/polygon/ring_filters.hpp>

namespace vernier::detail {

/// Whether a ring has four points, and perhaps the first one again.
inline bool is_quad(PackedRing ring) {
  return ring.size == 4 || (ring.size == 5 && std::memcmp(ring.coordinates, ring.coordinates + 8,
                                                          2 * sizeof(double)) == 0);
}

/// A point or a vector in one register, on any processor.
using XyLanes [[gnu::vector_size(2 * sizeof(double))]] = double;

inline XyLanes corner_of(PackedRing ring, std::size_t i) {
  return XyLanes{ring.coordinates[2 * i], ring.coordinates[(2 * i) + 1]};
}

inline double cross_of(XyLanes u, XyLanes v) { return (u[0] * v[1]) - (u[1] * v[0]); }

/// Whether a cross product of this size has its true sign, given the squares of its vectors, and
/// perhaps of others.
inline bool is_beyond_doubt(double size, XyLanes squares) {
  const double norm = squares[0] + squares[1];
  return norm < largest_norm && size > (cross_error * norm) + formula::underflow_guard;
}

/// The cross product of each of four vectors with the next.
struct FourTurns {
  [[gnu::always_inline]] FourTurns(XyLanes a, XyLanes b, XyLanes c, XyLanes d)
      : crosses{cross_of(a, b), cross_of(b, c), cross_of(c, d), cross_of(d, a)},
        are_certain(
            is_beyond_doubt(std::min(std::min(std::fabs(crosses[0]), std::fabs(crosses[1])),
                                     std::min(std::fabs(crosses[2]), std::fabs(crosses[3]))),
                            ((a * a) + (b * b)) + ((c * c) + (d * d)))) {}

  /// Bit i is set for a turn to the right after vector i.
  [[nodiscard]] unsigned to_the_right() const {
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; ++i) bits |= unsigned{std::signbit(crosses[i])} << i;
    return bits;
  }

  std::array<double, 4> crosses;
  bool are_certain;
};

/// Twice the area is the cross product of the diagonals.
[[gnu::always_inline]] inline Sign quick_winding(PackedRing ring) {
  if (is_quad(ring)) {
    const XyLanes u = corner_of(ring, 2) - corner_of(ring, 0);
    const XyLanes v = corner_of(ring, 3) - corner_of(ring, 1);
    const double area = cross_of(u, v);
    if (is_beyond_doubt(std::fabs(area), (u * u) + (v * v))) {
      return static_cast<Sign>(1 - (2 * int{std::signbit(area)}));
    }
  }
  return filter_winding(ring);
}

/// Four turns, each less than half a turn, cannot wind twice.
[[gnu::always_inline]] inline Convexity quick_convexity(PackedRing ring) {
  if (is_quad(ring)) {
    const auto edge = [&](std::size_t i) {
      return corner_of(ring, (i + 1) % 4) - corner_of(ring, i);
    };
    if (const FourTurns turns(edge(0), edge(1), edge(2), edge(3)); turns.are_certain) {
      const unsigned right = turns.to_the_right();
      return {.is_decided = true, .winding = static_cast<Sign>(int{right == 0} - int{right == 15})};
    }
  }
  return filter_convexity(ring);
}

[[gnu::always_inline]] inline RayScan quick_ray(PackedRing ring, double x, double y,
                                                DoubtfulEdges& doubtful) {
  if (is_quad(ring)) {
    const auto spoke = [&](std::size_t i) { return corner_of(ring, i) - XyLanes{x, y}; };
    if (const FourTurns turns(spoke(0), spoke(1), spoke(2), spoke(3)); turns.are_certain) {
      unsigned below = 0;
      for (unsigned i = 0; i < 4; ++i) below |= unsigned{std::signbit(spoke(i)[1])} << i;
      // An edge crosses the ray if it rises with the point on its left, or falls with it on its
      // right.
      const unsigned passes = below ^ ((below >> 1U) | (below << 3U));
      const unsigned crossings = passes & (below ^ turns.to_the_right()) & 15U;
      return {.is_complete = true, .is_odd = ((0x6996U >> crossings) & 1U) != 0};
    }
  }
  return filter_ray(ring, x, y, doubtful);
}

}  // namespace vernier::detail
