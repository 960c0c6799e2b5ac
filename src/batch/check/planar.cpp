#include "batch/check/planar.hpp"

#include <algorithm>
#include <numbers>
#include <string>

#include "audit/lengths.hpp"
#include "batch/check/runs.hpp"

namespace vernier::batch {
namespace {

std::string word_for(std::span<const Word> words, double value) {
  const auto found = std::ranges::find(words, value, &Word::value);
  return found == words.end() ? detail::spelled(value) : std::string(found->text);
}

/// Such as "self_intersection at (2 2)". Empty if there is no defect.
std::string exact_defect(const Question& question, bool of_simplicity) {
  if (const auto index = first_non_finite(question.input())) {
    return of_simplicity ? "" : "not_finite at point " + std::to_string(*index);
  }
  return exactly(question, [&](auto policy) -> std::string {
    const auto shape = shape_under(question.input(0), policy);
    const auto defect = of_simplicity ? why_not_simple(shape, policy) : why_invalid(shape, policy);
    if (!defect) return "";
    return std::string(name(defect->reason)) + " at " +
           detail::spelled(defect->witness.value().rounded());
  });
}

template <Scalar T>
Finding judge_gap(const vernier::Geometry<T>& a, const vernier::Geometry<T>& b,
                  const Answer& answer, const Leeway& leeway) {
  const auto least = vernier::distance(a, b);
  const auto gap_from = [](Point<double> p, const vernier::Geometry<T>& shape) {
    return vernier::distance(as_point(Point<T>{T(p.x), T(p.y)}), shape).value();
  };
  const auto starts_least = [&](const vernier::Geometry<T>& from, const vernier::Geometry<T>& to,
                                Point<double> p, Point<double> q) {
    if (!gap_from(p, from).meets()) return false;
    const auto gap = gap_from(p, to);
    return gap.second().rounded() == q && gap.compare(*least) == Sign::zero;
  };
  const auto are_optimal = [&](Point<double> p, Point<double> q) {
    return starts_least(a, b, p, q) || starts_least(b, a, p, q);
  };
  const auto are_in_place = [&](Point<double> p, Point<double> q, double reach) {
    return std::max(gap_from(p, a).length(), gap_from(q, b).length()) <=
           reach * std::numbers::sqrt2;
  };
  const double largest = std::max(detail::largest_coordinate<T>(a.points()),
                                  detail::largest_coordinate<T>(b.points()));
  return detail::judge_length(answer_of_gap(least), answer, leeway,
                              {"distance", largest, std::cref(are_optimal), std::cref(are_in_place),
                               "are not one on each shape"});
}

}  // namespace

Finding judge_locate(const Question& question, const Claim& claim, const Leeway&) {
  const auto truth = exactly(question, [&](auto policy) { return placement_in(question, policy); });
  if (truth) return judge_placement(*truth, claim);
  if (claim.answer.value.value_or(0) == 0 || claim.answer.value == code_of(Location::outside))
    return {};
  return detail::wrong("the point is empty, but the result is not");
}

Finding judge_validate(const Question& question, const Claim& claim, const Leeway&) {
  const auto judge = [&](double value, bool of_simplicity) -> Finding {
    const std::string defect = exact_defect(question, of_simplicity);
    const std::string word = of_simplicity ? "simple" : "valid";
    if (value == (defect.empty() ? 1 : 0)) return {};
    return detail::wrong(word + " is " + word_for(boolean_words, value) +
                         ", but the geometry has " + (defect.empty() ? "no defect" : defect));
  };
  if (!claim.answer.value) {
    return question.input().parts.empty() ? Finding{} : detail::wrong("the result is missing");
  }
  Finding finding = judge(*claim.answer.value, false);
  if (finding.verdict == Verdict::wrong || !claim.second || first_non_finite(question.input())) {
    return finding;
  }
  return judge(*claim.second, true);
}

Finding judge_shape_distance(const Question& question, const Claim& claim, const Leeway& leeway) {
  if (claim.parts > 1) return detail::wrong("the result has several lines, but should have one");
  return exactly(question, [&](auto policy) {
    return judge_gap(shape_under(question.input(0), policy), shape_under(question.input(1), policy),
                     claim.answer, leeway);
  });
}

Claim claim_of(const Placement& placement) {
  Claim claim{{.value = code_of(placement.location)}};
  if (placement.polygon) claim.second = static_cast<double>(*placement.polygon);
  return claim;
}

Finding judge_placement(const Placement& truth, const Claim& claim) {
  const std::optional<double> value = claim.answer.value;
  if (!value) return detail::wrong("the result is missing");
  const bool is_right = value == code_of(truth.location) ||
                        (value == 0 && truth.location != Location::inside) ||
                        (value == 1 && truth.location != Location::outside);
  if (!is_right) {
    return detail::wrong("the location is " + word_for(location_words, *value) + ", not " +
                         std::string(name(truth.location)));
  }
  if (!claim.second || !truth.polygon || *claim.second == static_cast<double>(*truth.polygon))
    return {};
  return detail::wrong("the record is " + detail::spelled(*claim.second) +
                       ", but the first that holds the point is " + std::to_string(*truth.polygon));
}

}  // namespace vernier::batch
