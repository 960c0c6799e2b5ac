#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_distance(Job& job) {
  Layout layout{.measures = {Key::value, Key::exact_squared}, .value_name = "distance"};
  if (job.has("--max")) {
    layout.details = {Key::indices};
    return run_on_pairs(job, layout, batch::max_distance);
  }
  run_on_pairs(job, layout, job.has("--hull") ? batch::hull_distance : batch::distance);
}

}  // namespace

Command distance_command() {
  return {
      .name = "distance",
      .summary = "The least distance between two shapes of any kind, or the greatest",
      .examples = {"vernier distance 'POLYGON ((0 0, 4 0, 0 3, 0 0))' 'POINT (4 3)'",
                   "vernier distance buildings.geojson coast.wkt -o gaps.geojson",
                   "vernier distance a.csv b.csv --max --to json"},
      .inputs = Inputs::pair,
      .options = {{.name = "--max", .help = "The greatest distance, not the least"},
                  hull_option(),
                  exact_option()},
      .measure = ground::MeasureKind::length,
      .run = run_distance,
  };
}

}  // namespace vernier::cli
