#pragma once

// Turns exact enclosures into doubles that still enclose. docs/calipers.md proves the margins.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {
namespace formula {

struct SlopeBetween {
  auto operator()(const auto& a, const auto& b) const { return y_of(b - a) / x_of(b - a); }
};

struct RoundingError {
  static constexpr std::string_view name = "rounding_error";
  auto operator()(const auto& exact, const auto& rounded) const { return exact - rounded; }
};

}  // namespace formula

namespace detail {

inline constexpr const char* no_finite_form = "the enclosure is beyond the range of doubles";

using Quadrilateral = std::array<Point<double>, 4>;
using ExactPoint = formula::Vec<formula::Fraction, formula::Fraction>;

/// The next double above a finite one that is not negative.
inline double next_up(double size) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) + 1);
}

/// The nearest corners of a rectangle, moved outwards so that they are convex and hold the exact
/// ones. `along` is the direction from the first to the second, to a few roundings. A coordinate
/// that overflows is infinite.
Quadrilateral padded(const Quadrilateral& nearest, Point<double> along);

/// The same as `padded` for the rectangle along b - a whose corner k is on the parallel through
/// `on_parallel[k]` and the perpendicular through `on_perpendicular[k]`, in one pass of
/// double words. False unless that proves every rounding, and one of them inexact.
bool try_padded(Point<double> a, Point<double> b, const Quadrilateral& on_parallel,
                const Quadrilateral& on_perpendicular, Quadrilateral& corners);

/// Where `padded` overflows: a convex quadrilateral within 8 ulp of the corners that holds the
/// points, found among those that touch the end of the range. Throws Error if none does.
Quadrilateral covering_at_range_end(const std::array<ExactPoint, 4>& corners, Point<double> along,
                                    std::span<const ExactPoint> points);

/// A radius about the nearest centre that holds the exact circle, given the nearest radius.
double padded_radius(Point<double> centre, double radius);

/// A vector of length 1 with this slope, which may be infinite.
Point<double> unit_vector(double slope, bool leftwards);

/// The slope of a line through two distinct points, rounded. Infinite if it is vertical.
template <Scalar T, Policy P>
double slope_of(const Point<T>& a, const Point<T>& b, const P& policy) {
  if (a.x == b.x) return HUGE_VAL;
  return a.y == b.y ? 0 : static_cast<double>(policy.evaluate(formula::SlopeBetween{}, a, b));
}

/// The nearest double that is not below the value if `upwards`, and not above it otherwise.
template <Scalar T, ExactPolicyFor<T> P>
double round_outwards(const T& value, bool upwards, const P& policy) {
  double rounded = scalar_traits<T>::nearest(value);
  if constexpr (!FitsDouble<T>) {
    if (std::isfinite(rounded) && policy.compare(formula::RoundingError{}, value, rounded) ==
                                      (upwards ? Sign::positive : Sign::negative)) {
      rounded = std::nextafter(rounded, upwards ? HUGE_VAL : -HUGE_VAL);
    }
    if (!std::isfinite(rounded)) fail(no_finite_form);
  }
  return rounded + 0.0;
}

template <AnyPoint A>
ExactPoint to_exact_point(const A& point) {
  const auto lifted = formula::lift(point, formula::ToExact{});
  return {formula::to_fraction(x_of(lifted)), formula::to_fraction(y_of(lifted))};
}

/// Whether an enclosure with this support could reach the end of the double range. Only then does
/// its covering form depend on the other points, so only then does a result keep them.
template <Scalar T>
bool is_near_overflow(const Point<T>& support) {
  const auto is_huge = [](const T& x) {
    if constexpr (BuiltInInteger<T>) {
      return false;
    } else {
      return std::fabs(scalar_traits<T>::nearest(x)) >= 0x1p1021;
    }
  };
  return is_huge(support.x) || is_huge(support.y);
}

}  // namespace detail
}  // namespace vernier
