#pragma once

#include <cstddef>
#include <functional>

#include "cli/chunk.hpp"
#include "cli/job.hpp"

namespace vernier::cli {

/// Records of two inputs: as many of each, or one that goes with all of the other's.
struct Pairs {
  Records a;
  Records b;
  bool repeats_a = false;
  bool repeats_b = false;

  [[nodiscard]] std::size_t size() const { return repeats_a ? b.size() : a.size(); }
  [[nodiscard]] const io::Record& first(std::size_t row) const { return a[repeats_a ? 0 : row]; }
  [[nodiscard]] const io::Record& second(std::size_t row) const { return b[repeats_b ? 0 : row]; }

  /// The record whose id and properties a result keeps. It has the system of the pair.
  [[nodiscard]] const io::Record& get_primary(std::size_t row) const {
    return repeats_a ? b[row] : a[row];
  }

  /// Throws Error with the places of both records in front of the cause.
  [[noreturn]] void fail(std::size_t row, std::string_view cause) const;

  /// Writes the result with its primary record. A picture shows both.
  void write(Job& job, std::size_t row, io::Result& result) const;
};

/// Pairs the records of the job's two inputs in order, or one with all. Throws Error for other
/// counts, and for different reference systems. A RowError from `use` gets the places of its pair.
void for_each_paired_chunk(Job& job, const std::function<void(const Pairs&)>& use);

}  // namespace vernier::cli
