#include "batch/pipeline.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace vernier::batch {
namespace {

/// How many more threads may run for a call and those nested in it. A thread that waits adds its
/// own, and takes it back afterwards even if that makes the count negative.
using ThreadBudget = std::atomic<std::ptrdiff_t>;

thread_local constinit ThreadBudget* current_budget = nullptr;

class Pipeline {
 public:
  using EndOf = std::function<std::size_t(std::size_t)>;
  using Work = std::function<Sequel(std::size_t, std::size_t)>;

  Pipeline(std::size_t count, const EndOf& end_of, const Work& work, std::size_t thread_limit)
      : count_(count),
        end_of_(end_of),
        work_(work),
        unstarted_threads_(thread_limit - 1),
        own_budget_(static_cast<std::ptrdiff_t>(unstarted_threads_)),
        budget_(current_budget != nullptr ? *current_budget : own_budget_),
        blocks_(blocks_per_thread * thread_limit) {}

  void run() {
    process_blocks();
    --budget_;
    if (exception_) std::rethrow_exception(exception_);
  }

 private:
  /// Enough blocks are in progress that a slow one stalls no other thread.
  static constexpr std::size_t blocks_per_thread = 16;

  struct Block {
    Sequel sequel;
    std::exception_ptr exception;
    bool is_done = false;
  };

  [[nodiscard]] bool has_next_block() const { return next_ < count_ && !has_failed_; }
  Block& get_block(std::size_t index) { return blocks_[index % blocks_.size()]; }

  /// Returns this thread to the budget once no block is left, and then joins those that it started.
  void process_blocks() noexcept {
    ThreadBudget* const enclosing_budget = std::exchange(current_budget, &budget_);
    // Each thread starts two at most, so many of them start in logarithmic time.
    std::array<std::jthread, 2> children;
    std::unique_lock lock(mutex_);
    while (wait_for_free_block(lock)) {
      Block& block = get_block(started_count_++);
      try {
        const std::size_t begin = std::exchange(next_, end_of_(next_));
        const std::size_t end = next_;
        for (std::jthread& child : children) start_if_useful(child, lock);
        lock.unlock();
        block.sequel = work_(begin, end);
      } catch (...) {
        block.exception = std::current_exception();
      }
      if (!lock) lock.lock();
      block.is_done = true;
      has_failed_ = has_failed_ || block.exception;
      finish_blocks(lock);
    }
    lock.unlock();
    ++budget_;
    current_budget = enclosing_budget;
  }

  /// False if no block is left to start.
  bool wait_for_free_block(std::unique_lock<std::mutex>& lock) {
    const auto is_ready = [&] {
      return !has_next_block() || started_count_ - finished_count_ < blocks_.size();
    };
    if (!is_ready()) {
      ++budget_;
      block_finished_.wait(lock, is_ready);
      --budget_;
    }
    return has_next_block();
  }

  void start_if_useful(std::jthread& child, std::unique_lock<std::mutex>& lock) {
    if (child.joinable() || !has_next_block() || unstarted_threads_ == 0) return;
    if (--budget_ < 0) {
      ++budget_;
      return;
    }
    --unstarted_threads_;
    lock.unlock();
    try {
      child = std::jthread([this] { process_blocks(); });
    } catch (const std::exception&) {
      ++budget_;  // at the system's limit, the running threads do the work
    }
    lock.lock();
  }

  /// Runs the sequels that are due, unless another thread is doing so.
  void finish_blocks(std::unique_lock<std::mutex>& lock) {
    while (finished_count_ < started_count_ && get_block(finished_count_).is_done) {
      // Taking the block clears `is_done`, which keeps the other threads out of this loop.
      Block block = std::exchange(get_block(finished_count_), {});
      if (!exception_ && !block.exception && block.sequel) {
        lock.unlock();
        try {
          std::exchange(block.sequel, {})();
        } catch (...) {
          block.exception = std::current_exception();
        }
        lock.lock();
      }
      if (!exception_) exception_ = block.exception;
      has_failed_ = has_failed_ || exception_;
      ++finished_count_;
      block_finished_.notify_all();
    }
  }

  std::size_t count_;
  const EndOf& end_of_;
  const Work& work_;
  std::size_t unstarted_threads_;
  ThreadBudget own_budget_;
  ThreadBudget& budget_;

  std::mutex mutex_;
  std::condition_variable block_finished_;
  /// A ring buffer of the blocks from `finished_count_` up to `started_count_`.
  std::vector<Block> blocks_;
  std::size_t started_count_ = 0;
  std::size_t finished_count_ = 0;
  std::size_t next_ = 0;
  bool has_failed_ = false;
  /// That of the first block that has one.
  std::exception_ptr exception_;
};

}  // namespace

void run_pipeline(std::size_t count, const std::function<std::size_t(std::size_t)>& end_of,
                  const std::function<Sequel(std::size_t, std::size_t)>& work,
                  std::size_t thread_limit) {
  Pipeline(count, end_of, work, thread_limit).run();
}

}  // namespace vernier::batch
