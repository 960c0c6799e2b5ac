#pragma once

// Where the origin is in the Minkowski difference of two polygons, which is never built. Its edges
// are the steps of a turn with opposite jaws: an edge of one polygon, moved by a corner of the
// other. The origin is to that edge as the corner is to the polygon's own, so every test is a plain
// predicate on input points.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/segment_distance.hpp>

namespace vernier::detail {

/// A corner of one polygon, and a corner or an edge of the other.
struct Contact {
  Step at;
  /// The corner is on the line of the edge.
  bool collinear = false;
};

/// An edge of the difference, as an edge of one polygon and a corner of the other.
template <Scalar T>
struct EdgeAndCorner {
  const Point<T>& from;
  const Point<T>& to;
  const Point<T>& corner;

  /// Negative if the origin is outside this edge.
  template <Policy P>
  [[nodiscard, gnu::always_inline]] Sign side(const P& policy) const {
    return orientation(from, to, corner, policy);
  }

  /// Positive if the corner's foot is past `end`, which is `from` or `to`.
  template <Policy P>
  [[nodiscard]] Sign beyond(const Point<T>& end, const P& policy) const {
    return dot_sign(from, to, end, corner, policy);
  }
};

/// The corners at which a step begins.
inline Step start_of(const Step& step) {
  return {{step.first.from, step.first.from}, {step.second.from, step.second.from}};
}

/// Parallel edges make one edge of the difference, in two parts. The first polygon's comes first.
inline Step first_part(const Step& step) {
  return step.first.on_edge() ? Step{step.first, start_of(step).second} : step;
}
inline Step second_part(const Step& step) { return {{step.first.to, step.first.to}, step.second}; }

/// `first - second`, for polygons that are not empty and outlive it.
template <Scalar T, PolicyFor<T> P>
class Difference {
 public:
  Difference(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second)
      : first_(first), second_(second), a_(first.corners()), b_(second.corners()) {}

  /// The first part of a step.
  [[nodiscard]] EdgeAndCorner<T> edge(const Step& step) const {
    const bool in_first = step.first.on_edge();
    const Point<T>& a = a_[step.first.from];
    const Point<T>& b = b_[step.second.from];
    return {in_first ? a : b, in_first ? a_[step.first.to] : b_[step.second.to], in_first ? b : a};
  }

  /// The corner or edge that is nearest to the origin, unless that is strictly inside.
  ///
  /// The edges that do not have the origin on their inner side form one run. Along it the distance
  /// falls and then rises, so signs find the turning point and no distances are compared.
  [[nodiscard]] std::optional<Contact> nearest_from_outside() const {
    enum class Trend : std::uint8_t { hidden, falling, rising };
    const P& policy = first_.policy();
    // A run that is cut by the start of the turn has its minimum there or is found later.
    Trend trend = Trend::rising;
    bool outside = a_.size() == 1 && b_.size() == 1;
    std::optional<Contact> nearest;
    const auto goes_on = [&](const Step& part) {
      const EdgeAndCorner<T> seen = edge(part);
      const Sign side = seen.side(policy);
      const Trend before = std::exchange(trend, Trend::hidden);
      if (side == Sign::positive) [[likely]] {
        if (before != Trend::falling) return true;
        nearest = Contact{start_of(part)};
        return false;
      }
      outside = true;
      if (seen.beyond(seen.to, policy) != Sign::negative) {
        trend = Trend::falling;
      } else if (seen.beyond(seen.from, policy) == Sign::positive) {
        nearest = Contact{part, side == Sign::zero};
      } else if (before == Trend::rising) {
        trend = Trend::rising;
      } else {
        nearest = Contact{start_of(part)};
      }
      return !nearest;
    };
    full_turn<Facing::opposite>(first_, second_, [&](const Step& step) {
      for (Step part = first_part(step); goes_on(part); part = second_part(step)) {
        if (part.second.to == step.second.to) return true;
      }
      return false;
    });
    return nearest || !outside ? nearest : Contact{least_corner()};
  }

  /// The edge that is nearest to an origin inside. Of equal ones, the first in the first polygon,
  /// and then in the second.
  [[nodiscard]] Contact nearest_from_inside() const {
    const P& policy = first_.policy();
    const auto rank = [](const Step& step) {
      return step.first.on_edge() ? std::pair(0, step.first.from) : std::pair(1, step.second.from);
    };
    std::optional<Step> best;
    full_turn<Facing::opposite>(first_, second_, [&](const Step& step) {
      if (best) {
        const EdgeAndCorner<T> e = edge(step);
        const EdgeAndCorner<T> f = edge(*best);
        const Sign loss = policy.compare(formula::CompareHeight{}, e.corner, e.from, e.to, f.corner,
                                         f.from, f.to);
        if (loss == Sign::positive || (loss == Sign::zero && rank(step) > rank(*best))) return;
      }
      best = step;
    });
    const EdgeAndCorner<T> nearest = edge(*best);
    const bool parallel = best->first.on_edge() && best->second.on_edge();
    return {parallel && nearest.beyond(nearest.to, policy) == Sign::positive ? second_part(*best)
                                                                             : first_part(*best)};
  }

  [[nodiscard]] bool touches(const Contact& contact) const {
    const auto& [first, second] = contact.at;
    if (first.on_edge() || second.on_edge()) return contact.collinear;
    return equal(a_[first.from], b_[second.from], first_.policy());
  }

  /// From the corner of a contact to its other side.
  [[nodiscard]] PointDistance<T, P> span_of(const Contact& contact) const {
    const EdgeAndCorner<T> seen = edge(contact.at);
    return {seen.corner, {seen.from, seen.to}, first_.policy()};
  }

  /// Two points whose difference is the outer normal of a support line of the difference at a
  /// contact. Moving the second polygon that way takes it away from the first.
  [[nodiscard]] Segment<T> find_outer_normal(const Contact& contact) const {
    std::optional<Step> step;
    if (contact.at.first.on_edge() || contact.at.second.on_edge()) {
      step = contact.at;
    } else if (touches(contact)) {
      full_turn<Facing::opposite>(first_, second_, [&](const Step& each) {
        if (edge(each).side(first_.policy()) == Sign::zero) step = each;
        return !step;
      });
      if (!step) return {{T(0), T(0)}, {T(1), T(0)}};  // two equal points part in any direction
    } else {
      return {a_[contact.at.first.from], b_[contact.at.second.from]};
    }
    const EdgeAndCorner<T> seen = edge(*step);
    const Segment<T> leftwards = rotate_quarter_turn(Segment<T>{seen.from, seen.to});
    return step->first.on_edge() ? reversed(leftwards) : leftwards;
  }

 private:
  [[nodiscard]] Step least_corner() const {
    const std::size_t greatest = second_.greatest_corner();
    return {{}, {greatest, greatest}};
  }

  const ConvexPolygon<T, P>& first_;
  const ConvexPolygon<T, P>& second_;
  std::span<const Point<T>> a_;
  std::span<const Point<T>> b_;
};

}  // namespace vernier::detail
