#include "cli/batches.hpp"

namespace vernier::cli {
namespace {

void run_classify(Job& job) {
  run_on_pairs(job, {{Key::segment_case, Key::name}}, batch::classify);
}

}  // namespace

Command classify_command() {
  return {
      .name = "classify",
      .summary = "Which of ten cases two segments are in, and their common point or overlap",
      .examples = {"vernier classify 'LINESTRING (0 0, 4 4)' 'LINESTRING (0 4, 4 0)'",
                   "vernier classify edges.wkt 'LINESTRING (0 0.1, 1 0.3)' --policy rational"},
      .inputs = Inputs::pair,
      .run = run_classify,
  };
}

}  // namespace vernier::cli
