#pragma once

// A line that meets every one of n segments, after Edelsbrunner, Maurer, Preparata, Rosenberg,
// Welzl and Wood, "Stabbing line segments" (1982).
//
// Turn a direction from straight down, through +x, to straight up, and call a point higher the
// further it is to the left of that direction. A line of that direction meets all segments if it
// is no lower than the floor, the highest of their low ends, and no higher than the ceiling, the
// lowest of their high ends. Floor and ceiling move continuously, so each passes from one endpoint
// to the next just when the direction is that of the line through the two. If there is room between
// them at all, there is at such a moment or at the vertical.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/segment.hpp>

namespace vernier {
namespace detail {

/// The direction between two distinct points, from the least (by x, then y) to the greatest. That
/// one is the higher of the two until the turn reaches this direction, and the lower one after.
template <Scalar T>
struct Slope {
  const Point<T>* least;
  const Point<T>* greatest;

  static Slope through(const Point<T>* p, const Point<T>* q) {
    return less_xy(*p, *q) ? Slope{p, q} : Slope{q, p};
  }

  /// Negative if the turn reaches this direction before the other.
  template <Policy P>
  [[nodiscard]] Sign compare(const Slope& other, const P& policy) const {
    if (least == other.least && greatest == other.greatest) return Sign::zero;
    return policy.compare(formula::Cross{}, *other.least, *other.greatest, *least, *greatest);
  }
};

/// The endpoints that hold the floor or the ceiling, in turn.
template <Scalar T>
using Envelope = std::span<const Point<T>* const>;

/// Calls `visit(p, q, end)` for each stretch of the turn in which two envelopes stay at p and q,
/// until it returns true. `end` is the direction that ends the stretch, and null for the last one;
/// `first_moves` says whether it is the first envelope that moves on there.
template <Scalar T, Policy P, class Visit>
void for_each_stretch(Envelope<T> first, Envelope<T> second, const P& policy, const Visit& visit) {
  while (first.size() > 1 || second.size() > 1) {
    const auto next_of = [](Envelope<T> rest) { return Slope<T>::through(rest[0], rest[1]); };
    Sign order = first.size() > 1 ? Sign::negative : Sign::positive;
    if (first.size() > 1 && second.size() > 1)
      order = next_of(first).compare(next_of(second), policy);
    const bool first_moves = order != Sign::positive;
    const Slope<T> end = next_of(first_moves ? first : second);
    if (visit(first[0], second[0], &end, first_moves)) return;
    if (first_moves) first = first.subspan(1);
    if (order != Sign::negative) second = second.subspan(1);
  }
  visit(first[0], second[0], static_cast<const Slope<T>*>(nullptr), false);
}

/// Finds the floor or the ceiling by merging those of two halves.
template <Scalar T, Policy P>
class EnvelopeBuilder {
 public:
  /// Each segment must run from its least end to its greatest. There must be one.
  EnvelopeBuilder(std::span<const Segment<T>> segments, bool is_floor, const P& policy)
      : is_floor_(is_floor), policy_(policy) {
    stack_.reserve(32);
    merged_.reserve(32);
    push(segments);
  }

  [[nodiscard]] Envelope<T> envelope() const { return stack_; }

 private:
  void push(std::span<const Segment<T>> segments) {
    if (segments.size() == 1) {
      const auto& [least, greatest] = segments[0];
      stack_.push_back(is_floor_ ? &least : &greatest);
      if (least != greatest) stack_.push_back(is_floor_ ? &greatest : &least);
      return;
    }
    const std::size_t start = stack_.size();
    push(segments.first(segments.size() / 2));
    const std::size_t middle = stack_.size();
    push(segments.subspan(segments.size() / 2));
    merge(envelope().subspan(start, middle - start), envelope().subspan(middle));
    // In the dual plane this is the envelope of n rays to the left and n to the right. Those have
    // under 2n pieces each, and it has under 8n. Only wrong signs can make more.
    merged_.resize(std::min(merged_.size(), 8 * segments.size()));
    stack_.resize(start);
    stack_.append_range(merged_);
  }

  void merge(Envelope<T> first, Envelope<T> second) {
    merged_.clear();
    std::optional<Slope<T>> start;
    const auto add = [&](const Point<T>* p) {
      if (merged_.empty() || *merged_.back() != *p) merged_.push_back(p);
    };
    const auto add_stretch = [&](const Point<T>* p, const Point<T>* q, const Slope<T>* end, bool) {
      if (*p == *q) {
        add(p);
      } else {
        const auto tie = Slope<T>::through(p, q);
        const bool is_to_come = !start || start->compare(tie, policy_) == Sign::negative;
        if (is_to_come) add(is_floor_ ? tie.greatest : tie.least);
        if (!is_to_come || end == nullptr || tie.compare(*end, policy_) == Sign::negative) {
          add(is_floor_ ? tie.least : tie.greatest);
        }
      }
      if (end != nullptr) start = *end;
      return false;
    };
    for_each_stretch<T>(first, second, policy_, add_stretch);
  }

  bool is_floor_;
  const P& policy_;
  std::vector<const Point<T>*> stack_;
  std::vector<const Point<T>*> merged_;
};

template <Scalar T, Policy P>
std::optional<Line<T>> transversal_of(std::span<const Segment<T>> segments, const P& policy) {
  const auto vertical_at = [](const T& x) { return Line<T>(Point<T>{x, T(0)}, Point<T>{x, T(1)}); };
  if (segments.empty()) return vertical_at(T(0));
  const Point<T>* last_start = &segments[0].a;
  const Point<T>* first_end = &segments[0].b;
  for (const Segment<T>& segment : segments) {
    if (last_start->x < segment.a.x) last_start = &segment.a;
    if (segment.b.x < first_end->x) first_end = &segment.b;
  }
  if (policy.sign(formula::DifferenceInX{}, *last_start, *first_end) != Sign::positive) {
    return vertical_at(last_start->x);
  }

  const EnvelopeBuilder<T, P> floor(segments, true, policy);
  const EnvelopeBuilder<T, P> ceiling(segments, false, policy);
  std::optional<Line<T>> line;
  const auto try_end = [&](const Point<T>* low, const Point<T>* high, const Slope<T>* end,
                           bool is_on_floor) {
    if (end == nullptr) return false;
    const Sign side = orientation(*end->least, *end->greatest, is_on_floor ? *high : *low, policy);
    if (side != (is_on_floor ? Sign::negative : Sign::positive)) {
      line.emplace(*end->least, *end->greatest);
    }
    return line.has_value();
  };
  for_each_stretch<T>(floor.envelope(), ceiling.envelope(), policy, try_end);
  return line;
}

template <class S>
concept IsSegment = std::same_as<S, Segment<CoordinateOf<decltype(S::a)>>>;

}  // namespace detail

template <class R>
concept SegmentRange =
    std::ranges::input_range<R> && detail::IsSegment<std::ranges::range_value_t<R>>;

/// A line that meets every segment, if there is one, in O(n log n). Segments may have no length.
/// Where vertical lines do, it is the leftmost, through (x, 0) and (x, 1); with no segments, x is
/// 0. Otherwise it goes through two of the endpoints, from left to right. Throws Error, with the
/// index of the segment, for NaN or infinity.
template <SegmentRange R, Scalar T = CoordinateOf<decltype(std::ranges::range_value_t<R>::a)>,
          PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<Line<T>> line_transversal(R&& segments, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  std::vector<Segment<T>> rising;
  if constexpr (std::ranges::sized_range<R>) rising.reserve(std::ranges::size(segments));
  for (const Segment<T>& segment : segments) {
    if (!detail::is_finite(segment.a) || !detail::is_finite(segment.b)) {
      detail::fail(detail::not_finite, rising.size());
    }
    rising.push_back(detail::less_xy(segment.b, segment.a) ? reversed(segment) : segment);
  }
  return detail::transversal_of<T>(rising, policy);
}

}  // namespace vernier
