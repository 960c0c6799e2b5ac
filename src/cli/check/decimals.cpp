#include "cli/check/decimals.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "audit/judging.hpp"
#include "batch/hulls.hpp"
#include "batch/library_forms.hpp"
#include "cli/check/close_calls.hpp"

namespace vernier::cli {
namespace {

using Points = std::span<const Point<double>>;

double reach_about(double value, const Leeway& leeway) {
  return detail::reach_of(leeway, detail::ulp_of(value));
}

std::string differs_by(double change) {
  return std::format("the value is {:.3g} {}", std::fabs(change), change > 0 ? "more" : "less");
}

/// The hull is the same in decimals if its corners still turn left, and no point passes an edge.
class HullReading {
 public:
  explicit HullReading(const SpelledQuestion& question)
      : points_(question.input().points),
        spelling_(question.input()),
        hull_(hull_of(question.input(), policy::Exact{})),
        ulp_(ulp_of_largest(question.inputs)) {}

  std::optional<std::string> change() {
    const std::size_t size = hull_.size();
    if (size < 2) return std::nullopt;
    std::vector<bool> is_corner(points_.size());
    for (std::size_t k = 0; k < size; ++k) {
      const std::size_t index = hull_.indices()[(k + 1) % size];
      is_corner[index] = true;
      const auto turn =
          size > 2 ? side_in_decimals(k, hull_.indices()[(k + 2) % size]) : std::nullopt;
      if (turn && turn != Sign::positive) return std::format("point {} is no vertex", index);
    }
    const std::vector<Point<double>>& corners = hull_.vertices();
    const auto rightmost = std::ranges::max_element(corners, detail::less_xy<Point<double>>);
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (is_corner[i]) continue;
      const double x = points_[i].x;
      const auto lower = std::partition_point(corners.begin() + 1, rightmost,
                                              [&](Point<double> end) { return end.x < x; });
      const auto upper = std::partition_point(rightmost + 1, corners.end(),
                                              [&](Point<double> end) { return end.x > x; });
      for (const auto end : {lower, upper}) {
        if (side_in_decimals(end - 1 - corners.begin(), i) == Sign::negative) {
          return std::format("point {} is outside this hull", i);
        }
      }
    }
    return std::nullopt;
  }

 private:
  /// Of a point from an edge; nothing if it is surely the same as in doubles.
  std::optional<Sign> side_in_decimals(std::size_t edge, std::size_t point) {
    const std::size_t next = edge + 1 < hull_.size() ? edge + 1 : 0;
    const Point<double> a = hull_.vertices()[edge];
    const Point<double> b = hull_.vertices()[next];
    const Point<double> p = points_[point];
    if (!is_close_call(a, b, a, p, ulp_)) return std::nullopt;
    const std::array three{hull_.indices()[edge], hull_.indices()[next], point};
    const auto share = [&](std::size_t i, std::size_t axis) {
      return spelling_.text(three.at(i))[axis] == spelling_.text(point)[axis];
    };
    // The point is an end, or all three are on a line parallel to an axis.
    if ((share(0, 0) || share(1, 1)) && (share(0, 1) || share(1, 0))) return std::nullopt;
    if (std::ranges::all_of(three, [&](std::size_t i) { return spelling_.is_double(i); })) {
      return std::nullopt;
    }
    return orientation(spelling_.exact(three[0]), spelling_.exact(three[1]),
                       spelling_.exact(point));
  }

  Points points_;
  Spelling spelling_;
  ConvexPolygon<double> hull_;
  double ulp_;
};

std::optional<std::string> case_in_decimals(const SpelledQuestion& question) {
  const Points s = question.input(0).points;
  const Points t = question.input(1).points;
  if (s.empty() || t.empty()) return std::nullopt;
  const double ulp = ulp_of_largest(question.inputs);
  const auto is_close = [&](Points line, Point<double> from, Point<double> to) {
    return is_close_call(line.front(), line.back(), from, to, ulp);
  };
  if (!is_close(s, t.front(), t.back()) && !is_close(s, s.front(), t.front()) &&
      !is_close(s, s.front(), t.back()) && !is_close(t, t.front(), s.front()) &&
      !is_close(t, t.front(), s.back())) {
    return std::nullopt;
  }
  Spelling first(question.input(0));
  Spelling second(question.input(1));
  if (first.is_double(0) && first.is_double(s.size() - 1) && second.is_double(0) &&
      second.is_double(t.size() - 1)) {
    return std::nullopt;
  }
  const SegmentCase exact = segment_case(Segment{first.exact(0), first.exact(s.size() - 1)},
                                         Segment{second.exact(0), second.exact(t.size() - 1)});
  if (exact == segment_case(Segment{s.front(), s.back()}, Segment{t.front(), t.back()})) {
    return std::nullopt;
  }
  return std::format("the case is {} ({})", std::to_underlying(exact), name(exact));
}

std::optional<std::string> area_in_decimals(const SpelledQuestion& question, double area,
                                            const Leeway& leeway) {
  // The errors of reading are so small that their first order is all that counts.
  const io::Geometry& geometry = question.input();
  Spelling spelling(geometry);
  double change = 0;
  for (const io::Part& part : geometry.parts) {
    if (!is_ring(part.shape)) continue;
    const Points ring = geometry.points_of(part);
    double twice_change = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point<double> before = ring[i == 0 ? ring.size() - 1 : i - 1];
      const Point<double> after = ring[i + 1 == ring.size() ? 0 : i + 1];
      const Point<double> error = spelling.error(part.begin + i);
      twice_change += (error.x * (after.y - before.y)) - (error.y * (after.x - before.x));
    }
    const bool adds = (winding(ring) == Sign::negative) == (part.shape == io::Shape::hole);
    change += (adds ? twice_change : -twice_change) / 2;
  }
  if (!std::isfinite(change) || std::fabs(change) <= reach_about(area, leeway)) {
    return std::nullopt;
  }
  return differs_by(change);
}

/// For a length or an area that depends on the convex hulls of the inputs alone.
std::optional<std::string> hull_measure_in_decimals(const SpelledQuestion& question,
                                                    std::optional<double> value,
                                                    const Leeway& leeway) {
  // No length moves by more than 2 ulp, nor a perimeter by 6, nor an area by that times a side.
  const double ulp = ulp_of_largest(question.inputs);
  const bool by_perimeter = question.as_read.least == Least::perimeter;
  double greatest_change = (by_perimeter ? 6 : 2) * ulp;
  if (question.operation->method == Method::rect && !by_perimeter) {
    const auto [left, right] = std::ranges::minmax(question.input().points, {}, &Point<double>::x);
    const auto [low, high] = std::ranges::minmax(question.input().points, {}, &Point<double>::y);
    greatest_change *= span_of({left.x, low.y}, {right.x, high.y});
  }
  const auto exact_value = [&](const Question& asked) {
    try {
      return run_exactly(*question.operation, asked).answer.value.value_or(0);
    } catch (const Error&) {
      return HUGE_VAL;  // an enclosure beyond the range of doubles
    }
  };
  if (!value) value = exact_value(question.as_read);
  if (greatest_change <= reach_about(*value, leeway)) return std::nullopt;

  std::array<io::Geometry, 2> hulls;
  bool differs = false;
  for (std::size_t k = 0; k < question.inputs.size(); ++k) {
    Spelling spelling(question.input(k));
    const auto indices = hull_of(question.input(k), policy::Exact{}).indices();
    differs =
        differs || !std::ranges::all_of(indices, [&](auto i) { return spelling.is_double(i); });
    if (!differs && k + 1 == question.inputs.size()) return std::nullopt;
    for (const std::size_t i : indices) {
      const Point<Rational> point = spelling.exact(i);
      add_point(hulls.at(k), point);
    }
  }
  const double truth = exact_value(question.as_read);
  const double change = exact_value(question.as_read.on(hulls)) - truth;
  if (!std::isfinite(change) || std::fabs(change) <= reach_about(truth, leeway))
    return std::nullopt;
  return differs_by(change);
}

std::optional<double> exact_value_of(const SpelledQuestion& question) {
  return run_exactly(*question.operation, question.as_read).answer.value;
}

bool is_all_doubles(const io::Geometry* geometry) {
  Spelling spelling(*geometry);
  for (std::size_t i = 0; i < spelling.size(); ++i) {
    if (!spelling.is_double(i)) return false;
  }
  return true;
}

std::optional<std::string> distance_in_decimals(const SpelledQuestion& question,
                                                const Leeway& leeway) {
  const auto value = exact_value_of(question);
  // Reading moves no length by more than 2 ulp of the largest coordinate.
  if (!value || 2 * ulp_of_largest(question.inputs) <= reach_about(*value, leeway))
    return std::nullopt;
  if (value == 0 ? !CloseCalls(question.inputs).has_any()
                 : std::ranges::all_of(question.inputs, is_all_doubles)) {
    return std::nullopt;
  }
  const std::array inputs{in_decimals(question.input(0)), in_decimals(question.input(1))};
  const auto written = run_exactly(*question.operation, question.as_read.on(inputs)).answer.value;
  if (verify_number(written, value, leeway, "distance").verdict != Verdict::wrong) {
    return std::nullopt;
  }
  return "the distance is " + detail::spelled(written.value());
}

std::optional<std::string> validity_in_decimals(const SpelledQuestion& question,
                                                std::optional<double> value) {
  if (first_non_finite(question.input()) || !CloseCalls(question.inputs).has_any())
    return std::nullopt;
  // Not the whole operation: rationals are slow, and simplicity would double their work.
  const policy::Rational policy;
  const bool is_valid = !why_invalid(geometry_of(in_decimals(question.input()), policy), policy);
  if (!value) value = exact_value_of(question);
  if (value == (is_valid ? 1 : 0)) return std::nullopt;
  return is_valid ? "it is valid" : "it is not valid";
}

}  // namespace

std::optional<std::string> change_in_decimals(const SpelledQuestion& question,
                                              std::optional<double> value, const Leeway& leeway) {
  switch (question.operation->method) {
    case Method::hull:
      return HullReading(question).change();
    case Method::area:
      return area_in_decimals(question, (value ? value : exact_value_of(question)).value_or(0),
                              leeway);
    case Method::classify:
      return case_in_decimals(question);
    case Method::shape_distance:
      return distance_in_decimals(question, leeway);
    case Method::validate:
      return validity_in_decimals(question, value);
    case Method::locate:
      return std::nullopt;
    case Method::diameter:
    case Method::width:
    case Method::rect:
    case Method::circle:
    case Method::hull_distance:
      break;
  }
  return hull_measure_in_decimals(question, value, leeway);
}

}  // namespace vernier::cli
