#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_clearance(Job& job) {
  run_on_pairs(
      job, {.measures = {Key::relation, Key::value, Key::exact_squared}, .value_name = "clearance"},
      [&](const Geometries& a, const Geometries& b, const batch::Options& options) {
        return batch::clearance(a, b, other_shapes(job), options);
      });
}

}  // namespace

Command clearance_command() {
  return {
      .name = "clearance",
      .summary = "Whether two convex shapes are apart, touch or overlap, and the gap or depth",
      .examples = {"vernier clearance 'POLYGON ((0 0, 4 0, 0 3, 0 0))' 'LINESTRING (1 1, 5 5)'",
                   "vernier clearance parts.wkt fixture.wkt --hull --policy rational --to json"},
      .inputs = Inputs::pair,
      .options = {hull_option(), exact_option()},
      .measure = ground::MeasureKind::clearance,
      .run = run_clearance,
  };
}

}  // namespace vernier::cli
