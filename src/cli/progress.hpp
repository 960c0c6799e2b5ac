#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <iosfwd>
#include <thread>

namespace vernier::cli {

/// One line on a terminal that says how much has been read, and for how long the run has gone on.
class Progress {
 public:
  /// Shows nothing for `delay`, nor until something has been read. Nothing else may write to the
  /// terminal before stop().
  Progress(std::ostream& terminal, std::chrono::milliseconds delay);

  void add(std::size_t records, std::size_t points) {
    points_ += points;
    records_ += records;
  }

  /// Erases the line for good, as the destructor does.
  void stop() { ticker_ = {}; }

 private:
  void tick(const std::stop_token& stop, std::ostream& terminal, std::chrono::milliseconds delay);

  std::atomic<std::size_t> records_ = 0;
  std::atomic<std::size_t> points_ = 0;
  std::jthread ticker_;
};

}  // namespace vernier::cli
