#pragma once

// A point on a segment that stays exact, and the predicates' short cuts for it. An exact zero of
// high degree is slow to prove by arithmetic, so what follows from a definition is read from it.

#include <concepts>
#include <cstdint>
#include <utility>

#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/segment.hpp>
#include <vernier/primitive/sharp_cross.hpp>

namespace vernier {
namespace formula {

/// Where the line through p along u meets the line through q along v.
auto meet(const AnyVec auto& p, const AnyVec auto& u, const AnyVec auto& q, const AnyVec auto& v) {
  return p + u * (sharp_cross(q - p, v) / sharp_cross(u, v));
}

}  // namespace formula

/// An endpoint, a crossing or the foot of a perpendicular. It holds the points that define it, and
/// predicates take it like any other point, without rounding it.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class SegmentPoint {
 public:
  using IsOperand = void;
  using IsConstructedPoint = void;
  using IsSegmentPoint = void;
  using Coordinate = T;
  using Real = RealOf<T, P>;

  SegmentPoint() : SegmentPoint(Point<T>{}) {}

  /// An input point. Throws Error if it is not finite.
  explicit SegmentPoint(const Point<T>& p, const P& policy = {})
      : SegmentPoint(Kind::endpoint, {p, {T(1), T(0)}}, {{}, {T(0), T(1)}}, policy) {
    if (!detail::is_finite(p)) detail::fail(detail::not_finite);
  }

  /// Where the lines through s and t cross, for callers who know that they do. `crossing_point`
  /// checks, and finds out whether the answer is an endpoint.
  static SegmentPoint crossing(const Segment<T>& s, const Segment<T>& t, const P& policy = {}) {
    return {Kind::crossing, s, t, policy};
  }

  /// The point nearest to p of the line through s, whose ends must differ.
  static SegmentPoint foot(const Point<T>& p, const Segment<T>& s, const P& policy = {}) {
    return {Kind::foot, s, {p, p}, policy};
  }

  [[nodiscard]] bool is_endpoint() const { return kind_ == Kind::endpoint; }

  /// The input point, untouched. Throws Error unless `is_endpoint()`.
  [[nodiscard]] const Point<T>& endpoint() const {
    if (!is_endpoint()) detail::fail("the point is constructed: call rounded() or exact()");
    return s_.a;
  }

  /// Under the exact policies, the Point of the nearest doubles.
  [[nodiscard]] Point<Real> rounded() const {
    if (is_endpoint()) return {round(s_.a.x), round(s_.a.y)};
    if constexpr (P::is_exact) {
      // No error bound can settle the zero coordinate of a point on an axis.
      const Point<T>* const column = aligned_input(&Point<T>::x);
      const Point<T>* const row = aligned_input(&Point<T>::y);
      if (column || row) {
        return {column ? round(column->x) : along({1, 0}), row ? round(row->y) : along({0, 1})};
      }
    }
    return policy_.evaluate(formula::Identity{}, *this);
  }

  /// A Point of Rationals.
  [[nodiscard]] auto exact() const
    requires P::is_exact
  {
    return construct<formula::Identity>(policy_, *this).exact();
  }

  [[nodiscard]] const P& policy() const { return policy_; }

  /// Enters a formula unrounded. An endpoint is where its horizontal and vertical lines meet.
  [[nodiscard]] auto lift(const formula::Converter auto& convert) const {
    const auto a = formula::lift(s_.a, convert);
    const auto c = formula::lift(t_.a, convert);
    const auto run = formula::lift(s_.b, convert) - (is_endpoint() ? c : a);
    return meet(a, run, is_endpoint() ? a : c,
                kind_ == Kind::foot ? perpendicular(run) : formula::lift(t_.b, convert) - c);
  }

  // What the definition alone shows. False and null mean only that it does not show it.

  /// Whether `holds` is true of a segment on whose line the point was constructed.
  [[nodiscard]] bool has_carrier(const std::predicate<const Segment<T>&> auto& holds) const {
    return !is_endpoint() && (holds(s_) || (kind_ == Kind::crossing && holds(t_)));
  }

  [[nodiscard]] bool is_defined_as(const SegmentPoint& other) const {
    using detail::same_ends;
    return kind_ == other.kind_ &&
           ((same_ends(s_, other.s_) && same_ends(t_, other.t_)) ||
            (kind_ == Kind::crossing && same_ends(s_, other.t_) && same_ends(t_, other.s_)));
  }

  /// An input point that has the same coordinate on this axis.
  [[nodiscard]] const Point<T>* aligned_input(T Point<T>::* axis) const {
    if (is_endpoint() || detail::are_equal(s_.a.*axis, s_.b.*axis)) return &s_.a;
    return kind_ == Kind::crossing && detail::are_equal(t_.a.*axis, t_.b.*axis) ? &t_.a : nullptr;
  }

 private:
  enum class Kind : std::uint8_t { endpoint, crossing, foot };

  SegmentPoint(Kind kind, Segment<T> s, Segment<T> t, const P& policy)
      : s_(std::move(s)), t_(std::move(t)), kind_(kind), policy_(policy) {}

  [[nodiscard]] Real round(const T& coordinate) const {
    if constexpr (std::same_as<T, Real>) {
      return coordinate;
    } else {
      return policy_.evaluate(formula::Identity{}, coordinate);
    }
  }

  [[nodiscard]] Real along(Point<float> axis) const {
    return policy_.evaluate(formula::Dot{}, *this, axis);
  }

  Segment<T> s_;
  Segment<T> t_;
  Kind kind_;
  [[no_unique_address]] P policy_;
};

namespace detail {

template <class A>
concept IsSegmentPoint = requires { typename A::IsSegmentPoint; };

/// SegmentPoints of one type, at least one, among users' points with the same coordinate type.
template <class A, class... More>
concept WithSegmentPoint =
    (IsSegmentPoint<A> || ... || IsSegmentPoint<More>) && (IsSegmentPoint<A> || PointLike<A>) &&
    ((IsSegmentPoint<More> || PointLike<More>) && ...) &&
    (std::same_as<CoordinateOf<A>, CoordinateOf<More>> && ...);

template <AnyPoint A>
bool is_input(const A& p) {
  if constexpr (IsSegmentPoint<A>) {
    return p.is_endpoint();
  } else {
    return true;
  }
}

/// The Point that p is, given that `is_input(p)`.
template <AnyPoint A>
decltype(auto) input_of(const A& p) {
  if constexpr (IsSegmentPoint<A>) {
    return p.endpoint();
  } else if constexpr (std::same_as<A, Point<CoordinateOf<A>>>) {
    return (p);
  } else {
    return to_point(p);
  }
}

/// Whether p is an end of s, or was constructed on its line.
template <AnyPoint A>
bool is_defined_on(const A& p, const Segment<CoordinateOf<A>>& s) {
  if constexpr (IsSegmentPoint<A>) {
    if (!p.is_endpoint()) {
      return p.has_carrier([&](const auto& carrier) { return same_ends(carrier, s); });
    }
  }
  return input_of(p) == s.a || input_of(p) == s.b;
}

template <AnyPoint A, AnyPoint B>
bool are_defined_alike(const A& p, const B& q) {
  if constexpr (IsSegmentPoint<A> && std::same_as<A, B>) {
    return p.is_defined_as(q);
  } else {
    return false;
  }
}

/// Whether p repeats q, or was constructed on a line that holds both q and r.
template <AnyPoint A, AnyPoint B, AnyPoint C>
bool shows_collinear(const A& p, const B& q, const C& r) {
  if constexpr (IsSegmentPoint<A>) {
    return are_defined_alike(p, q) ||
           p.has_carrier([&](const auto& s) { return is_defined_on(q, s) && is_defined_on(r, s); });
  } else {
    return false;
  }
}

template <formula::Formula Difference, AnyPoint A, AnyPoint B, Scalar T, ExactPolicyFor<T> P>
Sign compare_on_axis(const A& p, const B& q, T Point<T>::* axis, const P& policy) {
  if constexpr (!IsSegmentPoint<A>) {
    return -compare_on_axis<Difference>(q, p, axis, policy);
  } else if constexpr (IsSegmentPoint<B>) {
    if (const auto* input = q.aligned_input(axis)) {
      return compare_on_axis<Difference>(p, *input, axis, policy);
    }
    if (const auto* input = p.aligned_input(axis)) {
      return -compare_on_axis<Difference>(q, *input, axis, policy);
    }
    return are_defined_alike(p, q) ? Sign::zero : policy.compare(Difference{}, p, q);
  } else {
    const Point<T>* input = p.aligned_input(axis);
    return input ? checked_order(input->*axis, input_of(q).*axis)
                 : policy.compare(Difference{}, p, input_of(q));
  }
}

}  // namespace detail

// These give the answers of their namesakes in predicates.hpp, sooner.

template <AnyPoint A, AnyPoint B, AnyPoint C, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
  requires(P::is_exact && detail::WithSegmentPoint<A, B, C>)
Sign orientation(const A& p, const B& q, const C& r, const P& policy = {}) {
  using detail::input_of, detail::is_input, detail::shows_collinear;
  if (is_input(p) && is_input(q) && is_input(r)) {
    return orientation(input_of(p), input_of(q), input_of(r), policy);
  }
  if (shows_collinear(p, q, r) || shows_collinear(q, r, p) || shows_collinear(r, p, q)) {
    return Sign::zero;
  }
  return policy.sign(formula::Orientation{}, p, q, r);
}

template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
  requires(P::is_exact && detail::WithSegmentPoint<A, B>)
Sign compare_x(const A& p, const B& q, const P& policy = {}) {
  return detail::compare_on_axis<formula::DifferenceInX>(p, q, &Point<CoordinateOf<A>>::x, policy);
}

template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
  requires(P::is_exact && detail::WithSegmentPoint<A, B>)
Sign compare_y(const A& p, const B& q, const P& policy = {}) {
  return detail::compare_on_axis<formula::DifferenceInY>(p, q, &Point<CoordinateOf<A>>::y, policy);
}

}  // namespace vernier
