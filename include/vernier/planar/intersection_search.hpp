#pragma once

// Finds the pairs of segments that meet. The box tree goes first, leaf by leaf, for as long as its
// work stays in proportion to what it has covered and found. The sweep takes the segments left,
// unless they are two sets that cross themselves densely: those are bisected.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/segment_index.hpp>
#include <vernier/planar/segment_sweep.hpp>
#include <vernier/planar/set_bisection.hpp>
#include <vernier/primitive/classify.hpp>

namespace vernier {

/// Two segments that meet, by index, and what they have in common.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
struct Intersection : Classification<T, P> {
  Intersection(const Segment<T>& s, const Segment<T>& t, const P& policy, detail::IndexPair indices)
      : Classification<T, P>(s, t, policy), first(indices.first), second(indices.second) {}

  /// Within one set the lower index. Between two sets the index in the first.
  std::size_t first;
  std::size_t second;
};

namespace detail {

struct SearchOptions {
  Pairs wanted = Pairs::all;
  /// What the sweep takes for one segment or one pair, in the tree's steps of work. With zero it
  /// takes over at once.
  std::size_t sweep_cost = 96;
};

/// `search_for` in intersections.hpp makes one from any visitor. To visit each point of contact
/// without all the pairs there, ask for `Pairs::linking`.
template <Scalar T, PolicyFor<T> P>
class IntersectionSearch {
 public:
  /// Returns false to stop.
  using Visitor = std::function<bool(const Intersection<T, P>&)>;

  IntersectionSearch(Visitor visit, const P& policy, SearchOptions options = {})
      : visit_(std::move(visit)), policy_(policy), options_(options) {}

  // Each returns whether it ran to the end.

  /// Leaves out neighbours that share only their common vertex.
  bool within(const SegmentList<T>& list) { return search<true>(list, list); }
  bool between(const SegmentList<T>& first, const SegmentList<T>& second) {
    return search<false>(first, second);
  }

 private:
  /// The sweep orders segments, so it decides exactly whatever the policy. That rules it out for
  /// floats wider than double.
  static constexpr bool can_sweep = ExactPolicyOf<T>::template accepts<T>;
  /// Sets of up to this many segments need no index.
  static constexpr std::size_t few = 24;

  template <bool IsOneSet>
  bool search(const SegmentList<T>& first, const SegmentList<T>& second) {
    const DefaultFloatEnvironment environment;
    first_ = first;
    second_ = second;
    is_one_set_ = IsOneSet;
    found_ = 0;
    if (std::max(first.size(), second.size()) <= few && options_.sweep_cost > 0) {
      return try_every_pair();
    }
    const SegmentIndex index(first);
    if constexpr (IsOneSet) {
      return search_trees<true>(index, index);
    } else {
      return search_trees<false>(index, SegmentIndex(second));
    }
  }

  bool try_every_pair() {
    const auto box = [](const Segment<T>& s) {
      return box_of(Segment{nearest_point(s.a), nearest_point(s.b)});
    };
    std::array<Box, few> boxes;
    for (std::uint32_t j = 0; j < second_.size(); ++j) boxes[j] = box(second_.segments[j]);
    std::array<IndexPair, few * few> pairs;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < first_.size(); ++i) {
      const Box around = is_one_set_ ? boxes[i] : box(first_.segments[i]);
      for (std::uint32_t j = is_one_set_ ? i + 1 : 0; j < second_.size(); ++j) {
        pairs[count] = {i, j};
        count += boxes_meet(around, boxes[j]) ? 1 : 0;
      }
    }
    for (const auto [i, j] : std::span(pairs).first(count)) {
      if (first_.takes_part(i) && second_.takes_part(j) && !test(i, j)) return false;
    }
    return true;
  }

  template <bool IsOneSet>
  bool search_trees(const SegmentIndex& first, const SegmentIndex& second) {
    CandidatePairs candidates(first, second, P::is_exact && FitsDouble<T>);
    do {
      for (auto batch = candidates.next_batch(); !batch.empty(); batch = candidates.next_batch()) {
        poll_stop();
        for (const IndexPair pair : batch) {
          if (!test(pair.first, pair.second)) return false;
        }
      }
      poll_stop();
      if constexpr (can_sweep) {
        const std::uint32_t done = candidates.leaves_done();
        const std::size_t leaves = first.tree().leaf_count();
        if (done == leaves || candidates.work() < budget(done, leaves)) continue;
        if constexpr (IsOneSet) {
          return sweep_within(first.segments_from(done));
        } else {
          return finish_between(first.segments_from(done), second.segments_from(0));
        }
      }
    } while (candidates.next_leaf());
    return true;
  }

  /// What the sweep would have spent on the leaves done, with a head start of half the input.
  [[nodiscard]] std::size_t budget(std::size_t done, std::size_t leaves) const {
    const std::size_t size = std::size_t{first_.size()} + (is_one_set_ ? 0 : second_.size());
    // So many crossings may all be in one point, where the sweep would report only a few.
    if (options_.wanted != Pairs::all && found_ > 12 * size) return 0;
    return options_.sweep_cost * ((size / 2) + (size * done / leaves) + found_);
  }

  static std::vector<Segment<T>> picked(const SegmentList<T>& list,
                                        const std::vector<std::uint32_t>& indices) {
    std::vector<Segment<T>> segments;
    segments.reserve(indices.size());
    for (const std::uint32_t i : indices) segments.push_back(list.segments[i]);
    return segments;
  }

  bool sweep_within(const std::vector<std::uint32_t>& indices) {
    const auto visit = [&](std::uint32_t i, std::uint32_t j) {
      poll_stop();
      return test(indices[i], indices[j]);
    };
    return SegmentSweep<T>(picked(first_, indices), options_.wanted, visit).run();
  }

  /// The sweep also pays for the pairs within each set, so it counts those first.
  bool finish_between(const std::vector<std::uint32_t>& first,
                      const std::vector<std::uint32_t>& second) {
    if (first.size() + second.size() >= repeated_vertex) fail(too_many_segments);
    std::vector<Segment<T>> ours = picked(first_, first);
    std::vector<Segment<T>> theirs = picked(second_, second);
    std::size_t allowed = 6 * (ours.size() + theirs.size());
    const auto count = [&](std::uint32_t, std::uint32_t) { return allowed-- > 0; };
    const auto visit = [&](std::uint32_t i, std::uint32_t j) {
      poll_stop();
      return test(first[i], second[j]);
    };
    if (!SegmentSweep<T>(ours, Pairs::all, count).run() ||
        !SegmentSweep<T>(theirs, Pairs::all, count).run()) {
      return SetBisection<T>(std::move(ours), std::move(theirs), visit).run();
    }
    const auto size = static_cast<std::uint32_t>(ours.size());
    const auto visit_mixed = [&](std::uint32_t i, std::uint32_t j) {
      return (i < size) == (j < size) || visit(std::min(i, j), std::max(i, j) - size);
    };
    ours.append_range(theirs);
    return SegmentSweep<T>(std::move(ours), Pairs::all, visit_mixed).run();
  }

  /// Whether `later` runs back along `earlier`, which ends where it starts.
  [[nodiscard]] bool doubles_back(const Segment<T>& earlier, const Segment<T>& later) const {
    return less_xy(earlier.a, earlier.b) != less_xy(later.a, later.b) &&
           side_of(later.b, earlier, policy_) == Sign::zero;
  }

  bool test(std::uint32_t i, std::uint32_t j) {
    if (is_one_set_) {
      const std::uint32_t low = std::min(i, j);
      j = std::max(i, j);
      i = low;
    }
    const Segment<T>& s = first_.segments[i];
    const Segment<T>& t = second_.segments[j];
    if (is_one_set_ && first_.follows(j, i)) {
      if (!doubles_back(s, t)) return true;
    } else if (is_one_set_ && first_.follows(i, j)) {
      if (!doubles_back(t, s)) return true;
    }
    const Intersection<T, P> found(s, t, policy_, {i, j});
    if (!found.meets()) return true;
    if (options_.wanted == Pairs::all || found.kind() == SegmentCase::proper) ++found_;
    return visit_(found);
  }

  Visitor visit_;
  [[no_unique_address]] P policy_;
  SearchOptions options_;
  SegmentList<T> first_;
  SegmentList<T> second_;
  bool is_one_set_ = true;
  /// The pairs so far that the sweep would have had to report too.
  std::size_t found_ = 0;
};

}  // namespace detail
}  // namespace vernier
