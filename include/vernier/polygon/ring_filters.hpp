#pragma once

// Compiled vector filters for rings of doubles. Each settles only what an error bound proves, and
// leaves the rest, NaN and infinity included, to the policy. The bounds hold under any rounding
// mode and with subnormals flushed, since reading the environment would cost as much as a small
// ring.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <vernier/number/estimate.hpp>
#include <vernier/number/sign.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier::detail {

/// The unit roundoff of any rounding mode.
inline constexpr double any_roundoff = 2 * formula::unit_roundoff;
/// Times the squared lengths of two rounded differences, twice what the four roundings of their
/// cross or dot product can come to.
inline constexpr double cross_error = 4 * any_roundoff;
/// Squares that add up to less show that all is finite.
inline constexpr double largest_norm = 0x1p1000;

/// A ring of three points or more as x, y, x, y..., or null.
struct PackedRing {
  const double* coordinates = nullptr;
  std::size_t size = 0;

  explicit operator bool() const { return coordinates != nullptr; }
};

/// Null unless the filters can read the points in place, and cannot change the policy's answer.
template <Policy P, PointLike Vertex>
PackedRing packed_for(std::span<const Vertex> points) {
  if (!P::is_exact || points.size() < 3) return {};
  return {as_interleaved(points), points.size()};
}

/// The sign of the area, or zero if it is in doubt.
Sign filter_winding(PackedRing ring);

// Results are bit-fields, which GCC builds in a register. It would build bytes in memory, and
// stall.

struct Convexity {
  bool is_decided : 1 = false;
  bool has_straight_corner : 1 = false;
  /// Zero if the ring is not convex.
  Sign winding = Sign::zero;
};

Convexity filter_convexity(PackedRing ring);

/// Edges, by the index of their first point, that pass too near a point to tell its side.
using DoubtfulEdges = std::array<std::size_t, 8>;

struct RayScan {
  /// If false, the other members mean nothing.
  bool is_complete : 1 = false;
  bool on_boundary : 1 = false;
  /// Whether the ray from the point towards +x crosses an odd number of the edges not in doubt.
  bool is_odd : 1 = false;
  std::uint32_t doubtful_count = 0;
};

RayScan filter_ray(PackedRing ring, double x, double y, DoubtfulEdges& doubtful);

}  // namespace vernier::detail
