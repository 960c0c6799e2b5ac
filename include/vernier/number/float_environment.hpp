#pragma once

#include <concepts>
#include <cstdint>

#include <vernier/number/compiler_checks.hpp>

#if !defined(__x86_64__) && !defined(__aarch64__)
#include <cfenv>
#endif

namespace vernier {

/// Sets rounding to nearest and gradual underflow for its lifetime, then restores what the host
/// process had set. Every algorithm and every rounded result holds one, and so does a predicate
/// that its first filter leaves undecided.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() : saved_(read()) {
    if ((saved_ & harmful) != 0) [[unlikely]] {
      write(saved_ & ~harmful);
    }
  }
  ~DefaultFloatEnvironment() {
    if ((saved_ & harmful) != 0) [[unlikely]] {
      write(saved_);
    }
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;

 private:
#if defined(__x86_64__)
  static constexpr std::uint64_t harmful = 0xE040;  // MXCSR: FTZ, rounding control, DAZ
  static std::uint64_t read() { return __builtin_ia32_stmxcsr(); }
#elif defined(__aarch64__)
  static constexpr std::uint64_t harmful = 0x1C00003;  // FPCR: FZ, RMode, AH, FIZ
  static std::uint64_t read() {
    std::uint64_t state = 0;
    asm volatile("mrs %0, fpcr" : "=r"(state));
    return state;
  }
#else
  static_assert(FE_TONEAREST == 0);
  static constexpr std::uint64_t harmful = ~std::uint64_t{0};
  static std::uint64_t read() { return static_cast<std::uint64_t>(std::fegetround()); }
#endif
  static void write(std::uint64_t state);

  std::uint64_t saved_;
};

namespace detail {

/// Hides where a value came from, so that the compiler cannot fuse the product that made it into
/// a later sum. It emits no instruction.
template <std::floating_point T>
inline T unfused(T value) {
  if constexpr (sizeof(T) <= sizeof(double)) {
#if defined(__x86_64__)
    asm("" : "+x"(value));
#elif defined(__aarch64__)
    asm("" : "+w"(value));
#else
    asm("" : "+m"(value));
#endif
  }
  return value;
}

/// Whether code marked VERNIER_WITH_FMA can run on this processor.
inline bool has_fma() {
#if defined(__x86_64__) && !defined(__FMA__)
  return __builtin_cpu_supports("fma");
#else
  return true;
#endif
}

}  // namespace detail
}  // namespace vernier

// Marks a function whose whole call tree is compiled with the FMA instruction. Baseline x86-64
// would call the C library for each one.
#if defined(__x86_64__)
#define VERNIER_WITH_FMA [[gnu::target("fma"), gnu::flatten, gnu::noinline]]
#else
#define VERNIER_WITH_FMA [[gnu::flatten, gnu::noinline]]
#endif
