#pragma once

// The cross product of nearly parallel vectors cancels 53 of the second stage's 106 bits. That
// leaves enough for its sign, but too few to round a quotient. A third word restores them.

#include <cmath>
#include <concepts>

#include <vernier/number/double_word.hpp>
#include <vernier/number/vec.hpp>

namespace vernier::formula {

/// The difference of two doubles. Its two words are exact.
using ExactPair = DoubleWord<1, false>;

/// With u the unit roundoff and m = |high|: |middle| <= 3 u m and |low| <= 8 u^2 m, and the sum of
/// the three is within 40 u^3 m of the true value.
struct TripleWord {
  double high;
  double middle;
  double low;
};

inline TripleWord triple_product(const ExactPair& a, const ExactPair& b) {
  const Split leading = split_product(a.high.value, b.high.value);
  const Split left = split_product(a.high.value, b.low);
  const Split right = split_product(a.low, b.high.value);
  const Split sides = split_sum(left.high, right.high);
  const Split middle = split_sum(sides.high, leading.low);
  return {leading.high, middle.high,
          (left.low + right.low) + (sides.low + middle.low) + (a.low * b.low)};
}

/// `cross`, for a formula that is rounded.
template <AnyVec U, AnyVec V>
auto sharp_cross(const U& u, const V& v) {
  auto result = cross(u, v);
  if constexpr (std::same_as<U, Vec<ExactPair, ExactPair>> && std::same_as<U, V>) {
    const double size = result.high.magnitude;
    if (std::fabs(result.high.value) < 0x1p-20 * size) [[unlikely]] {
      const TripleWord p = triple_product(u.x, v.y);
      const TripleWord q = triple_product(u.y, v.x);
      const Split middle = split_sum(p.middle, -q.middle);
      const Split sum = split_sum(p.high - q.high, middle.high);  // exact by Sterbenz's lemma
      // The error is at most u^2 |sum| + 70 u^3 size. The type's four roundings allow 20 u^2 times
      // the magnitude, so 32 u size is enough to cover the second term.
      result.high.value = sum.high;
      result.high.magnitude = std::fabs(sum.high) + (32 * unit_roundoff * size);
      result.low = sum.low + (middle.low + (p.low - q.low));
      result.lost += std::fabs(middle.low);  // if nothing was lost, there are no third words
    }
  }
  return result;
}

}  // namespace vernier::formula
