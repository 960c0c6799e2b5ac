#pragma once

// Judges any program's answers against exact arithmetic. A bad answer is a Finding, even if it
// holds NaN. Bad input and a negative Leeway throw Error. Indices in reasons count from 0.

#include <concepts>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include <vernier/audit/answers.hpp>
#include <vernier/audit/finding.hpp>

namespace vernier {
namespace detail {

/// The verifiers are compiled for these two, and every other coordinate converts to one.
template <class T>
concept JudgedScalar = std::same_as<T, double> || std::same_as<T, Rational>;

template <class... Shapes>
using JudgedOf = std::conditional_t<(FitsDouble<CoordinateOf<Shapes>> && ...), double, Rational>;

template <JudgedScalar T>
using PointSpan = std::span<const Point<T>>;

template <JudgedScalar T>
struct ExactDisk {
  Point<T> centre;
  T radius;
};

template <JudgedScalar T, PointLike A>
Point<T> point_as(const A& point) {
  if (std::same_as<T, Rational> && !is_finite(to_point(point))) fail(not_finite);
  return {static_cast<T>(get_x(point)), static_cast<T>(get_y(point))};
}

/// The range itself where it is an array of Point<T>, and otherwise a copy.
template <JudgedScalar T, PointRange R>
auto points_as(R& range) {
  if constexpr (std::convertible_to<R&, PointSpan<T>>) {
    return PointSpan<T>(range);
  } else {
    const DefaultFloatEnvironment environment;
    std::vector<Point<T>> points;
    for (const auto& point : range) points.push_back(point_as<T>(point));
    return points;
  }
}

template <JudgedScalar T>
ConvexPolygon<T> exact_hull(PointSpan<T> points);

template <JudgedScalar T>
Finding judge_hull(PointSpan<T> points, PointSpan<T> ring);
template <JudgedScalar T>
Finding judge_diameter(PointSpan<T> points, const Answer& answer, const Leeway& leeway);
template <JudgedScalar T>
Finding judge_width(PointSpan<T> points, const Answer& answer, const Leeway& leeway);
// If the answer's doubles are rounded from an exact ring or disk, it is that which must cover.
template <JudgedScalar T>
Finding judge_rectangle(PointSpan<T> points, const Answer& answer, Least least,
                        const Leeway& leeway, PointSpan<T> exact_ring = {});
template <JudgedScalar T>
Finding judge_circle(PointSpan<T> points, const Answer& answer, const Leeway& leeway,
                     const std::optional<ExactDisk<T>>& exact_disk = {});
template <JudgedScalar T>
Finding judge_distance(PointSpan<T> first, PointSpan<T> second, const Answer& answer,
                       const Leeway& leeway);
template <JudgedScalar T>
Finding judge_max_distance(PointSpan<T> first, PointSpan<T> second, const Answer& answer,
                           const Leeway& leeway);
template <JudgedScalar T>
Finding judge_classification(const Segment<T>& s, const Segment<T>& t, const Answer& answer,
                             const Leeway& leeway);

}  // namespace detail

/// Judges a bare number in its own ulps, given the correctly rounded one, such as `area(shape)`.
/// Where there is no true value, the answer may be missing, zero or NaN, and beyond the double
/// range it may be missing. `noun` names it in reasons.
Finding verify_number(std::optional<double> truth, std::optional<double> answer,
                      const Leeway& leeway = {}, std::string_view noun = "value");

/// Whether the ring goes once round the convex hull. It may run either way from any vertex, be open
/// or closed, and have vertices repeated in a row or inside edges. The verdict is never `rounded`.
template <PointRange R, PointRange Ring>
Finding verify_hull(R&& points, Ring&& ring) {
  using T = detail::JudgedOf<R, Ring>;
  return detail::judge_hull<T>(detail::points_as<T>(points), detail::points_as<T>(ring));
}

/// The answer's points are two of the input's that are farthest apart.
template <PointRange R>
Finding verify_diameter(R&& points, const Answer& answer, const Leeway& leeway = {}) {
  using T = detail::JudgedOf<R>;
  return detail::judge_diameter<T>(detail::points_as<T>(points), answer, leeway);
}

/// The answer's points, in either order, are a point on one side of a narrowest strip and its foot
/// on the other.
template <PointRange R>
Finding verify_width(R&& points, const Answer& answer, const Leeway& leeway = {}) {
  using T = detail::JudgedOf<R>;
  return detail::judge_width<T>(detail::points_as<T>(points), answer, leeway);
}

/// The answer's points are a ring in any of the forms that `verify_hull` takes. It is judged by
/// what it holds, by its shape and by its measure, so any of several least rectangles will do.
template <PointRange R>
Finding verify_rectangle(R&& points, const Answer& answer, Least least = Least::area,
                         const Leeway& leeway = {}) {
  using T = detail::JudgedOf<R>;
  return detail::judge_rectangle<T>(detail::points_as<T>(points), answer, least, leeway);
}

/// The answer is a radius, with or without a centre.
template <PointRange R>
Finding verify_circle(R&& points, const Answer& answer, const Leeway& leeway = {}) {
  using T = detail::JudgedOf<R>;
  return detail::judge_circle<T>(detail::points_as<T>(points), answer, leeway);
}

/// Of the convex hulls of two sets of points. The answer's points may be in either order.
template <PointRange A, PointRange B>
Finding verify_distance(A&& first, B&& second, const Answer& answer, const Leeway& leeway = {}) {
  using T = detail::JudgedOf<A, B>;
  return detail::judge_distance<T>(detail::points_as<T>(first), detail::points_as<T>(second),
                                   answer, leeway);
}

/// The same for the greatest distance.
template <PointRange A, PointRange B>
Finding verify_max_distance(A&& first, B&& second, const Answer& answer,
                            const Leeway& leeway = {}) {
  using T = detail::JudgedOf<A, B>;
  return detail::judge_max_distance<T>(detail::points_as<T>(first), detail::points_as<T>(second),
                                       answer, leeway);
}

/// The answer is the number of a SegmentCase, the common point or the ends of the overlap, or both.
/// Only a common point can be `rounded`.
template <Scalar S>
Finding verify_classification(const Segment<S>& s, const Segment<S>& t, const Answer& answer,
                              const Leeway& leeway = {}) {
  using T = detail::JudgedOf<Segment<S>>;
  using detail::point_as;
  const DefaultFloatEnvironment environment;
  return detail::judge_classification<T>({point_as<T>(s.a), point_as<T>(s.b)},
                                         {point_as<T>(t.a), point_as<T>(t.b)}, answer, leeway);
}

}  // namespace vernier
