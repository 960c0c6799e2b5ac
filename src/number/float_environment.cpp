#include <vernier/number/float_environment.hpp>

namespace vernier {

void DefaultFloatEnvironment::write(std::uint64_t state) {
#if defined(__x86_64__)
  __builtin_ia32_ldmxcsr(static_cast<unsigned>(state));
#elif defined(__aarch64__)
  asm volatile("msr fpcr, %0" : : "r"(state));
#else
  std::fesetround(static_cast<int>(state));
#endif
}

}  // namespace vernier
