#pragma once

// Arithmetic on Points that stays in their coordinate type. Floating point rounds once, in the
// caller's environment, and a built-in integer that would overflow is an Error. vector.hpp has the
// forms that do neither.

#include <concepts>
#include <type_traits>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/error.hpp>
#include <vernier/number/float_environment.hpp>

namespace vernier {
namespace detail {

enum class Arithmetic : char { add, subtract, multiply, divide };

template <Arithmetic Operation, BuiltInInteger T>
T checked(T a, T b) {
  T result{};
  const bool overflows = Operation == Arithmetic::add ? __builtin_add_overflow(a, b, &result)
                         : Operation == Arithmetic::subtract
                             ? __builtin_sub_overflow(a, b, &result)
                             : __builtin_mul_overflow(a, b, &result);
  if (overflows) fail("the result does not fit the integer coordinate type");
  return result;
}

template <Arithmetic Operation, Scalar T>
  requires(!BuiltInInteger<T>)
T checked(const T& a, const T& b) {
  T result = Operation == Arithmetic::add        ? T(a + b)
             : Operation == Arithmetic::subtract ? T(a - b)
             : Operation == Arithmetic::multiply ? T(a * b)
                                                 : T(a / b);
  if (!is_finite(a) || !is_finite(b)) fail(not_finite);
  if constexpr (std::floating_point<T>) result = unfused(result);
  return result;
}

template <Arithmetic Operation, Scalar T>
Point<T> checked(const Point<T>& v, const T& for_x, const T& for_y) {
  return {checked<Operation>(v.x, for_x), checked<Operation>(v.y, for_y)};
}

/// A number as a T. An integer never takes a floating-point factor, which it would truncate.
template <class Number, class T>
concept FactorFor = std::same_as<Number, T> || (BuiltInInteger<Number> && Scalar<T>);

template <Scalar T, FactorFor<T> Number>
T as_factor(const Number& number) {
  if constexpr (BuiltInInteger<T>) {
    T result{};
    if (__builtin_add_overflow(number, 0, &result)) fail("the factor does not fit the coordinates");
    return result;
  } else {
    return static_cast<T>(number);
  }
}

}  // namespace detail

template <Scalar T>
Point<T> operator+(const Point<T>& u, const Point<T>& v) {
  return detail::checked<detail::Arithmetic::add>(u, v.x, v.y);
}

template <Scalar T>
Point<T> operator-(const Point<T>& u, const Point<T>& v) {
  return detail::checked<detail::Arithmetic::subtract>(u, v.x, v.y);
}

template <Scalar T>
Point<T> operator-(const Point<T>& v) {
  return Point<T>{} - v;
}

template <Scalar T, detail::FactorFor<T> Number>
Point<T> operator*(const Point<T>& v, const Number& number) {
  const T factor = detail::as_factor<T>(number);
  return detail::checked<detail::Arithmetic::multiply>(v, factor, factor);
}

template <Scalar T, detail::FactorFor<T> Number>
Point<T> operator*(const Number& number, const Point<T>& v) {
  return v * number;
}

/// Integer coordinates have `divided` instead. Throws Error if the divisor is zero.
template <Scalar T, detail::FactorFor<T> Number>
  requires(!IntegerScalar<T>)
Point<T> operator/(const Point<T>& v, const Number& number) {
  const T divisor = detail::as_factor<T>(number);
  if (detail::are_equal(divisor, T(0))) detail::fail(detail::zero_divisor);
  return detail::checked<detail::Arithmetic::divide>(v, divisor, divisor);
}

}  // namespace vernier
