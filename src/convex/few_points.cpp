#include <vernier/convex/few_points.hpp>

#include <algorithm>
#include <cmath>

#include <vernier/polygon/quad_filters.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "convex/few_points.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// Two directions that add up to a half turn give 4. Each is off by at most 7 roundings of 1.
constexpr double half_turn_measure = 4;
constexpr double half_turn_margin = 0x1p-48;

/// From the bits of the two ways, as in `Itinerary::stops`.
HWY_INLINE void set_stops(Itinerary& itinerary, std::uint64_t out, std::uint64_t back,
                          bool are_certain) {
  // The greatest point ends the way out and starts the way back.
  itinerary.stops = out | (back & (back - 1));
  itinerary.turning = hwy::PopCount(out) - 1;
  itinerary.is_hull = are_certain && itinerary.turning > 0;
  itinerary.size = hwy::PopCount(itinerary.stops) - static_cast<std::size_t>(itinerary.is_hull);
}

/// For the points from `first` on, one to a lane: their ranks, and whether each is above or below
/// a segment between an earlier point and a later one.
struct Surroundings {
  std::array<std::int64_t, most_few_points> ranks;
  std::uint64_t above_one = 0;
  std::uint64_t below_one = 0;
  /// Not zero if a point may be on such a segment, and yet beyond none.
  std::uint64_t doubts = 0;

  /// Bits for the lanes in which two directions together are provably more than a half turn.
  HWY_INLINE std::uint64_t enclosing(Doubles from_before, Doubles to_after) {
    const Tag d;
    const Doubles excess = hn::Sub(hn::Sub(to_after, from_before), hn::Set(d, half_turn_measure));
    doubts |= mask_bits(hn::Le(hn::Abs(excess), hn::Set(d, half_turn_margin)));
    return mask_bits(hn::Gt(excess, hn::Set(d, half_turn_margin)));
  }

  /// dy / (|dx| + |dy|) grows with the angle of a direction. It is measured from straight up and
  /// from straight down, as a number in [1, 3], and is negated for earlier points, so that plain
  /// minima and maxima find the steepest on each side.
  HWY_INLINE void add(const double* points, std::size_t count, std::size_t first, Doubles x,
                      Doubles y) {
    const Tag d;
    const IntegerTag integers;
    const Doubles zero = hn::Zero(d);
    auto rank = hn::Zero(integers);
    Doubles up_before = zero;
    Doubles up_after = zero;
    Doubles down_before = zero;
    Doubles down_after = zero;
    for (std::size_t other = 0; other < count; ++other) {
      const Doubles dx = hn::Sub(hn::Set(d, points[2 * other]), x);
      const Doubles dy = hn::Sub(hn::Set(d, points[(2 * other) + 1]), y);
      const Doubles order = hn::IfThenElse(hn::Eq(dx, zero), dy, dx);
      rank = hn::Sub(rank, hn::BitCast(integers, hn::VecFromMask(d, hn::Lt(order, zero))));

      // A point and itself give NaN. With it first, Min and Max return the other operand on every
      // 64-bit target.
      const Doubles rise = hn::Div(dy, hn::Add(hn::Abs(dx), hn::Abs(dy)));
      const Doubles level = hn::CopySignToAbs(hn::Set(d, 2.0), order);
      const Doubles plus = hn::Add(level, rise);
      const Doubles minus = hn::Sub(level, rise);
      up_after = hn::Max(plus, up_after);
      down_before = hn::Min(plus, down_before);
      down_after = hn::Max(minus, down_after);
      up_before = hn::Min(minus, up_before);
    }
    hn::StoreU(rank, integers, &ranks[first]);
    above_one |= enclosing(down_before, down_after) << first;
    below_one |= enclosing(up_before, up_after) << first;
  }
};

/// Three or four points need only the turn of each triple. False if one is in doubt, as it is for a
/// repeated point or a NaN.
template <std::size_t Count>
HWY_INLINE bool plan_by_triples(PackedRing points, Itinerary& itinerary) {
  const auto follows = [&](std::size_t i, std::size_t j) HWY_ATTR {
    const auto is_greater = corner_of(points, i) > corner_of(points, j);
    const auto is_less = corner_of(points, i) < corner_of(points, j);
    return static_cast<unsigned>(is_greater[0] | (is_greater[1] & ~is_less[0])) & 1U;
  };
  std::array<unsigned, Count> ranks{};
  for (std::size_t i = 0; i < Count; ++i) {
    for (std::size_t j = i + 1; j < Count; ++j) {
      ranks[i] += follows(i, j);
      ranks[j] += 1 - follows(i, j);
    }
  }
  for (std::size_t i = 0; i < Count; ++i) {
    itinerary.index_at_rank[ranks[i]] = static_cast<std::uint8_t>(i);
  }

  std::uint64_t out = (1U << Count) - 1;
  std::uint64_t back = ~std::uint64_t{0} << (64 - Count);
  bool is_certain = true;
  // The middle point of a triple is above or below the segment between the others.
  const auto add_triple = [&](std::size_t i, std::size_t j, std::size_t k) HWY_ATTR {
    const XyLanes u = corner_of(points, j) - corner_of(points, i);
    const XyLanes v = corner_of(points, k) - corner_of(points, i);
    const double area = cross_of(u, v);
    is_certain &= is_beyond_doubt(std::fabs(area), (u * u) + (v * v));
    const unsigned middle =
        std::clamp(ranks[k], std::min(ranks[i], ranks[j]), std::max(ranks[i], ranks[j]));
    const std::uint64_t is_above =
        follows(i, j) ^ follows(i, k) ^ follows(j, k) ^ static_cast<unsigned>(std::signbit(area));
    out &= ~(is_above << middle);
    back &= ~((1 - is_above) << (63 - middle));
  };
  add_triple(0, 1, 2);
  if constexpr (Count == 4) {
    add_triple(0, 1, 3);
    add_triple(0, 2, 3);
    add_triple(1, 2, 3);
  }
  set_stops(itinerary, out, back, true);
  return is_certain;
}

[[gnu::flatten]] bool plan_points(const double* points, std::size_t count, Itinerary& itinerary) {
  const Tag d;
  // The closing point of a ring is a repeat, and would often start another vector.
  const double* last = points + (2 * (count - 1));
  count -= static_cast<std::size_t>((count > 1) & (last[0] == points[0]) & (last[1] == points[1]));
  if (count == 3 && plan_by_triples<3>({points, count}, itinerary)) return true;
  if (count == 4 && plan_by_triples<4>({points, count}, itinerary)) return true;
  const FewLanes few(points, count);
  Surroundings surroundings;
  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const auto [first, x, y] = few.load(next);
    if (!hn::AllTrue(d, hn::Lt(hn::Add(hn::Abs(x), hn::Abs(y)), hn::Set(d, 0x1p1000))))
      return false;
    surroundings.add(points, count, first, x, y);
  }

  // Repeats share a rank, and the lowest index is written last.
  std::uint64_t out = 0;
  std::uint64_t back = 0;
  for (std::size_t i = count; i-- > 0;) {
    const std::int64_t rank = surroundings.ranks[i];
    itinerary.index_at_rank[rank] = static_cast<std::uint8_t>(i);
    out |= ((~surroundings.above_one >> i) & 1U) << rank;
    back |= ((~surroundings.below_one >> i) & 1U) << (63 - rank);
  }
  set_stops(itinerary, out, back, surroundings.doubts == 0);
  return true;
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(plan_points);

bool plan_few_points(const double* points, std::size_t count, Itinerary& itinerary) {
  return HWY_DYNAMIC_DISPATCH(plan_points)(points, count, itinerary);
}

}  // namespace vernier::detail
#endif
