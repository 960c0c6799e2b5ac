#pragma once

// The order of points by their direction from a centre, without trigonometry.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/sort_xy.hpp>

namespace vernier {
namespace formula {

struct Offset {
  auto operator()(const auto& from, const auto& to) const { return to - from; }
};

}  // namespace formula

namespace detail {

/// 0 for the centre itself, 1 for angles in [0, pi) and 2 for those in [pi, 2 pi).
template <AnyPoint Centre, AnyPoint A, Policy P>
int half_turn_of(const Centre& centre, const A& p, const P& policy) {
  const Sign height = compare_y(p, centre, policy);
  const Sign offset = compare_x(p, centre, policy);
  const auto side = static_cast<int>(height != Sign::zero ? height : offset);
  return (side + 3) % 3;
}

}  // namespace detail

/// Negative if p comes before q in a turn counter-clockwise about the centre that starts with +x,
/// and zero if they lie in the same direction. Opposite directions are half a turn apart. The
/// centre itself comes before every direction. There is no tolerance.
template <AnyPoint Centre, AnyPoint A, AnyPoint B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
Sign compare_angles(const Centre& centre, const A& p, const B& q, const P& policy = {}) {
  const int p_half = detail::half_turn_of(centre, p, policy);
  const int q_half = detail::half_turn_of(centre, q, policy);
  if (p_half != q_half || p_half == 0) return detail::order_of(p_half, q_half);
  return policy.compare(formula::Orientation{}, centre, q, p);
}

namespace detail {

/// A stable sort that stays in bounds and ends even if `less` is not an order, which the standard
/// ones do not promise. `spare` is at least half as long as `order`.
template <std::predicate<std::size_t, std::size_t> Less>
void merge_sort(std::span<std::size_t> order, std::span<std::size_t> spare, const Less& less) {
  if (order.size() < 2) return;
  const std::size_t half = order.size() / 2;
  merge_sort(order.first(half), spare, less);
  merge_sort(order.subspan(half), spare, less);
  std::copy_n(order.begin(), half, spare.begin());
  for (std::size_t left = 0, right = half, next = 0; left < half;) {
    const bool takes_right = right < order.size() && less(order[right], spare[left]);
    order[next++] = takes_right ? order[right++] : spare[left++];
  }
}

/// Sorts indices by a rounded stand-in for the angle, and asks the policy only about near ties.
template <PointArray R, Policy P>
class AngleSorter {
 public:
  using Centre = Point<CoordinateOf<R>>;

  AngleSorter(const R& points, const Centre& centre, const P& policy)
      : points_(points),
        centre_(centre),
        policy_(policy),
        index_bits_(static_cast<int>(std::bit_width(std::ranges::size(points)))),
        key_scale_(static_cast<double>(std::uint64_t{1} << std::min(46, 60 - index_bits_))) {}

  /// Fills `order`, which is as long as the points.
  void sort(std::span<std::size_t> order) {
    if (!is_finite(centre_)) fail(not_finite);
    bool has_keys = P::is_exact;
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (!is_finite(at(points_, i))) fail(not_finite, i);
      if constexpr (P::is_exact) order[i] = (key_of(at(points_, i), has_keys) << index_bits_) | i;
    }
    if (!has_keys) {
      std::iota(order.begin(), order.end(), std::size_t{0});
      sort_exactly(order);
      return;
    }
    sort_words(order);
    const std::size_t index_mask = (std::size_t{1} << index_bits_) - 1;
    for (std::size_t first = 0, i = 0; i < order.size(); ++i) {
      const std::size_t key = order[i] >> index_bits_;
      order[i] &= index_mask;
      if (i + 1 < order.size() && (order[i + 1] >> index_bits_) <= key + 1) continue;
      if (i > first) sort_exactly(order.subspan(first, i + 1 - first));
      first = i + 1;
    }
  }

 private:
  /// Rises with the angle, and is off by less than one, so keys that differ by two are in order.
  /// Clears `is_sound` if the offset is too large or small for that.
  std::size_t key_of(const PointLike auto& p, bool& is_sound) const {
    Point<double> offset;
    if constexpr (FitsDouble<CoordinateOf<R>>) {
      offset = {static_cast<double>(get_x(p)) - static_cast<double>(centre_.x),
                static_cast<double>(get_y(p)) - static_cast<double>(centre_.y)};
    } else {
      offset = policy_.evaluate(formula::Offset{}, centre_, p);
    }
    const double size = std::fabs(offset.x) + std::fabs(offset.y);
    if (!(size > 0x1p-900 && size < 0x1p900)) [[unlikely]] {
      is_sound = is_sound && same_xy(to_point(p), centre_);
      return 0;
    }
    // From 1 to 3 over the upper half turn, and on to 5 over the lower one.
    const bool is_lower = get_y(p) == centre_.y ? offset.x < 0 : get_y(p) < centre_.y;
    const auto half = static_cast<double>(is_lower);
    const double angle = (2 + (2 * half)) + (((2 * half) - 1) * (offset.x / size));
    return static_cast<std::size_t>(static_cast<std::int64_t>(angle * key_scale_));
  }

  [[gnu::noinline]] void sort_exactly(std::span<std::size_t> run) {
    if (spare_.size() < run.size() / 2) spare_.resize(run.size());
    merge_sort(run, spare_, [&](std::size_t i, std::size_t j) {
      const auto& p = at(points_, i);
      const auto& q = at(points_, j);
      if (same_xy(p, q)) return i < j;
      const Sign by_angle = compare_angles(centre_, p, q, policy_);
      if (by_angle != Sign::zero) return by_angle == Sign::negative;
      return less_xy(p, q) == (compare_xy(centre_, p, policy_) == Sign::negative);
    });
  }

  const R& points_;
  const Centre& centre_;
  const P& policy_;
  int index_bits_;
  double key_scale_;
  std::vector<std::size_t> spare_;
};

}  // namespace detail

/// The indices of the points in the order of `compare_angles`, in O(n log n). In one direction the
/// nearer point comes first, and of equal points the lower index.
template <PointRange R, PointLike Centre, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
  requires std::same_as<CoordinateOf<R>, CoordinateOf<Centre>>
std::vector<std::size_t> angular_order(R&& points, const Centre& centre, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  const auto& array = detail::as_point_array(points);
  std::vector<std::size_t> order(std::ranges::size(array));
  detail::AngleSorter(array, to_point(centre), policy).sort(order);
  return order;
}

/// Puts the points in that order. The centre may be one of them. On an Error nothing has moved.
template <PointRange R, PointLike Centre, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
  requires std::ranges::random_access_range<R> && std::permutable<std::ranges::iterator_t<R>>
void sort_by_angle(R&& points, const Centre& centre, const P& policy = {}) {
  const std::vector<std::size_t> order = angular_order(points, centre, policy);
  const auto first = std::ranges::begin(points);
  std::vector<std::ranges::range_value_t<R>> sorted;
  sorted.reserve(order.size());
  for (const std::size_t index : order) {
    sorted.push_back(std::ranges::iter_move(first + static_cast<std::ptrdiff_t>(index)));
  }
  std::ranges::move(sorted, first);
}

}  // namespace vernier
