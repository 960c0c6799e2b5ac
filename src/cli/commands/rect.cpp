#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_rect(Job& job) {
  const bool by_area = job.value("--by") != "perimeter";
  const Key exact = by_area ? Key::exact : Key::exact_squared;
  run_on_hulls(job,
               {{Key::value, exact, Key::length, Key::width, Key::angle},
                {Key::indices},
                Outline::covering,
                by_area ? "area" : "perimeter"},
               by_area ? batch::min_area_rectangle : batch::min_perimeter_rectangle);
}

}  // namespace

Command rect_command() {
  return {
      .name = "rect",
      .summary = "The least rectangle, at any angle, that holds each record",
      .examples = {"vernier rect buildings.geojson -o boxes.geojson",
                   "vernier rect parts.wkt --by perimeter --to json",
                   "vernier rect outline.csv -o rect.svg"},
      .options = {{.name = "--by",
                   .help = "What is least; by default the area",
                   .value_name = "MEASURE",
                   .choices = {"area", "perimeter"}},
                  exact_option()},
      .measure = ground::MeasureKind::rectangle,
      .run = run_rect,
  };
}

}  // namespace vernier::cli
