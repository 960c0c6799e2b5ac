#pragma once

// Sorts indices of points by x, then y, then index. A coordinate's place within its range and the
// index share one word, so the work is a vector sort of words. Ties are sorted again in their own,
// narrower range.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include <vernier/number/error.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier::detail {

static_assert(sizeof(std::size_t) == sizeof(std::uint64_t), "Vernier needs a 64-bit platform");

/// Up to this many words that are below 2^32 are sorted twice as fast.
inline constexpr std::size_t most_narrow_words = 8192;

/// Sorts distinct words.
void sort_words(std::span<std::size_t> words);

/// Maps the values from `low` to `high` to whole numbers below `count`, and never reverses two.
class Quantiser {
 public:
  Quantiser(double low, double high, std::size_t count)
      : low_(low), scale_(static_cast<double>(count) * (1 - 0x1p-50) / (high - low)) {}

  /// False if the range is empty, or its size overflows or underflows.
  [[nodiscard]] bool is_usable() const { return scale_ > 0 && scale_ < HUGE_VAL; }

  std::size_t operator()(double value) const {
    return static_cast<std::size_t>(static_cast<std::int64_t>((value - low_) * scale_));
  }

 private:
  double low_;
  double scale_;
};

template <PointArray R>
class XySorter {
 public:
  explicit XySorter(const R& points)
      : points_(points),
        index_bits_(static_cast<int>(std::bit_width(std::ranges::size(points)))),
        index_mask_((std::size_t{1} << index_bits_) - 1),
        key_bits_(std::ranges::size(points) < most_narrow_words ? 32 - index_bits_
                                                                : 63 - index_bits_) {}

  /// Sorts by y alone if every x is the same. Returns how many points are distinct, and moves those
  /// to the front.
  template <bool ByY = false>
  std::size_t sort(std::span<std::size_t> order, int depth = 0) const {
    const auto coordinate = [&](std::size_t index) {
      const auto& point = at(points_, index);
      return scalar_traits<CoordinateOf<R>>::nearest(ByY ? get_y(point) : get_x(point));
    };
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const std::size_t index : order) {
      const double value = coordinate(index);
      low = std::min(low, value);
      high = std::max(high, value);
    }
    const Quantiser key(low, high, std::size_t{1} << key_bits_);
    if (!key.is_usable()) {
      const bool vertical = !ByY && std::ranges::all_of(order, [&](std::size_t index) {
        return get_x(at(points_, index)) == get_x(at(points_, order[0]));
      });
      return vertical ? sort<true>(order, depth) : sort_by_comparing(order);
    }
    for (std::size_t& word : order) word |= key(coordinate(word)) << index_bits_;
    sort_words(order);

    std::size_t kept = 0;
    for (std::size_t first = 0; first < order.size();) {
      const std::size_t word = order[first];
      std::size_t last = first + 1;
      while (last < order.size() && (order[last] ^ word) <= index_mask_) ++last;
      if (last - first == 1) [[likely]] {
        order[kept++] = word & index_mask_;
      } else {
        const std::span<std::size_t> ties = order.subspan(first, last - first);
        for (const std::size_t index : ties.first(sort_ties(ties, depth))) order[kept++] = index;
      }
      first = last;
    }
    return kept;
  }

 private:
  [[gnu::noinline]] std::size_t sort_ties(std::span<std::size_t> ties, int depth) const {
    for (std::size_t& word : ties) word &= index_mask_;
    return ties.size() > 4 && depth < 4 ? sort(ties, depth + 1) : sort_by_comparing(ties);
  }

  [[gnu::noinline]] std::size_t sort_by_comparing(std::span<std::size_t> order) const {
    const auto same = [&](std::size_t i, std::size_t j) {
      return same_xy(at(points_, i), at(points_, j));
    };
    const auto before = [&](std::size_t i, std::size_t j) {
      return same(i, j) ? i < j : less_xy(at(points_, i), at(points_, j));
    };
    if (!std::is_sorted(order.begin(), order.end(), before)) {
      std::sort(order.begin(), order.end(), before);
    }
    return static_cast<std::size_t>(std::unique(order.begin(), order.end(), same) - order.begin());
  }

  const R& points_;
  int index_bits_;
  std::size_t index_mask_;
  int key_bits_;
};

/// Sorts `order`, rising indices into `points`, and keeps the lowest index of each distinct point.
/// Returns the part of `order` that holds them. Throws Error at the first NaN or infinity.
template <PointArray R>
std::span<std::size_t> sort_distinct_xy(const R& points, std::span<std::size_t> order) {
  for (const std::size_t index : order) {
    if (!is_finite(at(points, index))) fail(not_finite, index);
  }
  return order.first(XySorter<R>(points).sort(order));
}

}  // namespace vernier::detail
