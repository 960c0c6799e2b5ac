#pragma once

// Takes the geometry of a result from its plane back to longitude and latitude.

#include <array>
#include <cstddef>
#include <vector>

#include <vernier/batch/table.hpp>

#include "ground/row_projector.hpp"

namespace vernier::ground {

/// A row's plane, with its input points and their images.
struct RowProjection {
  const LocalPlane* plane;
  std::array<Points, 2> points;
  std::array<Points, 2> images;
  /// Null unless the row is in the plane of the shared geometry.
  const SharedGeometry* shared;
};

/// Adds the points of an outline to `result`, and returns its shape. The image of an input point
/// becomes exactly that point, and a rectangle still holds its input.
batch::Shape unproject_outline(batch::Shape shape, Points outline, MeasureKind kind,
                               const RowProjection& row, std::vector<Point<double>>& result);

/// A circle becomes a polygon, and perpendiculars become parallels, since neither keeps its form.
void unproject_figure(batch::Figure& figure, const LocalPlane& plane);

}  // namespace vernier::ground
