#pragma once

// What all the verifiers share: leeway as a distance, and the words of their reasons.

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include <vernier/audit/verify.hpp>

namespace vernier::detail {

/// How far off the library's own enclosures may be.
inline constexpr Leeway promised{.ulps = 8};

/// The gap from a magnitude to the next double. Beyond the range, that of the last one.
double ulp_of(double magnitude);

/// How far a coordinate may move, where the largest has this ulp. Throws Error for a bad leeway.
double reach_of(const Leeway& leeway, double ulp);

template <JudgedScalar T>
double largest_coordinate(PointSpan<T> points) {
  double largest = 0;
  for (const auto& [x, y] : points) {
    largest = std::max({largest, std::fabs(nearest(x)), std::fabs(nearest(y))});
  }
  return largest;
}

/// The greater of the differences in x and in y.
double separation(Point<double> a, Point<double> b);

/// How far a point moves along the direction from a to b when x and y each move by 1.
double slant_of(Point<double> a, Point<double> b);

/// The shortest text that reads back the same.
std::string spelled(double value);
std::string spelled(const Point<double>& point);
std::string spelled(const Point<Rational>& point);
/// To three digits.
std::string roughly(double value);

/// Such as "the area is 12.5, not 12: 0.5 too large".
std::string misfit(std::string_view noun, double answer, double truth);

/// Such as "point 3 (1 2) is outside by 0.5".
std::string outside(std::size_t index, const std::string& point, double distance);

Finding wrong(std::string reason, std::optional<Fault> fault = {});
Finding rounded(std::string reason);

template <JudgedScalar T>
Fault fault_at(const Point<T>& point, const Segment<T>& off, double distance) {
  return {
      point_as<Rational>(point), {point_as<Rational>(off.a), point_as<Rational>(off.b)}, distance};
}

/// A point that should have been at the nearest of some others.
std::optional<Fault> displaced(Point<double> point, PointSpan<double> places);

/// The finding for a result that is empty when the input is not, or the reverse, or not finite.
template <JudgedScalar T>
std::optional<Finding> judge_presence(bool has_input, PointSpan<T> result) {
  if (!has_input) return wrong("the input is empty, but the result is not");
  if (result.empty()) return wrong("the result is empty, but the input is not");
  const auto bad = std::ranges::find_if_not(result, is_finite<Point<T>>);
  if (bad == result.end()) return std::nullopt;
  return wrong("the result has the point " + spelled(*bad));
}

/// The finding for an answer that has no finite points to judge: an empty one, one to an empty
/// input, a bare number, or one that holds NaN or infinity.
std::optional<Finding> judge_without_shape(std::string_view noun, std::optional<double> truth,
                                           const Answer& answer, const Leeway& leeway);

}  // namespace vernier::detail
