#pragma once

#include <cfenv>
#include <cstdint>
#include <vector>

namespace support {

/// Makes this thread read and write subnormals as zero, as linking with -ffast-math does.
inline void enable_flush_to_zero() {
#if defined(__x86_64__)
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040U);
#elif defined(__aarch64__)
  std::uint64_t state = 0;
  asm volatile("mrs %0, fpcr" : "=r"(state));
  asm volatile("msr fpcr, %0" : : "r"(state | (1U << 24U)));
#endif
}

/// What `ask` returns under each rounding mode, without and with subnormals flushed.
auto in_each_environment(const auto& ask) {
  std::vector<decltype(ask())> answers;
  for (const int mode : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fenv_t saved;
    std::fegetenv(&saved);
    std::fesetround(mode);
    answers.push_back(ask());
    enable_flush_to_zero();
    answers.push_back(ask());
    std::fesetenv(&saved);
  }
  return answers;
}

}  // namespace support
