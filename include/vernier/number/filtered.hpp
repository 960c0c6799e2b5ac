#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include <vernier/number/estimate.hpp>
#include <vernier/number/scalar.hpp>
#include <vernier/number/vec.hpp>
#include <vernier/number/verdict.hpp>

namespace vernier::formula {

/// The floating-point environment that a bound holds in: rounding to nearest with gradual
/// underflow, or any rounding mode with or without flush-to-zero.
enum class Environment : bool { standard, any };

template <Environment E>
struct ToFilteredIn;
/// The first stage runs in the caller's environment, since reading that would cost more than it.
using ToFiltered = ToFilteredIn<Environment::any>;

/// In any environment, this is added to the magnitude of every factor. It bounds a flushed
/// subnormal, and keeps a product large if directed rounding has turned an overflow into DBL_MAX.
inline constexpr double factor_guard = 0x1p-400;
/// In any environment, values and factors must be below this, which such a product exceeds.
inline constexpr double range_limit = 0x1p560;

/// Two doubles in one register, on any processor.
using DoublePair [[gnu::vector_size(2 * sizeof(double))]] = double;

inline DoublePair clear_signs(DoublePair pair) {
  using Bits [[gnu::vector_size(sizeof(DoublePair))]] = std::int64_t;
  return std::bit_cast<DoublePair>(std::bit_cast<Bits>(pair) & INT64_MAX);
}

/// The first stage: a double, and the magnitude that its rounding error scales with. The type
/// counts the roundings, so the compiler derives the bound (docs/exactness.md):
///
///   |value - true value| <= relative_error * magnitude, to first order.
///
/// `HasProduct` says that the term may have lost something to underflow, so `magnitude_as_factor()`
/// adds a guard before a multiplication amplifies that. Fusing a product into a sum only removes a
/// rounding, so the bound holds whatever the compiler contracts.
template <int Roundings, bool HasProduct, Environment E = Environment::standard>
struct Filtered {
  using Convert = ToFilteredIn<E>;

  /// Directed rounding doubles each error.
  static constexpr double relative_error =
      Roundings * (E == Environment::any ? 2 : 1) * unit_roundoff;
  /// Covers the higher-order terms and the rounding of the magnitude itself.
  static constexpr double slack = 1 + 0x1p-30;
  /// An input, or a sum of two: the magnitude is |value|.
  static constexpr bool is_leaf = Roundings <= 1 && !HasProduct;

  double value = 0;
  double magnitude = 0;
  /// True only for a difference of equal inputs, and sums and multiples of those. It settles
  /// axis-parallel edges and repeated points, and is computed only if the bound fails.
  bool vanishes = false;
  /// The sum of the magnitudes of the factors that are products themselves. The compiler drops an
  /// addition of -0.
  double nested_magnitude = -0.0;

  [[nodiscard]] double magnitude_as_factor() const {
    if constexpr (E == Environment::any) return magnitude + factor_guard;
    // The slack makes the magnitude overflow no later than a fused value does.
    return HasProduct ? magnitude * slack + underflow_guard : magnitude;
  }

  [[nodiscard]] double nested_magnitude_as_factor() const {
    return HasProduct ? nested_magnitude + magnitude : nested_magnitude;
  }

  /// The sign, if the bound proves it. Undecided for NaN and infinity.
  [[nodiscard]] Verdict sign() const {
    const Verdict verdict = sign_beyond(value, relative_error);
    if (verdict != Verdict::undecided && is_in_range()) [[likely]]
      return verdict;
    return vanishes && std::fabs(value) <= 0 ? Verdict::zero : Verdict::undecided;
  }

  [[nodiscard]] Verdict sign_beyond(double estimate, double error_ratio) const {
    // The guards on its factors already keep the magnitude of a product far above underflow.
    constexpr double guard = E == Environment::any && HasProduct ? -0.0 : underflow_guard;
    if (std::fabs(estimate) > error_ratio * slack * magnitude + guard) [[likely]] {
      return static_cast<Verdict>((detail::to_bits(estimate) >> 63) | 1);
    }
    return Verdict::undecided;
  }

 private:
  /// The bits of `value` are needed for its sign anyway, so they are compared as integers.
  [[nodiscard]] bool is_in_range() const {
    const auto unsigned_bits = [](double x) { return std::bit_cast<std::uint64_t>(x) << 1U; };
    return E == Environment::standard ||
           (unsigned_bits(value) < unsigned_bits(range_limit) && nested_magnitude < range_limit);
  }
};

template <int R, bool U, Environment E>
Filtered<R, U, E> operator-(const Filtered<R, U, E>& a) {
  return {-a.value, a.magnitude, a.vanishes, a.nested_magnitude};
}

template <int RA, bool UA, int RB, bool UB, Environment E>
Filtered<(RA > RB ? RA : RB) + 1, UA || UB, E> operator+(const Filtered<RA, UA, E>& a,
                                                         const Filtered<RB, UB, E>& b) {
  const double value = a.value + b.value;
  // Exact operands bring no error of their own. On map coordinates |a| + |b| would be useless.
  if constexpr (RA + RB == 0) {
    // A flushed sum is zero too, so only the bits show that the operands cancel.
    return {value, std::fabs(value), detail::to_bits(a.value) == detail::to_bits(-b.value)};
  } else {
    return {value, a.magnitude + b.magnitude, static_cast<bool>(a.vanishes & b.vanishes),
            a.nested_magnitude + b.nested_magnitude};
  }
}

template <int RA, bool UA, int RB, bool UB, Environment E>
auto operator-(const Filtered<RA, UA, E>& a, const Filtered<RB, UB, E>& b) {
  return a + -b;
}

template <int RA, bool UA, int RB, bool UB, Environment E>
Filtered<RA + RB + 1, true, E> operator*(const Filtered<RA, UA, E>& a,
                                         const Filtered<RB, UB, E>& b) {
  const double value = a.value * b.value;
  const bool vanishes = a.vanishes | b.vanishes;
  if constexpr (E == Environment::any) {
    // For a square, a^2 + g^2 is at least half of (|a| + g)^2, which is all the guard that it
    // needs.
    const bool is_leaf_square = a.is_leaf && static_cast<const void*>(&a) == &b;
    const double magnitude = is_leaf_square ? value + (factor_guard * factor_guard)
                                            : a.magnitude_as_factor() * b.magnitude_as_factor();
    return {value, magnitude, vanishes,
            a.nested_magnitude_as_factor() + b.nested_magnitude_as_factor()};
  } else if constexpr (Filtered<RA, UA>::is_leaf && Filtered<RB, UB>::is_leaf) {
    return {value, std::fabs(value), vanishes};
  } else {
    return {value, a.magnitude_as_factor() * b.magnitude_as_factor(), vanishes};
  }
}

// Orientation is the cross product of two differences. Computing both axes in one register pays
// for the guards. The types and the other members come from the scalar operators.

using FilteredInput = Filtered<0, false, Environment::any>;
using FilteredDifference = Filtered<1, false, Environment::any>;

inline auto operator-(const Vec<FilteredInput, FilteredInput>& a,
                      const Vec<FilteredInput, FilteredInput>& b) {
  auto result = vec(a.x - b.x, a.y - b.y);
  const DoublePair values = DoublePair{a.x.value, a.y.value} - DoublePair{b.x.value, b.y.value};
  const DoublePair magnitudes = clear_signs(values);
  result.x.value = values[0];
  result.y.value = values[1];
  result.x.magnitude = magnitudes[0];
  result.y.magnitude = magnitudes[1];
  return result;
}

inline auto cross(const Vec<FilteredDifference, FilteredDifference>& a,
                  const Vec<FilteredDifference, FilteredDifference>& b) {
  auto result = a.x * b.y - a.y * b.x;
  const DoublePair u{a.x.value, a.y.value};
  const DoublePair v{b.y.value, b.x.value};
  const DoublePair values = u * v;
  const DoublePair magnitudes = (clear_signs(u) + factor_guard) * (clear_signs(v) + factor_guard);
  result.value = values[0] - values[1];
  result.magnitude = magnitudes[0] + magnitudes[1];
  return result;
}

template <Environment E>
struct ToFilteredIn {
  static constexpr bool divides = false;

  template <Scalar T>
  auto operator()(const T& x) const {
    if constexpr (WordScalar<T>) {
      const double value = scalar_traits<T>::nearest(x);
      return Filtered<(FitsDouble<T> ? 0 : 1), false, E>{value, std::fabs(value)};
    } else {
      const double value = scalar_traits<T>::approximate(x);
      return Filtered<4, false, E>{value, std::fabs(value)};
    }
  }
};

}  // namespace vernier::formula
