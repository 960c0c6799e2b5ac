#include "number/limbs.hpp"

#include <algorithm>
#include <bit>

namespace vernier::formula {

LeadingBits leading_bits(std::span<const Dyadic::Limb> magnitude) {
  const std::size_t size = magnitude.size();
  const auto limb = [&](std::size_t from_top) {
    return from_top < size ? magnitude[size - 1 - from_top] : 0;
  };
  const int zeros = std::countl_zero(limb(0));
  const Uint128 third = Uint128{limb(2)} << zeros;
  const Uint128 top = (((Uint128{limb(0)} << 64U) | limb(1)) << zeros) | (third >> 64U);

  const auto word = [](Uint128 bits) {
    return static_cast<double>(static_cast<std::int64_t>(bits) & ((std::int64_t{1} << 53) - 1));
  };
  const bool complete = size <= 2 && (top << 106U) == 0;
  return {Estimate::of_sum(word(top >> 75U) * 0x1p-52, word(top >> 22U) * 0x1p-105,
                           complete ? 0 : 0x1p-105),
          (64 * static_cast<std::int64_t>(size)) - zeros - 1};
}

}  // namespace vernier::formula
