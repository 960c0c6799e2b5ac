#pragma once

#include <cstddef>
#include <functional>

#include "batch/threads.hpp"

namespace vernier::batch {

/// `in_order` on up to `thread_limit` threads, the caller's included. Every thread that it starts
/// has ended when it returns. There is no pool, because a forked child would inherit a pool's locks
/// without its threads. A nested call shares the limit of the outermost one.
void run_pipeline(std::size_t count, const std::function<std::size_t(std::size_t)>& end_of,
                  const std::function<Sequel(std::size_t, std::size_t)>& work,
                  std::size_t thread_limit);

}  // namespace vernier::batch
