// Checks of correct rounding that round nothing: they compare with the midpoints between doubles.
#pragma once

#include "oracle/plane.hpp"

namespace oracle {

/// Whether no double is nearer to `value`, with ties to even and overflow to infinity.
bool is_nearest(double candidate, const Number& value);

/// The same for the square root of `square`.
bool is_nearest_root(double candidate, const Number& square);

/// The same for both coordinates of anything with members `x` and `y`.
bool is_nearest(const auto& candidate, const Point& point) {
  return is_nearest(candidate.x, point.x) && is_nearest(candidate.y, point.y);
}

}  // namespace oracle
