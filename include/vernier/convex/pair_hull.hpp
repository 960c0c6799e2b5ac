#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include <vernier/convex/hull.hpp>
#include <vernier/convex/sweep.hpp>

namespace vernier {

/// The hull of two polygons, in O(n + m). Its `indices()` count through the vertices of the first
/// and then on through those of the second. A common vertex counts as the first's.
template <Scalar T, Policy P>
ConvexPolygon<T, P> convex_hull(const ConvexPolygon<T, P>& first,
                                const ConvexPolygon<T, P>& second) {
  using detail::Sweep;
  if (first.empty() && second.empty()) return first;
  if constexpr (P::is_exact && FitsDouble<T>) {
    // The vector code for a few points is faster than any merge.
    if (const std::size_t count = first.size() + second.size(); count <= detail::most_few_points) {
      std::array<std::array<T, 2>, detail::most_few_points> both;
      auto next = both.begin();
      for (const Point<T>& p : first.vertices()) *next++ = {p.x, p.y};
      for (const Point<T>& p : second.vertices()) *next++ = {p.x, p.y};
      return convex_hull(std::span(both).first(count), first.policy());
    }
  }
  const DefaultFloatEnvironment environment;
  // Beside nothing, a polygon is merged with itself.
  const ConvexPolygon<T, P>& a = first.empty() ? second : first;
  const ConvexPolygon<T, P>& b = second.empty() ? first : second;
  const detail::HalfArcs<T> a_halves = detail::half_arcs(a);
  const detail::HalfArcs<T> b_halves = detail::half_arcs(b);

  detail::Tour<T> tour(a.corners().size() + b.corners().size() + 3, 0);
  std::size_t count = 0;
  for (const Sweep sweep : {Sweep::forward, Sweep::backward}) {
    // The way back begins where the way out has ended.
    if (sweep == Sweep::backward) tour.turning = --count;
    const detail::Chain<T> p = detail::Swept(a_halves, sweep).floor;
    const detail::Chain<T> q = detail::Swept(b_halves, sweep).floor;
    for (std::size_t i = 0, j = 0; i < p.size() || j < q.size(); ++count) {
      Sign order = i == p.size() ? Sign::positive : Sign::negative;
      if (i < p.size() && j < q.size()) order = detail::sweep_order(p[i], q[j], sweep);
      const bool from_first = order != Sign::positive;
      tour.points[count] = from_first ? p[i] : q[j];
      tour.indices[count] = from_first ? a.corner_position(p.position(i))
                                       : first.size() + b.corner_position(q.position(j));
      i += static_cast<std::size_t>(from_first);
      j += static_cast<std::size_t>(order != Sign::negative);
    }
  }
  tour.resize(count);
  return detail::run_chain(std::move(tour), Collinear::drop, first.policy());
}

}  // namespace vernier
