#include "harness/measure.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace vernier::bench {
namespace {

constexpr int rounds = 4;
constexpr double round_seconds = 0.03;
/// A method this much slower than its library's best is not timed again.
constexpr double hopeless_ratio = 1.5;
/// Nor is a run this long, which averages its own noise.
constexpr double long_run_seconds = 2;

struct LastRun : benchmark::BenchmarkReporter {
  double seconds = 0;

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    seconds = runs.front().real_accumulated_time / static_cast<double>(runs.front().iterations);
  }
};

std::size_t count_wrong(const Entrant& entrant, const Answers& exact) {
  if (!entrant.answers) return 0;
  const Answers answers = entrant.answers();
  if (answers.size() != exact.size()) {
    throw std::logic_error("the race lacks an exact answer for each of " + entrant.library + "'s");
  }
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < exact.size(); ++i) wrong += answers[i] == exact[i] ? 0 : 1;
  return wrong;
}

/// Entrants that are timed together, and the best time of each so far.
class Heat {
 public:
  explicit Heat(Entrants entrants) : entrants_(std::move(entrants)), seconds_(entrants_.size()) {}

  void run_round() {
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
      const Entrant& entrant = entrants_[i];
      const std::size_t leader = leaders_.try_emplace(entrant.library, i).first->second;
      const bool timed = seconds_[i] > 0;
      if (seconds_[i] > hopeless_ratio * seconds_[leader]) continue;
      if (seconds_[i] * static_cast<double>(entrant.problems) > long_run_seconds) continue;
      const double seconds = seconds_per_problem(entrant, round_seconds);
      if (!timed || seconds < seconds_[i]) seconds_[i] = seconds;
      if (seconds_[i] < seconds_[leader]) leaders_[entrant.library] = i;
    }
  }

  [[nodiscard]] std::vector<Result> results(const Answers& exact) const {
    std::vector<Result> all;
    for (const auto& [library, i] : leaders_) {
      const Entrant& best = entrants_[i];
      all.push_back({library, best.method, seconds_[i], best.problems, count_wrong(best, exact)});
    }
    std::ranges::sort(all, {}, &Result::seconds);
    return all;
  }

 private:
  Entrants entrants_;
  std::vector<double> seconds_;
  std::map<std::string, std::size_t> leaders_;
};

}  // namespace

double seconds_per_problem(const Entrant& entrant, double min_seconds) {
  const auto loop = [&](benchmark::State& state) {
    while (state.KeepRunning()) entrant.run();
  };
  benchmark::RegisterBenchmark(entrant.library.c_str(), loop)->MinTime(min_seconds)->UseRealTime();
  LastRun last;
  benchmark::RunSpecifiedBenchmarks(&last);
  benchmark::ClearRegisteredBenchmarks();
  return last.seconds / static_cast<double>(entrant.problems);
}

Results measure(const Race& race) {
  Heat vernier({race.vernier});
  Heat peers(race.peers);
  Heat for_scale(race.for_scale);
  Heat limit(race.limit.run ? Entrants{race.limit} : Entrants{});
  // Taking turns spreads a slow spell of the machine over all entrants.
  for (int round = 0; round < rounds; ++round) {
    for (Heat* heat : {&vernier, &limit, &peers, &for_scale}) heat->run_round();
  }
  return {vernier.results(race.exact).front(), peers.results(race.exact),
          for_scale.results(race.exact),
          race.limit.run ? std::optional(limit.results(race.exact).front()) : std::nullopt};
}

}  // namespace vernier::bench
