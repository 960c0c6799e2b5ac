#pragma once

// Rounds what no error bound can: ties, zeros and results that cancel almost to nothing. Decimal
// data is full of them. An estimate gives the leading bits of a result, and arithmetic that wraps
// round gives its last 128. Where the two meet, all are known (docs/exactness.md).

#include <bit>
#include <cstdint>

#include <vernier/number/dyadic.hpp>
#include <vernier/number/estimate.hpp>
#include <vernier/number/scalar.hpp>

namespace vernier::formula {

struct ToLowBits;

/// An integer times 2^exponent, of which `bits` is the integer modulo 2^128.
struct LowBits {
  using Convert = ToLowBits;

  /// Zero is a multiple of every power. This one never makes a sum finer.
  static constexpr std::int64_t exponent_of_zero = 4096;
  /// So fine that no estimate reaches down to the bits, which are then never read.
  static constexpr std::int64_t exponent_of_unknown = -(std::int64_t{1} << 40);

  Uint128 bits = 0;
  std::int64_t exponent = exponent_of_zero;

  friend LowBits operator-(const LowBits& a) { return {-a.bits, a.exponent}; }
  friend LowBits operator+(const LowBits& a, const LowBits& b) {
    const std::int64_t finer = a.exponent < b.exponent ? a.exponent : b.exponent;
    return {a.bits_from(finer) + b.bits_from(finer), finer};
  }
  friend LowBits operator-(const LowBits& a, const LowBits& b) { return a + -b; }
  friend LowBits operator*(const LowBits& a, const LowBits& b) {
    return {a.bits * b.bits, a.exponent + b.exponent};
  }

 private:
  [[nodiscard]] Uint128 bits_from(std::int64_t finer) const {
    return exponent - finer < 128 ? bits << (exponent - finer) : 0;
  }
};

struct ToLowBits {
  static constexpr bool divides = false;

  template <Scalar T>
  LowBits operator()(const T& x) const {
    if constexpr (BuiltInInteger<T>) {
      return {static_cast<Uint128>(x), 0};
    } else if constexpr (FloatOrDouble<T>) {
      const auto word = std::bit_cast<std::uint64_t>(static_cast<double>(x));
      const auto biased = static_cast<std::int64_t>((word >> 52) & 0x7FF);
      constexpr std::uint64_t leading = std::uint64_t{1} << 52;
      const std::uint64_t significand = (word & (leading - 1)) | (biased == 0 ? 0 : leading);
      if (significand == 0) return {};
      const int zeros = std::countr_zero(significand);
      const auto odd = static_cast<std::int64_t>(significand >> zeros);
      return {static_cast<Uint128>(x < 0 ? -odd : odd), (biased == 0 ? 1 : biased) - 1075 + zeros};
    } else {
      return {0, LowBits::exponent_of_unknown};
    }
  }
};

/// What the double words know of a result: a quotient, or the root of one.
struct EstimatedParts {
  Estimate numerator;
  Estimate denominator;
  bool is_root = false;
};

/// The nearest double to the result, or NaN if its parts are too long for their bits to meet.
double nearest_by_low_bits(const EstimatedParts& parts, const LowBits& numerator,
                           const LowBits& denominator);

}  // namespace vernier::formula
