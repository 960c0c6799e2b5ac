#include "audit/lengths.hpp"

#include <numbers>

namespace vernier::detail {

Finding judge_length(const Answer& truth, const Answer& answer, const Leeway& leeway,
                     const LengthRules& rules) {
  if (auto finding = judge_without_shape(rules.noun, truth.value, answer, leeway)) return *finding;
  if (answer.points->size() > 2) {
    return wrong("the result has " + std::to_string(answer.points->size()) +
                 " points, but a length has two ends");
  }
  const Point<double> p = answer.points->front();
  const Point<double> q = answer.points->back();
  const std::vector<Point<double>>& ends = *truth.points;
  const double best = *truth.value;
  const bool are_optimal = (p == ends[0] && q == ends[1]) || (q == ends[0] && p == ends[1]) ||
                           rules.are_optimal(p, q) || rules.are_optimal(q, p);
  if (are_optimal && answer.value.value_or(best) == best) return {};

  const double largest = std::max(rules.largest_coordinate, largest_coordinate<double>(ends));
  const double reach = reach_of(leeway, ulp_of(largest));
  // Ends that are close together may point any way once they have moved.
  const double slant = separation(p, q) > 1000 * reach ? slant_of(p, q) : std::numbers::sqrt2;
  const auto is_off = [&](double length) {
    return length != best && !(std::fabs(length - best) <= 2 * slant * reach);
  };
  const auto worse_end = [&] {
    const std::optional<Fault> first = displaced(p, ends);
    const std::optional<Fault> second = displaced(q, ends);
    return !first || (second && second->distance > first->distance) ? second : first;
  };
  const auto the_ends = [&] { return "the ends " + spelled(p) + " and " + spelled(q); };

  const double length = are_optimal ? best : policy::Exact::evaluate(formula::Distance{}, p, q);
  const double value = answer.value.value_or(length);
  if (is_off(value)) return wrong(misfit(rules.noun, value, best), worse_end());
  if (is_off(length)) {
    return wrong(misfit("distance between " + the_ends(), length, best), worse_end());
  }
  if (!are_optimal && !rules.are_in_place(p, q, reach) && !rules.are_in_place(q, p, reach)) {
    return wrong(the_ends() + ' ' + std::string(rules.out_of_place), worse_end());
  }
  if (value != best) return rounded(misfit(rules.noun, value, best));
  std::string reason = the_ends() + " are only nearly the best";
  return reach > 0 ? rounded(std::move(reason)) : wrong(std::move(reason), worse_end());
}

}  // namespace vernier::detail
