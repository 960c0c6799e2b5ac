#include <vernier/number/rational.hpp>

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include <vernier/number/stop_polling.hpp>

#include "number/limbs.hpp"

namespace vernier {
namespace {

using formula::Estimate;

mpz_srcptr numerator_of(const Rational& x) { return mpq_numref(x.backend().data()); }
mpz_srcptr denominator_of(const Rational& x) { return mpq_denref(x.backend().data()); }

Sign sign_of(mpz_srcptr x) { return static_cast<Sign>(mpz_sgn(x)); }

/// A nonzero integer as `value * 2^exponent`, cut to 63 bits and rounded once.
struct LeadingWord {
  double value;
  std::int64_t exponent;
};

LeadingWord leading_word(mpz_srcptr x) {
  const std::span limbs = formula::magnitude_of(x);
  const int zeros = std::countl_zero(limbs.back());
  const formula::Uint128 top =
      (formula::Uint128{limbs.back()} << 64U) | (limbs.size() > 1 ? limbs[limbs.size() - 2] : 0);
  return {static_cast<double>(static_cast<std::int64_t>((top << zeros) >> 65U)),
          (64 * std::ssize(limbs)) - zeros - 63};
}

/// `sign * top / bottom` to a little over three roundings, or NaN far from 1.
double approximate_ratio(Sign sign, LeadingWord top, LeadingWord bottom) {
  const formula::LeadingBits bits{{top.value / bottom.value, 0, 0}, top.exponent - bottom.exponent};
  return scaled(sign, bits).leading();
}

/// Nearly all decimals are quotients of two of these.
bool is_double(mpz_srcptr x) { return mpz_size(x) <= 1 && mpz_getlimbn(x, 0) >> 53U == 0; }

double small_to_double(mpz_srcptr x) {
  return static_cast<double>(static_cast<std::int64_t>(mpz_getlimbn(x, 0)) * mpz_sgn(x));
}

VERNIER_WITH_FMA Estimate quotient_with_fma(const Estimate& a, const Estimate& b) {
  return quotient(a, b);
}

template <Scalar T>
double nearest_by_stages(const T& value) {
  const DefaultFloatEnvironment environment;
  const double nearest = scalar_traits<T>::estimate(value).nearest();
  if (!std::isnan(nearest)) return nearest;
  return formula::nearest_double(formula::to_fraction(scalar_traits<T>::exact(value)));
}

}  // namespace

formula::Dyadic scalar_traits<BigInt>::exact(const BigInt& x) {
  return formula::to_dyadic(x.backend().data());
}

double scalar_traits<BigInt>::approximate(const BigInt& x) {
  mpz_srcptr value = x.backend().data();
  if (is_double(value)) return small_to_double(value);
  return approximate_ratio(sign_of(value), leading_word(value), {0x1p62, -62});
}

Estimate scalar_traits<BigInt>::estimate(const BigInt& x) {
  mpz_srcptr value = x.backend().data();
  if (x.is_zero()) return {0, 0, 0};
  return scaled(sign_of(value), formula::leading_bits(formula::magnitude_of(value)));
}

formula::Fraction scalar_traits<Rational>::exact(const Rational& x) {
  return {formula::to_dyadic(numerator_of(x)), formula::to_dyadic(denominator_of(x))};
}

double scalar_traits<Rational>::approximate(const Rational& x) {
  mpz_srcptr top = numerator_of(x);
  mpz_srcptr bottom = denominator_of(x);
  if (is_double(top) && is_double(bottom)) return small_to_double(top) / small_to_double(bottom);
  return x.is_zero() ? 0 : approximate_ratio(sign_of(top), leading_word(top), leading_word(bottom));
}

Estimate scalar_traits<Rational>::estimate(const Rational& x) {
  if (x.is_zero()) return {0, 0, 0};
  formula::LeadingBits top = formula::leading_bits(formula::magnitude_of(numerator_of(x)));
  const formula::LeadingBits bottom =
      formula::leading_bits(formula::magnitude_of(denominator_of(x)));
  top.exponent -= bottom.exponent;
  const Estimate& divisor = bottom.estimate;
  if (divisor.high != 1 || divisor.low != 0 || divisor.error != 0) {
    top.estimate = detail::has_fma() ? quotient_with_fma(top.estimate, divisor)
                                     : quotient(top.estimate, divisor);
  }
  return scaled(sign_of(numerator_of(x)), top);
}

double to_double(const Rational& value) { return nearest_by_stages(value); }

double to_double(const BigInt& value) { return nearest_by_stages(value); }

double sqrt_to_double(const Rational& value) {
  return formula::nearest_root(scalar_traits<Rational>::exact(value));
}

Rational to_rational(const formula::Fraction& value) {
  detail::poll_stop();
  Rational result;
  if (formula::sign_of(value) == Sign::zero) return result;
  mpq_ptr raw = result.backend().data();
  mpz_swap(mpq_numref(raw), formula::Mpz(value.numerator).get());
  mpz_swap(mpq_denref(raw), formula::Mpz(value.denominator).get());
  const std::int64_t shift = 64 * (value.numerator.scale() - value.denominator.scale());
  mpz_ptr widened = shift < 0 ? mpq_denref(raw) : mpq_numref(raw);
  mpz_mul_2exp(widened, widened, static_cast<mp_bitcnt_t>(std::abs(shift)));
  mpq_canonicalize(raw);
  return result;
}

}  // namespace vernier
