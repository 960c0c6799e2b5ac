#pragma once

// The whole library, with `BigInt`, `Rational` and the exact values of results.

#include <vernier/number/rational.hpp>
#include <vernier/polygon/lattice.hpp>
#include <vernier/primitive/constructed.hpp>
#include <vernier/vernier.hpp>

template <class Any>
struct vernier::detail::ExactValuesNeedVernierRationalHpp {
  static Rational from(const formula::Fraction& value) { return to_rational(value); }
};
