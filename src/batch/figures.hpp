#pragma once

// Turns the library's answers into the figures of a picture.

#include <vector>

#include <vernier/batch/figure.hpp>

#include "batch/row.hpp"

namespace vernier::batch {

/// Pictures show exact points, since a shape may be only a few ulps across.
template <BatchPolicy P>
using DrawnPoint = Point<std::conditional_t<P::is_exact, Rational, double>>;

template <BatchPolicy P, AnyPoint A>
DrawnPoint<P> drawn(const A& point) {
  if constexpr (P::is_exact) {
    return exact_form(point);
  } else {
    return rounded_form(point);
  }
}

/// A figure of some input points and constructed ones.
template <BatchPolicy P, AnyPoint... Points>
Figure figure(Role role, Shape shape, const Points&... points) {
  return {role, make_geometry(shape, std::vector{drawn<P>(points)...})};
}

template <BatchPolicy P, AnyPoint... Points>
Figure figure(Role role, Form form, const Points&... points) {
  return {role, figure<P>(role, Shape::multi_point, points...).geometry, form};
}

/// The point, line string or polygon that has these corners.
template <Scalar T>
Figure convex_figure(Role role, const std::vector<Point<T>>& corners) {
  return {role, make_geometry(convex_shape(corners.size()), corners)};
}

}  // namespace vernier::batch
