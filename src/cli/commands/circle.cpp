#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_circle(Job& job) {
  run_on_hulls(
      job,
      {{Key::value, Key::exact_squared, Key::radius}, {Key::indices}, Outline::centre, "radius"},
      batch::min_enclosing_circle);
}

}  // namespace

Command circle_command() {
  return {
      .name = "circle",
      .summary = "The smallest circle that holds each record, as its centre and radius",
      .examples = {"vernier circle customers.csv --group depot",
                   "vernier circle 'MULTIPOINT (0 0, 4 0, 1 3)' --to json",
                   "vernier circle outline.csv -o circle.svg"},
      .options = {exact_option()},
      .measure = ground::MeasureKind::length,
      .run = run_circle,
  };
}

}  // namespace vernier::cli
