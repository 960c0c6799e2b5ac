#pragma once

#include <span>

#include <vernier/batch/control.hpp>
#include <vernier/convex/convex_polygon.hpp>

namespace vernier::batch {

/// The result of `vernier::convex_hull`, on several threads if there are enough points.
ConvexPolygon<double> convex_hull(std::span<const Point<double>> points,
                                  Collinear collinear = Collinear::drop,
                                  const Control& control = {});

}  // namespace vernier::batch
