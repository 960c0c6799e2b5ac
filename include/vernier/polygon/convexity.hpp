#pragma once

#include <cstddef>
#include <span>

#include <vernier/polygon/quad_filters.hpp>
#include <vernier/polygon/ring_list.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {
namespace detail {

/// What a walk round a ring meets, with repeated points taken as one.
struct Turns {
  bool left = false;
  bool right = false;
  bool straight = false;
  bool doubles_back = false;
  /// How often the walk changes between rising and falling, by x and then y.
  std::size_t reversals = 0;

  /// A ring that turns one way reverses twice for each time that it winds.
  [[nodiscard]] bool rule_out_convexity() const {
    return (left && right) || doubles_back || reversals > 2;
  }

  [[nodiscard]] Sign convex_winding() const {
    if (rule_out_convexity() || left == right) return Sign::zero;
    return left ? Sign::positive : Sign::negative;
  }
};

/// Without the points at the end that repeat the first.
template <PointLike Vertex>
std::span<const Vertex> opened(std::span<const Vertex> ring) {
  while (ring.size() > 1 && same_xy(ring.front(), ring.back())) ring = ring.first(ring.size() - 1);
  return ring;
}

/// Calls `visit(index, turn)` for each vertex of an open ring. Stops once it cannot be convex.
template <PointLike Vertex, Policy P>
Turns walk_turns(std::span<const Vertex> points, const P& policy,
                 const std::invocable<std::size_t, Sign> auto& visit) {
  Turns turns;
  if (points.size() < 3) return turns;

  const Vertex* before = &points.back();
  const Vertex* corner = &points.front();
  bool was_rising = less_xy(*before, *corner);
  for (std::size_t i = 1; i <= points.size() && !turns.rule_out_convexity(); ++i) {
    const Vertex* after = &points[i == points.size() ? 0 : i];
    if (same_xy(*corner, *after)) continue;
    const Sign turn = orientation(*before, *corner, *after, policy);
    const bool rising = less_xy(*corner, *after);
    turns.left |= turn == Sign::positive;
    turns.right |= turn == Sign::negative;
    turns.straight |= turn == Sign::zero;
    turns.doubles_back |= turn == Sign::zero && rising != was_rising;
    turns.reversals += static_cast<std::size_t>(rising != was_rising);
    visit(static_cast<std::size_t>(corner - points.data()), turn);
    before = corner;
    corner = after;
    was_rising = rising;
  }
  return turns;
}

template <PointLike Vertex, Policy P>
[[gnu::noinline]] Convexity unfiltered_convexity(const Ring<Vertex>& ring, const P& policy) {
  const DefaultFloatEnvironment environment;
  require_finite(ring);
  const Turns turns = walk_turns(opened(ring.points), policy, [](std::size_t, Sign) {});
  return {true, turns.straight, turns.convex_winding()};
}

template <PointRange R, Policy P>
Convexity convexity_of(R& points, const P& policy) {
  const RingList list(points);
  if (const PackedRing packed = packed_for<P>(list.rings()[0].points)) {
    if (const Convexity found = quick_convexity(packed); found.is_decided) return found;
  }
  return unfiltered_convexity(list.rings()[0], policy);
}

}  // namespace detail

/// The winding of a ring that goes once round a convex region, and zero for any other: one that
/// turns both ways, winds twice, doubles back or has no area. Points inside an edge and points
/// repeated in a row are allowed. O(n).
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
Sign convex_winding(R&& ring, const P& policy = {}) {
  return detail::convexity_of(ring, policy).winding;
}

/// Whether `convex_winding` is other than zero.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
bool is_convex(R&& ring, const P& policy = {}) {
  return convex_winding(ring, policy) != Sign::zero;
}

/// Whether the ring is convex and has no point inside an edge.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
bool is_strictly_convex(R&& ring, const P& policy = {}) {
  const detail::Convexity found = detail::convexity_of(ring, policy);
  return found.winding != Sign::zero && !found.has_straight_corner;
}

}  // namespace vernier
