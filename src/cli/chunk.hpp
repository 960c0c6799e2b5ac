#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include <vernier/batch/geometries.hpp>

#include "io/record.hpp"

namespace vernier::cli {

using Records = std::span<const io::Record>;

inline batch::Geometries geometries_in(Records records) {
  return batch::Geometries(records, &io::Record::geometry);
}

/// Records that go to the batch layer together. It keeps their storage for the next ones.
class Chunk {
 public:
  /// Swaps the record in. What comes back is to be overwritten.
  void take(io::Record& record);
  void clear();

  [[nodiscard]] Records records() const { return std::span(slots_).first(size_); }

  /// About how many points would take as much memory.
  [[nodiscard]] std::size_t weight() const { return weight_; }

  /// Enough to share among threads, and little enough to stay in the cache.
  static constexpr std::size_t usual_weight = std::size_t{1} << 16;

 private:
  std::vector<io::Record> slots_;
  /// The slots whose storage is not worth keeping.
  std::vector<std::size_t> heavy_;
  std::size_t size_ = 0;
  std::size_t weight_ = 0;
};

/// Calls `fill`, which says whether more is to come, and `use` in turn. What was read before a
/// fault is still used, so that the first fault in the input is the one reported.
void in_chunks(const std::function<bool()>& fill, const std::function<void()>& use);

/// Hands what `read` gives to `use`, a chunk at a time.
void for_each_chunk(const std::function<bool(io::Record&)>& read,
                    const std::function<void(Records)>& use);

}  // namespace vernier::cli
