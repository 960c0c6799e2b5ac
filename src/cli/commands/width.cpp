#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_width(Job& job) {
  run_on_hulls(job, {{Key::value, Key::exact_squared}, {Key::indices}, Outline::as_read, "width"},
               batch::width);
}

}  // namespace

Command width_command() {
  return {
      .name = "width",
      .summary = "The least distance between two parallel lines that hold each record",
      .examples = {"vernier width parts.wkt",
                   "vernier width 'POLYGON ((0 0, 4 0, 0 3, 0 0))' --policy rational --to json",
                   "vernier width outline.csv -o width.svg"},
      .options = {exact_option()},
      .measure = ground::MeasureKind::length,
      .run = run_width,
  };
}

}  // namespace vernier::cli
