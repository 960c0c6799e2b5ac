#pragma once

// The rotation that every calipers algorithm shares (Shamos 1978, Toussaint 1983).
//
// A jaw is a directed line that has a convex polygon on its left and touches it. As it turns
// counter-clockwise it pivots on a corner until it lies along that corner's edge, and then on the
// next corner. So to turn two parallel jaws is to merge two lists of edges by direction.
//
// Invariant: for every direction from that of the step before to that of this step, both included,
// each jaw touches its polygon at `from`. It holds at the start, and a step keeps it by taking the
// edge that comes first. One cross product tells which that is, because a walk covers an interval
// (a, a + 180°] at most: two directions in it are parallel only if they are equal. No distance or
// angle is ever compared. Each step uses up an edge, so the walk ends whatever a policy answers.

#include <concepts>
#include <cstddef>

#include <vernier/convex/arc.hpp>
#include <vernier/convex/convex_polygon.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier::detail {

/// Whether the second jaw points the same way as the first, or the opposite way. `opposite` is the
/// walk over the first polygon and the negation of the second, which keeps its own positions.
enum class Facing : bool { same, opposite };

/// What one jaw does in a step, as positions among the polygon's `corners()`: it lies along the
/// edge between them, or pivots on a corner if they are equal.
struct Move {
  std::size_t from = 0;
  std::size_t to = 0;

  [[nodiscard]] bool on_edge() const { return from != to; }
};

/// A direction in which at least one jaw lies along an edge. Both do if their edges are parallel.
struct Step {
  Move first;
  Move second;
};

/// The polygon must not be empty, and must outlive the result.
template <Scalar T, Policy P>
HalfArcs<T> half_arcs(const ConvexPolygon<T, P>& polygon) {
  return half_arcs<T>(polygon.corners(), polygon.greatest_corner());
}

/// Two jaws that turn through two arcs, a step at a time. The directions of both arcs (the second
/// reversed, if `opposite`) must lie in one interval (a, a + 180°], and each arc must hold all of
/// its polygon's edges in that interval.
template <Facing F, Scalar T, PolicyFor<T> P>
class Rotation {
 public:
  [[gnu::always_inline]] Rotation(const Arc<T>& first, const Arc<T>& second, const P& policy)
      : first_(first), second_(second), policy_(policy) {
    look_ahead();
  }

  [[nodiscard]] bool done() const { return first_.empty() && second_.empty(); }

  /// Once done, both jaws rest on the ends of their arcs.
  [[nodiscard]] const Step& step() const { return step_; }

  [[gnu::always_inline]] void advance() {
    first_.begin += static_cast<std::size_t>(step_.first.on_edge());
    second_.begin += static_cast<std::size_t>(step_.second.on_edge());
    look_ahead();
  }

 private:
  [[gnu::always_inline]] void look_ahead() {
    const std::size_t i = first_.wrap(first_.begin);
    const std::size_t j = second_.wrap(second_.begin);
    step_ = {{i, first_.empty() ? i : first_.wrap(i + 1)},
             {j, second_.empty() ? j : second_.wrap(j + 1)}};
    if (first_.empty() || second_.empty()) return;
    const Sign turn = cross_sign(first_.corners[i], first_.corners[step_.first.to],
                                 second_.corners[j], second_.corners[step_.second.to], policy_);
    const Sign first_leads = F == Facing::same ? turn : -turn;
    step_.first.to = either(first_leads == Sign::negative, i, step_.first.to);
    step_.second.to = either(first_leads == Sign::positive, j, step_.second.to);
  }

  Arc<T> first_;
  Arc<T> second_;
  Step step_;
  [[no_unique_address]] P policy_;
};

/// Calls `visit` for each step of a rotation. If it returns a bool, false ends the walk, and is
/// returned.
template <Facing F, Scalar T, PolicyFor<T> P>
bool for_each_step(const Arc<T>& first, const Arc<T>& second, const P& policy,
                   std::invocable<const Step&> auto&& visit) {
  for (Rotation<F, T, P> walk(first, second, policy); !walk.done(); walk.advance()) {
    if constexpr (std::same_as<decltype(visit(walk.step())), bool>) {
      if (!visit(walk.step())) return false;
    } else {
      visit(walk.step());
    }
  }
  return true;
}

/// A full turn about two polygons that are not empty, under the first one's policy: the first jaw
/// goes from just past straight down to straight down. The steps are the edges of `first + second`
/// (`first - second`, if `opposite`), counter-clockwise from its least corner, and each `from` pair
/// is a corner of it. Two points give no step.
template <Facing F, Scalar T, Policy P>
void full_turn(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second,
               std::invocable<const Step&> auto&& visit) {
  const HalfArcs<T> a = half_arcs(first);
  const HalfArcs<T> b = half_arcs(second);
  for (const bool lower : {true, false}) {
    const Arc<T>& other = lower == (F == Facing::same) ? b.lower : b.upper;
    if (!for_each_step<F>(lower ? a.lower : a.upper, other, first.policy(), visit)) return;
  }
}

/// Half a turn of opposite jaws about one polygon that is not empty. Every edge occurs in one step,
/// with the corner or edge that is farthest from it.
template <Scalar T, Policy P>
void half_turn(const ConvexPolygon<T, P>& polygon, std::invocable<const Step&> auto&& visit) {
  const HalfArcs<T> halves = half_arcs(polygon);
  for_each_step<Facing::opposite>(halves.lower, halves.upper, polygon.policy(), visit);
}

}  // namespace vernier::detail
