#include "cli/check/questions.hpp"

#include <cmath>
#include <format>

#include "cli/batches.hpp"
#include "io/text.hpp"

namespace vernier::cli {

Option operation_operand(std::string_view help) {
  Option operand{.name = "OPERATION", .help = help, .value_name = "WORD", .required = true};
  operand.choices = batch::checked_operations();
  return operand;
}

std::vector<Option> judging_options() {
  return {{.name = "--ulps",
           .help = "How much error counts as rounding; by default 8",
           .value_name = "N"},
          {.name = "--require-cover", .help = "Count any point left outside as wrong"},
          {.name = "--by",
           .help = "For rect: what is least; by default the area",
           .value_name = "MEASURE",
           .choices = {"area", "perimeter"}},
          {.name = "--max", .help = "For distance: the greatest, not the least"},
          {.name = "--hull", .help = "For distance: take the convex hull of each shape"}};
}

batch::Task chosen_task(const Job& job) {
  const std::string name = job.value("OPERATION").value_or("");
  const batch::Task named_task{name};
  const Operation& operation = batch::operation_of(named_task);
  const Settings& settings = job.settings();
  if (operation.inputs == 2 && settings.inputs.size() != 2) {
    throw Error(std::format("{} {} needs two inputs, not {}", settings.command.name, name,
                            settings.inputs.size()));
  }
  for (const auto& [option, owner] :
       {std::pair{"--by", "rect"}, {"--hull", "distance"}, {"--max", "distance"}}) {
    if (job.has(option) && name != owner) throw Error(std::format("{} is for {}", option, owner));
  }
  return {.operation = operation.name,
          .least = job.value("--by") == "perimeter" ? Least::perimeter : Least::area,
          .max = job.has("--max"),
          .hull = job.has("--hull")};
}

Leeway chosen_leeway(const Job& job) {
  Leeway leeway{.require_cover = job.has("--require-cover")};
  if (const auto text = job.value("--ulps")) {
    leeway.ulps = io::parse_decimal(*text).value_or(-1);
    if (!(leeway.ulps >= 0 && std::isfinite(leeway.ulps))) {
      throw Error("--ulps: " + io::quote(*text) + " is not a number of 0 or more");
    }
  }
  return leeway;
}

void for_each_question_chunk(Job& job, const Operation& operation, io::StreamOptions options,
                             const std::function<void(const Pairs&, batch::Inputs)>& use) {
  const std::vector<std::string>& inputs = job.settings().inputs;
  options.takes_non_finite = operation.method == Method::validate;
  if (operation.inputs == 1) {
    job.set_input(0, job.open(inputs, options));
    for_each_chunk([&](io::Record& record) { return job.input().next(record); },
                   [&](Records records) {
                     call_on(records, [&](const Geometries& all) { use({records, records}, all); });
                   });
    return;
  }
  for (const std::size_t k : {0, 1}) job.set_input(k, job.open({inputs[k]}, options));
  for_each_paired_chunk(job, [&](const Pairs& pairs) {
    use(pairs, {geometries_in(pairs.a), geometries_in(pairs.b)});
  });
}

}  // namespace vernier::cli
