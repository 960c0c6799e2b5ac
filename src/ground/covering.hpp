#pragma once

#include <array>

#include "ground/local_plane.hpp"

namespace vernier::ground {

using Corners = std::array<Point<double>, 4>;

/// Unprojects a counter-clockwise rectangle of `plane` that has a side of nonzero length. Sides
/// that are straight in longitude and latitude are curved on the ground, so each moves outwards
/// until the result holds the unwrapped `points`, as doubles and as printed. Near a pole, where no
/// such quadrilateral exists, the result is a box in longitude and latitude.
Corners unproject_rectangle(const Corners& rectangle, const LocalPlane& plane, Points points);

/// A geodesic radius that holds whatever a circle of `radius` holds in `plane`.
double unproject_radius(double radius, const LocalPlane& plane);

}  // namespace vernier::ground
