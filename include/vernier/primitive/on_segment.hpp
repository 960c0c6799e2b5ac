#pragma once

// Where a point is, seen from a segment or a line.

#include <type_traits>

#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/segment.hpp>
#include <vernier/primitive/segment_point.hpp>
#include <vernier/primitive/segment_screen.hpp>

namespace vernier {
namespace detail {

/// The orientation of s and p. The filter proves the zero at the start of s, but not at its end.
template <AnyPoint A, Scalar T, PolicyFor<T> P>
[[gnu::always_inline]] inline Sign side_of(const A& p, const Segment<T>& s, const P& policy) {
  if constexpr (PointOf<A, T> || WithSegmentPoint<A, Point<T>>) {
    if (is_input(p) && are_identical(input_of(p), s.b) && are_ordinary(s.a, s.b)) return Sign::zero;
  }
  return orientation(s.a, s.b, p, policy);
}

/// Whether p is on s, given that it is on a line through s.
template <AnyPoint A, Scalar T, PolicyFor<T> P>
[[gnu::noinline]] bool is_between(const A& p, const Segment<T>& s, const P& policy) {
  if constexpr (P::is_exact) {
    return compare_xy(p, s.a, policy) * compare_xy(p, s.b, policy) != Sign::positive;
  } else {
    return dot_sign(p, s.a, p, s.b, policy) != Sign::positive;  // the order has no tolerance
  }
}

}  // namespace detail

/// Whether p is a point of s, its ends included.
template <AnyPoint A, Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
[[gnu::always_inline]] inline bool on_segment(const A& p, const Segment<T>& s,
                                              const P& policy = {}) {
  if constexpr (P::is_exact && PointOf<A, T> && std::is_arithmetic_v<T>) {
    if (detail::boxes_apart(to_segment(p, p), s)) return false;
  }
  return detail::side_of(p, s, policy) == Sign::zero && detail::is_between(p, s, policy);
}

}  // namespace vernier
