// The AVX-512 instructions of the kernels that LLVM's portable vector operations do not spell, lane
// by lane. scripts/test-avx512 calls these in their place; a missing one is a link error.
#include <cstdint>

namespace avx512 {

using Doubles [[gnu::vector_size(64)]] = double;
using Words [[gnu::vector_size(64)]] = std::int64_t;
using Ints [[gnu::vector_size(64)]] = std::int32_t;
using EightInts [[gnu::vector_size(32)]] = std::int32_t;

Doubles least(Doubles a, Doubles b, int rounding) asm("emulated.min.pd.512");
Doubles greatest(Doubles a, Doubles b, int rounding) asm("emulated.max.pd.512");
Doubles from_two(Doubles low, Words indices, Doubles high) asm("emulated.vpermi2var.pd.512");
Doubles from_one(Doubles table, Words indices) asm("emulated.permvar.df.512");
Ints by_truth_table(Ints a, Ints b, Ints c, int table) asm("emulated.pternlog.d.512");
EightInts truncated(Doubles values, EightInts others, std::uint8_t mask,
                    int rounding) asm("emulated.mask.cvttpd2dq.512");

// Like the instructions, these give the second operand if either is NaN.
Doubles least(Doubles a, Doubles b, int /*rounding*/) { return a < b ? a : b; }
Doubles greatest(Doubles a, Doubles b, int /*rounding*/) { return a > b ? a : b; }

Doubles from_two(Doubles low, Words indices, Doubles high) {
  Doubles result{};
  for (int i = 0; i < 8; ++i) result[i] = ((indices[i] & 8) == 0 ? low : high)[indices[i] & 7];
  return result;
}

Doubles from_one(Doubles table, Words indices) { return from_two(table, indices, table); }

Ints by_truth_table(Ints a, Ints b, Ints c, int table) {
  Ints result{};
  for (int row = 0; row < 8; ++row) {
    if ((table >> row & 1) == 0) continue;
    result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  }
  return result;
}

/// The values must fit.
EightInts truncated(Doubles values, EightInts others, std::uint8_t mask, int /*rounding*/) {
  for (int i = 0; i < 8; ++i) {
    if ((mask >> i & 1) != 0) others[i] = static_cast<std::int32_t>(values[i]);
  }
  return others;
}

}  // namespace avx512
