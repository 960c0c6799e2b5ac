#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "batch/check/operation.hpp"
#include "batch/tabulate.hpp"
#include "batch/threads.hpp"

namespace vernier::batch {

/// The rows of a task's inputs, which must outlive it.
class Questions {
 public:
  /// Throws Error if the inputs or the task's options do not suit its operation. `in_doubles`
  /// leaves out exact coordinates.
  Questions(const Task& task, Inputs inputs, bool in_doubles);

  [[nodiscard]] std::size_t size() const { return rows_.size(); }

  /// For locate it lacks the polygon, unless that is named.
  [[nodiscard]] Question at(std::size_t row, PartStores& parts,
                            std::optional<std::size_t> polygon = {}) const;

  /// Calls `work(row, parts)` on threads, and `take(row, its result)` in order. An Error from the
  /// work becomes a RowError.
  template <std::invocable<std::size_t, PartStores&> Work, std::copy_constructible Take>
  void for_each(const Control& control, const Work& work, const Take& take) const {
    const auto run_block = [&](std::size_t begin, std::size_t end) -> Sequel {
      using Results = std::vector<std::invoke_result_t<Work, std::size_t, PartStores&>>;
      auto results = std::make_shared<Results>();
      results->reserve(end - begin);
      PartStores parts;
      for (std::size_t row = begin; row < end; ++row) {
        require_running(control);
        results->push_back(in_row(row, [&] { return work(row, parts); }));
      }
      return [&take, results, begin] {
        for (std::size_t i = 0; i < results->size(); ++i) take(begin + i, (*results)[i]);
      };
    };
    in_order(size(), [&](std::size_t begin) { return end_of_block(begin); }, control, run_block);
  }

 private:
  [[nodiscard]] std::size_t end_of_block(std::size_t begin) const;

  Question options_;
  /// For locate.
  const Geometries* polygons_;
  Pairing rows_;
  bool in_doubles_;
};

}  // namespace vernier::batch
