#pragma once

// Enclosures for the policies that read decimals exactly. There, the shortest decimal of a covering
// double is another number than that double, and may not cover.

#include <span>

#include <vernier/number/rational.hpp>

#include "io/geometry.hpp"

namespace vernier::cli {

/// A shape in decimals that holds the exact rectangle: that itself if its corners are decimals, or
/// else its covering form, with as many digits as it takes. `exact` has no closing point.
io::Geometry make_decimal_rectangle(io::Shape exact_shape, std::span<const Point<Rational>> exact,
                                    const io::Geometry& covering);

struct DecimalCircle {
  io::Geometry centre;
  /// Its shortest decimal is the radius.
  double radius;
};

/// A circle in decimals that holds the exact one.
DecimalCircle make_decimal_circle(const Point<Rational>& centre, const Rational& squared_radius);

}  // namespace vernier::cli
