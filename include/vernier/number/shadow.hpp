#pragma once

#include <cmath>

#include <vernier/number/estimate.hpp>
#include <vernier/number/scalar.hpp>

namespace vernier {
namespace detail {

/// Stands in for a long number, which must outlive it. It holds what the floating-point stages
/// read, so an algorithm that moves and compares numbers many times converts each once, copies
/// none, and seldom follows the pointer.
template <Scalar T>
class Shadow {
 public:
  Shadow() = default;

  explicit Shadow(const T& number)
      : estimate_(scalar_traits<T>::estimate(number)), number_(&number) {
    if (std::isnan(estimate_.nearest())) [[unlikely]] {
      estimate_ = formula::Estimate::unknown();
      estimate_.high = scalar_traits<T>::nearest(number);
    }
  }

  [[nodiscard]] const T& number() const { return *number_; }
  [[nodiscard]] double nearest() const { return estimate_.high; }
  [[nodiscard]] const formula::Estimate& estimate() const { return estimate_; }

  // Correct rounding never reverses two numbers.
  friend bool operator==(const Shadow& a, const Shadow& b) {
    return a.nearest() == b.nearest() &&
           (are_identical(a.number(), b.number()) || a.number() == b.number());
  }
  friend bool operator<(const Shadow& a, const Shadow& b) {
    if (a.nearest() != b.nearest()) return a.nearest() < b.nearest();
    return !are_identical(a.number(), b.number()) && a.number() < b.number();
  }

 private:
  formula::Estimate estimate_{};
  const T* number_ = nullptr;
};

}  // namespace detail

template <Scalar T>
struct scalar_traits<detail::Shadow<T>> {
  static constexpr ScalarKind kind = scalar_traits<T>::kind;
  static constexpr int digits = scalar_traits<T>::digits;

  static auto exact(const detail::Shadow<T>& x) { return scalar_traits<T>::exact(x.number()); }
  static double nearest(const detail::Shadow<T>& x) { return x.nearest(); }
  static double approximate(const detail::Shadow<T>& x) { return x.estimate().leading(); }
  static formula::Estimate estimate(const detail::Shadow<T>& x) { return x.estimate(); }
};

}  // namespace vernier
