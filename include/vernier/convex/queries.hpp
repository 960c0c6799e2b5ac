#pragma once

// Questions about a convex polygon that a binary search answers, in O(log h) without preparation.

#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include <vernier/convex/rotation.hpp>
#include <vernier/polygon/location.hpp>

namespace vernier {
namespace formula {

/// How far the edge from a to b advances in a direction.
struct Advance {
  static constexpr std::string_view name = "dot_sign";
  auto operator()(const auto& a, const auto& b, const auto& direction) const {
    return dot(b - a, direction);
  }
};

}  // namespace formula

namespace detail {

template <AnyPoint A, AnyPoint B, Policy P>
[[gnu::always_inline]] inline bool precedes(const A& p, const B& q, const P& policy) {
  if constexpr (DirectlyComparable<A, B>) {
    // Asked in this way, the likely answer costs no branch.
    if (get_x(p) == get_x(q)) [[unlikely]] {
      return get_y(p) < get_y(q);
    }
    return get_x(p) < get_x(q);
  } else {
    return compare_xy(p, q, policy) == Sign::negative;
  }
}

/// Where a point is. If it is outside and in the polygon's range by x and y, the edges that it sees
/// from their outer side are a run within [begin, end) that holds `middle`.
struct Sight {
  Location location = Location::outside;
  std::size_t begin = 0;
  std::size_t middle = 0;
  std::size_t end = 0;
};

template <Scalar T, Policy P, AnyPoint Query>
[[gnu::always_inline]] inline Sight sight_of(const ConvexPolygon<T, P>& polygon,
                                             const Query& point) {
  if constexpr (PointLike<Query>) {
    if (!is_finite(point)) fail(not_finite);
  }
  if (polygon.empty()) return {};
  const P& policy = polygon.policy();
  const std::span<const Point<T>> corners = polygon.corners();
  const std::size_t greatest = polygon.greatest_corner();

  // The chord between the halves tells which of them could have the point outside.
  const Sign chord = orientation(corners[0], corners[greatest], point, policy);
  const bool below = chord == Sign::negative;
  if (chord == Sign::zero) [[unlikely]] {
    if (precedes(point, corners[0], policy) || precedes(corners[greatest], point, policy))
      return {};
    if (greatest <= 1) return {Location::boundary};
  }
  const std::size_t begin = either(below, 0, greatest);
  const std::size_t end = either(below, greatest, corners.size());
  const auto is_passed = [&](std::size_t k) {
    return precedes(corners[k], point, policy) == below;
  };
  const std::size_t next = std::is_arithmetic_v<T> && PointLike<Query>
                               ? first_failing_by_quarters(begin + 1, end, is_passed)
                               : first_failing(begin + 1, end, is_passed);
  const Sign side = orientation(corners[next - 1], corners[either(next == corners.size(), 0, next)],
                                point, policy);
  return {static_cast<Location>(1 - static_cast<int>(side)), begin, next - 1, end};
}

/// Whether a finite point is beyond the bounding box of a polygon that knows its own.
template <Scalar T, Policy P, AnyPoint Query>
bool is_beyond_box(const ConvexPolygon<T, P>& polygon, const Query& point) {
  if constexpr (P::is_exact && std::is_arithmetic_v<T> && DirectlyComparable<Point<T>, Query>) {
    if (!polygon.knows_y_range() || !is_finite(point)) return false;
    const auto [bottom, top] = polygon.y_range();
    const T left = polygon.corners()[0].x;
    const T right = polygon.corners()[polygon.greatest_corner()].x;
    return (int{get_x(point) < left} | int{right < get_x(point)} | int{get_y(point) < bottom} |
            int{top < get_y(point)}) != 0;
  }
  return false;
}

/// Up to this many edges, testing all of them side by side is faster than a search.
inline constexpr std::size_t most_edges_to_scan = 16;

/// Bit k is set if the point is strictly outside the edge from corner k.
template <Scalar T, Policy P, AnyPoint Query>
unsigned seen_edges(const std::vector<Point<T>>& corners, const Query& point, const P& policy) {
  unsigned seen = 0;
  const Point<T>* to = corners.data();
  for (std::size_t k = corners.size(); k-- > 0; to = &corners[k]) {
    seen = (2 * seen) + unsigned{orientation(corners[k], *to, point, policy) == Sign::negative};
  }
  return seen;
}

}  // namespace detail

/// The position among `vertices()` of the one that is farthest in a direction, which is a vector.
/// Of equal ones, the lowest position. Throws Error if the polygon is empty.
template <Scalar T, Policy P, PointLike Direction = Point<T>>
std::size_t extreme_vertex(const ConvexPolygon<T, P>& polygon, const Direction& direction) {
  if (polygon.empty()) detail::fail("an empty polygon has no vertices");
  if (!detail::is_finite(direction)) detail::fail(detail::not_finite);
  const DefaultFloatEnvironment environment;
  const bool upwards = detail::get_y(direction) > 0;
  const detail::HalfArcs<T> halves = detail::half_arcs(polygon);
  const detail::Arc<T>& half = upwards ? halves.upper : halves.lower;
  const auto advance = [&](std::size_t k) {
    return polygon.policy().compare(formula::Advance{}, half.corners[k],
                                    half.corners[half.wrap(k + 1)], direction);
  };
  const std::size_t peak = detail::first_failing(
      half.begin, half.end, [&](std::size_t k) { return advance(k) == Sign::positive; });
  const bool ties_with_first = peak + 1 == half.corners.size() && advance(peak) == Sign::zero;
  return ties_with_first ? 0 : polygon.corner_position(half.wrap(peak));
}

/// Where a point, plain or constructed, is. A segment or a point is all boundary.
template <Scalar T, Policy P, AnyPoint Query = Point<T>>
[[gnu::flatten]] Location locate(const ConvexPolygon<T, P>& polygon, const Query& point) {
  if (detail::is_beyond_box(polygon, point)) return Location::outside;
  const DefaultFloatEnvironment environment;
  return detail::sight_of(polygon, point).location;
}

/// The positions among `vertices()` at which the tangents from a point touch: the left one as seen
/// from the point, then the right one. Of two on one tangent, the nearer. Nothing unless the point
/// is outside a polygon that is not empty.
template <Scalar T, Policy P, AnyPoint Query = Point<T>>
std::optional<std::array<std::size_t, 2>> tangents(const ConvexPolygon<T, P>& polygon,
                                                   const Query& point) {
  const DefaultFloatEnvironment environment;
  const std::size_t count = polygon.corners().size();
  if (count >= 3 && count <= detail::most_edges_to_scan) {
    const unsigned seen = detail::seen_edges(polygon.corners(), point, polygon.policy());
    const unsigned after_seen = ((seen << 1U) | (seen >> (count - 1))) & ((1U << count) - 1);
    if (seen == after_seen) return std::nullopt;
    return std::array{polygon.corner_position(std::countr_zero(seen & ~after_seen)),
                      polygon.corner_position(std::countr_zero(after_seen & ~seen))};
  }
  detail::Sight sight = detail::sight_of(polygon, point);
  if (polygon.empty() || sight.location != Location::outside) return std::nullopt;
  const std::span<const Point<T>> corners = polygon.corners();
  const std::size_t greatest = polygon.greatest_corner();
  // From beyond an end, the run passes that end. Positions go on into a second round.
  if (detail::precedes(point, corners[0], polygon.policy())) {
    sight = {Location::outside, greatest, count, count + greatest};
  } else if (detail::precedes(corners[greatest], point, polygon.policy())) {
    sight = {Location::outside, 0, greatest, count};
  }
  const auto wrap = [&](std::size_t k) { return detail::either(k < count, k, k - count); };
  const auto sees = [&](std::size_t k) {
    return orientation(corners[wrap(k)], corners[wrap(k + 1)], point, polygon.policy()) ==
           Sign::negative;
  };
  const std::size_t left =
      detail::first_failing(sight.begin, sight.middle, [&](std::size_t k) { return !sees(k); });
  const std::size_t right = detail::first_failing(sight.middle, sight.end, sees);
  return std::array{polygon.corner_position(wrap(left)), polygon.corner_position(wrap(right))};
}

}  // namespace vernier
