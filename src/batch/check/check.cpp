#include <vernier/batch/check.hpp>

#include <cmath>
#include <string>

#include "batch/check/examiner.hpp"

namespace vernier::batch {
namespace {

void require_fit(const Operation& operation, const Answers& answers, std::size_t rows) {
  const std::string name(operation.name);
  const bool has_numbers = !answers.numbers.empty();
  if (answers.geometries != nullptr && operation.outcome == Outcome::nothing) {
    throw Error("the result of " + name + " is a number, not a geometry");
  }
  if (has_numbers && operation.method == Method::hull) {
    throw Error("a hull is a geometry, not a number");
  }
  if (!answers.second_numbers.empty() && operation.second_column.empty()) {
    throw Error("the result of " + name + " has no second number");
  }
  const auto require_all = [&](std::size_t size) {
    if (size == rows) return;
    throw Error("there are " + std::to_string(size) + " results for " + std::to_string(rows) +
                " rows");
  };
  if (answers.geometries != nullptr) require_all(answers.geometries->size());
  if (has_numbers || answers.geometries == nullptr) require_all(answers.numbers.size());
  if (!answers.second_numbers.empty()) require_all(answers.second_numbers.size());
}

Claim claim_in(const Operation& operation, const Answers& answers, std::size_t row) {
  const auto number_in = [&](std::span<const double> numbers) {
    return numbers.empty() || std::isnan(numbers[row]) ? std::nullopt : std::optional(numbers[row]);
  };
  const std::optional<double> number = number_in(answers.numbers);
  if (answers.geometries == nullptr) {
    return {.answer = {.value = number}, .second = number_in(answers.second_numbers)};
  }
  std::vector<Part> parts;
  Claim claim = claim_of(operation, answers.geometries->at(row, parts),
                         answers.numbers.empty() ? nullptr : &number);
  if (!answers.second_numbers.empty()) claim.second = number_in(answers.second_numbers);
  return claim;
}

Keys keys_for(const Examiner& examiner) {
  Keys keys{Key::verdict, Key::reason};
  if (examiner.operation().encloses()) keys = keys | Keys{Key::covers, Key::outside_by};
  if (examiner.settings().floats) keys.add(Key::wrong_decisions);
  if (examiner.settings().shrinks) keys = keys | Keys{Key::cpp, Key::figures};
  return keys;
}

void add_trial(Row& row, const Trial& trial) {
  const Finding& finding = trial.finding;
  row.set(Key::verdict, name(finding.verdict));
  row.set(Key::reason, finding.reason);
  if (finding.covers) {
    row.set(Key::covers, *finding.covers);
    row.set(Key::outside_by, finding.outside_by);
  }
  row.set(Key::wrong_decisions, trial.log.wrong());
  if (trial.shrunk) {
    row.set(Key::cpp, trial.shrunk->cpp());
    const std::span inputs = trial.shrunk->inputs();
    row.draw({{Role::input, inputs[0]}});
    if (inputs.size() == 2) row.draw({{Role::second_input, inputs[1]}});
  }
  row.end();
}

}  // namespace

Table check(const Task& task, Inputs inputs, const CheckOptions& options) {
  const CallScope scope(options.control);
  if (options.shrink && options.against) {
    throw Error("shrinking cannot rerun the program that gave the results");
  }
  const auto floats = options.against ? std::nullopt : floats_of(options.policy);
  Examiner examiner(task, {.floats = floats,
                           .leeway = options.leeway,
                           .shrinks = options.shrink,
                           .control = options.control});
  const Operation& operation = examiner.operation();
  const std::size_t rows = Questions(task, inputs, false).size();
  Examiner::Claims outside;
  if (options.against) {
    require_fit(operation, *options.against, rows);
    outside = [&](std::size_t row) { return claim_in(operation, *options.against, row); };
  }
  if (options.policy.kind == PolicyChoice::Kind::integer) {
    require_whole(*inputs.first);
    if (inputs.second != nullptr) require_whole(*inputs.second);
  }
  if (operation.method == Method::locate) {
    examiner.index(*inputs.first, !floats && inputs.has_exact());
  }
  Table table(keys_for(examiner));
  Row row(table);
  examiner.examine(inputs, outside, [&](std::size_t, const Question&, const Trial& trial) {
    add_trial(row, trial);
  });
  return table;
}

}  // namespace vernier::batch
