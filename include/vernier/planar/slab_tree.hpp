#pragma once

// A segment tree over the heights of the vertices (Bentley, 1977), for rings that crowd a box tree.
// The edges of a node span its slab, so they can be ordered from left to right and searched. Where
// edges cross, the order breaks into several runs, and each is searched.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/edge_blocks.hpp>
#include <vernier/polygon/locate.hpp>

namespace vernier::detail {

/// A query takes O(log^2 n) time unless edges cross. An edge is listed in O(log n) nodes.
template <Scalar T>
class SlabTree {
 public:
  template <PolicyFor<T> P>
  SlabTree(std::span<const Point<T>> points, std::span<const EdgeBlock> blocks, const P& policy) {
    edges_.reserve(points.size());
    flats_.reserve(points.size());
    heights_.reserve(points.size());
    for (const EdgeBlock& block : blocks) {
      for (std::size_t i = block.first; i < block.first + block.count; ++i) {
        add_edge(points[i], points[i + 1]);
      }
    }
    std::ranges::sort(heights_);
    heights_.erase(std::ranges::unique(heights_).begin(), heights_.end());
    leaf_count_ = std::bit_ceil(heights_.size());
    join_flats();
    distribute_edges();
    order_nodes(policy);
  }

  template <PolicyFor<T> P>
  [[nodiscard]] RayCount cast(const Point<T>& p, const P& policy) const {
    const auto flat = std::ranges::upper_bound(flats_, p, less_yx, &Segment<T>::a);
    if (flat != flats_.begin() && !less_yx(flat[-1].b, p)) return {false, true};
    RayCount count;
    const auto above = std::ranges::upper_bound(heights_, p.y) - heights_.begin();
    if (above == 0) return count;
    for (auto node = leaf_count_ + static_cast<std::size_t>(above - 1); node > 0; node /= 2) {
      for (std::size_t run = first_runs_[node]; run < first_runs_[node + 1]; ++run) {
        std::size_t low = run_starts_[run];
        for (std::size_t high = run_starts_[run + 1]; low < high;) {
          const std::size_t middle = (low + high) / 2;
          const Segment<T>& edge = edges_[entries_[middle]];
          const Sign side = orientation(edge.a, edge.b, p, policy);
          if (side == Sign::zero) return {false, true};
          high = side == Sign::positive ? middle : high;
          low = side == Sign::positive ? low : middle + 1;
        }
        count.is_odd ^= (run_starts_[run + 1] - low) % 2 == 1;
      }
    }
    return count;
  }

 private:
  static bool less_yx(const Point<T>& p, const Point<T>& q) {
    return p.y == q.y ? p.x < q.x : p.y < q.y;
  }

  void add_edge(const Point<T>& a, const Point<T>& b) {
    const Segment<T> upwards = less_yx(a, b) ? Segment<T>{a, b} : Segment<T>{b, a};
    heights_.push_back(a.y);
    if (a.y == b.y) {
      flats_.push_back(upwards);
    } else {
      flats_.push_back({upwards.b, upwards.b});
      edges_.push_back(upwards);
    }
  }

  /// Sorts them, and lets each reach as far as any before it.
  void join_flats() {
    std::ranges::sort(flats_, less_yx, &Segment<T>::a);
    for (auto [previous, flat] : std::views::pairwise(flats_)) {
      if (less_yx(flat.b, previous.b)) flat.b = previous.b;
    }
  }

  /// Fills `entries_`, and `first_runs_` for now with each node's first entry.
  void distribute_edges() {
    const auto leaf_of = [&](const T& y) {
      return leaf_count_ +
             static_cast<std::size_t>(std::ranges::lower_bound(heights_, y) - heights_.begin());
    };
    std::vector<std::pair<std::size_t, std::size_t>> spans;
    spans.reserve(edges_.size());
    for (const auto& [a, b] : edges_) spans.emplace_back(leaf_of(a.y), leaf_of(b.y));
    const auto for_each_entry = [&](const auto& visit) {
      for (auto edge = static_cast<std::uint32_t>(spans.size()); edge-- > 0;) {
        for (auto [low, high] = spans[edge]; low < high; low /= 2, high /= 2) {
          if (low % 2 == 1) visit(low++, edge);
          if (high % 2 == 1) visit(--high, edge);
        }
      }
    };
    std::vector<std::size_t>& starts = first_runs_;
    starts.resize((2 * leaf_count_) + 1);
    for_each_entry([&](std::size_t node, std::uint32_t) { ++starts[node]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    entries_.resize(starts.back());
    for_each_entry([&](std::size_t node, std::uint32_t edge) { entries_[--starts[node]] = edge; });
  }

  template <PolicyFor<T> P>
  void order_nodes(const P& policy) {
    std::vector<std::pair<double, std::uint32_t>> keyed;
    run_starts_.reserve(2 * heights_.size());
    for (std::size_t node = 0; node + 1 < first_runs_.size(); ++node) {
      poll_stop();
      const std::size_t start = std::exchange(first_runs_[node], run_starts_.size());
      const auto own = std::span(entries_).subspan(start, first_runs_[node + 1] - start);
      if (own.empty()) continue;
      // The keys only propose an order. The policy confirms each step of it.
      const double y = middle_height(node);
      keyed.clear();
      for (const std::uint32_t edge : own) {
        const Point<double> a = nearest_point(edges_[edge].a);
        const Point<double> b = nearest_point(edges_[edge].b);
        const double x = a.x + ((b.x - a.x) * ((y - a.y) / (b.y - a.y)));
        keyed.emplace_back(is_finite(x) ? x : a.x, edge);
      }
      if (!std::ranges::is_sorted(keyed)) std::ranges::sort(keyed);
      for (std::size_t i = 0; i < own.size(); ++i) {
        own[i] = keyed[i].second;
        if (i == 0 || !stays_left(edges_[own[i - 1]], edges_[own[i]], policy)) {
          run_starts_.push_back(start + i);
        }
      }
    }
    first_runs_.back() = run_starts_.size();
    run_starts_.push_back(entries_.size());
  }

  [[nodiscard]] double middle_height(std::size_t node) const {
    const auto levels = std::bit_width(leaf_count_) - std::bit_width(node);
    const auto half_height = [&](std::size_t from) {
      return scalar_traits<T>::nearest(heights_[(from << levels) - leaf_count_]) / 2;
    };
    return half_height(node) + half_height(node + 1);
  }

  /// Whether s is nowhere to the right of t, at the heights that they share.
  template <PolicyFor<T> P>
  static bool stays_left(const Segment<T>& s, const Segment<T>& t, const P& policy) {
    const auto side = [&](const Point<T>& p, const Segment<T>& edge) {
      if (p == edge.a || p == edge.b) return Sign::zero;
      return policy.compare(formula::Orientation{}, edge.a, edge.b, p);
    };
    return (s.a.y < t.a.y ? -side(t.a, s) : side(s.a, t)) != Sign::negative &&
           (t.b.y < s.b.y ? -side(t.b, s) : side(s.b, t)) != Sign::negative;
  }

  /// Each runs upwards, and holds its lower end but not its upper one.
  std::vector<Segment<T>> edges_;
  /// The rest of the boundary: upper ends and level edges.
  std::vector<Segment<T>> flats_;
  /// Leaf i is the slab from height i up to the next.
  std::vector<T> heights_;
  std::size_t leaf_count_ = 0;
  /// For each node its first run, for each run its first entry, and for each entry its edge.
  std::vector<std::size_t> first_runs_;
  std::vector<std::size_t> run_starts_;
  std::vector<std::uint32_t> entries_;
};

}  // namespace vernier::detail
