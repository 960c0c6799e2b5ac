#pragma once

namespace vernier::detail {

/// Throws Error if this thread works for a batch whose stop has been requested. A loop whose time
/// can outgrow O(n log n) calls it at least every few milliseconds.
void poll_stop();

}  // namespace vernier::detail
