#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <vernier/batch/geometry.hpp>
#include <vernier/convex/convex_polygon.hpp>

namespace vernier::batch {

/// The hull of a geometry that is too long to hold. It has that geometry's every calipers measure.
struct PartialHull {
  /// With their Z and M.
  Geometry vertices;
  /// Where each vertex is among the points of all the pieces.
  std::vector<std::size_t> indices;
};

/// `next` gives piece after piece, and then null. All have exact coordinates, or none has.
PartialHull hull_of_pieces(const std::function<const Geometry*()>& next, Collinear collinear);

}  // namespace vernier::batch
