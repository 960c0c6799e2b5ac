#pragma once

// The types that coordinates can have, and how each enters the stages of evaluation.

#include <array>
#include <cmath>
#include <concepts>
#include <limits>
#include <type_traits>

#include <vernier/number/error.hpp>
#include <vernier/number/float_bits.hpp>
#include <vernier/number/fraction.hpp>

namespace vernier {

enum class ScalarKind { integer, rational, floating };

/// Describes a coordinate type. Every specialisation has `kind` and `digits` (significant bits).
/// For the exact stages it also has:
///
///   exact(x)        the value as a Dyadic or Fraction
///   nearest(x)      its nearest double
///
/// and, unless it is a WordScalar:
///
///   approximate(x)  a double within 4 roundings of it, or NaN
///   estimate(x)     an Estimate within 2^-97 of it, relatively, or an unknown one
///
/// A type whose digits lie elsewhere in memory may add `are_identical(a, b)` and `prefetch(x)`.
template <class T>
struct scalar_traits {};

template <class T>
concept Scalar = requires { scalar_traits<T>::kind; };

template <class T>
concept IntegerScalar = Scalar<T> && scalar_traits<T>::kind == ScalarKind::integer;

template <class T>
concept RationalScalar = Scalar<T> && scalar_traits<T>::kind == ScalarKind::rational;

template <class T>
concept FloatingScalar = Scalar<T> && scalar_traits<T>::kind == ScalarKind::floating;

/// Types whose every value is a double.
template <class T>
concept FitsDouble = FloatOrDouble<T> || (IntegerScalar<T> && scalar_traits<T>::digits <= 53);

template <class T>
concept BuiltInInteger = (std::integral<T> && !std::same_as<T, bool>) ||
                         std::same_as<T, formula::Int128> || std::same_as<T, formula::Uint128>;

/// Types that are one rounding away from a double, and are exactly two of them.
template <class T>
concept WordScalar = FitsDouble<T> || (BuiltInInteger<T> && sizeof(T) <= 8);

template <BuiltInInteger T>
struct scalar_traits<T> {
  static constexpr ScalarKind kind = ScalarKind::integer;
  static constexpr bool is_signed = static_cast<T>(-1) < T{1};
  static constexpr int digits = static_cast<int>(8 * sizeof(T)) - (is_signed ? 1 : 0);

  static formula::Dyadic exact(T x) {
    return formula::Dyadic(std::conditional_t<is_signed, formula::Int128, formula::Uint128>{x});
  }
  static double nearest(T x) { return static_cast<double>(x); }
  static double approximate(T x) { return nearest(x); }
  static formula::Estimate estimate(T x) { return formula::estimate_of(exact(x)); }
};

template <FloatOrDouble T>
struct scalar_traits<T> {
  static constexpr ScalarKind kind = ScalarKind::floating;
  static constexpr int digits = std::numeric_limits<T>::digits;

  static formula::Dyadic exact(T x) { return formula::Dyadic(nearest(x)); }
  static double nearest(T x) { return detail::widen(x); }
};

template <class T>
concept WideFloat =
    !std::is_array_v<T> && std::numeric_limits<T>::is_specialized &&
    !std::numeric_limits<T>::is_exact && !FloatOrDouble<T> && std::same_as<T, std::remove_cv_t<T>>;

/// `long double` and Boost's binary floats, for `policy::Epsilon` and audits of it.
template <WideFloat T>
struct scalar_traits<T> {
  static constexpr ScalarKind kind = ScalarKind::floating;
  static constexpr int digits = std::numeric_limits<T>::digits;

  static formula::Dyadic exact(const T& x) {
    using std::frexp;
    using std::isfinite;
    using std::ldexp;
    if (!isfinite(x)) detail::fail(detail::not_finite);
    int exponent = 0;
    T rest = frexp(x, &exponent);
    formula::Dyadic value;
    while (rest != 0) {
      rest = ldexp(rest, 32);
      exponent -= 32;
      const auto leading = static_cast<long long>(rest);
      rest -= static_cast<T>(leading);
      const std::array power{formula::Dyadic::Limb{1} << (exponent & 63)};
      value = value + (formula::Dyadic(formula::Int128{leading}) *
                       formula::Dyadic(Sign::positive, power, exponent >> 6));
    }
    return value;
  }
  static double nearest(const T& x) { return static_cast<double>(x); }
  static double approximate(const T& x) { return estimate(x).leading(); }
  static formula::Estimate estimate(const T& x) { return formula::estimate_of(exact(x)); }
};

namespace detail {

template <Scalar T>
bool is_finite(const T& x) {
  if constexpr (FloatingScalar<T>) {
    using std::isfinite;
    return isfinite(x);
  } else {
    return true;
  }
}

/// Whether two numbers are certainly equal. False proves nothing: Boost may leave 2/4 unreduced.
template <Scalar T>
bool are_identical(const T& a, const T& b) {
  if constexpr (requires { scalar_traits<T>::are_identical(a, b); }) {
    return scalar_traits<T>::are_identical(a, b);
  } else {
    return are_equal(a, b);
  }
}

}  // namespace detail

namespace formula {

struct ToExact {
  static constexpr bool divides = false;

  template <Scalar T>
  auto operator()(const T& x) const {
    return scalar_traits<T>::exact(x);
  }
};

}  // namespace formula
}  // namespace vernier
