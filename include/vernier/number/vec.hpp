#pragma once

// Points and vectors as formulas see them. A constructed point is a Ratio with a Vec on top, and
// every function here takes both, so that no predicate is written again for constructed points.

#include <utility>

#include <vernier/number/algebra.hpp>

namespace vernier::formula {

template <Term X, Term Y>
struct Vec {
  using Convert = typename X::Convert;
  X x{};
  Y y{};
};

template <Term X, Term Y, Term Z>
struct Vec3 {
  X x;
  Y y;
  Z z;
};

template <class T>
inline constexpr bool is_vec = false;
template <Term X, Term Y>
inline constexpr bool is_vec<Vec<X, Y>> = true;

template <class T>
concept PlainVec = is_vec<T>;

template <class T>
concept AnyVec = is_vec<T> || is_vec<decltype(T::numerator)>;

template <class T>
concept Factor = Term<T> && !is_vec<T> && !is_ratio<T>;

template <Term X, Term Y>
constexpr Vec<X, Y> vec(X x, Y y) {
  return {std::move(x), std::move(y)};
}

constexpr auto operator+(const PlainVec auto& a, const PlainVec auto& b) {
  return vec(a.x + b.x, a.y + b.y);
}
constexpr auto operator-(const PlainVec auto& a, const PlainVec auto& b) {
  return vec(a.x - b.x, a.y - b.y);
}
constexpr auto operator-(const PlainVec auto& a) { return vec(-a.x, -a.y); }
constexpr auto operator*(const PlainVec auto& a, const Factor auto& factor) {
  return vec(a.x * factor, a.y * factor);
}
constexpr auto operator*(const Factor auto& factor, const PlainVec auto& a) { return a * factor; }
constexpr auto operator/(const PlainVec auto& a, const Inexact auto& divisor)
  requires Inexact<decltype(a.x)>
{
  return vec(a.x / divisor, a.y / divisor);
}

/// `term` over the denominators of the vectors that it was made from, if they have any.
template <Term T, AnyVec V, AnyVec... More>
constexpr auto over_denominators(T term, const V& first, const More&... more) {
  if constexpr (sizeof...(More) > 0) {
    return over_denominators(over_denominators(std::move(term), first), more...);
  } else if constexpr (is_ratio<V>) {
    return term / first.denominator;
  } else {
    return term;
  }
}

constexpr auto x_of(const AnyVec auto& a) { return over_denominators(numerator(a).x, a); }
constexpr auto y_of(const AnyVec auto& a) { return over_denominators(numerator(a).y, a); }

/// A quarter turn counter-clockwise.
constexpr auto perpendicular(const AnyVec auto& a) {
  return over_denominators(vec(-numerator(a).y, numerator(a).x), a);
}

constexpr auto cross(const AnyVec auto& a, const AnyVec auto& b) {
  const auto& u = numerator(a);
  const auto& v = numerator(b);
  return over_denominators(u.x * v.y - u.y * v.x, a, b);
}

constexpr auto dot(const AnyVec auto& a, const AnyVec auto& b) {
  const auto& u = numerator(a);
  const auto& v = numerator(b);
  return over_denominators(u.x * v.x + u.y * v.y, a, b);
}

constexpr auto squared_length(const AnyVec auto& a) { return dot(a, a); }

template <Term... A, Term... B>
constexpr auto operator-(const Vec3<A...>& a, const Vec3<B...>& b) {
  return Vec3<decltype(a.x - b.x), decltype(a.y - b.y), decltype(a.z - b.z)>{a.x - b.x, a.y - b.y,
                                                                             a.z - b.z};
}

template <Term... A>
constexpr auto squared_length(const Vec3<A...>& a) {
  return a.x * a.x + a.y * a.y + a.z * a.z;
}

template <Term... A, Term... B, Term... C>
constexpr auto determinant(const Vec3<A...>& a, const Vec3<B...>& b, const Vec3<C...>& c) {
  return a.z * (b.x * c.y - b.y * c.x) + b.z * (c.x * a.y - c.y * a.x) +
         c.z * (a.x * b.y - a.y * b.x);
}

}  // namespace vernier::formula
