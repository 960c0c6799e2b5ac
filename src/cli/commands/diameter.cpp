#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_diameter(Job& job) {
  run_on_hulls(job,
               {{Key::value, Key::exact_squared}, {Key::indices}, Outline::as_read, "diameter"},
               batch::diameter);
}

}  // namespace

Command diameter_command() {
  return {
      .name = "diameter",
      .summary = "The greatest distance within each record, and two points that far apart",
      .examples = {"vernier diameter parts.wkt",
                   "vernier diameter points.csv --policy rational --to json",
                   "vernier diameter buildings.geojson -o spans.geojson"},
      .options = {exact_option()},
      .measure = ground::MeasureKind::length,
      .run = run_diameter,
  };
}

}  // namespace vernier::cli
