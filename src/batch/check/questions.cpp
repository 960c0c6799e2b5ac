#include "batch/check/questions.hpp"

#include <algorithm>
#include <string>

#include "batch/locating.hpp"

namespace vernier::batch {
namespace {

Pairing rows_of(const Task& task, Inputs inputs) {
  const Operation& operation = operation_of(task);
  if (task.least != Least::area && operation.method != Method::rect) {
    throw Error("only rect can go by perimeter");
  }
  if ((task.max || task.hull) && operation.method != Method::hull_distance) {
    throw Error("max and hull are for distance");
  }
  if ((operation.inputs == 2) != (inputs.second != nullptr)) {
    throw Error(std::string(operation.name) +
                (operation.inputs == 2 ? " needs two inputs" : " takes one input"));
  }
  if (inputs.second == nullptr) return Pairing(*inputs.first);
  if (operation.method == Method::locate) return Pairing(*inputs.second);
  return {*inputs.first, *inputs.second};
}

}  // namespace

Questions::Questions(const Task& task, Inputs inputs, bool in_doubles)
    : options_{.count = operation_of(task).inputs, .least = task.least, .is_max = task.max},
      polygons_(operation_of(task).method == Method::locate ? inputs.first : nullptr),
      rows_(rows_of(task, inputs)),
      in_doubles_(in_doubles) {}

Question Questions::at(std::size_t row, PartStores& parts,
                       std::optional<std::size_t> polygon) const {
  Question question = options_;
  auto& [first, second] = question.views;
  if (question.count == 2) second = rows_.at(1, row, parts[1]);
  if (polygons_ == nullptr) {
    first = rows_.at(0, row, parts[0]);
  } else {
    require_lone_point(second);
    if (polygon) first = polygons_->at(*polygon, parts[0]);
  }
  if (in_doubles_) first.exact = second.exact = {};
  return question;
}

std::size_t Questions::end_of_block(std::size_t begin) const {
  // A few large rows are still shared out, and the trials of many small ones stay in the cache.
  constexpr std::size_t blocks = 16;
  constexpr std::size_t most_rows = 64;
  return std::min(size(), begin + std::clamp<std::size_t>(size() / blocks, 1, most_rows));
}

}  // namespace vernier::batch
