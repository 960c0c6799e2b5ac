// One row of the table: a job, an input, a target and those who race on it.
#pragma once

#include <functional>
#include <string>

#include "harness/entrant.hpp"

namespace vernier::bench {

struct Race {
  Entrant vernier = {};
  Entrants peers = {};      ///< The fastest sets the ratio, right or wrong.
  Answers exact = {};       ///< Never from Vernier.
  Entrants for_scale = {};  ///< Shown, but not part of the ratio.
  Entrant limit = {};  ///< What no algorithm can beat; within 1.5x of it the target is met too.
  bool may_be_wrong = false;  ///< Otherwise a wrong answer from Vernier fails the run.
};

struct Row {
  std::string job;
  std::string input;
  double target = 2;         ///< The least ratio to the fastest peer.
  double max_seconds = 0;    ///< If set, the target is this time instead.
  double points = 0;         ///< If set, Vernier's rate is shown.
  std::string keyword = {};  ///< If set, the row runs only under a filter that contains it.
};

/// Each topic calls this from its own `void add_rows()`.
/// `prepare` is called only if the row runs, and its race is freed before the next row.
void add_row(Row row, std::function<Race()> prepare);

}  // namespace vernier::bench
