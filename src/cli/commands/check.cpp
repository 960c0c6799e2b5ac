#include "cli/check/checker.hpp"
#include "cli/check/placements.hpp"
#include "cli/check/questions.hpp"

namespace vernier::cli {
namespace {

void run_check(Job& job) {
  Checker checker(job);
  const Operation& operation = checker.examiner().operation();
  io::StreamOptions options = job.settings().stream;
  if (options.read.numbers == io::Numbers::nearest_double) {
    options.read.numbers = io::Numbers::spelled_double;
  }
  if (job.draws()) job.output();
  if (operation.method == Method::locate) {
    check_placements(job, checker, options);
  } else {
    for_each_question_chunk(job, operation, options, [&](const Pairs& pairs, batch::Inputs inputs) {
      const auto write = [&](std::size_t row, const Question& question, const Trial& trial) {
        io::Result result = batch::in_row(row, [&] {
          return checker.report({&pairs.first(row), &pairs.second(row)}, question, trial);
        });
        if (operation.inputs == 1) {
          job.write(pairs.first(row), result);
        } else {
          pairs.write(job, row, result);
        }
      };
      checker.examine(inputs, pairs.size(), write);
    });
  }
  checker.finish();
}

}  // namespace

Command check_command() {
  std::vector<Option> options = judging_options();
  options.insert(
      options.begin(),
      {{"--against", "Judge these geometries or numbers, one for each record", "RESULTS"},
       {"--column", "The results' numbers: a name, or a position from 1", "COLUMN"},
       {"--shrink", "Reduce each failing input, and print it as WKT and C++"}});
  return {
      .name = "check",
      .summary = "Judge floating point, or another program's results, against exact arithmetic",
      .examples =
          {"vernier check hull points.csv --shrink",
           "vernier check rect outlines.geojson --against boxes.wkt --require-cover --to csv",
           "vernier check classify a.wkt b.wkt --policy eps=1e-9 -o fault.svg"},
      .operand = operation_operand("What to check"),
      .options = std::move(options),
      .default_policy = "eps=0",
      .run = run_check,
  };
}

}  // namespace vernier::cli
