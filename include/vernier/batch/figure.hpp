#pragma once

#include <cstdint>

#include <vernier/batch/geometry.hpp>

namespace vernier::batch {

/// What a figure stands for, which sets its colour. Later ones are drawn over earlier ones.
enum class Role : std::uint8_t { input, second_input, hull, calipers, result, witness };

/// How a figure's points are read.
enum class Form : std::uint8_t {
  geometry,
  /// The centre, and a point of the circle.
  circle,
  /// The first two points give a direction. Through each later one goes a line of that direction,
  /// a little longer than the record.
  parallels,
  /// The same, with the lines across the direction.
  perpendiculars,
};

/// A part of a picture, in the input's coordinates.
struct Figure {
  Role role;
  Geometry geometry;
  Form form = Form::geometry;
};

}  // namespace vernier::batch
