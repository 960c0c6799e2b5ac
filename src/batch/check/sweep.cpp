#include <algorithm>
#include <vector>

#include <vernier/batch/check.hpp>

#include "batch/check/examiner.hpp"

namespace vernier::batch {
namespace {

void count_trial(SweepRow& row, const Trial& trial) {
  row.decisions += trial.log.calls();
  row.wrong_decisions += trial.log.wrong();
  const Verdict verdict = trial.finding.verdict;
  if (verdict == Verdict::exact) ++row.exact;
  if (verdict == Verdict::rounded) ++row.rounded;
  if (verdict == Verdict::wrong) ++row.wrong;
  if (trial.broke_off) ++row.broken_off;
}

}  // namespace

SweepRow& SweepRow::operator+=(const SweepRow& other) {
  decisions += other.decisions;
  wrong_decisions += other.wrong_decisions;
  exact += other.exact;
  rounded += other.rounded;
  wrong += other.wrong;
  broken_off += other.broken_off;
  return *this;
}

std::vector<SweepRow> sweep(const Task& task, Inputs inputs, const SweepOptions& options) {
  const CallScope scope(options.control);
  std::vector<double> tolerances = options.tolerances;
  if (tolerances.empty()) throw Error("a sweep needs at least one tolerance");
  // The policy refuses NaN, which must not be sorted.
  for (double& tolerance : tolerances) tolerance = policy::Epsilon{tolerance}.tolerance();
  std::ranges::sort(tolerances);
  std::vector<SweepRow> rows;
  for (const int bits : significand_widths) {
    for (const double tolerance : tolerances) {
      SweepRow& row = rows.emplace_back(SweepRow{bits, tolerance});
      Examiner examiner(task, {.floats = policy::Precision(bits, tolerance),
                               .leeway = options.leeway,
                               .explains = false,
                               .control = options.control});
      if (examiner.operation().method == Method::locate) examiner.index(*inputs.first, false);
      examiner.examine(inputs, {}, [&](std::size_t, const Question&, const Trial& trial) {
        count_trial(row, trial);
      });
    }
  }
  return rows;
}

}  // namespace vernier::batch
