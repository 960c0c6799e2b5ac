#pragma once

// The measures of polygon/area.hpp for a convex polygon, under its policy.

#include <vernier/convex/convex_polygon.hpp>
#include <vernier/polygon/area.hpp>

namespace vernier {

template <Scalar T, Policy P>
auto area(const ConvexPolygon<T, P>& polygon) {
  return area(polygon.corners(), polygon.policy());
}

template <Scalar T, ExactPolicyFor<T> P>
auto exact_area(const ConvexPolygon<T, P>& polygon) {
  return exact_area(polygon.corners(), polygon.policy());
}

template <Scalar T, Policy P>
auto centroid(const ConvexPolygon<T, P>& polygon) {
  return centroid(polygon.corners(), polygon.policy());
}

}  // namespace vernier
