#pragma once

// What two convex polygons have in common, in O(n + m). Its corners are the corners of each that
// lie in the other, and the points where two edges cross.

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <vernier/convex/constructed_polygon.hpp>
#include <vernier/convex/overlay.hpp>

namespace vernier {
namespace detail {

/// `compare_xy` with the policy's tolerance, since a rounded crossing can be beside a vertical
/// edge.
template <Scalar T, PolicyFor<T> P>
Sign order_from(const SegmentPoint<T, P>& end, const Point<T>& corner) {
  if constexpr (P::is_exact) {
    return compare_xy(end, corner, end.policy());
  } else {
    const Sign by_x = end.policy().sign(formula::DifferenceInX{}, end, corner);
    return by_x != Sign::zero ? by_x : end.policy().sign(formula::DifferenceInY{}, end, corner);
  }
}

/// Adds the corners of the higher of two floors that lie between the ends of the common part. Every
/// crossing does, if both polygons have an interior.
template <Scalar T, PolicyFor<T> P>
void add_common_floor(const Swept<T>& a, const Swept<T>& b, const SegmentPoint<T, P>& start,
                      const SegmentPoint<T, P>& end, std::vector<SegmentPoint<T, P>>& corners) {
  const P& policy = start.policy();
  const Sign is_earlier = a.sweep == Sweep::forward ? Sign::negative : Sign::positive;
  bool has_started = false;
  const auto add = [&](const Point<T>& corner) {
    // The end lies on the edges that define it, and they are quicker to compare with.
    const auto is_ahead = [&](const Segment<T>& edge) {
      return comes_before(corner, edge.a, a.sweep) && comes_before(corner, edge.b, a.sweep);
    };
    if (!(P::is_exact && end.has_carrier(is_ahead)) && order_from(end, corner) != -is_earlier) {
      return false;
    }
    has_started = has_started || order_from(start, corner) == is_earlier;
    if (has_started) corners.emplace_back(corner, policy);
    return true;
  };
  constexpr std::size_t corners_before_a_leap = 12;
  std::size_t clear_corners = 0;
  for (Overlay<T, P> floors(a.floor, b.floor, a.sweep, policy); !floors.done();) {
    if (floors.has_crossed()) corners.push_back(floors.crossing());
    if (floors.has_crossed() || floors.height() == Sign::zero) clear_corners = 0;
    if (floors.is_on_top() && !add(floors.corner())) return;
    if (P::is_exact && floors.is_on_top() && ++clear_corners > corners_before_a_leap) {
      clear_corners = 0;
      if (!floors.leap(add)) return;
    } else {
      floors.advance();
    }
  }
}

}  // namespace detail

/// Whether the polygons have a common point. `clearance` gives a separating line if they do not.
template <Scalar T, Policy P>
bool intersects(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  return !detail::are_plainly_apart(first, second) && detail::least_common_point(first, second);
}

/// The common part: a polygon, a segment, a point or nothing. A corner that is a vertex of either
/// polygon comes back untouched.
template <Scalar T, Policy P>
ConstructedPolygon<SegmentPoint<T, P>> intersection(const ConvexPolygon<T, P>& first,
                                                    const ConvexPolygon<T, P>& second) {
  using detail::Sweep, detail::Swept;
  const P& policy = first.policy();
  if (detail::are_plainly_apart(first, second)) return {{}, policy};
  const DefaultFloatEnvironment environment;
  const std::optional<SegmentPoint<T, P>> least = detail::least_common_point(first, second);
  if (!least) return {{}, policy};
  const detail::HalfArcs<T> a = detail::half_arcs(first);
  const detail::HalfArcs<T> b = detail::half_arcs(second);
  const Swept<T> a_back(a, Sweep::backward);
  const Swept<T> b_back(b, Sweep::backward);
  const auto greatest = detail::first_common_point(a_back, b_back, policy);
  if (!greatest || equal(*least, *greatest, policy)) return {{*least}, policy};
  const std::size_t n = first.corners().size();
  const std::size_t m = second.corners().size();
  if (n < 3 || m < 3) return {{*least, *greatest}, policy};

  std::vector<SegmentPoint<T, P>> corners;
  corners.reserve(n + m);
  corners.push_back(*least);
  detail::add_common_floor(Swept(a, Sweep::forward), Swept(b, Sweep::forward), *least, *greatest,
                           corners);
  corners.push_back(*greatest);
  detail::add_common_floor(a_back, b_back, *greatest, *least, corners);
  return {std::move(corners), policy};
}

}  // namespace vernier
