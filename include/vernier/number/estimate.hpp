#pragma once

// A real number known to about 100 bits, and the test of whether that settles its nearest double.
// docs/exactness.md derives the bounds.

#include <cmath>
#include <limits>

#include <vernier/number/float_environment.hpp>

namespace vernier::formula {

inline constexpr double unit_roundoff = 0x1p-53;

/// Added to magnitudes to pay for underflow. Above it, the error of a product is itself a double.
inline constexpr double underflow_guard = 0x1p-900;

/// A rounded result and its rounding error: together they are exact.
template <std::copyable T = double>
struct Split {
  T high;
  T low;
};

/// Knuth's two-sum, of doubles or vectors of them. Exact unless it overflows.
template <std::copyable T>
Split<T> split_sum(T a, T b) {
  const T sum = a + b;
  const T b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// Exact if the product is finite and at least `underflow_guard` in size.
template <bool MayContract = true>
Split<> split_product(double a, double b) {
  const double product = MayContract ? detail::unfused(a * b) : a * b;
  return {product, __builtin_fma(a, b, -product)};
}

/// The true value is within `error` of `high + low`, and `high` is that sum rounded. The error is
/// zero or at least `underflow_guard`. A NaN in any member means that nothing is known.
struct Estimate {
  double high;
  double low;
  double error;

  static Estimate of_sum(double a, double b, double error) {
    const Split sum = split_sum(a, b);
    return {sum.high, sum.low, error};
  }
  static Estimate unknown() { return {0, 0, std::numeric_limits<double>::quiet_NaN()}; }

  /// `high`, or NaN if nothing is known.
  [[nodiscard]] double leading() const { return std::isnan(error) ? error : high; }
  [[nodiscard]] bool is_zero() const { return high == 0 && error == 0; }
  [[nodiscard]] bool is_clear_of_zero() const { return std::fabs(high) > 4 * error; }

  /// The nearest double to the true value, if every value in the error interval has the same one.
  /// Otherwise NaN.
  [[nodiscard]] double nearest() const {
    const double reach = error == 0 ? 0 : error + 0x1p-50 * (std::fabs(low) + error);
    if (high + (low + reach) == high && high + (low - reach) == high && std::isfinite(high)) {
      return high + 0.0;  // -0 becomes +0
    }
    return std::numeric_limits<double>::quiet_NaN();
  }
};

inline Estimate quotient(const Estimate& a, const Estimate& b) {
  if (!b.is_clear_of_zero() || !std::isfinite(b.high)) return Estimate::unknown();
  if (a.is_zero()) return a;
  const double high = a.high / b.high;
  const double remainder = __builtin_fma(-high, b.high, a.high);
  const double low = (__builtin_fma(-high, b.low, remainder) + a.low) / b.high;
  // A quotient without remainder is exact. It alone can be halfway between two doubles.
  if (a.error == 0 && b.error == 0 && b.low == 0 && remainder == 0 &&
      std::fabs(a.low) >= underflow_guard && __builtin_fma(-low, b.high, a.low) == 0) {
    return Estimate::of_sum(high, low, 0);
  }
  const double inherited = a.error + std::fabs(high) * b.error + underflow_guard;
  return Estimate::of_sum(
      high, low, 2 * inherited / std::fabs(b.high) + 0x1p-100 * std::fabs(high) + underflow_guard);
}

inline Estimate square_root(const Estimate& a) {
  if (a.is_zero()) return a;
  if (!a.is_clear_of_zero() || a.high < 0) return Estimate::unknown();
  const double high = std::sqrt(a.high);
  const double low = (__builtin_fma(-high, high, a.high) + a.low) / (2 * high);
  return Estimate::of_sum(high, low, (a.error + underflow_guard) / high + 0x1p-100 * high);
}

}  // namespace vernier::formula
