#pragma once

#include <utility>

namespace vernier {

/// The answer of a predicate. It converts to -1, 0 or +1 with `static_cast<int>`.
enum class Sign : int { negative = -1, zero = 0, positive = 1 };

constexpr Sign operator-(Sign sign) { return static_cast<Sign>(-std::to_underlying(sign)); }

constexpr Sign operator*(Sign a, Sign b) {
  return static_cast<Sign>(std::to_underlying(a) * std::to_underlying(b));
}

namespace detail {

template <class T>
concept LessThanComparable = requires(const T& a) { a < a; };

/// The sign of `a - b`, without computing it. Zero if either is NaN.
template <LessThanComparable T>
constexpr Sign order_of(const T& a, const T& b) {
  return static_cast<Sign>(static_cast<int>(b < a) - static_cast<int>(a < b));
}

}  // namespace detail
}  // namespace vernier
