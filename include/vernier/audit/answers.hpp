#pragma once

// Answers in plain doubles, as any program gives them and the verifiers take them, and the
// library's own results in that form.

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include <vernier/convex/diameter.hpp>
#include <vernier/convex/min_circle.hpp>
#include <vernier/convex/min_rectangle.hpp>
#include <vernier/convex/pair_distance.hpp>
#include <vernier/convex/width.hpp>
#include <vernier/primitive/classify.hpp>
#include <vernier/rational.hpp>

namespace vernier {

/// A number, the points that show it, or both. The empty input has neither.
struct Answer {
  /// A length, an area, a perimeter, a radius or a case number.
  std::optional<double> value = {};
  /// The ends of a length, the corners of a rectangle in order, the centre of a circle, or what two
  /// segments have in common.
  std::optional<std::vector<Point<double>>> points = {};
};

/// What a rectangle has least of.
enum class Least : std::uint8_t { area, perimeter };

namespace detail {

template <Scalar T>
double nearest(const T& value) {
  return scalar_traits<T>::nearest(value);
}

template <Scalar T>
Point<double> nearest(const Point<T>& point) {
  return {nearest(point.x), nearest(point.y)};
}

template <Scalar T, Scalar... Coordinates>
Answer answer_of(const T& value, const Point<Coordinates>&... points) {
  return {nearest(value), std::vector{nearest(points)...}};
}

template <Scalar T, Policy P>
Answer answer_of(const Diameter<T, P>& span) {
  return span.empty() ? Answer{} : answer_of(span.length(), span.first(), span.second());
}

template <Scalar T, Policy P>
Rectangle<T, P> least_rectangle(const ConvexPolygon<T, P>& hull, Least least) {
  return least == Least::area ? min_area_rectangle(hull) : min_perimeter_rectangle(hull);
}

template <Scalar T, Policy P>
auto measure_of(const Rectangle<T, P>& rectangle, Least least) {
  return least == Least::area ? rectangle.area() : rectangle.perimeter();
}

}  // namespace detail

template <Scalar T, Policy P>
Answer diameter_answer(const ConvexPolygon<T, P>& hull) {
  return detail::answer_of(diameter(hull));
}

template <Scalar T, Policy P>
Answer width_answer(const ConvexPolygon<T, P>& hull) {
  const auto strip = width(hull);
  if (strip.empty()) return {};
  return detail::answer_of(strip.length(), strip.vertex().point, strip.foot().rounded());
}

template <Scalar T, Policy P>
Answer rectangle_answer(const ConvexPolygon<T, P>& hull, Least least) {
  const auto rectangle = detail::least_rectangle(hull, least);
  if (rectangle.empty()) return {};
  const auto [a, b, c, d] = rectangle.covering_corners();
  return detail::answer_of(detail::measure_of(rectangle, least), a, b, c, d);
}

template <Scalar T, Policy P>
Answer circle_answer(const ConvexPolygon<T, P>& hull) {
  const auto circle = min_enclosing_circle(hull);
  if (circle.empty()) return {};
  const auto disk = circle.covering();
  return detail::answer_of(disk.radius, disk.centre);
}

template <Scalar T, Policy P>
Answer distance_answer(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  const auto gap = distance(first, second);
  if (!gap) return {};
  return detail::answer_of(gap->length(), gap->first().rounded(), gap->second().rounded());
}

template <Scalar T, Policy P>
Answer max_distance_answer(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  const auto span = max_distance(first, second);
  return span ? detail::answer_of(*span) : Answer{};
}

template <Scalar T, Policy P>
Answer classify_answer(const Segment<T>& s, const Segment<T>& t, const P& policy) {
  const auto found = classify(s, t, policy);
  const int number = static_cast<int>(found.kind());
  if (const auto point = found.point()) return detail::answer_of(number, point->rounded());
  if (const auto overlap = found.overlap())
    return detail::answer_of(number, overlap->a, overlap->b);
  return {number, std::vector<Point<double>>{}};
}

// The library holds these for the two types that the verifiers compute in.
#define VERNIER_DECLARE_ANSWERS(T)                                                              \
  extern template Answer diameter_answer(const ConvexPolygon<T>&);                              \
  extern template Answer width_answer(const ConvexPolygon<T>&);                                 \
  extern template Answer rectangle_answer(const ConvexPolygon<T>&, Least);                      \
  extern template Answer circle_answer(const ConvexPolygon<T>&);                                \
  extern template Answer distance_answer(const ConvexPolygon<T>&, const ConvexPolygon<T>&);     \
  extern template Answer max_distance_answer(const ConvexPolygon<T>&, const ConvexPolygon<T>&); \
  extern template Answer classify_answer(const Segment<T>&, const Segment<T>&,                  \
                                         const ExactPolicyOf<T>&)
VERNIER_DECLARE_ANSWERS(double);
VERNIER_DECLARE_ANSWERS(Rational);
#undef VERNIER_DECLARE_ANSWERS

}  // namespace vernier
