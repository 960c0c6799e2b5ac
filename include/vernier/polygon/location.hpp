#pragma once

#include <cstdint>
#include <string_view>

namespace vernier {

/// Where a point is with respect to a region.
enum class Location : std::uint8_t { inside, boundary, outside };

constexpr std::string_view name(Location location) {
  if (location == Location::inside) return "inside";
  return location == Location::boundary ? "boundary" : "outside";
}

}  // namespace vernier
