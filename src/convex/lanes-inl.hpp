// What the vector kernels share. Highway includes this once for each target.

#if defined(VERNIER_CONVEX_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VERNIER_CONVEX_LANES_INL
#undef VERNIER_CONVEX_LANES_INL
#else
#define VERNIER_CONVEX_LANES_INL
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

#include "number/mask_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, 8>;
using IntegerTag = hn::RebindToSigned<Tag>;
using Doubles = hn::Vec<Tag>;

HWY_INLINE std::uint64_t mask_bits(hn::Mask<Tag> mask) { return mask_bits(Tag(), mask); }

HWY_INLINE Doubles lanes_dot(Doubles ax, Doubles ay, Doubles bx, Doubles by) {
  return hn::MulAdd(ax, bx, hn::Mul(ay, by));
}

HWY_INLINE Doubles lanes_cross(Doubles ax, Doubles ay, Doubles bx, Doubles by) {
  return hn::NegMulAdd(ay, bx, hn::Mul(ax, by));
}

struct PointLanes {
  std::size_t first;
  Doubles x;
  Doubles y;
};

/// A vector of the points from `next` on. Rather than read past the end, the last one starts
/// earlier, so `count` must fill one vector.
HWY_INLINE PointLanes load_points(const double* points, std::size_t count, std::size_t next) {
  const Tag d;
  PointLanes lanes{std::min(next, count - hn::Lanes(d)), hn::Zero(d), hn::Zero(d)};
  hn::LoadInterleaved2(d, points + (2 * lanes.first), lanes.x, lanes.y);
  return lanes;
}

/// Reads from 1 to 63 points by the vector. Copies of the first fill up a single one.
class FewLanes {
 public:
  HWY_INLINE FewLanes(const double* points, std::size_t count) : points_(points), count_(count) {
    if (count < hn::Lanes(Tag())) {
#if HWY_MEM_OPS_MIGHT_FAULT || HWY_TARGET == HWY_SCALAR
      for (std::size_t i = 0; i < 2 * hn::Lanes(Tag()); ++i) {
        padded_[i] = points[i < 2 * count ? i : i % 2];
      }
#else
      // A load would wait for narrower stores.
      const Tag d;
      for (const std::size_t i : {std::size_t{0}, hn::Lanes(d)}) {
        const auto is_given = hn::FirstN(d, std::max(2 * count, i) - i);
        const Doubles given = hn::MaskedLoad(is_given, d, points + std::min(2 * count, i));
        hn::StoreU(hn::IfThenElse(is_given, given, hn::LoadDup128(d, points)), d, &padded_[i]);
      }
#endif
      points_ = padded_.data();
    }
  }
  FewLanes(const FewLanes&) = delete;
  FewLanes& operator=(const FewLanes&) = delete;

  [[nodiscard]] HWY_INLINE std::size_t count() const { return count_; }
  [[nodiscard]] HWY_INLINE std::uint64_t all_bits() const {
    return (std::uint64_t{1} << count_) - 1;
  }

  [[nodiscard]] HWY_INLINE PointLanes load(std::size_t next) const {
    return load_points(points_, std::max(count_, hn::Lanes(Tag())), next);
  }

  /// For each of these points the one after it, and for the last the first.
  [[nodiscard]] HWY_INLINE PointLanes successors(const PointLanes& these) const {
    const Tag d;
    const std::size_t lanes = hn::Lanes(d);
    const auto last_lane = hn::Set(IntegerTag(), static_cast<std::int64_t>(lanes - 1));
    const auto one_on = hn::IndicesFromVec(d, hn::And(hn::Iota(IntegerTag(), 1), last_lane));
    const auto shifted = [&](Doubles values, double incoming) HWY_ATTR {
      return hn::IfThenElse(hn::FirstN(d, lanes - 1), hn::TableLookupLanes(values, one_on),
                            hn::Set(d, incoming));
    };
    const double* after = points_ + (these.first + lanes < count_ ? 2 * (these.first + lanes) : 0);
    return {these.first + 1, shifted(these.x, after[0]), shifted(these.y, after[1])};
  }

 private:
  std::array<double, 16> padded_;
  const double* points_;
  std::size_t count_;
};

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
