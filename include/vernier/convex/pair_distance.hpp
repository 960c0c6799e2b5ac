#pragma once

// The least and the greatest distance between two convex polygons, in O(n + m).

#include <array>
#include <cstddef>
#include <optional>

#include <vernier/convex/clearance.hpp>
#include <vernier/convex/diameter.hpp>
#include <vernier/convex/overlay.hpp>

namespace vernier {

/// The least distance and the nearest points. Polygons that touch, overlap or nest are at distance
/// zero, and both points are their least common one. Nothing if either is empty.
template <Scalar T, Policy P>
std::optional<SegmentDistance<T, P>> distance(const ConvexPolygon<T, P>& first,
                                              const ConvexPolygon<T, P>& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const DefaultFloatEnvironment environment;
  if (!detail::are_plainly_apart(first, second)) {
    if (const auto common = detail::least_common_point(first, second)) {
      return SegmentDistance<T, P>(*common);
    }
  }
  const Clearance<T, P> gap = *clearance(first, second);
  // Only a tolerant policy can contradict the sweep.
  return gap.relation() == Relation::apart ? gap.span() : SegmentDistance<T, P>(gap.first());
}

/// The greatest distance from a point of the first polygon to one of the second. Of equal ones, the
/// least pair of positions. Nothing if either is empty.
template <Scalar T, Policy P>
std::optional<Diameter<T, P>> max_distance(const ConvexPolygon<T, P>& first,
                                           const ConvexPolygon<T, P>& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const DefaultFloatEnvironment environment;
  const std::span<const Point<T>> a = first.corners();
  const std::span<const Point<T>> b = second.corners();
  std::array<std::size_t, 2> best{0, 0};
  detail::full_turn<detail::Facing::opposite>(first, second, [&](const detail::Step& step) {
    const std::array pair{step.first.from, step.second.from};
    if (pair == best) return;
    const Sign gain =
        compare_distances(a[pair[0]], b[pair[1]], a[best[0]], b[best[1]], first.policy());
    if (gain == Sign::positive || (gain == Sign::zero && pair < best)) best = pair;
  });
  return Diameter<T, P>(first, second,
                        {first.corner_position(best[0]), second.corner_position(best[1])});
}

}  // namespace vernier
