#pragma once

#include <cmath>
#include <concepts>
#include <type_traits>

#include <vernier/number/float_environment.hpp>
#include <vernier/number/scalar.hpp>

namespace vernier::formula {

template <FloatingScalar T>
struct ToPlainAs;

/// Ordinary floating point, rounded after every operation whatever the compiler's flags.
template <FloatingScalar T>
struct Plain {
  using Convert = ToPlainAs<T>;
  T value = 0;
};

template <FloatingScalar A, FloatingScalar B>
using Wider = std::conditional_t<(scalar_traits<A>::digits < scalar_traits<B>::digits), B, A>;

template <FloatingScalar T>
Plain<T> rounded(const T& value) {
  if constexpr (std::floating_point<T>) {
    return {detail::unfused(value)};
  } else {
    return {value};
  }
}

template <FloatingScalar T>
Plain<T> operator-(const Plain<T>& a) {
  return {-a.value};
}

template <FloatingScalar A, FloatingScalar B, class T = Wider<A, B>>
Plain<T> operator+(const Plain<A>& a, const Plain<B>& b) {
  return {T(a.value) + T(b.value)};
}

template <FloatingScalar A, FloatingScalar B, class T = Wider<A, B>>
Plain<T> operator-(const Plain<A>& a, const Plain<B>& b) {
  return {T(a.value) - T(b.value)};
}

template <FloatingScalar A, FloatingScalar B, class T = Wider<A, B>>
Plain<T> operator*(const Plain<A>& a, const Plain<B>& b) {
  return rounded<T>(T(a.value) * T(b.value));
}

// Compilers turn division by a power of two into a product, which they could then fuse.
template <FloatingScalar A, FloatingScalar B, class T = Wider<A, B>>
Plain<T> operator/(const Plain<A>& a, const Plain<B>& b) {
  return rounded<T>(T(a.value) / T(b.value));
}

template <FloatingScalar T>
Plain<T> sqrt(const Plain<T>& a) {
  using std::sqrt;
  return {sqrt(a.value)};
}

/// Constants take the type of the term that they meet.
template <FloatingScalar T>
struct ToPlainAs {
  static constexpr bool divides = true;

  Plain<T> operator()(const Scalar auto& x) const { return {static_cast<T>(x)}; }
};

/// Inputs keep their own type. Integers become doubles.
struct ToPlain {
  template <Scalar T>
  auto operator()(const T& x) const {
    return ToPlainAs<std::conditional_t<FloatingScalar<T>, T, double>>{}(x);
  }
};

}  // namespace vernier::formula
