// The distance between two shapes, and the case of two segments.

#include <algorithm>

#include "audit/lengths.hpp"
#include "audit/rings.hpp"

namespace vernier::detail {
namespace {

std::string case_named(double number) {
  const bool is_case = number >= 0 && number == std::floor(number) &&
                       number <= static_cast<int>(SegmentCase::collinear_overlap);
  if (!is_case) return spelled(number);
  return spelled(number) + " (" +
         std::string(name(static_cast<SegmentCase>(static_cast<int>(number)))) + ')';
}

std::string part_named(PointSpan<double> corners) {
  if (corners.empty()) return "nothing";
  std::string text = spelled(corners[0]);
  for (const Point<double>& corner : corners.subspan(1)) text += " to " + spelled(corner);
  return text;
}

/// The end that is nearest to the other segment's line, where cases part.
template <JudgedScalar T>
std::optional<Fault> closest_call(const Segment<T>& s, const Segment<T>& t) {
  std::optional<Fault> closest;
  for (const auto& [end, other] : {std::pair{s.a, t}, {s.b, t}, {t.a, s}, {t.b, s}}) {
    const double gap = PointDistance<T>(end, other, {}).length();
    if (gap > 0 && (!closest || gap < closest->distance)) closest = fault_at(end, other, gap);
  }
  return closest;
}

}  // namespace

template <JudgedScalar T>
Finding judge_distance(PointSpan<T> first, PointSpan<T> second, const Answer& answer,
                       const Leeway& leeway) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> a = exact_hull(first);
  const ConvexPolygon<T> b = exact_hull(second);
  const auto starts_least = [&](const ConvexPolygon<T>& from, const ConvexPolygon<T>& to,
                                const Point<T>& p, Point<double> q) {
    if (!reaches(p, from, 0)) return false;
    const auto gap = distance(exact_hull<T>({&p, 1}), to);
    return gap->second().rounded() == q && gap->compare(*distance(a, b)) == Sign::zero;
  };
  const auto are_optimal = [&](Point<double> p, Point<double> q) {
    return starts_least(a, b, point_as<T>(p), q) || starts_least(b, a, point_as<T>(p), q);
  };
  const auto are_in_place = [&](Point<double> p, Point<double> q, double reach) {
    return reaches(point_as<T>(p), a, reach) && reaches(point_as<T>(q), b, reach);
  };
  const double largest =
      std::max(largest_coordinate<T>(a.vertices()), largest_coordinate<T>(b.vertices()));
  return judge_length(distance_answer(a, b), answer, leeway,
                      {"distance", largest, std::cref(are_optimal), std::cref(are_in_place),
                       "are not one on each shape"});
}

template <JudgedScalar T>
Finding judge_classification(const Segment<T>& s, const Segment<T>& t, const Answer& answer,
                             const Leeway& leeway) {
  const DefaultFloatEnvironment environment;
  const Answer truth = classify_answer(s, t, ExactPolicyOf<T>{});
  if (!answer.value && !answer.points) return wrong("the case is missing");
  if (answer.value && answer.value != truth.value) {
    return wrong("the case is " + case_named(*answer.value) + ", not " + case_named(*truth.value),
                 closest_call(s, t));
  }
  if (!answer.points || answer.points == truth.points) return {};
  if (!answer.points->empty()) {
    if (auto finding = judge_presence<double>(true, *answer.points)) return *finding;
  }
  const std::vector<Point<double>> part = Outline<double>(*answer.points).corners;
  const std::vector<Point<double>> common = Outline<double>(*truth.points).corners;
  if (part == common) return {};
  const std::string reason =
      "the common part is " + part_named(part) + ", not " + part_named(common);
  if (part.size() != 1 || common.size() != 1) return wrong(reason, closest_call(s, t));

  const double ulp = ulp_of(largest_coordinate<T>(std::array{s.a, s.b, t.a, t.b}));
  const double error = separation(part[0], common[0]);
  const std::string with_error = reason + ": off by " + roughly(error);
  return error <= reach_of(leeway, ulp) ? rounded(with_error)
                                        : wrong(with_error, displaced(part[0], common));
}

template Finding judge_distance(PointSpan<double>, PointSpan<double>, const Answer&, const Leeway&);
template Finding judge_distance(PointSpan<Rational>, PointSpan<Rational>, const Answer&,
                                const Leeway&);
template Finding judge_classification(const Segment<double>&, const Segment<double>&, const Answer&,
                                      const Leeway&);
template Finding judge_classification(const Segment<Rational>&, const Segment<Rational>&,
                                      const Answer&, const Leeway&);

}  // namespace vernier::detail

namespace vernier {

template Answer distance_answer(const ConvexPolygon<double>&, const ConvexPolygon<double>&);
template Answer distance_answer(const ConvexPolygon<Rational>&, const ConvexPolygon<Rational>&);
template Answer classify_answer(const Segment<double>&, const Segment<double>&,
                                const policy::Exact&);
template Answer classify_answer(const Segment<Rational>&, const Segment<Rational>&,
                                const policy::Rational&);

}  // namespace vernier
