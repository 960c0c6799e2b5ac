#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <vernier/convex/clear_winner.hpp>
#include <vernier/convex/convex_polygon.hpp>
#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {

/// Two vertices of a polygon that are farthest apart.
template <Scalar T, PolicyFor<T> P>
class Diameter {
 public:
  Diameter(const ConvexPolygon<T, P>& polygon, std::array<std::size_t, 2> positions)
      : Diameter(polygon, polygon, positions) {}

  /// From a vertex of one polygon to a vertex of another.
  Diameter(const ConvexPolygon<T, P>& from, const ConvexPolygon<T, P>& to,
           std::array<std::size_t, 2> positions)
      : positions_(positions),
        indices_{from.indices()[positions[0]], to.indices()[positions[1]]},
        distance_(from.policy(), from.vertices()[positions[0]], to.vertices()[positions[1]]),
        empty_(false) {}

  /// That of the empty polygon: its length is zero, and asking for a witness throws Error.
  Diameter() = default;

  [[nodiscard]] bool empty() const { return empty_; }

  [[nodiscard]] auto length() const { return distance_.value(); }
  /// The same as a measure, which compares exactly.
  [[nodiscard]] auto unrounded_length() const { return distance_; }
  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return distance_.exact_squared();
  }

  [[nodiscard]] Point<T> first() const { return witness(std::get<0>(distance_.operands())); }
  [[nodiscard]] Point<T> second() const { return witness(std::get<1>(distance_.operands())); }
  /// Where the two are among the polygon's vertices, and in its input.
  [[nodiscard]] std::array<std::size_t, 2> positions() const { return witness(positions_); }
  [[nodiscard]] std::array<std::size_t, 2> indices() const { return witness(indices_); }

 private:
  auto witness(const auto& value) const {
    if (empty_) detail::fail("an empty polygon has no vertices");
    return value;
  }

  std::array<std::size_t, 2> positions_{};
  std::array<std::size_t, 2> indices_{};
  Measure<formula::Distance, P, Point<T>, Point<T>> distance_;
  bool empty_ = true;
};

/// The greatest distance between two points of the polygon, in O(h). Of equal ones, the least pair
/// of positions. For a single point, both ends are that point.
template <Scalar T, Policy P>
Diameter<T, P> diameter(const ConvexPolygon<T, P>& polygon) {
  if (polygon.empty()) return {};
  const DefaultFloatEnvironment environment;
  const std::vector<Point<T>>& corners = polygon.corners();
  std::array<std::size_t, 2> best{0, corners.size() > 1 ? 1U : 0U};
  if (corners.size() > 2 &&
      !detail::find_clear_winner<P>(detail::clearly_farthest_pair, corners, best)) {
    // Jaws across a diameter touch its ends alone, so they pivot on that pair before some step.
    detail::half_turn(polygon, [&](const detail::Step& step) {
      const std::size_t i = step.first.from;
      const std::size_t j = step.second.from;
      const std::array pair{std::min(i, j), std::max(i, j)};
      if (pair == best) return;
      const Sign gain = compare_distances(corners[i], corners[j], corners[best[0]],
                                          corners[best[1]], polygon.policy());
      if (gain == Sign::positive || (gain == Sign::zero && pair < best)) best = pair;
    });
  }
  return {polygon, {polygon.corner_position(best[0]), polygon.corner_position(best[1])}};
}

}  // namespace vernier
