#pragma once

// A least rectangle, by area or by perimeter, has a side along an edge (Freeman and Shapira 1975),
// so a quarter turn of four jaws meets every candidate.

#include <array>
#include <cstddef>
#include <string_view>

#include <vernier/convex/clear_winner.hpp>
#include <vernier/convex/rectangle.hpp>
#include <vernier/convex/rotation.hpp>

namespace vernier {
namespace formula {

struct AreaOnEdge {
  static constexpr std::string_view name = "compare_areas";
  auto operator()(const auto& a, const auto& b, const auto&... others) const {
    return RectangleArea{}(a, b, a, others...);
  }
};

struct PerimeterOnEdge {
  static constexpr std::string_view name = "compare_perimeters";
  auto operator()(const auto& a, const auto& b, const auto&... others) const {
    return SquaredHalfPerimeter{}(a, b, a, others...);
  }
};

}  // namespace formula

namespace detail {

/// Calls `visit` for each rectangle that has a side along an edge, with the jaws counter-clockwise
/// from the first such edge. Two rotations, a right angle apart, are merged as their own jaws are.
template <Scalar T, Policy P>
void quarter_turn(const ConvexPolygon<T, P>& polygon,
                  std::invocable<const FlushJaws<T, 4>&> auto&& visit) {
  const auto [lower, upper] = half_arcs(polygon);
  const std::span<const Point<T>> corners = lower.corners;
  const std::size_t bottom = bottom_of(lower);
  const std::size_t top = top_of(upper);
  using Jaws = Rotation<Facing::opposite, T, P>;
  std::array walks{
      Jaws({corners, lower.begin, bottom}, {corners, upper.begin, top}, polygon.policy()),
      Jaws({corners, bottom, lower.end}, {corners, top, upper.end}, polygon.policy())};
  const auto& [even, odd] = walks;

  // The ends of a step's edge, in the direction of its first jaw.
  const auto heading = [](const Step& step) {
    return Move{either(step.first.on_edge(), step.first.from, step.second.to),
                either(step.first.on_edge(), step.first.to, step.second.from)};
  };
  while (!even.done() || !odd.done()) {
    bool odd_leads = even.done();
    bool together = false;
    if (!even.done() && !odd.done()) {
      const Move u = heading(even.step());
      const Move v = heading(odd.step());
      const Sign order = dot_sign(corners[u.from], corners[u.to], corners[v.from], corners[v.to],
                                  polygon.policy());
      odd_leads = order == Sign::positive;
      together = order == Sign::zero;
      if (together) [[unlikely]]
        odd_leads = !even.step().first.on_edge() && odd.step().first.on_edge();
    }
    Jaws& leader = walks[static_cast<std::size_t>(odd_leads)];
    Jaws& other = walks[static_cast<std::size_t>(!odd_leads)];
    const bool second_is_flush = !leader.step().first.on_edge();
    const auto [base, far] = swapped_if(second_is_flush, leader.step());
    auto [right, left] = swapped_if(second_is_flush != odd_leads, other.step());
    leader.advance();
    if (together) [[unlikely]] {
      right.from = std::min(right.from, right.to);
      left.from = std::min(left.from, left.to);
      other.advance();
    }
    visit(FlushJaws<T, 4>{&corners[base.from], &corners[base.to], &corners[right.from],
                          &corners[std::min(far.from, far.to)], &corners[left.from]});
  }
}

/// Whether both rectangles are spanned by the same triangle, each on one of its sides. Then both
/// have twice its area: a tie that is common, as every acute triangle has three.
template <Scalar T>
bool span_one_triangle(const FlushJaws<T, 4>& a, const FlushJaws<T, 4>& b) {
  const auto spans_base = [](const FlushJaws<T, 4>& jaws) {
    return static_cast<bool>((jaws[2] == jaws[1]) & (jaws[4] == jaws[0]));
  };
  const auto follows = [](const FlushJaws<T, 4>& later, const FlushJaws<T, 4>& earlier) {
    return later[0] == earlier[1] && later[1] == earlier[3] && later[3] == earlier[0];
  };
  return spans_base(a) && spans_base(b) && (follows(a, b) || follows(b, a));
}

template <formula::Formula F, Scalar T, Policy P>
Rectangle<T, P> least_rectangle(const ConvexPolygon<T, P>& polygon) {
  if (polygon.empty()) return {};
  const DefaultFloatEnvironment environment;
  constexpr bool by_area = std::same_as<F, formula::AreaOnEdge>;
  if (std::array<std::size_t, 5> k;
      by_area && find_clear_winner<P>(clearly_least_area, polygon.corners(), k)) {
    const Point<T>* corners = polygon.corners().data();
    return {polygon,
            {corners + k[0], corners + k[1], corners + k[2], corners + k[3], corners + k[4]}};
  }
  LeastJaws<F, P, T, 4> least;
  quarter_turn(polygon, [&](const FlushJaws<T, 4>& jaws) {
    least.offer(jaws, polygon.policy(), by_area && span_one_triangle<T>(jaws, least.jaws()));
  });
  return {polygon, least.jaws()};
}

}  // namespace detail

/// The rectangle of least area that holds the polygon, in O(h). Of equal ones, that on the first
/// edge.
template <Scalar T, Policy P>
Rectangle<T, P> min_area_rectangle(const ConvexPolygon<T, P>& polygon) {
  return detail::least_rectangle<formula::AreaOnEdge>(polygon);
}

/// The same for the least perimeter.
template <Scalar T, Policy P>
Rectangle<T, P> min_perimeter_rectangle(const ConvexPolygon<T, P>& polygon) {
  return detail::least_rectangle<formula::PerimeterOnEdge>(polygon);
}

}  // namespace vernier
