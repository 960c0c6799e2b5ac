#include "cli/progress.hpp"

#include <condition_variable>
#include <mutex>
#include <ostream>

namespace vernier::cli {

Progress::Progress(std::ostream& terminal, std::chrono::milliseconds delay)
    : ticker_(
          [this, &terminal, delay](const std::stop_token& stop) { tick(stop, terminal, delay); }) {}

void Progress::tick(const std::stop_token& stop, std::ostream& terminal,
                    std::chrono::milliseconds delay) {
  constexpr std::chrono::milliseconds period(250);
  constexpr const char* erase_line = "\r\x1b[K";
  const auto start = std::chrono::steady_clock::now();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any waker;
  const auto is_stopped = [&] { return stop.stop_requested(); };
  bool is_shown = false;
  for (auto wait = delay; !waker.wait_for(lock, stop, wait, is_stopped); wait = period) {
    if (records_ + points_ == 0) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::print(terminal, "{}vernier: {} records and {} points read, {:.0f} s", erase_line,
               records_.load(), points_.load(), elapsed.count());
    terminal.flush();
    is_shown = true;
  }
  if (is_shown) terminal << erase_line << std::flush;
}

}  // namespace vernier::cli
