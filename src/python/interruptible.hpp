#pragma once

// Long work, without the GIL and within reach of Ctrl-C.

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

#include <nanobind/nanobind.h>

namespace vernier::python {

namespace nb = nanobind;

/// Effort is counted in points of an ordinary batch. Less than this is not worth the GIL's release.
inline constexpr std::size_t least_effort_for_release = 1024;

/// How many times the effort of a double a rational of ordinary length takes.
inline constexpr std::size_t rational_effort = 64;

/// Runs `work` without the GIL. Long work gets a thread, while this one handles signals. If a
/// handler raises, the work is stopped and joined before the call throws. `work` may touch no
/// Python object.
void run_released(std::size_t effort, const std::function<void(std::stop_token)>& work);

/// The same for work with a result.
template <std::invocable<std::stop_token> Work>
auto compute(std::size_t effort, const Work& work) {
  if (effort < least_effort_for_release) return work(std::stop_token{});
  std::optional<decltype(work({}))> result;
  run_released(effort, [&](std::stop_token stop) { result.emplace(work(std::move(stop))); });
  return std::move(*result);
}

/// Lets other threads and signal handlers run.
void take_pause();

/// For the steps of a loop that needs the GIL. The effort of a step is a power of two.
inline void pause_at_times(std::size_t step, std::size_t effort = 1) {
  constexpr std::size_t effort_between = 1U << 16U;
  if ((step + 1) * effort % effort_between == 0) take_pause();
}

}  // namespace vernier::python
