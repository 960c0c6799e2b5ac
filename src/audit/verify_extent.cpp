// The diameter, the greatest distance and the width.

#include <algorithm>
#include <numbers>

#include "audit/lengths.hpp"
#include "audit/rings.hpp"

namespace vernier::detail {
namespace {

/// Whether a test holds for some edge, and the corner or parallel edge across from it.
template <JudgedScalar T>
bool any_strip(const ConvexPolygon<T>& hull,
               const std::function<bool(const Segment<T>&, const Segment<T>&)>& holds) {
  const std::vector<Point<T>>& corners = hull.corners();
  if (corners.size() <= 2) return holds({corners[0], corners.back()}, {corners[0], corners.back()});
  bool found = false;
  half_turn(hull, [&](const Step& step) {
    for (const auto& [flush, far] :
         {std::pair{step.first, step.second}, {step.second, step.first}}) {
      found = found || (flush.on_edge() && holds({corners[flush.from], corners[flush.to]},
                                                 {corners[far.from], corners[far.to]}));
    }
  });
  return found;
}

/// Judges the greatest distance from one hull to another, which may be the same.
template <JudgedScalar T>
Finding judge_span(const ConvexPolygon<T>& a, const ConvexPolygon<T>& b,
                   const Diameter<T, ExactPolicyOf<T>>& truth, const Answer& answer,
                   const Leeway& leeway) {
  const auto are_optimal = [&](Point<double> p, Point<double> q) {
    const auto rounded_vertex = [](const Point<T>& vertex) { return nearest(vertex); };
    const auto from = std::ranges::find(a.vertices(), p, rounded_vertex);
    const auto to = std::ranges::find(b.vertices(), q, rounded_vertex);
    return from != a.vertices().end() && to != b.vertices().end() &&
           compare_distances(*from, *to, truth.first(), truth.second()) == Sign::zero;
  };
  const auto are_in_place = [&](Point<double> p, Point<double> q, double reach) {
    return reaches(point_as<T>(p), a, reach) && reaches(point_as<T>(q), b, reach);
  };
  const double largest =
      std::max(largest_coordinate<T>(a.vertices()), largest_coordinate<T>(b.vertices()));
  const bool is_one = &a == &b;
  return judge_length(
      answer_of(truth), answer, leeway,
      {is_one ? "diameter" : "distance", largest, std::cref(are_optimal), std::cref(are_in_place),
       is_one ? "are not both on the input" : "are not one on each shape"});
}

}  // namespace

template <JudgedScalar T>
Finding judge_diameter(PointSpan<T> points, const Answer& answer, const Leeway& leeway) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> hull = exact_hull(points);
  return judge_span(hull, hull, diameter(hull), answer, leeway);
}

template <JudgedScalar T>
Finding judge_max_distance(PointSpan<T> first, PointSpan<T> second, const Answer& answer,
                           const Leeway& leeway) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> a = exact_hull(first);
  const ConvexPolygon<T> b = exact_hull(second);
  return judge_span(a, b, max_distance(a, b).value_or(Diameter<T, ExactPolicyOf<T>>{}), answer,
                    leeway);
}

template <JudgedScalar T>
Finding judge_width(PointSpan<T> points, const Answer& answer, const Leeway& leeway) {
  const DefaultFloatEnvironment environment;
  const ExactPolicyOf<T> policy;
  const ConvexPolygon<T> hull = exact_hull(points);
  const Answer truth = width_answer(hull);
  const double largest = largest_coordinate<T>(hull.vertices());
  const auto are_optimal = [&](Point<double> tip, Point<double> foot) {
    const Point<T> exact_tip = point_as<T>(tip);
    if (hull.size() <= 2) return tip == foot && reaches(exact_tip, hull, 0);
    const auto strip = width(hull);
    const PointDistance<T> least(strip.vertex().point,
                                 {strip.edge()[0].point, strip.edge()[1].point}, policy);
    return any_strip<T>(hull, [&](const Segment<T>& edge, const Segment<T>& far) {
      const Point<T>& from = nearest(far.a) == tip   ? far.a
                             : nearest(far.b) == tip ? far.b
                                                     : exact_tip;
      return is_near(from, far, 0) &&
             PointDistance<T>(from, edge, policy).compare(least) == Sign::zero &&
             policy.evaluate(formula::FootOnParallel{}, edge.a, edge.b, edge.a, from) == foot;
    });
  };
  const auto are_in_place = [&](Point<double> tip, Point<double> foot, double reach) {
    const Point<T> exact_tip = point_as<T>(tip);
    const Point<T> exact_foot = point_as<T>(foot);
    const double allowance = (2 * std::numbers::sqrt2 * reach) + ulp_of(*truth.value);
    const auto is_width = [&](const Point<T>& point, const Segment<T>& edge) {
      return std::fabs(PointDistance<T>(point, edge, policy).length() - *truth.value) <= allowance;
    };
    return reaches(exact_tip, hull, reach) &&
           any_strip<T>(hull, [&](const Segment<T>& edge, const Segment<T>& far) {
             return is_near_line(exact_foot, edge, reach) && is_width(far.a, edge) &&
                    is_width(exact_tip, edge);
           });
  };
  return judge_length(truth, answer, leeway,
                      {"width", largest, std::cref(are_optimal), std::cref(are_in_place),
                       "are not on the two sides of a narrowest strip"});
}

template Finding judge_diameter(PointSpan<double>, const Answer&, const Leeway&);
template Finding judge_diameter(PointSpan<Rational>, const Answer&, const Leeway&);
template Finding judge_max_distance(PointSpan<double>, PointSpan<double>, const Answer&,
                                    const Leeway&);
template Finding judge_max_distance(PointSpan<Rational>, PointSpan<Rational>, const Answer&,
                                    const Leeway&);
template Finding judge_width(PointSpan<double>, const Answer&, const Leeway&);
template Finding judge_width(PointSpan<Rational>, const Answer&, const Leeway&);

}  // namespace vernier::detail

template vernier::Answer vernier::diameter_answer(const ConvexPolygon<double>&);
template vernier::Answer vernier::diameter_answer(const ConvexPolygon<Rational>&);
template vernier::Answer vernier::width_answer(const ConvexPolygon<double>&);
template vernier::Answer vernier::width_answer(const ConvexPolygon<Rational>&);
template vernier::Answer vernier::max_distance_answer(const ConvexPolygon<double>&,
                                                      const ConvexPolygon<double>&);
template vernier::Answer vernier::max_distance_answer(const ConvexPolygon<Rational>&,
                                                      const ConvexPolygon<Rational>&);
