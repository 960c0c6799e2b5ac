#pragma once

// The definitions for running.hpp.

#include <optional>
#include <utility>
#include <vector>

#include "batch/check/planar.hpp"
#include "batch/check/running.hpp"
#include "batch/hulls.hpp"

namespace vernier::batch {

template <Policy P>
auto hull_under(const GeometryView& geometry, const P& policy) {
  if constexpr (BatchPolicy<P>) {
    return hull_of(geometry, policy);
  } else {
    return vernier::convex_hull(geometry.points, policy);
  }
}

template <Policy P>
auto shape_under(const GeometryView& geometry, const P&) {
  return geometry_of(geometry, ReadingOf<P>{});
}

template <Policy P>
auto segments_under(const Question& question, const P&) {
  return std::pair{segment_of(points_of(question.input(0), ReadingOf<P>{}), "A"),
                   segment_of(points_of(question.input(1), ReadingOf<P>{}), "B")};
}

template <Scalar T, Policy P>
Answer answer_of_gap(const std::optional<SegmentDistance<T, P>>& gap) {
  if (!gap) return {};
  return detail::answer_of(gap->length(), gap->first().rounded(), gap->second().rounded());
}

template <Policy P>
Claim run_hull(const Question& question, const P& policy) {
  Claim claim;
  claim.answer.points.emplace();
  const auto hull = hull_under(question.input(), policy);
  for (const auto& vertex : hull.vertices()) {
    claim.answer.points->push_back(detail::nearest(vertex));
    if constexpr (RationalScalar<decltype(vertex.x)>) claim.exact_points.push_back(vertex);
  }
  return claim;
}

template <Policy P>
Answer run_area(const Question& question, const P& policy) {
  const auto points = points_of(question.input(), ReadingOf<P>{});
  if (points.empty()) return {};
  using T = NumberOf<ReadingOf<P>>;
  return {.value =
              detail::compute_rounded_area(polygons_of<T>(question.input().parts, points), policy)};
}

template <Policy P>
Answer run_classify(const Question& question, const P& policy) {
  const auto [s, t] = segments_under(question, policy);
  return s && t ? classify_answer(*s, *t, policy) : Answer{};
}

template <Policy P>
Answer run_hull_distance(const Question& question, const P& policy) {
  const auto a = hull_under(question.input(0), policy);
  const auto b = hull_under(question.input(1), policy);
  return question.is_max ? max_distance_answer(a, b) : distance_answer(a, b);
}

template <Policy P>
Answer run_shape_distance(const Question& question, const P& policy) {
  return answer_of_gap(vernier::distance(shape_under(question.input(0), policy),
                                         shape_under(question.input(1), policy), policy));
}

template <Policy P>
std::optional<Placement> placement_in(const Question& question, const P& policy) {
  const auto point = points_of(question.input(1), ReadingOf<P>{});
  if (point.empty()) return std::nullopt;
  const PreparedPolygon polygon(shape_under(question.input(0), policy), policy);
  return Placement{polygon.locate(point[0]), {}};
}

template <Policy P>
Claim run_locate(const Question& question, const P& policy) {
  const auto placement = placement_in(question, policy);
  return placement ? claim_of(*placement) : Claim{};
}

template <Policy P>
Claim run_validate(const Question& question, const P& policy) {
  if (first_non_finite(question.input())) return {{.value = 0}};
  const auto shape = shape_under(question.input(), policy);
  const auto defect = why_invalid(shape, policy);
  Claim claim{.answer = {.value = defect ? 0 : 1}, .second = is_simple(shape, policy) ? 1 : 0};
  if (defect) claim.answer.points = {{defect->witness.value().rounded()}};
  return claim;
}

template <Policy P>
Claim run_method(Method method, const Question& question, const P& policy) {
  const auto hull = [&] { return hull_under(question.input(), policy); };
  switch (method) {
    case Method::hull:
      return run_hull(question, policy);
    case Method::diameter:
      return {diameter_answer(hull())};
    case Method::width:
      return {width_answer(hull())};
    case Method::rect:
      return {rectangle_answer(hull(), question.least)};
    case Method::circle:
      return {circle_answer(hull())};
    case Method::area:
      return {run_area(question, policy)};
    case Method::classify:
      return {run_classify(question, policy)};
    case Method::shape_distance:
      return {run_shape_distance(question, policy)};
    case Method::hull_distance:
      return {run_hull_distance(question, policy)};
    case Method::locate:
      return run_locate(question, policy);
    case Method::validate:
      return run_validate(question, policy);
  }
  return {};
}

}  // namespace vernier::batch
