// check, sweep and audit.

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <vernier/batch/check.hpp>

#include "python/bindings.hpp"
#include "python/input.hpp"
#include "python/interruptible.hpp"

namespace vernier::python {
namespace {

/// The operation, and whether it is by perimeter, the greatest, and between hulls.
using TaskFields = std::tuple<std::string_view, bool, bool, bool>;
/// Ulps, and whether an enclosure must cover.
using LeewayFields = std::tuple<double, bool>;

/// Judging may need rationals for every point.
constexpr std::size_t judging_effort = 16 * rational_effort;

batch::Task task_of(const TaskFields& fields) {
  const auto [name, by_perimeter, max, hull] = fields;
  if (!std::ranges::contains(batch::checked_operations(), name)) {
    throw Error(std::string(name) + " cannot be checked");
  }
  return {name, by_perimeter ? Least::perimeter : Least::area, max, hull};
}

Leeway leeway_of(const LeewayFields& fields) {
  return {.ulps = std::get<0>(fields), .require_cover = std::get<1>(fields)};
}

/// Calls `function(task, inputs, options)` as `compute` does.
template <std::copyable Options, std::invocable<batch::Task, batch::Inputs, Options> Function>
auto judge(Function function, const TaskFields& task, const nb::tuple& inputs, Options options) {
  const InputPair pair(inputs);
  const auto geometries =
      inputs.size() == 1 ? batch::Inputs(*pair.a()) : batch::Inputs(*pair.a(), *pair.b());
  return compute(pair.effort({}) * judging_effort, [&](std::stop_token stop) {
    options.control.stop = std::move(stop);
    return function(task_of(task), geometries, options);
  });
}

std::span<const double> numbers_of(nb::handle object) {
  if (object.is_none()) return {};
  const auto array = nb::cast<nb::ndarray<const double, nb::ndim<1>, nb::c_contig>>(object, false);
  return {array.data(), array.size()};
}

/// `against` is None, or the three members of batch::Answers, each perhaps None.
batch::Table run_check(const TaskFields& task, const nb::tuple& inputs, nb::handle against,
                       const LeewayFields& leeway, bool shrink, std::string_view policy,
                       std::size_t threads) {
  batch::CheckOptions options{.policy = batch::PolicyChoice::parse(policy),
                              .leeway = leeway_of(leeway),
                              .shrink = shrink,
                              .control = {.threads = threads}};
  if (!against.is_none()) {
    const nb::object input = against[0];
    options.against = {
        input.is_none() ? nullptr : &nb::cast<const Input&>(input).geometries.value(),
        numbers_of(against[1]), numbers_of(against[2])};
  }
  return judge(batch::check, task, inputs, options);
}

nb::list run_sweep(const TaskFields& task, const nb::tuple& inputs, std::vector<double> tolerances,
                   const LeewayFields& leeway, std::size_t threads) {
  const batch::SweepOptions options{std::move(tolerances), leeway_of(leeway), {.threads = threads}};
  nb::list rows;
  for (const batch::SweepRow& row : judge(batch::sweep, task, inputs, options)) {
    rows.append(nb::make_tuple(row.bits, row.tolerance, row.decisions, row.wrong_decisions,
                               row.exact, row.rounded, row.wrong, row.broken_off));
  }
  return rows;
}

/// The tallies, the mistakes, and the log as text.
nb::tuple run_audit(const TaskFields& task, const nb::tuple& inputs, std::size_t most_mistakes,
                    std::string_view policy, std::size_t threads) {
  const batch::AuditOptions options{
      batch::PolicyChoice::parse(policy), most_mistakes, {.threads = threads}};
  const AuditLog log = judge(batch::audit, task, inputs, options);
  nb::list tallies;
  for (const Tally& tally : log.tallies()) {
    const nb::dict stages;
    for (std::size_t stage = 0; stage < stage_count; ++stage) {
      stages[nb::cast(name(static_cast<Stage>(stage)))] = tally.stages.at(stage);
    }
    tallies.append(nb::make_tuple(tally.predicate, tally.calls, tally.wrong, stages));
  }
  nb::list mistakes;
  for (const Mistake& one : log.mistakes()) {
    mistakes.append(
        nb::make_tuple(one.predicate, one.call, one.inputs, static_cast<int>(one.computed_sign),
                       static_cast<int>(one.exact_sign), one.computed_value, one.exact_value));
  }
  return nb::make_tuple(tallies, mistakes, to_string(log));
}

}  // namespace

void bind_checking(nb::module_& module) {
  using namespace nb::literals;
  module.def("check", run_check, "task"_a, "inputs"_a, "against"_a.none(), "leeway"_a, "shrink"_a,
             "policy"_a, "threads"_a);
  module.def("sweep", run_sweep, "task"_a, "inputs"_a, "tolerances"_a, "leeway"_a, "threads"_a);
  module.def("audit", run_audit, "task"_a, "inputs"_a, "most_mistakes"_a, "policy"_a, "threads"_a);
  module.def("number_for", batch::number_for, "operation"_a, "word"_a);
}

}  // namespace vernier::python
