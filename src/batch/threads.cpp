#include "batch/threads.hpp"

#include <algorithm>
#include <string>
#include <thread>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

#include "batch/call_scope.hpp"
#include "batch/pipeline.hpp"
#include "number/stop_scope.hpp"

namespace vernier::batch {
namespace {

std::size_t count_usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

/// Runs `work` on a block. Code that handles an Error may have taken a stop for bad input, so the
/// outcome of a block that was stopped is discarded.
Sequel run_block(const std::function<Sequel(std::size_t, std::size_t)>& work, std::size_t begin,
                 std::size_t end, const Control& control) {
  const CallScope scope(control);
  Sequel sequel;
  try {
    sequel = work(begin, end);
  } catch (const Error&) {
    detail::poll_stop();
    throw;
  }
  detail::poll_stop();
  return sequel;
}

}  // namespace

RowError::RowError(const Error& fault, std::size_t row)
    : Error(fault.what() + std::string(", in the row"), row), fault_(fault) {}

std::size_t thread_count(const Control& control) {
  if (control.threads == 1) return 1;
  const std::size_t cores = count_usable_cores();
  return control.threads == 0 ? cores : std::min(control.threads, cores);
}

void require_running(const Control& control) {
  const detail::StopScope stop_scope(control.stop);
  detail::poll_stop();
}

void in_order(std::size_t count, const std::function<std::size_t(std::size_t)>& end_of,
              const Control& control, const std::function<Sequel(std::size_t, std::size_t)>& work) {
  const auto run = [&](std::size_t begin, std::size_t end) {
    return run_block(work, begin, end, control);
  };
  if (count == 0) return;
  const CallScope scope(control);  // for the sequels; a new thread inherits the environment
  const std::size_t first_end = end_of(0);
  const auto cut = [&](std::size_t begin) { return begin == 0 ? first_end : end_of(begin); };
  const std::size_t threads = first_end == count ? 1 : thread_count(control);
  if (threads > 1) return run_pipeline(count, cut, run, threads);
  for (std::size_t next = 0; next < count;) {
    const std::size_t begin = std::exchange(next, cut(next));
    if (const Sequel sequel = run(begin, next)) sequel();
  }
}

void for_each_block(std::size_t count, std::size_t block_size, const Control& control,
                    const std::function<void(std::size_t, std::size_t)>& work) {
  in_order(
      count, [&](std::size_t begin) { return std::min(count, begin + block_size); }, control,
      [&](std::size_t begin, std::size_t end) {
        work(begin, end);
        return Sequel{};
      });
}

}  // namespace vernier::batch
