#pragma once

// A sweep from left to right, which is linear after sorting on most input, and where it is not,
// divide and conquer (Shamos and Hoey 1975).

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vernier/convex/clear_winner.hpp>
#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/sort_xy.hpp>

namespace vernier {

/// Two points of a set that are nearest to each other.
template <Scalar T, PolicyFor<T> P>
class ClosestPair {
 public:
  template <PointArray R>
  ClosestPair(const R& points, std::array<std::size_t, 2> indices, const P& policy)
      : indices_(indices),
        distance_(policy, to_point(detail::at(points, indices[0])),
                  to_point(detail::at(points, indices[1]))) {}

  [[nodiscard]] auto length() const { return distance_.value(); }
  /// The same as a measure, which compares exactly.
  [[nodiscard]] auto unrounded_length() const { return distance_; }
  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return distance_.exact_squared();
  }

  [[nodiscard]] Point<T> first() const { return std::get<0>(distance_.operands()); }
  [[nodiscard]] Point<T> second() const { return std::get<1>(distance_.operands()); }
  /// Where the two are in the input, the lower first.
  [[nodiscard]] std::array<std::size_t, 2> indices() const { return indices_; }

 private:
  std::array<std::size_t, 2> indices_;
  Measure<formula::Distance, P, Point<T>, Point<T>> distance_;
};

namespace formula {

/// Positive if two coordinates differ by more than the distance from a to b.
struct GapOverDistance {
  static constexpr std::string_view name = "compare_gap";
  auto operator()(const auto& s, const auto& t, const auto& a, const auto& b) const {
    return (t - s) * (t - s) - squared_length(b - a);
  }
};

}  // namespace formula

namespace detail {

template <Scalar T, PolicyFor<T> P>
class PairSearch {
 public:
  struct Site {
    Point<T> point;
    std::size_t index;
  };

  /// Takes two or more distinct points, sorted by x and then y.
  PairSearch(std::vector<Site> sites, const P& policy)
      : sites_(std::move(sites)), best_{sites_[0], sites_[1]}, policy_(policy) {}

  std::array<std::size_t, 2> run() {
    if (!sweep()) {
      std::vector<Site> spare(sites_.size());
      divide(sites_, spare);
    }
    return indices_of(best_[0], best_[1]);
  }

 private:
  static std::array<std::size_t, 2> indices_of(const Site& a, const Site& b) {
    return {std::min(a.index, b.index), std::max(a.index, b.index)};
  }

  [[nodiscard]] bool too_far(const T& s, const T& t) const {
    return policy_.compare(formula::GapOverDistance{}, s, t, best_[0].point, best_[1].point) ==
           Sign::positive;
  }

  void offer(const Site& a, const Site& b) {
    const auto pair = indices_of(a, b);
    const auto best = indices_of(best_[0], best_[1]);
    if (pair[0] == best[0] && pair[1] == best[1]) return;
    const Sign excess =
        compare_distances(a.point, b.point, best_[0].point, best_[1].point, policy_);
    if (excess == Sign::negative || (excess == Sign::zero && pair < best)) best_ = {a, b};
  }

  /// Tries every pair that is near enough in x. Gives up once they prove many.
  bool sweep() {
    std::size_t tried = 0;
    for (std::size_t i = 1; i < sites_.size(); ++i) {
      for (std::size_t j = i; j-- > 0 && !too_far(sites_[j].point.x, sites_[i].point.x); ++tried) {
        offer(sites_[j], sites_[i]);
      }
      if (tried > (8 * i) + (sites_.size() / 2) + 64) return false;
    }
    return true;
  }

  /// Leaves the sites sorted by y.
  void divide(std::span<Site> sites, std::span<Site> spare) {  // NOLINT(misc-no-recursion)
    if (sites.size() < 2) return;
    const std::size_t half = sites.size() / 2;
    const T middle = sites[half].point.x;
    divide(sites.first(half), spare);
    divide(sites.subspan(half), spare);
    const auto merged = std::merge(
        sites.begin(), sites.begin() + half, sites.begin() + half, sites.end(), spare.begin(),
        [](const Site& a, const Site& b) { return a.point.y < b.point.y; });
    std::swap_ranges(spare.begin(), merged, sites.begin());

    std::size_t in_strip = 0;
    for (const Site& site : sites) {
      if (too_far(middle, site.point.x)) continue;
      // A square as wide as the best distance holds at most four points of its own half.
      const std::size_t reach = in_strip - std::min<std::size_t>(in_strip, 7);
      for (std::size_t j = in_strip; j-- > reach && !too_far(spare[j].point.y, site.point.y);) {
        offer(spare[j], site);
      }
      spare[in_strip++] = site;
    }
  }

  std::vector<Site> sites_;
  std::array<Site, 2> best_;
  [[no_unique_address]] P policy_;
};

/// Up to this many points, trying every pair is faster than sorting.
inline constexpr std::size_t most_for_all_pairs = 9;

template <PointArray R, Policy P>
std::array<std::size_t, 2> nearest_of_all_pairs(const R& points, const P& policy) {
  const std::size_t count = std::ranges::size(points);
  std::size_t first = 0;
  std::size_t second = 1;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = std::max<std::size_t>(i + 1, 2); j < count; ++j) {
      const bool is_nearer = compare_distances(at(points, i), at(points, j), at(points, first),
                                               at(points, second), policy) == Sign::negative;
      first = either(is_nearer, i, first);
      second = either(is_nearer, j, second);
    }
  }
  return {first, second};
}

/// The least pair of indices of equal points, given the lowest index of each distinct point.
template <PointArray R>
std::array<std::size_t, 2> first_repeat(const R& points, std::span<const std::size_t> sorted) {
  const std::size_t count = std::ranges::size(points);
  std::vector<bool> is_lowest(count);
  for (const std::size_t index : sorted) is_lowest[index] = true;
  std::array<std::size_t, 2> least{count, count};
  for (std::size_t j = 0; j < count && least[0] != 0; ++j) {
    if (is_lowest[j]) continue;
    const std::size_t i = *std::ranges::partition_point(
        sorted, [&](std::size_t k) { return less_xy(at(points, k), at(points, j)); });
    if (i < least[0]) least = {i, j};
  }
  return least;
}

}  // namespace detail

/// The two nearest of any range of points, in O(n log n); nothing if there are fewer than two. Of
/// equal distances, the least pair of indices. A repeated point is at distance zero from itself.
/// Throws Error, with the index, at the first NaN or infinity.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
std::optional<ClosestPair<CoordinateOf<R>, P>> closest_pair(R&& range, const P& policy = {}) {
  using Search = detail::PairSearch<CoordinateOf<R>, P>;
  const DefaultFloatEnvironment environment;
  const auto& points = detail::as_point_array(range);
  const std::size_t count = std::ranges::size(points);
  if (count <= detail::most_few_points) {
    for (std::size_t i = 0; i < count; ++i) {
      if (!detail::is_finite(detail::at(points, i))) detail::fail(detail::not_finite, i);
    }
    if (count < 2) return std::nullopt;
    if (std::array<std::size_t, 2> pair;
        detail::find_clear_winner<P>(detail::clearly_nearest_pair, points, pair)) {
      return {{points, pair, policy}};
    }
    if (count <= detail::most_for_all_pairs) {
      return {{points, detail::nearest_of_all_pairs(points, policy), policy}};
    }
  }
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  const std::span<const std::size_t> sorted = detail::sort_distinct_xy(points, order);
  if (sorted.size() < order.size()) return {{points, detail::first_repeat(points, sorted), policy}};

  std::vector<typename Search::Site> sites;
  sites.reserve(sorted.size());
  for (const std::size_t index : sorted)
    sites.push_back({to_point(detail::at(points, index)), index});
  return {{points, Search(std::move(sites), policy).run(), policy}};
}

}  // namespace vernier
