#include <algorithm>
#include <format>
#include <ranges>

#include "cli/check/questions.hpp"

namespace vernier::cli {
namespace {

using batch::SweepRow;

std::vector<double> chosen_tolerances(const Job& job) {
  const std::string list = job.value("--tolerances").value_or("0,1e-12,1e-8");
  std::vector<double> tolerances;
  for (const auto item : std::views::split(list, ',')) {
    tolerances.push_back(reading_option(
        "--tolerances", [&] { return batch::parse_tolerance(std::string_view(item)); }));
  }
  if (tolerances.empty()) throw Error("--tolerances needs a list such as 0,1e-8");
  return tolerances;
}

void write_rows(std::string& out, const std::vector<SweepRow>& rows, bool as_json) {
  constexpr std::string_view csv = "{},{},{},{},{},{},{}\n";
  constexpr std::string_view json =
      R"({{"bits":{},"tolerance":{},"decisions":{},"wrong_decisions":{},"exact":{},"rounded":{},"wrong":{}}})"
      "\n";
  if (!as_json) out += "bits,tolerance,decisions,wrong_decisions,exact,rounded,wrong\n";
  for (const SweepRow& row : rows) {
    const std::string tolerance = io::format_number(row.tolerance);
    out +=
        std::vformat(as_json ? json : csv,
                     std::make_format_args(row.bits, tolerance, row.decisions, row.wrong_decisions,
                                           row.exact, row.rounded, row.wrong));
  }
}

std::string least_precision(const std::vector<SweepRow>& rows, std::string_view what,
                            bool (*suffices)(const SweepRow&)) {
  const auto row = std::ranges::find_if(rows, suffices);
  if (row == rows.end()) return std::format("no precision tried gets every {} right", what);
  return std::format("the least precision that gets every {} right is {} bits, at tolerance {}",
                     what, row->bits, io::format_number(row->tolerance));
}

void run_sweep(Job& job) {
  const io::OutputFormat format = job.settings().format.value_or(io::OutputFormat::csv);
  if (format != io::OutputFormat::csv && format != io::OutputFormat::json) {
    throw Error("a sweep is written as csv or json");
  }
  if (job.settings().policy.kind != PolicyChoice::Kind::exact) {
    throw Error(
        "a sweep compares floating point with --policy exact; --tolerances sets the tolerances");
  }
  const batch::Task task = chosen_task(job);
  const batch::SweepOptions options{chosen_tolerances(job), chosen_leeway(job),
                                    job.settings().control};
  const Operation& operation = operation_of(task);
  const batch::Geometries none = geometries_in({});
  std::vector<SweepRow> rows =
      sweep(task, operation.inputs == 1 ? batch::Inputs(none) : batch::Inputs(none, none), options);
  io::Output& output = job.output();
  for_each_question_chunk(job, operation, job.settings().stream,
                          [&](const Pairs&, batch::Inputs inputs) {
                            const std::vector<SweepRow> more = sweep(task, inputs, options);
                            for (std::size_t i = 0; i < rows.size(); ++i) rows[i] += more[i];
                          });
  write_rows(output.text(), rows, format == io::OutputFormat::json);
  job.note(least_precision(rows, "result", [](const SweepRow& row) { return row.wrong == 0; }));
  job.note(least_precision(rows, "decision", [](const SweepRow& row) {
    return row.wrong_decisions == 0 && row.broken_off == 0;
  }));
}

}  // namespace

Command sweep_command() {
  Option operand = operation_operand("What to run");
  std::erase(operand.choices, "locate");
  std::vector<Option> options = judging_options();
  options.push_back(
      {"--tolerances", "Those to try at each width; by default 0,1e-12,1e-8", "LIST"});
  return {
      .name = "sweep",
      .summary =
          "Wrong decisions and results at 24 to 237 bits, and the least precision that is right",
      .examples = {"vernier sweep hull points.csv",
                   "vernier sweep rect outlines.geojson --tolerances 0,1e-9 --to json"},
      .operand = std::move(operand),
      .options = std::move(options),
      .run = run_sweep,
  };
}

}  // namespace vernier::cli
