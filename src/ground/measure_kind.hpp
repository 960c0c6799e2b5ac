#pragma once

#include <cstdint>

namespace vernier::ground {

/// What an operation measures, which decides how it runs on longitude and latitude.
enum class MeasureKind : std::uint8_t {
  /// It takes the coordinates as they are.
  none,
  /// A length with its end points, or a circle.
  length,
  rectangle,
  clearance,
  area,
};

}  // namespace vernier::ground
