#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <vernier/planar/intersections.hpp>

namespace vernier {

/// A stretch of the segment with this index, in that segment's direction.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
struct SegmentPiece {
  std::size_t segment;
  SegmentPoint<T, P> from;
  SegmentPoint<T, P> to;
};

namespace detail {

/// A point of a segment, and the nearest double to its place on the axis that the segment follows.
template <Scalar T, PolicyFor<T> P>
struct Cut {
  std::size_t segment;
  RealOf<T, P> place;
  SegmentPoint<T, P> point;
};

/// Orders the points of one segment from its start to its end.
template <Scalar T, PolicyFor<T> P>
class Along {
 public:
  explicit Along(const Segment<T>& s) {
    const Point<double> a = nearest_point(s.a);
    const Point<double> b = nearest_point(s.b);
    by_y_ = s.a.x == s.b.x || std::fabs(b.y - a.y) > std::fabs(b.x - a.x);
    falls_ = by_y_ ? s.b.y < s.a.y : s.b.x < s.a.x;
  }

  [[nodiscard]] Cut<T, P> cut(std::size_t segment, const SegmentPoint<T, P>& point) const {
    const auto [x, y] = point.rounded();
    const RealOf<T, P> place = by_y_ ? y : x;
    return {segment, falls_ ? -place : place, point};
  }

  /// A total order under every policy, as an inexact one has only the rounded places.
  [[nodiscard]] Sign compare(const Cut<T, P>& a, const Cut<T, P>& b) const {
    if constexpr (P::is_exact) {
      if (a.place == b.place) {
        const P& policy = a.point.policy();
        const Sign order =
            by_y_ ? compare_y(a.point, b.point, policy) : compare_x(a.point, b.point, policy);
        return falls_ ? -order : order;
      }
    }
    return order_of(a.place, b.place);
  }

 private:
  bool by_y_;
  bool falls_;
};

/// The points inside segments at which others meet them, with repeats, in no order.
template <Scalar T, PolicyFor<T> P>
std::vector<Cut<T, P>> inner_cuts(const SegmentList<T>& list, const P& policy) {
  using Place = SegmentPoint<T, P>;
  std::vector<Cut<T, P>> cuts;
  const auto add = [&](std::size_t index, const Place& point) {
    const Segment<T>& s = list.segments[index];
    if (point.is_endpoint() && (point.endpoint() == s.a || point.endpoint() == s.b)) return;
    const Along<T, P> along(s);
    Cut<T, P> cut = along.cut(index, point);
    if (P::is_exact || (along.cut(index, Place(s.a, policy)).place < cut.place &&
                        cut.place < along.cut(index, Place(s.b, policy)).place)) {
      cuts.push_back(std::move(cut));
    }
  };
  const auto visit = [&](const Intersection<T, P>& found) {
    for (const std::size_t index : {found.first, found.second}) {
      if (const auto overlap = found.overlap()) {
        add(index, Place(overlap->a, policy));
        add(index, Place(overlap->b, policy));
      } else if (const auto point = found.point()) {
        add(index, *point);
      }
    }
  };
  search_for<T>(visit, policy, {.wanted = Pairs::linking}).within(list);
  return cuts;
}

}  // namespace detail

/// Cuts each segment wherever another meets it, without rounding. Two pieces are the same, perhaps
/// reversed, or share at most an end. They come in the order of their segments; a segment of zero
/// length cuts others, but has no piece. Where a cut is an input point, it is given as one.
template <SegmentSet S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
std::vector<SegmentPiece<CoordinateOf<S>, P>> split_at_intersections(const S& set,
                                                                     const P& policy = {}) {
  using T = CoordinateOf<S>;
  using Cut = detail::Cut<T, P>;
  const DefaultFloatEnvironment environment;
  const auto list = detail::segment_list(set);
  const std::vector<Cut> cuts = detail::inner_cuts(list, policy);
  std::vector<const Cut*> order;
  order.reserve(cuts.size());
  for (const Cut& cut : cuts) order.push_back(&cut);
  std::ranges::sort(order, [&](const Cut* a, const Cut* b) {
    if (a->segment != b->segment) return a->segment < b->segment;
    const Sign along = detail::Along<T, P>(list.segments[a->segment]).compare(*a, *b);
    if (along != Sign::zero) return along == Sign::negative;
    return a->point.is_endpoint() && !b->point.is_endpoint();
  });

  std::vector<SegmentPiece<T, P>> pieces;
  pieces.reserve(list.size() + cuts.size());
  auto next = order.begin();
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Segment<T>& s = list.segments[i];
    if (s.a == s.b) continue;
    const detail::Along<T, P> along(s);
    SegmentPoint<T, P> from(s.a, policy);
    for (const Cut* last = nullptr; next != order.end() && (*next)->segment == i; last = *next++) {
      if (last != nullptr && along.compare(*last, **next) == Sign::zero) continue;
      pieces.push_back({i, std::exchange(from, (*next)->point), (*next)->point});
    }
    pieces.push_back({i, std::move(from), SegmentPoint<T, P>(s.b, policy)});
  }
  return pieces;
}

}  // namespace vernier
