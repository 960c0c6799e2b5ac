#pragma once

// Checks that a caller's ring is convex, and finds its corners.

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <vernier/polygon/convexity.hpp>

namespace vernier::detail {

template <PointLike Vertex>
std::size_t least_index(std::span<const Vertex> points) {
  return std::ranges::min_element(points, less_xy<Vertex>) - points.begin();
}

/// The ends of the segment that the points lie on: one if they are all equal, none if they turn.
template <PointLike Vertex, Policy P>
std::vector<std::size_t> ends_if_collinear(std::span<const Vertex> points, const P& policy) {
  const std::size_t least = least_index(points);
  const std::size_t greatest = std::ranges::max_element(points, less_xy<Vertex>) - points.begin();
  if (least == greatest) return {least};
  for (const Vertex& point : points) {
    if (orientation(points[least], points[greatest], point, policy) != Sign::zero) return {};
  }
  return {least, greatest};
}

/// Names a vertex at which the ring dents, doubles back or begins a second round. The walk starts
/// from the least vertex, where a simple ring shows which way it means to turn.
template <PointLike Vertex, Policy P>
[[noreturn, gnu::cold]] void fail_as_not_convex(std::span<const Vertex> points, const P& policy) {
  const std::size_t least = least_index(points);
  using Plain = Point<CoordinateOf<Vertex>>;
  std::vector<Plain> turned;
  for (std::size_t i = 0; i < points.size(); ++i) {
    turned.push_back(to_point(points[(least + i) % points.size()]));
  }
  std::size_t last = 0;
  walk_turns(opened<Plain>(turned), policy, [&](std::size_t i, Sign) { last = i; });
  fail("the polygon is not convex", (least + last) % points.size());
}

/// The indices of the corners, counter-clockwise from the least.
template <PointLike Vertex, Policy P>
std::vector<std::size_t> convex_ring_corners(const Ring<Vertex>& ring, const P& policy) {
  if (ring.points.empty()) return {};
  const DefaultFloatEnvironment environment;
  require_finite(ring);
  std::vector<std::size_t> corners;
  corners.reserve(ring.points.size());
  const Turns turns = walk_turns(opened(ring.points), policy, [&](std::size_t index, Sign turn) {
    if (turn != Sign::zero) corners.push_back(index);
  });
  const Sign winding = turns.convex_winding();
  if (winding == Sign::zero) {
    corners = ends_if_collinear(ring.points, policy);
    if (corners.empty()) fail_as_not_convex(ring.points, policy);
    return corners;
  }
  if (winding == Sign::negative) std::ranges::reverse(corners);
  std::ranges::rotate(corners, std::ranges::min_element(corners, [&](std::size_t i, std::size_t j) {
                        return less_xy(ring.points[i], ring.points[j]);
                      }));
  return corners;
}

}  // namespace vernier::detail
