#pragma once

// Whether lines and segments meet, in three senses, each of which includes the one before:
//
//   crosses              in one point, which is no endpoint
//   crosses_or_touches   in one point, and they are not parallel
//   intersects           in any point
//
// A zero-length segment is parallel to everything. The order of the arguments never matters.

#include <optional>

#include <vernier/primitive/classify.hpp>
#include <vernier/primitive/line.hpp>

namespace vernier {
namespace formula {

/// Of the line through p along b - a, and the line through q along d - c.
struct CrossingOfLines {
  auto operator()(const auto& p, const auto& a, const auto& b, const auto& q, const auto& c,
                  const auto& d) const {
    return meet(p, b - a, q, d - c);
  }
};

}  // namespace formula

namespace detail {

enum class Sense : char { proper, not_parallel, any };

template <Sense Wanted, Scalar T, PolicyFor<T> P>
[[gnu::noinline, gnu::flatten]] bool meet_by_sides(const Segment<T>& s, const Segment<T>& t,
                                                   const P& policy) {
  if (P::is_exact && Wanted != Sense::not_parallel && share_an_end(s, t))
    return Wanted == Sense::any;
  const EndSides of_s = end_sides(s, t, policy);
  const SegmentCase kind = case_of<false>(s, t, of_s, end_sides(t, s, policy), policy);
  if (Wanted == Sense::any) return meets(kind);
  return kind <= (Wanted == Sense::proper ? SegmentCase::proper : SegmentCase::shared_endpoint);
}

template <Sense Wanted, Scalar T, PolicyFor<T> P>
[[gnu::always_inline]] inline bool meet_in(const Segment<T>& s, const Segment<T>& t,
                                           const P& policy) {
  if (P::is_exact && boxes_apart<(Wanted == Sense::proper)>(s, t)) return false;
  return meet_by_sides<Wanted>(s, t, policy);
}

template <Sense Wanted, Scalar T, LineOf<T> L, PolicyFor<T> P>
[[gnu::flatten]] bool meet_in(const L& line, const Segment<T>& s, const P& policy) {
  const EndSides sides{side_of_line(s.a, line, policy), side_of_line(s.b, line, policy)};
  if (Wanted == Sense::not_parallel) return sides.differ();
  return Wanted == Sense::proper ? sides.a * sides.b == Sign::negative
                                 : sides.a * sides.b != Sign::positive;
}

template <Sense Wanted, Scalar T, LineOf<T> L, PolicyFor<T> P>
bool meet_in(const Segment<T>& s, const L& line, const P& policy) {
  return meet_in<Wanted>(line, s, policy);
}

template <Sense Wanted, AnyLine L, LineOf<CoordinateOf<L>> M, Policy P>
bool meet_in(const L& first, const M& second, const P& policy) {
  return !are_parallel(first, second, policy) ||
         (Wanted == Sense::any && on_line(second.a(), first, policy));
}

}  // namespace detail

template <class S>
concept LineOrSegment = AnyLine<S> || std::same_as<S, Segment<CoordinateOf<S>>>;

template <LineOrSegment A, LineOrSegment B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline bool crosses(const A& first, const B& second, const P& policy = {}) {
  return detail::meet_in<detail::Sense::proper>(first, second, policy);
}

template <LineOrSegment A, LineOrSegment B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline bool crosses_or_touches(const A& first, const B& second,
                                                      const P& policy = {}) {
  return detail::meet_in<detail::Sense::not_parallel>(first, second, policy);
}

template <LineOrSegment A, LineOrSegment B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline bool intersects(const A& first, const B& second,
                                              const P& policy = {}) {
  return detail::meet_in<detail::Sense::any>(first, second, policy);
}

/// Nothing if the lines are parallel. A point that defines either line comes back as an endpoint.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
[[gnu::flatten]] std::optional<SegmentPoint<T, P>> crossing_point(const Line<T>& first,
                                                                  const Line<T>& second,
                                                                  const P& policy = {}) {
  if (are_parallel(first, second, policy)) return std::nullopt;
  const Segment<T>& s = first.segment();
  const Segment<T>& t = second.segment();
  const detail::EndSides of_s = detail::end_sides(s, t, policy);
  return detail::crossing_of(s, t, of_s, detail::end_sides(t, s, policy), policy);
}

/// The common point, if there is exactly one.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<SegmentPoint<T, P>> crossing_point(const Segment<T>& s, const Line<T>& line,
                                                 const P& policy = {}) {
  if (!intersects(line, s, policy)) return std::nullopt;
  if (s.a == s.b) return SegmentPoint<T, P>(s.a, policy);
  return crossing_point(Line(s), line, policy);
}

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<SegmentPoint<T, P>> crossing_point(const Line<T>& line, const Segment<T>& s,
                                                 const P& policy = {}) {
  return crossing_point(s, line, policy);
}

/// A Constructed point, or nothing if the lines are parallel.
template <AnyLine L, AnyLine M, PolicyFor<CoordinateOf<L>> P = DefaultPolicy<L>>
  requires(!std::same_as<L, Line<CoordinateOf<L>>> || !std::same_as<L, M>)
auto crossing_point(const L& first, const M& second, const P& policy = {}) {
  const auto& [a, b] = detail::direction_of(first);
  const auto& [c, d] = detail::direction_of(second);
  std::optional point =
      construct<formula::CrossingOfLines>(policy, first.a(), a, b, second.a(), c, d);
  if (are_parallel(first, second, policy)) point.reset();
  return point;
}

/// The common point as a Constructed one, if there is exactly one.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto crossing_point(const Segment<T>& s, const ConstructedLine<T>& line, const P& policy = {}) {
  const detail::EndSides sides{side_of_line(s.a, line, policy), side_of_line(s.b, line, policy)};
  const auto& [c, d] = detail::direction_of(line);
  const auto crossing = [&] {
    if (!sides.touch()) {
      return construct<formula::CrossingOfLines>(policy, s.a, s.a, s.b, line.a(), c, d);
    }
    // Where its own horizontal and vertical lines meet, an end is not moved even by Epsilon.
    const Point<T>& end = sides.a == Sign::zero ? s.a : s.b;
    return construct<formula::CrossingOfLines>(policy, end, Point<T>{}, Point<T>{T(1), T(0)}, end,
                                               Point<T>{}, Point<T>{T(0), T(1)});
  };
  const bool has_one = sides.differ() || (sides.both_zero() && s.a == s.b);
  return has_one ? std::optional(crossing()) : std::nullopt;
}

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto crossing_point(const ConstructedLine<T>& line, const Segment<T>& s, const P& policy = {}) {
  return crossing_point(s, line, policy);
}

}  // namespace vernier
