#include <cstddef>
#include <utility>

#include <vernier/batch/check.hpp>

#include "batch/check/examiner.hpp"
#include "batch/check/runs.hpp"

namespace vernier::batch {

namespace {

/// As if the decisions of `later` had been made under `log`.
void continue_log(AuditLog& log, const AuditLog& later) {
  for (Mistake mistake : later.mistakes()) {
    mistake.call += log.calls();
    log.keep(std::move(mistake));
  }
  for (const Tally& added : later.tallies()) {
    for (std::size_t call = 1; call < added.calls; ++call) log.count(added.predicate);
    Tally& tally = log.count(added.predicate);
    tally.wrong += added.wrong;
    for (std::size_t stage = 0; stage < stage_count; ++stage) {
      tally.stages.at(stage) += added.stages.at(stage);
    }
  }
}

template <Policy P>
AuditLog audit_under(const P& policy, const Task& task, Inputs inputs,
                     const AuditOptions& options) {
  const Operation& operation = operation_of(task);
  const Questions questions(task, inputs, true);
  const Geometries* const polygons = operation.method == Method::locate ? inputs.first : nullptr;
  // A fault in a polygon is reported with its own row, and not with that of the first point.
  if (polygons != nullptr) locating(*polygons, policy::Exact{});
  const AuditedRun run(operation.method, policy, polygons);
  const auto run_row = [&](std::size_t row, PartStores& parts) {
    const Question question = questions.at(row, parts);
    AuditLog log(options.most_mistakes);
    try {
      run(question, log);
    } catch (const Error&) {
      // Unless the input is to blame, the decisions up to here are the ones of interest.
      operation.judge(question, {}, {});
    }
    return log;
  };
  AuditLog whole(options.most_mistakes);
  questions.for_each(options.control, run_row,
                     [&](std::size_t, const AuditLog& log) { continue_log(whole, log); });
  return whole;
}

}  // namespace

AuditLog audit(const Task& task, Inputs inputs, const AuditOptions& options) {
  const CallScope scope(options.control);
  if (const auto floats = floats_of(options.policy)) {
    return audit_under(*floats, task, inputs, options);
  }
  if (options.policy.kind != PolicyChoice::Kind::exact || inputs.has_exact()) {
    throw Error("an audit runs on doubles, under the policy exact or eps");
  }
  return audit_under(policy::Exact{}, task, inputs, options);
}

}  // namespace vernier::batch
