#include "batch/check/details.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include <vernier/batch/exact_geometry.hpp>
#include <vernier/batch/operations.hpp>

#include "audit/judging.hpp"
#include "batch/policies.hpp"

namespace vernier::batch {
namespace {

/// The operation's own table for a question, under an exact policy.
Table tabulate_exactly(Method method, const Question& question, Keys keys) {
  const Geometries a(std::vector{question.input(0)});
  const Geometries b(std::vector{question.input(1)});
  const Options options{.wanted = keys, .control = {.threads = 1}};
  switch (method) {
    case Method::diameter:
      return diameter(a, options);
    case Method::width:
      return width(a, options);
    case Method::rect:
      return question.least == Least::area ? min_area_rectangle(a, options)
                                           : min_perimeter_rectangle(a, options);
    case Method::circle:
      return min_enclosing_circle(a, options);
    case Method::area:
      return area(a, options);
    case Method::classify:
      return classify(a, b, options);
    case Method::shape_distance:
      return distance(a, b, options);
    case Method::hull_distance:
      return question.is_max ? max_distance(a, b, options) : hull_distance(a, b, options);
    default:
      return Table(Keys{});
  }
}

class DetailJudge {
 public:
  DetailJudge(const Operation& operation, const Question& question, const Claim& claim,
              const Leeway& leeway, Finding& finding)
      : operation_(operation),
        question_(question),
        claim_(claim),
        leeway_(leeway),
        finding_(finding),
        truth_(tabulate_exactly(operation.method, question,
                                {Key::value, Key::exact, Key::exact_squared, Key::length,
                                 Key::width, Key::angle, Key::name})) {}

  void judge() {
    const ClaimDetails& details = claim_.details;
    judge_fraction(Key::exact, details.exact);
    judge_fraction(Key::exact_squared, details.exact_squared);
    if (operation_.method == Method::circle && claim_.second) judge_value("value", *claim_.second);
    if (operation_.method == Method::rect) judge_sides();
    if (details.name && truth_.keys().has(Key::name)) {
      const std::string expected(truth_.get<Words>(Key::name)[0]);
      if (*details.name != expected) {
        report(detail::wrong("the name is " + *details.name + ", not " + expected));
      }
    }
    for (const auto& points : details.repeated_points) {
      if (points != claim_.answer.points) {
        report(detail::wrong("the result gives its points twice, and the two differ"));
      }
    }
    if (details.indices) judge_indices(*details.indices);
  }

 private:
  void report(Finding found) { keep_worse(finding_, std::move(found)); }

  [[nodiscard]] double get_truth(Key key) const { return truth_.get<Numbers>(key)[0]; }

  /// How much a length can change if both of its ends move by the leeway.
  [[nodiscard]] double compute_allowance(const Leeway& leeway) const {
    double largest = 0;
    for (const GeometryView& input : question_.inputs()) {
      largest = std::max(largest, detail::largest_coordinate<double>(input.points));
    }
    return 2 * std::numbers::sqrt2 * detail::reach_of(leeway, detail::ulp_of(largest));
  }

  void judge_fraction(Key key, const std::optional<Rational>& given) {
    if (!given || !truth_.keys().has(key)) return;
    const std::optional<Rational>& expected = truth_.get<Exacts>(key)[0];
    if (given == expected) return;
    report(detail::wrong(std::string(name(key)) + " is " + to_string(*given) + ", not " +
                         (expected ? to_string(*expected) : "null")));
  }

  void judge_value(const std::string& noun, double given) {
    const double expected = get_truth(Key::value);
    if (given == expected) return;
    double allowance = compute_allowance(leeway_);
    if (operation_.method == Method::rect) {
      allowance *= question_.least == Least::area
                       ? get_truth(Key::length) + get_truth(Key::width) + allowance
                       : 4;
    }
    std::string reason = detail::misfit(noun, given, expected);
    report(std::fabs(given - expected) <= allowance ? detail::rounded(std::move(reason))
                                                    : detail::wrong(std::move(reason)));
  }

  /// Why the given length, width or angle is not that of a rectangle. Empty if all are.
  [[nodiscard]] std::string describe_misfit(const Table& rectangle, double allowance) const {
    const auto get = [&](Key key) { return rectangle.get<Numbers>(key)[0]; };
    const ClaimDetails& given = claim_.details;
    for (const auto& [key, side] :
         {std::pair{Key::length, given.length}, {Key::width, given.width}}) {
      if (side && *side != get(key) && !(std::fabs(*side - get(key)) <= allowance)) {
        return detail::misfit(name(key), *side, get(key));
      }
    }
    if (!given.angle) return "";
    const double period = get(Key::length) - get(Key::width) <= 2 * allowance ? 90 : 180;
    const double degrees = std::remainder(*given.angle - get(Key::angle), period);
    const bool fits =
        std::fabs(degrees) / 180 * std::numbers::pi <= (allowance / get(Key::length)) + 1e-15;
    return fits ? "" : detail::misfit("angle", *given.angle, get(Key::angle));
  }

  /// Several rectangles may be least, so the sides may be those of ours or of the given ring.
  void judge_sides() {
    const double promised = compute_allowance(detail::promised);
    std::string reason = describe_misfit(truth_, promised);
    if (reason.empty()) return;
    Geometry corners;
    if (claim_.answer.points) corners = make_geometry(Shape::multi_point, *claim_.answer.points);
    if (first_non_finite(corners)) corners.clear();
    const Table given =
        tabulate_exactly(Method::rect, {.views = {corners}}, {Key::length, Key::width, Key::angle});
    if (describe_misfit(given, promised).empty()) return;
    const double allowance = promised + compute_allowance(leeway_);
    const bool is_near =
        describe_misfit(truth_, allowance).empty() || describe_misfit(given, allowance).empty();
    report(is_near ? detail::rounded(std::move(reason)) : detail::wrong(std::move(reason)));
  }

  /// The indexed points define a result of their own, which is judged like the given one.
  void judge_indices(std::span<const std::size_t> indices) {
    Geometry witnesses;
    const std::size_t part = witnesses.open(Shape::multi_point);
    for (std::size_t k = 0; k < indices.size(); ++k) {
      const GeometryView& input = question_.input(std::min(k, question_.count - 1));
      if (indices[k] >= input.points.size()) {
        return report(detail::wrong("indices[" + std::to_string(k) + "] is " +
                                    std::to_string(indices[k]) + ", but the input has " +
                                    std::to_string(input.points.size()) + " points"));
      }
      witnesses.points.push_back(input.points[indices[k]]);
      if (!input.exact.empty()) witnesses.exact.push_back(input.exact[indices[k]]);
    }
    witnesses.close(part);
    if (operation_.method == Method::hull) {
      Finding found =
          operation_.judge(question_, claim_of(operation_, witnesses, nullptr), leeway_);
      found.reason = "by its indices, " + found.reason;
      report(std::move(found));
    } else if (const auto value = measure_witnesses(witnesses)) {
      judge_value("value by its indices", *value);
    } else if (!indices.empty() || !std::isnan(get_truth(Key::value))) {
      report(detail::wrong("the result has " + std::to_string(indices.size()) + " indices"));
    }
  }

  /// Nothing if there are too many or too few.
  [[nodiscard]] std::optional<double> measure_witnesses(const Geometry& witnesses) const {
    const std::size_t count = witnesses.points.size();
    const Method method = operation_.method;
    if (count == 0) return std::nullopt;
    if (method != Method::width && method != Method::rect) {
      const bool is_circle = method == Method::circle;
      if (is_circle ? count > 3 : count != 2) return std::nullopt;
      return tabulate_exactly(is_circle ? method : Method::diameter, {.views = {witnesses}},
                              {Key::value})
          .get<Numbers>(Key::value)[0];
    }
    if (count != (method == Method::width ? 3 : 5)) return std::nullopt;
    const std::vector<Point<Rational>> p = points_of(witnesses, policy::Rational{});
    if (p[0] == p[1]) return 0;
    const auto evaluate = [&](auto formula, const auto&... more) {
      return policy::Rational::evaluate(formula, p[0], p[1], p[0], more...);
    };
    if (method == Method::width) return evaluate(formula::GapAcross{}, p[2]);
    return question_.least == Least::area
               ? evaluate(formula::RectangleArea{}, p[2], p[3], p[4])
               : evaluate(formula::RectanglePerimeter{}, p[2], p[3], p[4]);
  }

  const Operation& operation_;
  const Question& question_;
  const Claim& claim_;
  const Leeway& leeway_;
  Finding& finding_;
  Table truth_;
};

}  // namespace

void keep_worse(Finding& finding, Finding other) {
  if (other.verdict <= finding.verdict) return;
  finding.verdict = other.verdict;
  finding.reason = std::move(other.reason);
}

void judge_details(const Operation& operation, const Question& question, const Claim& claim,
                   const Leeway& leeway, Finding& finding) {
  const bool has_circle_value = operation.method == Method::circle && claim.second;
  if (finding.verdict == Verdict::wrong || (claim.details == ClaimDetails{} && !has_circle_value)) {
    return;
  }
  DetailJudge(operation, question, claim, leeway, finding).judge();
}

}  // namespace vernier::batch
