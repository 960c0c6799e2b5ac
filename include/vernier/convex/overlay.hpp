#pragma once

// Sweeps halves of two convex boundaries together, to find where they meet.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>

#include <vernier/convex/sweep.hpp>
#include <vernier/primitive/segment_point.hpp>

namespace vernier::detail {

/// The corners of two chains, one at a time, for as far as both reach.
template <Scalar T, PolicyFor<T> P>
class Overlay {
 public:
  Overlay(const Chain<T>& first, const Chain<T>& second, Sweep sweep, const P& policy)
      : first_(first),
        second_(second),
        sweep_(sweep),
        policy_(policy),
        i_(count_before(first, second[0])),
        j_(count_before(second, first[0])) {
    look();
  }

  [[nodiscard]] bool done() const { return i_ == first_.size() || j_ == second_.size(); }

  [[gnu::always_inline]] void advance() {
    i_ += static_cast<std::size_t>(order_ != Sign::positive);
    j_ += static_cast<std::size_t>(order_ != Sign::negative);
    look();
  }

  /// Advances two floors from a corner that is strictly on top, under an exact policy. The lower
  /// floor stays lower for as long as it is below the line of the next edge, so the corners on top
  /// up to there are passed to `visit` without a test. Returns false as soon as that does.
  bool leap(const std::predicate<const Point<T>&> auto& visit) {
    const bool is_first = height_ == Sign::positive;
    const Chain<T>& top = is_first ? first_ : second_;
    const Chain<T>& low = is_first ? second_ : first_;
    std::size_t& next_top = is_first ? i_ : j_;
    std::size_t& next_low = is_first ? j_ : i_;
    if (++next_top < top.size()) {
      const auto is_hidden = [&](std::size_t k) {
        return orientation(top[next_top - 1], top[next_top], low[k], policy_) == Sign::negative;
      };
      const std::size_t shown =
          first_failing(next_low, std::min(low.size(), next_low + longest_leap), is_hidden);
      if (shown > next_low) {
        next_low = shown - 1;
        const Point<T>& limit = low[next_low];
        for (; next_top < top.size() && comes_before(top[next_top], limit, sweep_); ++next_top) {
          if (!visit(top[next_top])) return false;
        }
      }
    }
    look();
    return true;
  }

  [[nodiscard]] const Point<T>& corner() const {
    return order_ == Sign::positive ? second_[j_] : first_[i_];
  }

  /// Positive if the first chain is above the second here.
  [[nodiscard]] Sign height() const { return height_; }

  /// Whether the corner is on the higher chain, or on both.
  [[nodiscard]] bool is_on_top() const { return order_ * height_ != Sign::positive; }

  /// Whether the chains have crossed, inside an edge of each, since the corner before.
  [[nodiscard]] bool has_crossed() const { return height_ * height_before_ == Sign::negative; }

  [[nodiscard]] SegmentPoint<T, P> crossing() const {
    const Segment<T> s = first_.edge_to(i_);
    const Segment<T> t = second_.edge_to(j_);
    // Rounded sides can differ where rounded directions do not.
    if (!P::is_exact && cross_sign(s.a, s.b, t.a, t.b, policy_) == Sign::zero) {
      return SegmentPoint<T, P>(corner(), policy_);
    }
    return SegmentPoint<T, P>::crossing(s, t, policy_);
  }

 private:
  /// With a limit, a leap that gets nowhere takes constant time.
  static constexpr std::size_t longest_leap = 255;

  [[nodiscard]] std::size_t count_before(const Chain<T>& chain, const Point<T>& point) const {
    const auto is_before = [&](std::size_t k) { return comes_before(chain[k], point, sweep_); };
    return is_before(0) ? first_failing(1, chain.size(), is_before) : 0;
  }

  [[gnu::always_inline]] void look() {
    if (done()) return;
    height_before_ = height_;
    order_ = sweep_order(first_[i_], second_[j_], sweep_);
    if (order_ == Sign::zero) {
      height_ = Sign::zero;
      return;
    }
    const Point<T>& behind = order_ == Sign::negative ? second_[j_ - 1] : first_[i_ - 1];
    const Point<T>& ahead = order_ == Sign::negative ? second_[j_] : first_[i_];
    height_ = -order_ * orientation(behind, ahead, corner(), policy_);
  }

  Chain<T> first_;
  Chain<T> second_;
  Sweep sweep_;
  [[no_unique_address]] P policy_;
  std::size_t i_;
  std::size_t j_;
  Sign order_ = Sign::zero;
  Sign height_ = Sign::zero;
  Sign height_before_ = Sign::zero;
};

/// The first common point that a sweep meets. Where the later polygon starts, at most one floor is
/// above the other ceiling, and the common part begins where it comes down to it.
template <Scalar T, PolicyFor<T> P>
std::optional<SegmentPoint<T, P>> first_common_point(const Swept<T>& a, const Swept<T>& b,
                                                     const P& policy) {
  for (const bool is_last : {false, true}) {
    Overlay<T, P> gap(is_last ? a.floor : b.floor, is_last ? b.ceiling : a.ceiling, a.sweep,
                      policy);
    if (!is_last && !gap.done() && gap.height() != Sign::positive) continue;
    while (!gap.done() && gap.height() == Sign::positive) gap.advance();
    if (gap.done()) break;
    return gap.has_crossed() ? gap.crossing() : SegmentPoint<T, P>(gap.corner(), policy);
  }
  return std::nullopt;
}

/// Whether it is plain, in O(1), that there is no common point. Flushing subnormals cannot make it
/// true, so it needs no DefaultFloatEnvironment.
template <Scalar T, Policy P>
[[gnu::always_inline]] inline bool are_plainly_apart(const ConvexPolygon<T, P>& a,
                                                     const ConvexPolygon<T, P>& b) {
  if (a.empty() || b.empty()) return true;
  if constexpr (P::is_exact) {
    if (a.corners()[a.greatest_corner()].x < b.corners()[0].x ||
        b.corners()[b.greatest_corner()].x < a.corners()[0].x) {
      return true;
    }
    const auto [a_bottom, a_top] = a.y_range();
    const auto [b_bottom, b_top] = b.y_range();
    return std::min(a_top, b_top) < std::max(a_bottom, b_bottom);
  }
  return false;
}

/// By x, then y. Neither polygon may be empty.
template <Scalar T, Policy P>
std::optional<SegmentPoint<T, P>> least_common_point(const ConvexPolygon<T, P>& first,
                                                     const ConvexPolygon<T, P>& second) {
  const DefaultFloatEnvironment environment;
  return first_common_point(Swept(half_arcs(first), Sweep::forward),
                            Swept(half_arcs(second), Sweep::forward), first.policy());
}

}  // namespace vernier::detail
