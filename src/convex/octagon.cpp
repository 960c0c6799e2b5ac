#include "convex/octagon.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "convex/octagon.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// The least and greatest of some scores. Each carries its point's position in its last bits, so
/// no second register has to follow it.
struct ScoreRange {
  Doubles least;
  Doubles most;

  HWY_INLINE void add(Doubles score, Doubles positions) {
    const Doubles mask = hn::Set(Tag(), std::bit_cast<double>(most_for_octagon - 1));
    const Doubles marked = hn::Or(hn::AndNot(mask, score), positions);
    least = hn::Min(least, marked);
    most = hn::Max(most, marked);
  }
};

/// Scores of the extremes in eight directions, counter-clockwise from the left. NaN if the input
/// is not finite.
HWY_INLINE std::array<double, 8> find_extremes(const double* points, std::size_t count) {
  const Tag d;
  ScoreRange across{hn::Set(d, HUGE_VAL), hn::Set(d, -HUGE_VAL)};
  ScoreRange rising = across;
  ScoreRange upward = across;
  ScoreRange falling = across;
  Doubles poison = hn::Zero(d);
  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const auto [first, x, y] = load_points(points, count, next);
    const Doubles positions =
        hn::BitCast(d, hn::Iota(IntegerTag(), static_cast<std::int64_t>(first)));
    across.add(x, positions);
    rising.add(hn::Add(x, y), positions);
    upward.add(y, positions);
    falling.add(hn::Sub(y, x), positions);
    poison = hn::Add(poison, hn::Mul(hn::Add(x, y), hn::Zero(d)));
  }
  if (!hn::AllTrue(d, hn::Eq(poison, poison))) return {NAN};
  std::array<double, 8> scores{};
  std::size_t i = 0;
  for (const ScoreRange& range : {across, rising, upward, falling}) {
    scores[i] = hn::GetLane(hn::MinOfLanes(d, range.least));
    scores[4 + i++] = hn::GetLane(hn::MaxOfLanes(d, range.most));
  }
  return scores;
}

/// A point strictly to the left of every edge of a closed path is strictly inside the hull of its
/// corners, whether or not they are the true extremes. The margin is that of Slabs.
bool list_outside(const double* points, std::size_t count, std::vector<std::size_t>& positions) {
  const Tag d;
  const std::array<double, 8> scores = find_extremes(points, count);
  const double x_reach = std::max(-scores[0], scores[4]) + 0x1p-400;
  const double y_reach = std::max(-scores[2], scores[6]) + 0x1p-400;
  if (!(x_reach + y_reach < 0x1p500)) return false;

  const auto corner = [&](std::size_t i) {
    return points + (2 * (std::bit_cast<std::size_t>(scores[i % 8]) % most_for_octagon));
  };
  std::array<std::array<double, 3>, 8> edges;
  bool has_edge = false;
  for (std::size_t i = 0; i < 8; ++i) {
    const double* from = corner(i);
    const double dx = corner(i + 1)[0] - from[0];
    const double dy = corner(i + 1)[1] - from[1];
    const double margin = 0x1p-45 * ((std::fabs(dx) * y_reach) + (std::fabs(dy) * x_reach));
    const bool is_edge = std::fabs(dx) + std::fabs(dy) > 0;
    has_edge |= is_edge;
    // An edge of no length gets a limit that every point passes.
    edges[i] = {dx, dy, (dx * from[1]) - (dy * from[0]) + margin + (0x1p-960 * (2 * is_edge - 1))};
  }
  if (!has_edge) return false;

  std::array<std::uint64_t, (most_for_octagon / 64) + 1> outside{};
  std::size_t total = 0;
  for (std::size_t next = 0; next < count; next += hn::Lanes(d)) {
    const auto [first, x, y] = load_points(points, count, next);
    Doubles least = hn::Set(d, 1.0);
    for (const auto& [dx, dy, limit] : edges) {
      least = hn::Min(least, hn::MulAdd(hn::Set(d, dx), y,
                                        hn::NegMulSub(hn::Set(d, dy), x, hn::Set(d, limit))));
    }
    const std::uint64_t bits = mask_bits(hn::Le(least, hn::Zero(d))) >> (next - first);
    outside[next / 64] |= bits << (next % 64);
    total += hwy::PopCount(bits);
  }
  if (16 * total > 15 * count) return false;
  positions.resize(total);
  for (std::size_t word = 0, i = 0; i < total; ++word) {
    for (std::uint64_t bits = outside[word]; bits != 0; bits &= bits - 1) {
      positions[i++] = (64 * word) + static_cast<std::size_t>(std::countr_zero(bits));
    }
  }
  return true;
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(list_outside);

std::optional<std::vector<std::size_t>> outside_octagon(const double* points, std::size_t count) {
  std::vector<std::size_t> positions;
  if (!HWY_DYNAMIC_DISPATCH(list_outside)(points, count, positions)) return std::nullopt;
  return positions;
}

}  // namespace vernier::detail
#endif
