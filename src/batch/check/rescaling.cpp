#include "batch/check/rescaling.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <vernier/batch/exact_geometry.hpp>

#include "batch/policies.hpp"

namespace vernier::batch {

std::optional<Rescaling> Rescaling::find_for(const Question& question) {
  // Small enough that an area is a double too.
  constexpr int scaled_bits = 400;
  Rational largest;
  for (const GeometryView& input : question.inputs()) {
    if (input.exact.empty() || std::ranges::all_of(input.points, detail::is_finite<Point<double>>))
      continue;
    for (const auto& [x, y] : points_of(input, policy::Rational{})) {
      largest = std::max({largest, abs(x), abs(y)});
    }
  }
  if (largest == 0) return std::nullopt;
  const BigInt whole = numerator(largest) / denominator(largest);
  return Rescaling(question, static_cast<int>(msb(whole)) - scaled_bits);
}

Rescaling::Rescaling(const Question& question, int exponent)
    : original_(question), exponent_(exponent), divisor_(BigInt(1) << exponent) {
  for (std::size_t side = 0; side < question.count; ++side) {
    inputs_.at(side).parts.assign_range(question.input(side).parts);
    for (const Point<Rational>& point : points_of(question.input(side), policy::Rational{})) {
      add_point(inputs_.at(side), point / divisor_);
    }
  }
}

Claim Rescaling::scale_shape(const Operation& operation, const Claim& claim) const {
  Claim scaled{.answer = {.points = claim.answer.points}, .parts = claim.parts};
  for (std::size_t i = 0; scaled.answer.points && i < scaled.answer.points->size(); ++i) {
    Point<double>& point = (*scaled.answer.points)[i];
    point =
        claim.exact_points.empty()
            ? Point{std::ldexp(point.x, -exponent_), std::ldexp(point.y, -exponent_)}
            : detail::nearest(scaled.exact_points.emplace_back(claim.exact_points[i] / divisor_));
  }
  if (operation.outcome == Outcome::circle && claim.exact_radius) {
    scaled.answer.value = to_double(scaled.exact_radius.emplace(*claim.exact_radius / divisor_));
  } else if (operation.outcome == Outcome::circle && claim.answer.value) {
    scaled.answer.value = std::ldexp(*claim.answer.value, -exponent_);
  }
  return scaled;
}

Finding Rescaling::restore(Finding finding) const {
  if (!finding.reason.empty()) {
    finding.reason += " (lengths are in units of 2^" + std::to_string(exponent_) + ')';
  }
  finding.outside_by = std::ldexp(finding.outside_by, exponent_);
  finding.fault.reset();
  return finding;
}

}  // namespace vernier::batch
