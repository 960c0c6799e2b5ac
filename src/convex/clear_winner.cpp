// docs/exactness.md derives the margins.

#include <vernier/convex/clear_winner.hpp>

#include <bit>
#include <cmath>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "convex/clear_winner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// 128 roundings.
constexpr double contest_margin = 0x1p-46;

/// One number for each point.
using Scores = std::array<double, most_few_points>;

/// Bits for the points whose score is at most the limit.
HWY_INLINE std::uint64_t scores_up_to(const FewLanes& few, const Scores& scores, Doubles limit) {
  std::uint64_t bits = 0;
  for (std::size_t next = 0; next < few.count(); next += hn::Lanes(Tag())) {
    bits |= mask_bits(hn::Le(hn::LoadU(Tag(), &scores[next]), limit)) << few.load(next).first;
  }
  return bits & few.all_bits();
}

/// Each point scores its least squared distance to another, or minus its greatest. Both ends of a
/// best pair come within the margin of the least score.
template <bool Farthest>
HWY_INLINE bool extreme_pair(const double* points, std::size_t count, std::size_t* winner) {
  const Tag d;
  const FewLanes few(points, count);
  const Doubles infinity = hn::Set(d, HUGE_VAL);
  Scores scores;
  Doubles least = infinity;
  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const auto [first, x, y] = few.load(next);
    const IntegerTag integers;
    auto to_self =
        hn::Add(hn::Iota(integers, 0), hn::Set(integers, static_cast<std::int64_t>(first)));
    to_self = hn::IfThenElseZero(
        hn::Lt(to_self, hn::Set(integers, static_cast<std::int64_t>(count))), to_self);
    Doubles score = infinity;
    for (std::size_t other = 0; other < count; ++other) {
      const Doubles dx = hn::Sub(hn::Set(d, points[2 * other]), x);
      const Doubles dy = hn::Sub(hn::Set(d, points[(2 * other) + 1]), y);
      const Doubles square = lanes_dot(dx, dy, dx, dy);
      if constexpr (Farthest) {
        score = hn::Min(score, hn::Neg(square));
      } else {
        const auto is_self = hn::RebindMask(d, hn::Eq(to_self, hn::Zero(integers)));
        score = hn::Min(score, hn::IfThenElse(is_self, infinity, square));
        to_self = hn::Sub(to_self, hn::Set(integers, 1));
      }
    }
    hn::StoreU(score, d, &scores[next]);
    least = hn::Min(least, score);
  }
  least = hn::MinOfLanes(d, least);
  const std::uint64_t ends =
      scores_up_to(few, scores, hn::MulAdd(hn::Abs(least), hn::Set(d, contest_margin), least));
  const double size = std::fabs(hn::GetLane(least));
  if (hwy::PopCount(ends) != 2 || !(size > 0x1p-900 && size < 0x1p900)) return false;
  winner[0] = static_cast<std::size_t>(std::countr_zero(ends));
  winner[1] = static_cast<std::size_t>(std::countr_zero(ends & (ends - 1)));
  return true;
}

bool farthest_pair(const double* points, std::size_t count, std::size_t* winner) {
  return extreme_pair<true>(points, count, winner);
}

bool nearest_pair(const double* points, std::size_t count, std::size_t* winner) {
  return extreme_pair<false>(points, count, winner);
}

/// The sides of the rectangle on each edge, from the edge's start and times the edge's length.
struct Extents {
  Scores right;
  Scores top;
  Scores left;
};

/// Fills in the corners that touch the other sides of the rectangle on the edge from `jaws[0]` to
/// `jaws[1]`. False unless each side has clearly only one.
HWY_INLINE bool find_supports(const FewLanes& few, const double* corners, const Extents& extents,
                              std::size_t* jaws) {
  const Tag d;
  const Doubles ax = hn::Set(d, corners[2 * jaws[0]]);
  const Doubles ay = hn::Set(d, corners[(2 * jaws[0]) + 1]);
  const Doubles ex = hn::Sub(hn::Set(d, corners[2 * jaws[1]]), ax);
  const Doubles ey = hn::Sub(hn::Set(d, corners[(2 * jaws[1]) + 1]), ay);
  const double right = extents.right[jaws[0]];
  const double top = extents.top[jaws[0]];
  const double left = extents.left[jaws[0]];
  const double margin = contest_margin * ((right - left) + top);
  std::array<std::uint64_t, 3> touching{};
  for (std::size_t next = 0; next < few.count(); next += hn::Lanes(d)) {
    const auto [first, x, y] = few.load(next);
    const Doubles along = lanes_dot(ex, ey, hn::Sub(x, ax), hn::Sub(y, ay));
    const Doubles across = lanes_cross(ex, ey, hn::Sub(x, ax), hn::Sub(y, ay));
    touching[0] |= mask_bits(hn::Ge(along, hn::Set(d, right - margin))) << first;
    touching[1] |= mask_bits(hn::Ge(across, hn::Set(d, top - margin))) << first;
    touching[2] |= mask_bits(hn::Le(along, hn::Set(d, left + margin))) << first;
  }
  bool is_clear = true;
  for (std::size_t side = 0; side < 3; ++side) {
    is_clear &= std::has_single_bit(touching[side] & few.all_bits());
    jaws[side + 2] = static_cast<std::size_t>(std::countr_zero(touching[side]));
  }
  return is_clear;
}

/// An edge to a lane. It scores a lower bound on its area, and wins if no other gets below its
/// upper bound.
bool least_area(const double* corners, std::size_t count, std::size_t* winner) {
  const Tag d;
  const FewLanes few(corners, count);
  Extents extents;
  Scores scores;
  Doubles least = hn::Set(d, HUGE_VAL);
  std::uint64_t in_range = 0;
  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const PointLanes starts = few.load(next);
    const auto& [first, x, y] = starts;
    const PointLanes ends = few.successors(starts);
    const Doubles ex = hn::Sub(ends.x, x);
    const Doubles ey = hn::Sub(ends.y, y);
    const Doubles norm = lanes_dot(ex, ey, ex, ey);
    const Doubles inverse = hn::Div(hn::Set(d, 1.0), norm);
    Doubles right = hn::Zero(d);
    Doubles top = right;
    Doubles left = right;
    for (std::size_t other = 0; other < count; ++other) {
      const Doubles dx = hn::Sub(hn::Set(d, corners[2 * other]), x);
      const Doubles dy = hn::Sub(hn::Set(d, corners[(2 * other) + 1]), y);
      const Doubles along = lanes_dot(ex, ey, dx, dy);
      right = hn::Max(right, along);
      left = hn::Min(left, along);
      top = hn::Max(top, lanes_cross(ex, ey, dx, dy));
    }
    hn::StoreU(right, d, &extents.right[first]);
    hn::StoreU(top, d, &extents.top[first]);
    hn::StoreU(left, d, &extents.left[first]);

    const Doubles base = hn::Sub(right, left);
    const Doubles sides = hn::Add(base, top);
    const Doubles area = hn::Mul(base, top);
    const Doubles error = hn::Mul(hn::Mul(sides, sides), hn::Set(d, contest_margin));
    const auto counts = hn::And(hn::Gt(norm, hn::Set(d, 0x1p-400)),
                                hn::Lt(hn::Add(hn::Abs(x), hn::Abs(y)), hn::Set(d, 0x1p200)));
    in_range |= mask_bits(counts) << first;
    hn::StoreU(hn::Mul(hn::Sub(area, error), inverse), d, &scores[next]);
    least = hn::IfThenElse(counts, hn::Min(least, hn::Mul(hn::Add(area, error), inverse)), least);
  }
  const std::uint64_t edges = scores_up_to(few, scores, hn::MinOfLanes(d, least));
  if (in_range != few.all_bits() || !std::has_single_bit(edges)) return false;
  winner[0] = static_cast<std::size_t>(std::countr_zero(edges));
  winner[1] = (winner[0] + 1) * static_cast<std::size_t>(winner[0] + 1 < count);
  return find_supports(few, corners, extents, winner);
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(farthest_pair);
HWY_EXPORT(nearest_pair);
HWY_EXPORT(least_area);

bool clearly_farthest_pair(const double* points, std::size_t count, std::size_t* winner) {
  return HWY_DYNAMIC_DISPATCH(farthest_pair)(points, count, winner);
}

bool clearly_nearest_pair(const double* points, std::size_t count, std::size_t* winner) {
  return HWY_DYNAMIC_DISPATCH(nearest_pair)(points, count, winner);
}

bool clearly_least_area(const double* points, std::size_t count, std::size_t* winner) {
  return HWY_DYNAMIC_DISPATCH(least_area)(points, count, winner);
}

}  // namespace vernier::detail
#endif
