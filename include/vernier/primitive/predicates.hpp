#pragma once

// The basic predicates. Each takes users' points and constructed points in any mix, and a policy
// as its optional last argument. Each throws Error if a coordinate that it needs is NaN or
// infinite.

#include <concepts>

#include <vernier/number/sign.hpp>
#include <vernier/policy/exact.hpp>
#include <vernier/primitive/formulas.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
Sign sgn(const T& value, const P& policy = {}) {
  return policy.sign(formula::Identity{}, value);
}

/// The exact sign of a formula of the caller's own, on numbers and points:
///
///   exact_sign([](auto a, auto b, auto c) { return b * b - 4 * a * c; }, 0.1, 0.2, 0.1);
///
/// For another policy, call `policy.sign` in the same way.
template <formula::Formula F, formula::Operand First, formula::Operand... Rest>
Sign exact_sign(const F& formula, const First& first, const Rest&... rest) {
  return DefaultPolicy<First>::sign(formula, first, rest...);
}

namespace detail {

template <class A, class B>
concept DirectlyComparable =
    PointLike<A> && PointLike<B> && std::same_as<CoordinateOf<A>, CoordinateOf<B>>;

}  // namespace detail

/// Positive if p, q, r turn counter-clockwise, and zero if they are collinear or two are equal.
/// Swapping two arguments flips the sign; rotating all three keeps it.
template <AnyPoint A, AnyPoint B, AnyPoint C, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline Sign orientation(const A& p, const B& q, const C& r,
                                               const P& policy = {}) {
  if constexpr (std::same_as<P, policy::Rational> && detail::DirectlyComparable<A, B> &&
                detail::DirectlyComparable<A, C>) {
    // Approximations cannot show that an edge is level or upright, and big integers are slow to.
    using detail::are_identical, detail::get_x, detail::get_y;
    if ((are_identical(get_x(p), get_x(q)) && are_identical(get_x(p), get_x(r))) ||
        (are_identical(get_y(p), get_y(q)) && are_identical(get_y(p), get_y(r)))) {
      return Sign::zero;
    }
  }
  return policy.sign(formula::Orientation{}, p, q, r);
}

/// Positive if the vector v points to the left of u; zero if they are parallel or one is zero.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
Sign cross_sign(const U& u, const V& v, const P& policy = {}) {
  return policy.sign(formula::Cross{}, u, v);
}

/// The same for b - a and d - c, without rounding the differences.
template <AnyPoint A, AnyPoint B, AnyPoint C, AnyPoint D,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline Sign cross_sign(const A& a, const B& b, const C& c, const D& d,
                                              const P& policy = {}) {
  return policy.sign(formula::Cross{}, a, b, c, d);
}

/// Positive if the angle between the vectors is acute; zero if it is right or one is zero.
template <AnyPoint U, AnyPoint V, PolicyFor<CoordinateOf<U>> P = DefaultPolicy<U>>
Sign dot_sign(const U& u, const V& v, const P& policy = {}) {
  return policy.sign(formula::Dot{}, u, v);
}

/// The same for b - a and d - c, without rounding the differences.
template <AnyPoint A, AnyPoint B, AnyPoint C, AnyPoint D,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline Sign dot_sign(const A& a, const B& b, const C& c, const D& d,
                                            const P& policy = {}) {
  return policy.sign(formula::Dot{}, a, b, c, d);
}

namespace detail {

template <Scalar T>
Sign checked_order(const T& a, const T& b) {
  if (!is_finite(a) || !is_finite(b)) fail(not_finite);
  return compare_numbers(a, b);
}

}  // namespace detail

/// Negative if p lies to the left of q. Like every `compare_` function, it uses no tolerance.
template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign compare_x(const A& p, const B& q, const P& policy = {}) {
  if constexpr (detail::DirectlyComparable<A, B>) {
    return detail::checked_order(detail::get_x(p), detail::get_x(q));
  } else {
    return policy.compare(formula::DifferenceInX{}, p, q);
  }
}

/// Negative if p lies below q.
template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign compare_y(const A& p, const B& q, const P& policy = {}) {
  if constexpr (detail::DirectlyComparable<A, B>) {
    return detail::checked_order(detail::get_y(p), detail::get_y(q));
  } else {
    return policy.compare(formula::DifferenceInY{}, p, q);
  }
}

/// The order by x, then y. It is a total order under every policy, so it is safe to sort by.
template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign compare_xy(const A& p, const B& q, const P& policy = {}) {
  if constexpr (detail::DirectlyComparable<A, B>) {
    if (!detail::is_finite(p) || !detail::is_finite(q)) detail::fail(detail::not_finite);
  }
  const Sign by_x = compare_x(p, q, policy);
  return by_x != Sign::zero ? by_x : compare_y(p, q, policy);
}

/// Whether the points are the same. Under `Epsilon`, each coordinate may be off by the tolerance.
template <AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
bool equal(const A& p, const B& q, const P& policy = {}) {
  if constexpr (std::same_as<P, DefaultPolicy<A>> && detail::DirectlyComparable<A, B>) {
    if (!detail::is_finite(p) || !detail::is_finite(q)) detail::fail(detail::not_finite);
    return detail::are_equal(detail::get_x(p), detail::get_x(q)) &&
           detail::are_equal(detail::get_y(p), detail::get_y(q));
  } else if constexpr (std::same_as<P, DefaultPolicy<A>>) {
    return compare_xy(p, q, policy) == Sign::zero;
  } else {
    const Sign in_x = policy.sign(formula::DifferenceInX{}, p, q);
    return policy.sign(formula::DifferenceInY{}, p, q) == Sign::zero && in_x == Sign::zero;
  }
}

/// Negative if a is nearer to b than c is to d.
template <AnyPoint A, AnyPoint B, AnyPoint C, AnyPoint D,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
[[gnu::always_inline]] inline Sign compare_distances(const A& a, const B& b, const C& c, const D& d,
                                                     const P& policy = {}) {
  return policy.compare(formula::CompareDistances{}, a, b, c, d);
}

/// Positive if d is inside the circle through a, b, c and those turn counter-clockwise. Zero if
/// all four are on one circle or line. Swapping two arguments flips the sign.
template <AnyPoint A, AnyPoint B, AnyPoint C, AnyPoint D,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign in_circle(const A& a, const B& b, const C& c, const D& d, const P& policy = {}) {
  return policy.sign(formula::InCircle{}, a, b, c, d);
}

/// Positive if d is below the plane through a, b, c, which turn counter-clockwise seen from above
/// (Shewchuk's convention). Zero if the four are coplanar. Swapping two flips the sign.
template <Point3Like A, Point3Like B, Point3Like C, Point3Like D,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign orientation_3d(const A& a, const B& b, const C& c, const D& d, const P& policy = {}) {
  using detail::InSpace;
  return policy.sign(formula::Orientation3d{}, InSpace<A>{a}, InSpace<B>{b}, InSpace<C>{c},
                     InSpace<D>{d});
}

/// Positive if e is inside the sphere through a, b, c, d and their `orientation_3d` is positive.
/// Zero if all five are on one sphere or plane. Swapping two arguments flips the sign.
template <Point3Like A, Point3Like B, Point3Like C, Point3Like D, Point3Like E,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign in_sphere(const A& a, const B& b, const C& c, const D& d, const E& e, const P& policy = {}) {
  using detail::InSpace;
  return policy.sign(formula::InSphere{}, InSpace<A>{a}, InSpace<B>{b}, InSpace<C>{c},
                     InSpace<D>{d}, InSpace<E>{e});
}

}  // namespace vernier
