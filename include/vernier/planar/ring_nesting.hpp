#pragma once

// Which ring lies directly around which, for simple closed rings that touch at most in points.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/edge_blocks.hpp>
#include <vernier/polygon/angular_order.hpp>
#include <vernier/polygon/locate.hpp>

namespace vernier::detail {

inline constexpr std::size_t no_ring = SIZE_MAX;

/// Locates a point of each ring in those whose boxes hold its box. Gives up if the point is on one
/// of them, or once that has cost more than the sweep would.
template <Scalar T, PolicyFor<T> P>
std::optional<std::vector<std::size_t>> parents_by_boxes(Rings<Point<T>> rings, const P& policy) {
  std::vector<Box> boxes;
  std::size_t budget = 0;
  for (const Ring<Point<T>>& ring : rings) {
    boxes.push_back(nearest_box(ring.points));
    budget += 64 * ring.points.size();
  }
  const BoxTree tree(boxes);
  std::vector<std::pair<std::size_t, std::size_t>> nested;
  std::vector<std::size_t> depths(rings.size());
  std::size_t work = 0;
  for (std::size_t inner = 0; inner < rings.size(); ++inner) {
    if (rings[inner].points.empty()) continue;
    const auto holds_box = [&, &box = boxes[inner]](const Box& around) {
      ++work;
      return (around.min_x <= box.min_x) & (around.min_y <= box.min_y) &
             (box.max_x <= around.max_x) & (box.max_y <= around.max_y);
    };
    const auto try_ring = [&](std::size_t outer) {
      if (outer == inner) return true;
      work += rings[outer].points.size() + 16;
      const Location location = locate_in(rings.subspan(outer, 1), rings[inner].points[0], policy);
      if (location == Location::inside) {
        nested.emplace_back(inner, outer);
        ++depths[inner];
      }
      return location != Location::boundary && work <= budget;
    };
    if (!tree.for_each_where(holds_box, try_ring) || work > budget) return std::nullopt;
  }
  std::vector<std::size_t> parents(rings.size(), no_ring);
  for (const auto& [inner, outer] : nested) {
    if (depths[outer] + 1 == depths[inner]) parents[inner] = outer;
  }
  return parents;
}

/// Sweeps the rings' monotone chains in (x, y) order, in O(n log n) time. The chain directly below
/// the start of a ring belongs to its parent or to a sibling.
template <Scalar T, PolicyFor<T> P>
class NestingSweep {
 public:
  NestingSweep(Rings<Point<T>> rings, const P& policy)
      : ring_count_(rings.size()), policy_(policy) {
    for (std::size_t ring = 0; ring < rings.size(); ++ring) add_chains(rings[ring].points, ring);
  }

  /// Call it once.
  std::vector<std::size_t> parents() {
    const auto below = [this](std::size_t i, std::size_t j) {
      return (i == entering_ ? -side_of_entering(j) : side_of_entering(i)) == Sign::positive;
    };
    std::multiset<std::size_t, decltype(below)> line(below);
    std::vector<typename decltype(line)::iterator> places(chains_.size());
    const auto starts = sorted([&](const Chain& a, const Chain& b) {
      if (points_[a.at] != points_[b.at]) return less_xy(points_[a.at], points_[b.at]);
      return turn(a, points_[b.at + 1]) == Sign::positive;
    });
    const auto ends = sorted(
        [&](const Chain& a, const Chain& b) { return less_xy(points_[a.last], points_[b.last]); });

    std::vector<std::size_t> found(ring_count_, no_ring);
    // For each ring, the heading of the chains that have its inside above them.
    std::vector<std::optional<bool>> floors(ring_count_);
    auto ending = ends.begin();
    for (const std::size_t next : starts) {
      poll_stop();
      const Chain& chain = chains_[next];
      for (; !less_xy(points_[chain.at], points_[chains_[*ending].last]); ++ending) {
        line.erase(places[*ending]);
      }
      entering_ = next;
      places[next] = line.insert(next);
      if (floors[chain.ring]) continue;
      floors[chain.ring] = chain.is_forward;
      if (places[next] == line.begin()) continue;
      const Chain& under = chains_[*std::prev(places[next])];
      found[chain.ring] = floors[under.ring] == under.is_forward ? under.ring : found[under.ring];
    }
    return found;
  }

 private:
  /// Its points rise in (x, y) order. The sweep is at the edge that starts with `at`.
  struct Chain {
    std::size_t at;
    std::size_t last;
    std::size_t ring;
    bool is_forward;
  };

  void add_chains(std::span<const Point<T>> points, std::size_t ring) {
    for (std::size_t i = 1; i < points.size();) {
      if (points[i] == points[i - 1]) {
        ++i;
        continue;
      }
      const bool is_forward = less_xy(points[i - 1], points[i]);
      const std::size_t first = points_.size();
      points_.push_back(points[i - 1]);
      for (; i < points.size(); ++i) {
        if (points[i] == points[i - 1]) continue;
        if (less_xy(points[i - 1], points[i]) != is_forward) break;
        points_.push_back(points[i]);
      }
      if (!is_forward) std::ranges::reverse(std::span(points_).subspan(first));
      chains_.push_back({first, points_.size() - 1, ring, is_forward});
    }
  }

  template <std::predicate<Chain, Chain> Less>
  std::vector<std::size_t> sorted(const Less& less) const {
    std::vector<std::size_t> order(chains_.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::vector<std::size_t> spare(order.size());
    merge_sort(order, spare,
               [&](std::size_t i, std::size_t j) { return less(chains_[i], chains_[j]); });
    return order;
  }

  [[nodiscard]] Sign turn(const Chain& chain, const Point<T>& p) const {
    if (p == points_[chain.at]) return Sign::zero;
    return policy_.compare(formula::Orientation{}, points_[chain.at], points_[chain.at + 1], p);
  }

  /// Positive if the chain that enters the line runs above this one.
  Sign side_of_entering(std::size_t other) {
    const std::size_t start = chains_[entering_].at;
    Chain& chain = chains_[other];
    while (chain.at + 1 < chain.last && !less_xy(points_[start], points_[chain.at + 1])) ++chain.at;
    const Sign side = turn(chain, points_[start]);
    return side != Sign::zero ? side : turn(chain, points_[start + 1]);
  }

  std::vector<Point<T>> points_;
  std::vector<Chain> chains_;
  std::size_t ring_count_;
  std::size_t entering_ = 0;
  [[no_unique_address]] P policy_;
};

/// For each ring, the innermost one around it, or `no_ring`.
template <Scalar T, PolicyFor<T> P>
std::vector<std::size_t> ring_parents(Rings<Point<T>> rings, const P& policy) {
  if (auto parents = parents_by_boxes<T>(rings, policy)) return std::move(*parents);
  return NestingSweep<T, P>(rings, policy).parents();
}

}  // namespace vernier::detail
