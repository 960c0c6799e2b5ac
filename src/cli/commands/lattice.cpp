#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_lattice(Job& job) {
  run_on_records(job, {.measures = {Key::interior, Key::boundary}, .outline = Outline::none},
                 batch::lattice_points);
}

}  // namespace

Command lattice_command() {
  return {
      .name = "lattice",
      .summary =
          "How many points with whole coordinates are inside each polygon and on its boundary",
      .examples = {"vernier lattice 'POLYGON ((0 0, 4 0, 0 3, 0 0))'",
                   "vernier lattice huge.wkt --policy integer --to json"},
      .run = run_lattice,
  };
}

}  // namespace vernier::cli
