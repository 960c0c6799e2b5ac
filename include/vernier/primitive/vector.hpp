#pragma once

// Vector arithmetic. A vector is any point, the user's or a constructed one. The named functions
// round nothing: they return a Measure or a Constructed point, which has an exact and a correctly
// rounded form, and which throws Error, when asked for either, if a coordinate is not finite.

#include <utility>

#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/sharp_cross.hpp>

namespace vernier {
namespace formula {

struct VectorSum {
  auto operator()(const auto& u, const auto& v) const { return u + v; }
};

struct VectorDifference {
  auto operator()(const auto& u, const auto& v) const { return u - v; }
};

struct Scaled {
  auto operator()(const auto& v, const auto& factor) const { return v * factor; }
};

struct Divided {
  auto operator()(const auto& v, const auto& divisor) const { return v / divisor; }
};

struct VectorLength {
  auto operator()(const auto& v) const { return sqrt(squared_length(v)); }
};

struct ProjectionLength {
  auto operator()(const auto& v, const auto& onto) const {
    const auto product = dot(v, onto);
    return sqrt((product * product) / squared_length(onto));
  }
};

struct Projection {
  auto operator()(const auto& v, const auto& onto) const {
    return onto * (dot(v, onto) / squared_length(onto));
  }
};

struct Reflection {
  auto operator()(const auto& v, const auto& about) const {
    const auto shadow = Projection{}(v, about);
    return shadow * 2.0F - v;
  }
  /// Of p, about the line through a and b.
  auto operator()(const auto& p, const auto& a, const auto& b) const { return (*this)(p, a, a, b); }
  /// Of p, about the line through q along b - a.
  auto operator()(const auto& p, const auto& q, const auto& a, const auto& b) const {
    return q + (*this)(p - q, b - a);
  }
};

struct ScaledOrientation {
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& factor) const {
    return sharp_cross(b - a, c - a) * factor;
  }
};

}  // namespace formula

namespace detail {

template <AnyPoint V, Policy P>
void require_direction(const V& v, const P& policy) {
  if (policy.compare(formula::Dot{}, v, v) == Sign::zero) fail("a zero vector has no direction");
}

}  // namespace detail

template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
auto sum(const U& u, const V& v, const P& policy = {}) {
  return construct<formula::VectorSum>(policy, u, v);
}

/// u - v.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
auto difference(const U& u, const V& v, const P& policy = {}) {
  return construct<formula::VectorDifference>(policy, u, v);
}

template <AnyPoint V, Scalar Factor, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto scaled(const V& v, const Factor& factor, const P& policy = {}) {
  return construct<formula::Scaled>(policy, v, factor);
}

/// Integers are not truncated. Throws Error if the divisor is zero.
template <AnyPoint V, Scalar Divisor, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto divided(const V& v, const Divisor& divisor, const P& policy = {}) {
  if (detail::are_equal(divisor, Divisor(0))) detail::fail(detail::zero_divisor);
  return construct<formula::Divided>(policy, v, divisor);
}

template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
auto dot(const U& u, const V& v, const P& policy = {}) {
  return measure<formula::Dot>(policy, u, v);
}

/// Positive if v points to the left of u.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
auto cross(const U& u, const V& v, const P& policy = {}) {
  return measure<formula::Cross>(policy, u, v);
}

template <AnyPoint V, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto length(const V& v, const P& policy = {}) {
  return measure<formula::VectorLength>(policy, v);
}

/// A Measure that is a distance, with the members that every distance has.
template <std::copyable Root>
class MeasuredDistance : public Root {
 public:
  explicit MeasuredDistance(Root root) : Root(std::move(root)) {}

  [[nodiscard]] typename Root::Real length() const { return this->value(); }
  [[nodiscard]] auto exact_squared_length() const { return this->exact_squared(); }
};

template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
auto distance(const A& p, const B& q, const P& policy = {}) {
  return MeasuredDistance(measure<formula::Distance>(policy, p, q));
}

/// A measure that is a length with a sign.
template <AnyMeasure Length>
class SignedLength : public SignedMeasure<Length> {
 public:
  SignedLength(Sign sign, Length length)
      : SignedMeasure<Length>(sign == Sign::negative, std::move(length)), sign_(sign) {}

  [[nodiscard]] Sign sign() const { return sign_; }

 private:
  Sign sign_;
};

/// How far v reaches along `onto`: negative if the angle is obtuse. Throws Error if `onto` is zero.
template <AnyPoint V, AnyPoint W, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto projection_length(const V& v, const W& onto, const P& policy = {}) {
  detail::require_direction(onto, policy);
  return SignedLength(policy.compare(formula::Dot{}, v, onto),
                      measure<formula::ProjectionLength>(policy, v, onto));
}

/// The multiple of `onto` that is nearest to v. Throws Error if `onto` is zero.
template <AnyPoint V, AnyPoint W, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto projection(const V& v, const W& onto, const P& policy = {}) {
  detail::require_direction(onto, policy);
  return construct<formula::Projection>(policy, v, onto);
}

/// The mirror image of v in the line from the origin along `about`. Throws Error if that is zero.
template <AnyPoint V, AnyPoint W, PolicyFor<CoordinateOf<V>> P = DefaultPolicy<V>>
auto reflection(const V& v, const W& about, const P& policy = {}) {
  detail::require_direction(about, policy);
  return construct<formula::Reflection>(policy, v, about);
}

/// Positive if a, b, c turn counter-clockwise.
template <AnyPoint A, AnyPoint B, AnyPoint C, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
auto signed_triangle_area(const A& a, const B& b, const C& c, const P& policy = {}) {
  return measure<formula::ScaledOrientation>(policy, a, b, c, 0.5F);
}

/// Never negative.
template <AnyPoint A, AnyPoint B, AnyPoint C, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
auto triangle_area(const A& a, const B& b, const C& c, const P& policy = {}) {
  const auto turn = static_cast<int>(policy.compare(formula::Orientation{}, a, b, c));
  return measure<formula::ScaledOrientation>(policy, a, b, c, 0.5F * static_cast<float>(turn));
}

}  // namespace vernier
