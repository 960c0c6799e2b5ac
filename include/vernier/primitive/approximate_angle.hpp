#pragma once

// The only approximate operations: an angle is not rational. Angles are in radians.

#include <cmath>

#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {
namespace formula {

/// Unlike its two parts, it neither overflows nor underflows with the vectors' lengths.
struct Tangent {
  auto operator()(const auto& u, const auto& v) const { return cross(u, v) / dot(u, v); }
};

struct Rotation {
  auto operator()(const auto& p, const auto& centre, const auto& cosine, const auto& sine) const {
    const auto arm = p - centre;
    return centre + (arm * cosine + perpendicular(arm) * sine);
  }
};

}  // namespace formula

/// The counter-clockwise turn from u to v, from -pi to pi: pi if they are opposite, and zero if
/// either is zero. Under the exact policies it is within 2 ulp, whatever their lengths.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
RealOf<CoordinateOf<U>, P> approximate_signed_angle(const U& u, const V& v, const P& policy = {}) {
  using std::abs, std::atan2, std::isnan;
  using Real = RealOf<CoordinateOf<U>, P>;
  const DefaultFloatEnvironment environment;
  const auto left = static_cast<Real>(static_cast<int>(policy.compare(formula::Cross{}, u, v)));
  const auto ahead = static_cast<Real>(static_cast<int>(policy.compare(formula::Dot{}, u, v)));
  if (left == 0 || ahead == 0) return atan2(left, ahead);
  const auto tangent = static_cast<Real>(policy.evaluate(formula::Tangent{}, u, v));
  return atan2(isnan(tangent) ? left : Real(left * abs(tangent)), ahead);  // Epsilon may overflow
}

/// The angle between two vectors, from 0 to pi. Never NaN.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
RealOf<CoordinateOf<U>, P> approximate_angle(const U& u, const V& v, const P& policy = {}) {
  using std::abs;
  return abs(approximate_signed_angle(u, v, policy));
}

/// p turned counter-clockwise about the centre. Under the exact policies, only the sine, the cosine
/// and the result are rounded.
template <AnyPoint A, AnyPoint C, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
auto approximate_rotation(const A& p, const C& centre, const RealOf<CoordinateOf<A>, P>& angle,
                          const P& policy = {}) {
  using std::cos, std::sin;
  using Real = RealOf<CoordinateOf<A>, P>;
  if (!detail::is_finite(angle)) detail::fail("the angle is NaN or infinite");
  const DefaultFloatEnvironment environment;
  return policy.evaluate(formula::Rotation{}, p, centre, Real(cos(angle)), Real(sin(angle)));
}

}  // namespace vernier
