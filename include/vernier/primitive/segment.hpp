#pragma once

#include <concepts>
#include <utility>

#include <vernier/primitive/point.hpp>

namespace vernier {

/// A user's point whose coordinates have type T.
template <class A, class T>
concept PointOf = PointLike<A> && std::same_as<CoordinateOf<A>, T>;

/// The points from `a` to `b`, both included. The two may be equal.
template <Scalar T>
struct Segment {
  using Coordinate = T;

  Point<T> a;
  Point<T> b;

  friend bool operator==(const Segment&, const Segment&) = default;
};

template <Scalar T>
Segment(Point<T>, Point<T>) -> Segment<T>;

template <PointLike A, PointOf<CoordinateOf<A>> B>
Segment<CoordinateOf<A>> to_segment(const A& a, const B& b) {
  return {to_point(a), to_point(b)};
}

template <Scalar T>
Segment<T> reversed(const Segment<T>& s) {
  return {s.b, s.a};
}

/// The line through two distinct points, directed from the first to the second.
template <Scalar T>
class Line {
 public:
  using Coordinate = T;

  /// Throws Error if the points are equal or not finite.
  explicit Line(Segment<T> through) : through_(std::move(through)) {
    if (!detail::is_finite(a()) || !detail::is_finite(b())) detail::fail(detail::not_finite);
    if (a() == b()) detail::fail("a line needs two distinct points");
  }
  Line(Point<T> first, Point<T> second) : Line(Segment<T>{std::move(first), std::move(second)}) {}
  template <PointOf<T> A, PointOf<T> B>
  Line(const A& first, const B& second) : Line(to_segment(first, second)) {}

  [[nodiscard]] const Point<T>& a() const { return through_.a; }
  [[nodiscard]] const Point<T>& b() const { return through_.b; }
  [[nodiscard]] const Segment<T>& segment() const { return through_; }

 private:
  Segment<T> through_;
};

template <PointLike A, PointLike B>
Line(A, B) -> Line<CoordinateOf<A>>;

namespace detail {

/// A segment whose direction is that of s, turned a quarter counter-clockwise. Exchanging the
/// coordinates negates nothing, so it cannot overflow.
template <Scalar T>
Segment<T> rotate_quarter_turn(const Segment<T>& s) {
  return {{s.b.y, s.a.x}, {s.a.y, s.b.x}};
}

/// Whether the segments have the same two ends, in either order.
template <Scalar T>
bool same_ends(const Segment<T>& s, const Segment<T>& t) {
  return s == t || (s.a == t.b && s.b == t.a);
}

}  // namespace detail
}  // namespace vernier
