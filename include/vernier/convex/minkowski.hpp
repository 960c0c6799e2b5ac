#pragma once

// Minkowski sums and differences of convex polygons, in O(n + m). Each vertex of a result holds the
// two that it was made from, as its `operands()`.

#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/convex/constructed_polygon.hpp>
#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/vector.hpp>

namespace vernier {
namespace detail {

template <Facing F, Scalar T, Policy P>
auto minkowski(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  using Formula =
      std::conditional_t<F == Facing::same, formula::VectorSum, formula::VectorDifference>;
  using Vertex = Constructed<Formula, P, Point<T>, Point<T>>;
  const DefaultFloatEnvironment environment;
  const std::vector<Point<T>>& a = first.corners();
  const std::vector<Point<T>>& b = second.corners();
  std::vector<Vertex> corners;
  if (!a.empty() && !b.empty()) {
    corners.reserve(a.size() + b.size());
    full_turn<F>(first, second, [&](const Step& step) {
      corners.emplace_back(first.policy(), a[step.first.from], b[step.second.from]);
    });
    if (corners.empty()) corners.emplace_back(first.policy(), a[0], b[0]);
  }
  return ConstructedPolygon<Vertex>(std::move(corners), first.policy());
}

}  // namespace detail

/// The points p + q, for p in the first polygon and q in the second. Empty if either is.
template <Scalar T, Policy P>
auto minkowski_sum(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  return detail::minkowski<detail::Facing::same>(first, second);
}

/// The points p - q: the moves of the second polygon that make it meet the first.
template <Scalar T, Policy P>
auto minkowski_difference(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  return detail::minkowski<detail::Facing::opposite>(first, second);
}

}  // namespace vernier
