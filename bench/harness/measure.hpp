// Checks and times the entrants of a race.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/row.hpp"

namespace vernier::bench {

struct Result {
  std::string library;
  std::string method;
  double seconds;  ///< For one problem, in the best round.
  std::size_t problems;
  std::size_t wrong;
};

/// Each library appears with its fastest method only.
struct Results {
  Result vernier;
  std::vector<Result> peers;  ///< The fastest first.
  std::vector<Result> for_scale;
  std::optional<Result> limit;
};

Results measure(const Race& race);

/// The time for one problem, from a loop of at least `min_seconds`.
double seconds_per_problem(const Entrant& entrant, double min_seconds);

}  // namespace vernier::bench
