// Highway includes this once for each target.

#if defined(VERNIER_NUMBER_MASK_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VERNIER_NUMBER_MASK_BITS_INL
#undef VERNIER_NUMBER_MASK_BITS_INL
#else
#define VERNIER_NUMBER_MASK_BITS_INL
#endif

#include <array>
#include <concepts>
#include <cstdint>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// One bit for each of up to eight lanes.
template <std::default_initializable D>
HWY_INLINE unsigned mask_bits(D d, hwy::HWY_NAMESPACE::Mask<D> mask) {
  std::array<std::uint8_t, 8> bits{};
  hwy::HWY_NAMESPACE::StoreMaskBits(d, mask, bits.data());
  return bits[0];
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
