// Inputs at the edges of the filters. Each starts as whole points that are exactly degenerate, and
// is then spoilt by about what some stage can just tell, and scaled to where some stage gives out.
#pragma once

#include <span>

#include <vernier/audit/generate.hpp>

namespace differential {

template <class T>
struct Site {
  T x;
  T y;
  T z;
};

/// Where a figure has two halves, those are the first and the second half of the points.
enum class Figure : char {
  collinear,
  parallel,
  perpendicular,
  equidistant,  ///< Two pairs of points, equally far apart.
  cocircular,
  coplanar,
  cospherical,
  concurrent,  ///< Pairs of points, on lines through one point.
  grid,
  polygon,  ///< Corners, points of edges and points inside.
};

/// Fills `sites`, for `float`, `double` or `int64_t`. `degree` is that of the formula, and says at
/// what size it underflows and overflows.
template <class T>
void draw(vernier::Random& random, Figure figure, int degree, std::span<Site<T>> sites);

}  // namespace differential
