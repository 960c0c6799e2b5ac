#pragma once

namespace support {

/// The step of the longest exhaustive loops. The sanitizers and an emulator make them ten times
/// slower, and find their faults on a sample too.
#if defined(__SANITIZE_ADDRESS__) || defined(VERNIER_EMULATED)
inline constexpr unsigned exhaustive_stride = 17;
#else
inline constexpr unsigned exhaustive_stride = 1;
#endif

}  // namespace support
