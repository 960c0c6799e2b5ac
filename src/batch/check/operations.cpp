#include <algorithm>
#include <string>

#include "audit/judging.hpp"
#include "batch/check/runs.hpp"

namespace vernier::batch {

namespace {

/// Makes a judge of a function of the question, its exact policy, the claim and the leeway.
template <auto Verify>
Finding judge_by(const Question& question, const Claim& claim, const Leeway& leeway) {
  if (claim.parts > 1) {
    return detail::wrong("the result has " + std::to_string(claim.parts) +
                         " rings or lines, but should have one");
  }
  return exactly(question, [&](auto policy) { return Verify(question, policy, claim, leeway); });
}

constexpr auto hull_verifier = [](const Question& question, BatchPolicy auto policy,
                                  const Claim& claim, const Leeway&) {
  const auto points = points_of(question.input(), policy);
  if (!claim.exact_points.empty()) return verify_hull(points, claim.exact_points);
  using Ring = std::span<const Point<double>>;
  return verify_hull(points, claim.answer.points ? Ring(*claim.answer.points) : Ring());
};

constexpr auto diameter_verifier = [](const Question& question, BatchPolicy auto policy,
                                      const Claim& claim, const Leeway& leeway) {
  return verify_diameter(points_of(question.input(), policy), claim.answer, leeway);
};

constexpr auto width_verifier = [](const Question& question, BatchPolicy auto policy,
                                   const Claim& claim, const Leeway& leeway) {
  return verify_width(points_of(question.input(), policy), claim.answer, leeway);
};

constexpr auto rect_verifier = [](const Question& question, BatchPolicy auto policy,
                                  const Claim& claim, const Leeway& leeway) {
  if (!claim.exact_points.empty()) {
    return detail::judge_rectangle<Rational>(points_of(question.input(), policy::Rational{}),
                                             claim.answer, question.least, leeway,
                                             claim.exact_points);
  }
  return verify_rectangle(points_of(question.input(), policy), claim.answer, question.least,
                          leeway);
};

constexpr auto circle_verifier = [](const Question& question, BatchPolicy auto policy,
                                    const Claim& claim, const Leeway& leeway) {
  if (claim.exact_points.size() == 1 && claim.exact_radius) {
    const detail::ExactDisk<Rational> disk{claim.exact_points[0], *claim.exact_radius};
    return detail::judge_circle<Rational>(points_of(question.input(), policy::Rational{}),
                                          claim.answer, leeway, disk);
  }
  return verify_circle(points_of(question.input(), policy), claim.answer, leeway);
};

constexpr auto area_verifier = [](const Question& question, BatchPolicy auto policy,
                                  const Claim& claim, const Leeway& leeway) {
  return verify_number(run_area(question, policy).value, claim.answer.value, leeway, "area");
};

constexpr auto case_verifier = [](const Question& question, BatchPolicy auto policy,
                                  const Claim& claim, const Leeway& leeway) -> Finding {
  const auto [s, t] = segments_under(question, policy);
  if (s && t) return verify_classification(*s, *t, claim.answer, leeway);
  const auto& [value, points] = claim.answer;
  if (!value && (!points || points->empty())) return {};
  return detail::wrong("a segment is empty, but the result is not");
};

constexpr auto hull_distance_verifier = [](const Question& question, BatchPolicy auto policy,
                                           const Claim& claim, const Leeway& leeway) {
  const auto a = points_of(question.input(0), policy);
  const auto b = points_of(question.input(1), policy);
  if (question.is_max) return verify_max_distance(a, b, claim.answer, leeway);
  return verify_distance(a, b, claim.answer, leeway);
};

/// One for each name.
constexpr auto named_operations = std::to_array<Operation>({
    {.name = "hull",
     .method = Method::hull,
     .judge = judge_by<hull_verifier>,
     .outcome = Outcome::ring},
    {.name = "diameter",
     .method = Method::diameter,
     .judge = judge_by<diameter_verifier>,
     .outcome = Outcome::line},
    {.name = "width",
     .method = Method::width,
     .judge = judge_by<width_verifier>,
     .outcome = Outcome::line},
    {.name = "rect",
     .method = Method::rect,
     .judge = judge_by<rect_verifier>,
     .outcome = Outcome::ring},
    {.name = "circle",
     .method = Method::circle,
     .judge = judge_by<circle_verifier>,
     .outcome = Outcome::circle,
     .companion = "radius",
     .second_column = "value"},
    {.name = "area",
     .method = Method::area,
     .judge = judge_by<area_verifier>,
     .takes = Takes::parts},
    {.name = "classify",
     .method = Method::classify,
     .judge = judge_by<case_verifier>,
     .inputs = 2,
     .takes = Takes::parts,
     .outcome = Outcome::line,
     .companion = "case"},
    {.name = "distance",
     .method = Method::shape_distance,
     .judge = judge_shape_distance,
     .inputs = 2,
     .takes = Takes::parts,
     .outcome = Outcome::line},
    {.name = "locate",
     .method = Method::locate,
     .judge = judge_locate,
     .inputs = 2,
     .takes = Takes::parts,
     .companion = "location",
     .second_column = "record",
     .words = location_words},
    {.name = "validate",
     .method = Method::validate,
     .judge = judge_validate,
     .takes = Takes::parts,
     .companion = "valid",
     .second_column = "simple",
     .words = boolean_words},
});

constexpr Operation hull_distance_operation{.name = "distance",
                                            .method = Method::hull_distance,
                                            .judge = judge_by<hull_distance_verifier>,
                                            .inputs = 2,
                                            .takes = Takes::parts,
                                            .outcome = Outcome::line};

}  // namespace

std::vector<std::string_view> checked_operations() {
  std::vector<std::string_view> names(named_operations.size());
  std::ranges::transform(named_operations, names.begin(), &Operation::name);
  return names;
}

const Operation& operation_of(const Task& task) {
  if (task.operation == "distance" && (task.hull || task.max)) return hull_distance_operation;
  std::string names;
  for (const Operation& operation : named_operations) {
    if (operation.name == task.operation) return operation;
    names.append(names.empty() ? "" : ", ").append(operation.name);
  }
  throw Error("the operation '" + std::string(task.operation) + "' is not one of " + names);
}

std::optional<double> number_for(const Operation& operation, std::string_view word) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  for (const auto& [text, value] : operation.words) {
    if (std::ranges::equal(word, text, {}, lower)) return value;
  }
  return std::nullopt;
}

std::optional<double> number_for(std::string_view operation, std::string_view word) {
  return number_for(operation_of({operation}), word);
}

Claim run_exactly(const Operation& operation, const Question& question) {
  return exactly(question,
                 [&](auto policy) { return run_method(operation.method, question, policy); });
}

Claim claim_of(const Operation& operation, const GeometryView& geometry,
               const std::optional<double>* number) {
  Claim claim{{.points = std::ranges::to<std::vector>(geometry.points)}};
  if (first_non_finite(geometry)) return claim;
  claim.parts = std::ranges::count_if(geometry.parts, [](const Part& part) {
    return is_leaf(part.shape) && part.begin != part.end;
  });
  const bool is_circle = operation.outcome == Outcome::circle;
  if (is_circle && geometry.points.size() > 1) {
    const auto circle = vernier::min_enclosing_circle(detail::exact_hull<double>(geometry.points));
    claim.answer = {circle.radius(), std::vector{circle.centre()}};
    claim.is_circumscribed = true;
    if (number != nullptr) claim.second = *number;
    return claim;
  }
  if (!geometry.exact.empty()) claim.exact_points = points_of(geometry, policy::Rational{});
  if (number != nullptr) {
    claim.answer.value = *number;
  } else if (is_circle && !geometry.points.empty()) {
    claim.answer.value = 0;
  }
  return claim;
}

}  // namespace vernier::batch
