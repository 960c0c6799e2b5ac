#include <vernier/number/fraction.hpp>

#include <algorithm>
#include <bit>

#include <vernier/number/error.hpp>

#include "number/limbs.hpp"

namespace vernier::formula {
namespace {

/// A positive number as `(bits + a fraction) * 2^exponent`; the fraction is nonzero if `inexact`.
struct Truncated {
  Mpz bits;
  std::int64_t exponent = 0;
  bool inexact = false;

  /// At least `length` and at most `length + 2` leading bits of |value|, with an even exponent.
  Truncated(const Fraction& value, std::int64_t length) {
    Mpz top(value.numerator);
    Mpz bottom(value.denominator);
    const auto size = [](Mpz& x) { return static_cast<std::int64_t>(mpz_sizeinbase(x.get(), 2)); };
    std::int64_t shift = length + size(bottom) - size(top);
    shift += shift & 1;
    Mpz& widened = shift < 0 ? bottom : top;
    mpz_mul_2exp(widened.get(), widened.get(), static_cast<mp_bitcnt_t>(std::abs(shift)));
    mpz_tdiv_qr(bits.get(), top.get(), top.get(), bottom.get());
    mpz_abs(bits.get(), bits.get());
    exponent = (64 * (value.numerator.scale() - value.denominator.scale())) - shift;
    inexact = mpz_sgn(top.get()) != 0;
  }

  void take_square_root() {
    Mpz remainder;
    mpz_sqrtrem(bits.get(), remainder.get(), bits.get());
    exponent /= 2;
    inexact = inexact || mpz_sgn(remainder.get()) != 0;
  }

  /// Needs 54 to 63 bits. It builds the double from integers, so no rounding mode can affect it.
  double nearest() {
    const std::uint64_t word = mpz_getlimbn(bits.get(), 0);
    const auto length = static_cast<std::int64_t>(std::bit_width(word));
    const std::int64_t last_place = std::max<std::int64_t>(exponent + length - 53, -1074);
    const std::int64_t dropped = last_place - exponent;
    if (dropped > length) return 0;
    if (last_place > 971) return std::numeric_limits<double>::infinity();
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    const std::uint64_t kept = word >> dropped;
    const bool past_half = (word & (half - 1)) != 0 || inexact;
    const bool round_up = (word & half) != 0 && (past_half || (kept & 1U) != 0);
    // The hidden bit, and any carry out of the significand, add to the exponent field.
    return std::bit_cast<double>((static_cast<std::uint64_t>(last_place + 1074) << 52U) + kept +
                                 (round_up ? 1 : 0));
  }
};

}  // namespace

Sign sign_of(const Fraction& value) {
  if (value.denominator.sign() == Sign::zero) detail::fail(detail::zero_divisor);
  return value.numerator.sign() * value.denominator.sign();
}

Sign compare_fractions(const Fraction& a, const Fraction& b) { return sign_of(a - b); }

Fraction to_signed_square(const Fraction& value) {
  return sign_of(value) == Sign::negative ? -(value * value) : value * value;
}

double nearest_double(const Fraction& value) {
  const Sign sign = sign_of(value);
  if (sign == Sign::zero) return 0;
  const double size = Truncated(value, 56).nearest();
  return sign == Sign::negative ? -size : size;
}

double nearest_root(const Fraction& radicand) {
  const Sign sign = sign_of(radicand);
  if (sign == Sign::negative) detail::fail("square root of a negative number");
  if (sign == Sign::zero) return 0;
  Truncated value(radicand, 112);
  value.take_square_root();
  return value.nearest();
}

Fraction add_reduced(const Fraction& a, const Fraction& b) {
  if (sign_of(a) == Sign::zero) return b;
  if (sign_of(b) == Sign::zero) return a;
  Mpz a_rest(a.denominator);
  Mpz b_rest(b.denominator);
  Mpz shared;
  mpz_gcd(shared.get(), a_rest.get(), b_rest.get());
  mpz_divexact(a_rest.get(), a_rest.get(), shared.get());
  mpz_divexact(b_rest.get(), b_rest.get(), shared.get());
  const Dyadic a_factor = to_dyadic(b_rest.get(), -a.denominator.scale());
  const Dyadic b_factor = to_dyadic(a_rest.get(), -b.denominator.scale());
  return {a.numerator * a_factor + b.numerator * b_factor, a.denominator * a_factor};
}

Estimate estimate_of(const Dyadic& value) {
  if (value.sign() == Sign::zero) return {0, 0, 0};
  LeadingBits bits = leading_bits(value.magnitude());
  bits.exponent += 64 * value.scale();
  return scaled(value.sign(), bits);
}

}  // namespace vernier::formula
