#pragma once

#include <vernier/batch/geometry.hpp>

#include "crs/system.hpp"

namespace vernier::ground {

/// The area of shells less holes in square metres, by PROJ's geodesics. Whatever its winding, a
/// ring bounds its inside as drawn in longitude and latitude, or the smaller part of the ellipsoid
/// if an edge crosses the antimeridian. A box that spans all longitudes is the zone between its two
/// parallels.
double compute_geodesic_area(const batch::GeometryView& geometry, const crs::Ellipsoid& ellipsoid);

}  // namespace vernier::ground
