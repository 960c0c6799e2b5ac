#pragma once

#include <algorithm>
#include <cmath>

#include <vernier/number/estimate.hpp>
#include <vernier/number/filtered.hpp>
#include <vernier/number/vec.hpp>

namespace vernier::formula {

/// `lanes` is for a loop that the compiler is to turn into vector code, in a file that is compiled
/// without contraction. It leaves out the tricks for scalar code, which would stop that.
enum class Code : bool { scalar, lanes };

template <Code C>
struct ToDoubleWordIn;
using ToDoubleWord = ToDoubleWordIn<Code::scalar>;

/// Negative zero, because the compiler may drop an addition of it.
inline constexpr double nothing_lost = -0.0;

/// The second stage: the filter's value, and a second double that tracks its rounding error. With
/// R roundings (docs/exactness.md):
///
///   |high.value + low - true value| <= (R^2 + R) * unit_roundoff^2 * magnitude, to first order.
///
/// No bound can prove a zero or a tie, so `lost` is zero only if every operation was error-free.
/// A first evaluation does not read it, and the compiler drops the work for it.
template <int Roundings, bool HasProduct, Code C = Code::scalar>
struct DoubleWord {
  using Convert = ToDoubleWordIn<C>;
  using High = Filtered<Roundings, HasProduct>;

  static constexpr double relative_error =
      Roundings * (Roundings + 1.0) * unit_roundoff * unit_roundoff;

  High high;
  double low = 0;
  double lost = nothing_lost;

  [[nodiscard]] double value() const { return high.value + low; }
  [[nodiscard]] bool is_error_free() const { return lost == 0 && std::isfinite(value()); }

  [[nodiscard]] Verdict sign() const { return high.sign_beyond(value(), relative_error); }

  [[nodiscard]] Verdict sign_using_error_free() const {
    return is_error_free() ? to_verdict(detail::order_of(value(), 0.0)) : sign();
  }

  [[nodiscard]] Estimate estimate(bool use_error_free) const {
    const double bound = relative_error * High::slack * high.magnitude + underflow_guard;
    return Estimate::of_sum(high.value, low, use_error_free && lost == 0 ? 0 : bound);
  }
};

template <Code C = Code::scalar, int R, bool U>
DoubleWord<R, U, C> double_word(const Filtered<R, U>& high, double low, double lost) {
  return {high, low, lost};
}

template <int R, bool U, Code C>
DoubleWord<R, U, C> operator-(const DoubleWord<R, U, C>& a) {
  return {-a.high, -a.low, a.lost};
}

template <int RA, bool UA, int RB, bool UB, Code C>
auto operator+(const DoubleWord<RA, UA, C>& a, const DoubleWord<RB, UB, C>& b) {
  const double rounding = split_sum(a.high.value, b.high.value).low;
  if constexpr (RA + RB == 0) {
    return double_word<C>(a.high + b.high, rounding, nothing_lost);
  } else {
    const Split lows = split_sum(a.low, b.low);
    const Split low = split_sum(lows.high, rounding);
    return double_word<C>(a.high + b.high, low.high,
                          (a.lost + b.lost) + (std::fabs(lows.low) + std::fabs(low.low)));
  }
}

template <int RA, bool UA, int RB, bool UB, Code C>
auto operator-(const DoubleWord<RA, UA, C>& a, const DoubleWord<RB, UB, C>& b) {
  return a + -b;
}

/// Nearly every formula begins with differences of input points, so both axes go at once.
inline auto operator-(const Vec<DoubleWord<0, false>, DoubleWord<0, false>>& a,
                      const Vec<DoubleWord<0, false>, DoubleWord<0, false>>& b) {
  const auto [high, low] = split_sum(DoublePair{a.x.high.value, a.y.high.value},
                                     -DoublePair{b.x.high.value, b.y.high.value});
  using Difference = DoubleWord<1, false>;
  return vec(Difference{{high[0], std::fabs(high[0])}, low[0]},
             Difference{{high[1], std::fabs(high[1])}, low[1]});
}

template <int RA, bool UA, int RB, bool UB, Code C>
auto operator*(const DoubleWord<RA, UA, C>& a, const DoubleWord<RB, UB, C>& b) {
  const Split product = split_product<(C == Code::scalar)>(a.high.value, b.high.value);
  auto high = a.high * b.high;
  high.value = product.high;
  double low = product.low;
  if constexpr (RA > 0) low = __builtin_fma(a.low, b.high.value, low);
  if constexpr (RB > 0) low = __builtin_fma(a.high.value, b.low, low);

  // Nothing is lost if both factors are single words and there is no underflow, or if one is zero.
  const double a_tail = a.lost + std::fabs(a.low);
  const double b_tail = b.lost + std::fabs(b.low);
  const double lost = std::max(a_tail + b_tail, underflow_guard - std::fabs(product.high));
  const double smaller =
      std::min(a_tail + std::fabs(a.high.value), b_tail + std::fabs(b.high.value));
  return double_word<C>(high, low, std::min(lost, smaller));
}

template <Code C>
struct ToDoubleWordIn {
  static constexpr bool divides = false;

  template <Scalar T>
  auto operator()(const T& x) const {
    if constexpr (FitsDouble<T>) {
      return double_word<C>(ToFilteredIn<Environment::standard>{}(x), 0, nothing_lost);
    } else if constexpr (WordScalar<T>) {
      const T tail = x & T{0x7FF};  // what is left has 53 bits at most
      const Split sum = split_sum(static_cast<double>(x - tail), static_cast<double>(tail));
      return DoubleWord<1, false, C>{{sum.high, std::fabs(sum.high)}, sum.low};
    } else {
      // 23 * 24 squared roundoffs are more than the 2^-97 that the traits allow.
      const Estimate value = scalar_traits<T>::estimate(x);
      const double high = value.leading();
      return DoubleWord<23, false, C>{{high, std::fabs(high)}, value.low, value.error};
    }
  }
};

}  // namespace vernier::formula
