#include "batch/check/examiner.hpp"

#include <algorithm>
#include <utility>

#include "audit/judging.hpp"
#include "batch/check/details.hpp"

namespace vernier::batch {

std::optional<policy::Precision> floats_of(const PolicyChoice& choice) {
  if (choice.kind != PolicyChoice::Kind::epsilon) return std::nullopt;
  return policy::Epsilon{choice.tolerance};
}

Examiner::Examiner(const Task& task, Settings settings)
    : task_(task), operation_(&operation_of(task)), settings_(std::move(settings)) {
  task_.operation = operation_->name;
  detail::reach_of(settings_.leeway, 1);  // a bad leeway is the fault of no row
  if (settings_.floats) float_run_.emplace(operation_->method, *settings_.floats);
}

void Examiner::index(const Geometries& polygons, bool in_rationals) {
  const auto prepare = [&](BatchPolicy auto policy) {
    locate_exactly_ = [policy, locate = locating(polygons, policy)](const GeometryView& point) {
      return locate(points_of(point, policy)[0]);
    };
  };
  if (in_rationals) {
    prepare(policy::Rational{});
  } else {
    prepare(policy::Exact{});
  }
  has_one_polygon_ = polygons.size() == 1;
  if (settings_.floats) float_run_.emplace(operation_->method, *settings_.floats, &polygons);
}

Trial Examiner::new_trial() const {
  return {.claim = {}, .finding = {}, .log = AuditLog(settings_.explains ? 1 : 0)};
}

void Examiner::judge(const Question& question, Trial& trial) const {
  trial.finding = trial.truth ? judge_placement(*trial.truth, trial.claim)
                              : operation_->judge(question, trial.claim, settings_.leeway);
}

void Examiner::judge_floats(const Question& question, const FloatRun& run, Trial& trial) const {
  std::string failure;
  try {
    trial.claim = run(question, trial.log);
  } catch (const Error& error) {
    trial.broke_off = true;
    failure = error.what();
  }
  judge(question, trial);  // throws if the input is to blame
  if (trial.broke_off) trial.finding = detail::wrong("the run fails: " + failure);
  if (trial.finding.verdict != Verdict::wrong || !settings_.explains) return;
  const std::vector<Mistake>& mistakes = trial.log.mistakes();
  trial.finding.reason += mistakes.empty() ? "; no decision was wrong, only the arithmetic"
                                           : "; first wrong decision: " + to_string(mistakes[0]);
}

void Examiner::judge_outside(const Question& question, Claim claim, Trial& trial) const {
  const auto& points = claim.answer.points;
  const bool is_finite = !points ||
                         (operation_->method == Method::hull && !claim.exact_points.empty()) ||
                         std::ranges::all_of(*points, detail::is_finite<Point<double>>);
  if (is_finite) trial.claim = std::move(claim);
  judge(question, trial);  // throws if the input is at fault too
  if (!is_finite) {
    trial.finding = detail::wrong("the result has a coordinate that is NaN or infinite");
  }
}

void Examiner::judge_rescaled(const Question& question, const Rescaling& rescaling,
                              const std::optional<Claim>& outside, Trial& trial) const {
  const Question scaled = rescaling.get_question();
  Trial scaled_trial = new_trial();
  judge_outside(
      scaled,
      outside ? rescaling.scale_shape(*operation_, *outside) : run_exactly(*operation_, scaled),
      scaled_trial);
  trial.finding = rescaling.restore(std::move(scaled_trial.finding));
  if (!outside) return;
  if (outside->answer.value && operation_->outcome != Outcome::circle) {
    const Claim number{.answer = {.value = outside->answer.value}};
    keep_worse(trial.finding, operation_->judge(question, number, settings_.leeway));
  }
  judge_details(*operation_, question, *outside, settings_.leeway, trial.finding);
}

Trial Examiner::retry(const Question& question) const {
  Trial trial = new_trial();
  judge_floats(question, FloatRun(operation_->method, settings_.floats.value()), trial);
  return trial;
}

Trial Examiner::trial_at(const Questions& questions, std::size_t row, PartStores& parts,
                         const Claims& outside) const {
  const Question question = questions.at(row, parts);
  Trial trial = new_trial();
  if (locate_exactly_ && !question.input(1).points.empty()) {
    trial.truth = locate_exactly_(question.input(1));
    trial.polygon = has_one_polygon_ ? 0 : trial.truth->polygon;
  }
  std::optional<Claim> claim;
  if (outside) claim = outside(row);
  const bool has_shape =
      claim ? claim->answer.points.has_value() : operation_->outcome != Outcome::nothing;
  // A hull is judged in exact arithmetic alone.
  if (has_shape && operation_->method != Method::hull) {
    if (const auto rescaling = Rescaling::find_for(question)) {
      judge_rescaled(question, *rescaling, claim, trial);
      return trial;
    }
  }
  if (claim) {
    judge_outside(question, std::move(*claim), trial);
    judge_details(*operation_, question, trial.claim, settings_.leeway, trial.finding);
    return trial;
  }
  if (!float_run_) {
    trial.claim = trial.truth ? claim_of(*trial.truth) : run_exactly(*operation_, question);
    judge(question, trial);
    return trial;
  }
  judge_floats(question, *float_run_, trial);
  if (trial.truth && trial.claim.second) {
    trial.polygon =
        std::min(trial.polygon.value_or(SIZE_MAX), static_cast<std::size_t>(*trial.claim.second));
  }
  if (settings_.shrinks && trial.finding.verdict == Verdict::wrong) {
    trial.shrunk.emplace(
        questions.at(row, parts, trial.polygon), operation_->takes,
        [&](const Question& smaller) { return retry(smaller).finding.verdict == Verdict::wrong; });
  }
  return trial;
}

void Examiner::examine(Inputs inputs, const Claims& outside, const Take& take) {
  const Questions questions(task_, inputs, settings_.floats.has_value());
  PartStores taken_parts;
  questions.for_each(
      settings_.control,
      [&](std::size_t row, PartStores& parts) { return trial_at(questions, row, parts, outside); },
      [&](std::size_t row, Trial& trial) {
        const Question question = questions.at(row, taken_parts, trial.polygon);
        // What one result says of the export depends on those before it.
        if (outside && !trial.truth) {
          lost_digits_.examine(*operation_, question, trial.claim, settings_.leeway, trial.finding);
        }
        take(row, question, trial);
      });
}

}  // namespace vernier::batch
