#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_minkowski(Job& job) {
  const auto combine = job.has("--difference") ? batch::minkowski_difference : batch::minkowski_sum;
  run_on_pairs(job, {.outline = Outline::with_exact},
               [&](const Geometries& a, const Geometries& b, const batch::Options& options) {
                 return combine(a, b, other_shapes(job), options);
               });
}

}  // namespace

Command minkowski_command() {
  return {
      .name = "minkowski",
      .summary = "The Minkowski sum or difference of two convex shapes",
      .examples = {"vernier minkowski 'POLYGON ((0 0, 4 0, 0 3, 0 0))' 'LINESTRING (0 0, 1 1)'",
                   "vernier minkowski obstacles.wkt robot.wkt --difference --hull --to wkt"},
      .inputs = Inputs::pair,
      .options = {{.name = "--difference", .help = "The points a - b in place of a + b"},
                  hull_option()},
      .run = run_minkowski,
  };
}

}  // namespace vernier::cli
