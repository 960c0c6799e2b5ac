#pragma once

#include <vernier/number/algebra.hpp>
#include <vernier/number/dyadic.hpp>
#include <vernier/number/estimate.hpp>

namespace vernier::formula {

/// An exact rational, not in lowest terms. <vernier/rational.hpp> turns it into a `Rational`.
using Fraction = Ratio<Dyadic, Dyadic>;

inline Fraction to_fraction(const Dyadic& value) { return {value, Dyadic(1)}; }
inline Fraction to_fraction(const Fraction& value) { return value; }

// Each of these throws Error if the denominator is zero.

Sign sign_of(const Fraction& value);
inline Sign sign_of(const Dyadic& value) { return value.sign(); }

/// The sign of `a - b`.
Sign compare_fractions(const Fraction& a, const Fraction& b);

/// `value * |value|`.
Fraction to_signed_square(const Fraction& value);

/// Ties go to even, subnormals are rounded once, and what is beyond the range becomes infinite.
double nearest_double(const Fraction& value);

/// The same for the square root. Throws Error if the radicand is negative.
double nearest_root(const Fraction& radicand);

/// The sum over the least common denominator, so that long sums stay short.
Fraction add_reduced(const Fraction& a, const Fraction& b);

/// The leading bits of a value, to a relative error of 2^-102; unknown outside 2^-790 to 2^790.
Estimate estimate_of(const Dyadic& value);

}  // namespace vernier::formula
