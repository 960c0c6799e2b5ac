#pragma once

// Conversions and comparisons that read the bits of a float. The processor's own treat a subnormal
// operand as zero if the host process has set denormals-are-zero.

#include <bit>
#include <concepts>
#include <cstdint>

#include <vernier/number/sign.hpp>

namespace vernier {

template <class T>
concept FloatOrDouble = std::same_as<T, float> || std::same_as<T, double>;

namespace detail {

inline std::int32_t to_bits(float x) { return std::bit_cast<std::int32_t>(x); }
inline std::int64_t to_bits(double x) { return std::bit_cast<std::int64_t>(x); }

/// The same value as a double.
inline double widen(double x) { return x; }
inline double widen(float x) {
  const std::int32_t magnitude = to_bits(x) & INT32_MAX;
  if (magnitude > 0 && magnitude < 0x800000) [[unlikely]] {
    return magnitude * (to_bits(x) < 0 ? -0x1p-149 : 0x1p-149);
  }
  return static_cast<double>(x);
}

/// An integer that is ordered as the values other than NaN are, and is 0 for both zeros.
template <FloatOrDouble T>
auto to_ordered_bits(T x) {
  const auto bits = to_bits(x);
  const auto sign_mask = bits >> ((8 * sizeof(T)) - 1);
  return ((bits & ~to_bits(T{-0.0})) ^ sign_mask) - sign_mask;
}

/// `a == b` in any floating-point environment.
template <std::equality_comparable T>
constexpr bool are_equal(const T& a, const T& b) {
  if constexpr (FloatOrDouble<T>) {
    if !consteval {
      return a == b && to_ordered_bits(a) == to_ordered_bits(b);
    }
  }
  return a == b;
}

/// The sign of `a - b` in any floating-point environment. Neither may be NaN.
template <LessThanComparable T>
Sign compare_numbers(const T& a, const T& b) {
  if constexpr (FloatOrDouble<T>) {
    return order_of(to_ordered_bits(a), to_ordered_bits(b));
  } else {
    return order_of(a, b);
  }
}

}  // namespace detail
}  // namespace vernier
