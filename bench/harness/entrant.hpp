// What Vernier and each peer hand to the harness. Peers include this, so it is free of Vernier.
#pragma once

#include <benchmark/benchmark.h>

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

namespace vernier::bench {

struct Xy {
  double x, y;
  auto operator<=>(const Xy&) const = default;
};
using PointSet = std::vector<Xy>;
using PointSets = std::vector<PointSet>;

/// The result of one problem, spelled so that right answers compare equal.
using Answer = std::vector<double>;
using Answers = std::vector<Answer>;

/// One way to solve a batch of problems.
struct Entrant {
  std::string library;
  std::string method;  ///< Tells apart the algorithms of one library.
  std::size_t problems = 1;
  std::function<void()> run;
  std::function<Answers()> answers;  ///< Null when there is nothing to check.
};
using Entrants = std::vector<Entrant>;

/// Times `solve(i)` for each i below `problems`; `describe` turns a result into an `Answer`,
/// untimed.
template <std::invocable<std::size_t> Solve,
          std::invocable<std::invoke_result_t<Solve, std::size_t>> Describe>
Entrant indexed_entrant(std::string library, std::string method, std::size_t problems, Solve solve,
                        Describe describe) {
  const auto run = [problems, solve] {
    for (std::size_t i = 0; i < problems; ++i) {
      auto result = solve(i);
      benchmark::DoNotOptimize(result);
    }
  };
  const auto answers = [problems, solve, describe] {
    Answers all;
    for (std::size_t i = 0; i < problems; ++i) all.push_back(describe(solve(i)));
    return all;
  };
  return {std::move(library), std::move(method), problems, run, answers};
}

/// Inputs in a library's own types, which its entrants share.
template <std::movable Input>
using Inputs = std::shared_ptr<const std::vector<Input>>;

/// Times `solve(input)` for each input.
template <std::movable Input, std::invocable<const Input&> Solve,
          std::invocable<std::invoke_result_t<Solve, const Input&>> Describe>
Entrant entrant(std::string library, std::string method, const Inputs<Input>& inputs, Solve solve,
                Describe describe) {
  return indexed_entrant(
      std::move(library), std::move(method), inputs->size(),
      [inputs, first = inputs->data(), solve](std::size_t i) { return solve(first[i]); }, describe);
}

/// `convert` of each element.
template <std::ranges::sized_range Range, std::invocable<std::ranges::range_value_t<Range>> Convert>
auto converted(const Range& range, Convert convert) {
  std::vector<std::decay_t<decltype(convert(*range.begin()))>> result;
  result.reserve(range.size());
  for (const auto& element : range) result.push_back(convert(element));
  return result;
}

/// `convert` of each element, as `Inputs`.
template <std::ranges::sized_range Range, std::invocable<std::ranges::range_value_t<Range>> Convert>
auto make_inputs(const Range& range, Convert convert) {
  return std::make_shared<const decltype(converted(range, convert))>(converted(range, convert));
}

/// Each set as a vector of `convert(point)`.
template <std::invocable<Xy> Convert>
auto point_inputs(const PointSets& sets, Convert convert) {
  return make_inputs(sets, [&](const PointSet& set) { return converted(set, convert); });
}

/// The coordinates in order.
inline Answer flattened(const PointSet& points) {
  Answer answer;
  for (const auto [x, y] : points) answer.insert(answer.end(), {x, y});
  return answer;
}

}  // namespace vernier::bench
