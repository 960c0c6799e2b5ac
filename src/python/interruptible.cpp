#include "python/interruptible.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "number/stop_scope.hpp"

namespace vernier::python {
namespace {

using namespace std::chrono_literals;

/// Less than this is done in about a tenth of a second.
constexpr std::size_t least_effort_for_thread = 1U << 18U;

/// While Python shuts down, it ends a daemon thread that asks for the GIL by unwinding it, which
/// would abort the process. Such a thread sleeps here instead, as it does from Python 3.14 on.
[[gnu::noinline]] void regain_gil(PyThreadState* state) {
  struct Sleeper {
    bool is_unwinding = true;
    ~Sleeper() {
      while (is_unwinding) std::this_thread::sleep_for(1h);
    }
  } sleeper;
  PyEval_RestoreThread(state);
  sleeper.is_unwinding = false;
}

void without_gil(const std::invocable auto& step) {
  PyThreadState* const state = PyEval_SaveThread();
  std::exception_ptr fault;
  try {
    step();
  } catch (...) {
    fault = std::current_exception();
  }
  regain_gil(state);
  if (fault) std::rethrow_exception(fault);
}

}  // namespace

void run_released(std::size_t effort, const std::function<void(std::stop_token)>& work) {
  if (effort < least_effort_for_thread) return without_gil([&] { work({}); });

  std::packaged_task<void(std::stop_token)> task([&](const std::stop_token& stop) {
    const detail::StopScope stop_scope(stop);
    work(stop);
  });
  std::future<void> outcome = task.get_future();
  std::jthread worker(std::move(task));
  for (bool is_done = false; !is_done;) {
    without_gil([&] { is_done = outcome.wait_for(20ms) == std::future_status::ready; });
    if (!is_done && PyErr_CheckSignals() != 0) {
      worker.request_stop();
      without_gil([&] { worker.join(); });
      throw nb::python_error();
    }
  }
  outcome.get();
}

void take_pause() {
  without_gil([] {});
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace vernier::python
