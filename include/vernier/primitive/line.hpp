#pragma once

// Lines: sides, feet, mirror images, and the lines made from another.

#include <concepts>
#include <utility>

#include <vernier/primitive/segment_distance.hpp>
#include <vernier/primitive/vector.hpp>

namespace vernier {
namespace formula {

struct Translation {
  auto operator()(const auto& p, const auto& from, const auto& to) const { return p + (to - from); }
};

/// Of p, on the line through q along b - a.
struct Foot {
  auto operator()(const auto& p, const auto& q, const auto& a, const auto& b) const {
    return q + Projection{}(p - q, b - a);
  }
};

}  // namespace formula

/// The line through a point, in the direction of another line. It need not hold a second point
/// with coordinates of type T.
template <Scalar T>
class ConstructedLine {
 public:
  using Coordinate = T;

  /// Throws Error if the point is not finite.
  ConstructedLine(Point<T> through, Line<T> along)
      : a_(std::move(through)), along_(std::move(along)) {
    if (!detail::is_finite(a_)) detail::fail(detail::not_finite);
  }

  [[nodiscard]] const Point<T>& a() const { return a_; }

  /// A constructed second point: `a()` plus the direction.
  template <PolicyFor<T> P = ExactPolicyOf<T>>
  [[nodiscard]] auto b(const P& policy = {}) const {
    return construct<formula::Translation>(policy, a_, along_.a(), along_.b());
  }

  [[nodiscard]] const Line<T>& along() const { return along_; }

 private:
  Point<T> a_;
  Line<T> along_;
};

namespace detail {

/// Two points whose difference is the line's direction.
template <Scalar T>
const Segment<T>& direction_of(const Line<T>& line) {
  return line.segment();
}

template <Scalar T>
const Segment<T>& direction_of(const ConstructedLine<T>& line) {
  return line.along().segment();
}

}  // namespace detail

template <class L>
concept AnyLine =
    std::same_as<L, Line<CoordinateOf<L>>> || std::same_as<L, ConstructedLine<CoordinateOf<L>>>;

/// A line whose coordinates have type T.
template <class L, class T>
concept LineOf = AnyLine<L> && std::same_as<CoordinateOf<L>, T>;

/// Positive if p is to the left of the line, and zero if it is on it.
template <AnyPoint A, AnyLine L, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline Sign side_of_line(const A& p, const L& line, const P& policy = {}) {
  const auto& direction = detail::direction_of(line);
  if constexpr (requires { line.segment(); }) {
    return detail::side_of(p, direction, policy);
  } else {
    return cross_sign(direction.a, direction.b, line.a(), p, policy);
  }
}

template <AnyPoint A, AnyLine L, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
bool on_line(const A& p, const L& line, const P& policy = {}) {
  return side_of_line(p, line, policy) == Sign::zero;
}

/// Whether the directions are the same or opposite. A line is parallel to itself.
template <AnyLine L, AnyLine M, PolicyFor<CoordinateOf<L>> P = DefaultPolicy<L>>
bool are_parallel(const L& first, const M& second, const P& policy = {}) {
  const auto& [a, b] = detail::direction_of(first);
  const auto& [c, d] = detail::direction_of(second);
  return cross_sign(a, b, c, d, policy) == Sign::zero;
}

template <PointLike A, LineOf<CoordinateOf<A>> L>
ConstructedLine<CoordinateOf<A>> parallel_through(const A& p, const L& line) {
  return {to_point(p), Line(detail::direction_of(line))};
}

/// Its direction is the line's, turned a quarter counter-clockwise.
template <PointLike A, LineOf<CoordinateOf<A>> L>
ConstructedLine<CoordinateOf<A>> perpendicular_through(const A& p, const L& line) {
  return {to_point(p), Line(detail::rotate_quarter_turn(detail::direction_of(line)))};
}

/// From p to the nearest point of the line. Throws Error if p is not finite.
template <Scalar T, PointOf<T> A, PolicyFor<T> P = ExactPolicyOf<T>>
PointDistance<T, P> distance(const A& p, const Line<T>& line, const P& policy = {}) {
  if (!detail::is_finite(p)) detail::fail(detail::not_finite);
  const Point<T>& from = detail::input_of(p);
  return {from, from == line.b() ? Segment{from, from} : line.segment(), policy};
}

/// The foot of the perpendicular from p. If that is p or a point that defines the line, it is an
/// endpoint.
template <Scalar T, PointOf<T> A, PolicyFor<T> P = ExactPolicyOf<T>>
SegmentPoint<T, P> foot(const A& p, const Line<T>& line, const P& policy = {}) {
  return distance(p, line, policy).nearest();
}

/// The mirror image of p in the line.
template <AnyPoint A, Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto reflection(const A& p, const Line<T>& line, const P& policy = {}) {
  return construct<formula::Reflection>(policy, p, line.a(), line.b());
}

// The same three for a parallel or perpendicular. The foot is a Constructed point.

template <AnyPoint A, Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto foot(const A& p, const ConstructedLine<T>& line, const P& policy = {}) {
  return construct<formula::Foot>(policy, p, line.a(), line.along().a(), line.along().b());
}

template <AnyPoint A, Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto reflection(const A& p, const ConstructedLine<T>& line, const P& policy = {}) {
  return construct<formula::Reflection>(policy, p, line.a(), line.along().a(), line.along().b());
}

/// The distance from a point to a ConstructedLine. It is a measure.
template <std::copyable Root>
class LineDistance : public MeasuredDistance<Root> {
 public:
  explicit LineDistance(Root height) : MeasuredDistance<Root>(std::move(height)) {}

  /// The foot of the perpendicular.
  [[nodiscard]] auto nearest() const {
    const auto& [p, through, from, to] = this->operands();
    return construct<formula::Foot>(this->policy(), p, through, from, to);
  }
};

template <AnyPoint A, Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
auto distance(const A& p, const ConstructedLine<T>& line, const P& policy = {}) {
  return LineDistance(
      measure<formula::Height>(policy, p, line.a(), line.along().a(), line.along().b()));
}

}  // namespace vernier
