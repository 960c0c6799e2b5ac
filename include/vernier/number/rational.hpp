#pragma once

// Big integers and rationals as coordinates. The only library header that includes Boost and GMP.

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <vernier/number/boost_gmp.hpp>
#include <vernier/number/fraction.hpp>
#include <vernier/number/scalar.hpp>

namespace vernier {

// Expression templates are off, because they dangle under `auto`.
using BigInt =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;
using Rational = boost::multiprecision::number<boost::multiprecision::gmp_rational,
                                               boost::multiprecision::et_off>;

/// The nearest double, ties to even; infinite beyond the range. Boost's own conversion may
/// truncate.
double to_double(const Rational& value);
double to_double(const BigInt& value);

/// The nearest double to the true square root. Throws Error for a negative value.
double sqrt_to_double(const Rational& value);

/// In lowest terms. Throws Error if the denominator is zero.
Rational to_rational(const formula::Fraction& value);

/// `parse_rational` refuses more digits or a larger exponent than this, rather than run for hours.
inline constexpr int max_parsed_digits = 100'000;
inline constexpr int max_parsed_exponent = 100'000;

/// Reads `-12`, `0.1`, `+.5e-3` or `2/4` exactly and in lowest terms. Leading zeros are decimal.
/// Throws Error for anything else, white space included.
Rational parse_rational(std::string_view text);

/// "p/q", or "p" for a whole number.
std::string to_string(const Rational& value);

/// The decimal that spells the value exactly, without an exponent, if there is one.
std::optional<std::string> to_decimal(const Rational& value);

template <>
struct scalar_traits<BigInt> {
  static constexpr ScalarKind kind = ScalarKind::integer;
  static constexpr int digits = std::numeric_limits<int>::max();

  static formula::Dyadic exact(const BigInt& x);
  static double nearest(const BigInt& x) { return to_double(x); }
  static double approximate(const BigInt& x);
  static formula::Estimate estimate(const BigInt& x);
};

template <>
struct scalar_traits<Rational> {
  static constexpr ScalarKind kind = ScalarKind::rational;
  static constexpr int digits = std::numeric_limits<int>::max();

  static formula::Fraction exact(const Rational& x);
  static double nearest(const Rational& x) { return to_double(x); }
  static double approximate(const Rational& x);
  static formula::Estimate estimate(const Rational& x);

  static bool are_identical(const Rational& a, const Rational& b) {
    return mpq_equal(a.backend().data(), b.backend().data()) != 0;
  }
  static void prefetch(const Rational& x) {
    __builtin_prefetch(mpq_numref(x.backend().data())->_mp_d);
    __builtin_prefetch(mpq_denref(x.backend().data())->_mp_d);
  }
};

}  // namespace vernier
