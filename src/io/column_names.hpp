#pragma once

// The meaning of column names. The Python module compiles this without the rest of src/io.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vernier::io {

enum class Axis : std::uint8_t { x, y };

/// The indices of the columns named for each axis. Either both are empty or neither is, and more
/// than one index is ambiguous.
struct AxisColumns {
  std::vector<std::size_t> x;
  std::vector<std::size_t> y;
};

/// Finds pairs such as x/y and Easting/Northing, or else such as stop_lon/stop_lat.
AxisColumns find_axis_columns(std::span<const std::string> names);

/// The indices of names such as wkt and the_geom.
std::vector<std::size_t> find_geometry_names(std::span<const std::string> names);

/// Whether any word of the name is that of the axis, as in y1 or max_lat.
bool names_axis(std::string_view name, Axis axis);

bool names_longitude(std::string_view name);

/// Whether two columns of coordinates with these names are in the order y, x.
bool has_y_first(const std::string& first, const std::string& second);

}  // namespace vernier::io
