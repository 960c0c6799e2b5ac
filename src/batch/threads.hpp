#pragma once

// Runs the blocks of a batch on threads.

#include <cstddef>
#include <functional>

#include <vernier/batch/control.hpp>

namespace vernier::batch {

std::size_t thread_count(const Control& control);

/// Throws Error if a stop has been requested.
void require_running(const Control& control);

/// What a block of work leaves to be done in its turn.
using Sequel = std::function<void()>;

/// Cuts [0, count) into blocks, where `end_of(begin)` ends each. Runs `work` on several blocks at a
/// time in the default float environment, and their sequels, if any, one at a time and in order.
/// Of several exceptions, that of the first block is rethrown. A single block needs no thread.
void in_order(std::size_t count, const std::function<std::size_t(std::size_t)>& end_of,
              const Control& control,
              const std::function<Sequel(std::size_t begin, std::size_t end)>& work);

/// The same for blocks of one size that have no sequels.
void for_each_block(std::size_t count, std::size_t block_size, const Control& control,
                    const std::function<void(std::size_t begin, std::size_t end)>& work);

}  // namespace vernier::batch
