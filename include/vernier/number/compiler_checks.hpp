#pragma once

// Refuses the compiler flags under which the error bounds do not hold.

#include <cfloat>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Vernier needs IEEE 754 arithmetic: compile this file without -ffast-math and its parts"
#endif
#if FLT_EVAL_METHOD > 0 && FLT_EVAL_METHOD != 16
#error "Vernier needs doubles without excess precision: compile with -mfpmath=sse"
#endif

// Clang defines no macro for the parts of -ffast-math.
#ifdef __clang__
namespace vernier::detail {

/// Clang rejects this pragma under each flag that changes values, and quotes its line.
inline void require_ieee_arithmetic() {
#pragma float_control(except, on)  // Vernier needs IEEE 754: no part of -ffast-math
}

[[gnu::error("Vernier needs NaN and infinity: compile without any part of -ffast-math")]] void
reject_finite_math();

/// The optimiser knows the result of these tests only under -fno-honor-nans or
/// -fno-honor-infinities, and otherwise removes the call.
[[gnu::used]] inline void require_nan_and_infinity(double x) {
  const bool is_nan = __builtin_isnan(x);
  const bool is_infinite = __builtin_isinf(x);
  if (__builtin_constant_p(is_nan) || __builtin_constant_p(is_infinite)) reject_finite_math();
}

}  // namespace vernier::detail
#endif
