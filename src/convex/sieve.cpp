#include "convex/sieve.hpp"

#include <bit>

#include <vernier/number/estimate.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "convex/sieve.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

constexpr std::size_t word_bits = 64;

/// One bit for each of 64 points, set unless it is in the core. NaN compares false, so it is kept.
template <bool IsRound>
HWY_INLINE std::uint64_t outside_core(const double* points, const Core& core) {
  const Tag d;
  const auto one = hn::Set(d, 1.0);
  std::uint64_t inside = 0;
  HWY_UNROLL(16)
  for (std::size_t i = 0; i < word_bits; i += hn::Lanes(d)) {
    if (i % 4 == 0) hwy::Prefetch(points + (2 * i) + 256);
#if HWY_TARGET == HWY_SCALAR
    const auto x = hn::LoadU(d, points + (2 * i));
    const auto y = hn::LoadU(d, points + (2 * i) + 1);
#else
    const auto front = hn::LoadU(d, points + (2 * i));
    const auto back = hn::LoadU(d, points + (2 * i) + hn::Lanes(d));
    const auto x = hn::InterleaveLower(d, front, back);
    const auto y = hn::InterleaveUpper(d, front, back);
#endif
    const auto u = hn::MulAdd(x, hn::Set(d, core.x_scale), hn::Set(d, core.x_shift));
    const auto v = hn::MulAdd(u, hn::Set(d, core.shear),
                              hn::MulAdd(y, hn::Set(d, core.y_scale), hn::Set(d, core.y_shift)));
    const auto within = IsRound ? hn::Lt(hn::MulAdd(u, u, hn::Mul(v, v)), one)
                                : hn::And(hn::Lt(hn::Abs(u), one), hn::Lt(hn::Abs(v), one));
    inside |= mask_bits(within) << i;
  }
  // The lanes alternate between the front and the back points. Swapping bits puts them in order.
  const auto swap_bits = [&](std::uint64_t mask, unsigned distance) {
    const std::uint64_t difference = (inside ^ (inside >> distance)) & mask;
    inside ^= difference | (difference << distance);
  };
  if (hn::Lanes(d) >= 4) swap_bits(0x2222222222222222, 1);
  if (hn::Lanes(d) >= 8) swap_bits(0x0C0C0C0C0C0C0C0C, 2);
  return ~inside;
}

/// Lists the positions outside the core, of a whole number of words.
template <bool IsRound>
HWY_NOINLINE std::size_t list_outside(const double* points, std::size_t count, const Core core,
                                      std::uint32_t* HWY_RESTRICT positions) {
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count; first += word_bits) {
    std::uint64_t bits = outside_core<IsRound>(points + (2 * first), core);
    if (bits == 0) continue;
    // Four at a time, as a loop that stops at the last bit mispredicts once for each word.
    std::uint32_t* next = positions + listed;
    listed += static_cast<std::size_t>(std::popcount(bits));
    do {
      for (int i = 0; i < 4; ++i, bits &= bits - 1) {
        *next++ =
            static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(std::countr_zero(bits));
      }
    } while (bits != 0);
  }
  return listed;
}

std::size_t sieve_points(const double* points, std::size_t count, const Core* core,
                         const Slabs* slabs, std::uint32_t* HWY_RESTRICT positions) {
  std::size_t listed = 0;
  std::size_t first = 0;
  if (core != nullptr) {
    first = count - (count % word_bits);
    listed = core->is_round ? list_outside<true>(points, first, *core, positions)
                            : list_outside<false>(points, first, *core, positions);
  }
  for (; first < count; ++first) positions[listed++] = static_cast<std::uint32_t>(first);
  if (slabs == nullptr) return listed;

  std::size_t kept = 0;
  for (std::size_t i = 0; i < listed; ++i) {
    const std::size_t position = positions[i];
    positions[kept] = positions[i];
    kept += static_cast<std::size_t>(
        !slabs->contains(points[2 * position], points[(2 * position) + 1]));
  }
  return kept;
}

void shear_points(const double* points, std::size_t count, Shear shear, double* sheared) {
  const std::size_t x_axis = shear.swaps_axes ? 1 : 0;
  for (std::size_t i = 0; i < 2 * count; i += 2) {
    const double x = points[i + x_axis];
    const formula::Split drop = formula::split_product(-shear.slope, x);
    const formula::Split height = formula::split_sum(points[i + 1 - x_axis], drop.high);
    sheared[i] = x;
    sheared[i + 1] = (height.high - shear.offset) + (height.low + drop.low);
  }
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(sieve_points);
HWY_EXPORT(shear_points);

std::size_t sieve(const double* points, std::size_t count, const Core* core, const Slabs* slabs,
                  std::uint32_t* positions) {
  return HWY_DYNAMIC_DISPATCH(sieve_points)(points, count, core, slabs, positions);
}

void apply_shear(const double* points, std::size_t count, const Shear& shear, double* sheared) {
  HWY_DYNAMIC_DISPATCH(shear_points)(points, count, shear, sheared);
}

}  // namespace vernier::detail
#endif
