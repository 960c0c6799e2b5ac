#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/reader.hpp"

namespace vernier::io {

/// Where a table keeps its geometry: in one column, or else in two of coordinates.
struct Columns {
  std::optional<std::size_t> geometry = {};
  std::size_t x = 0;
  std::size_t y = 0;
  bool are_degrees = false;
  /// Why the choice cannot be trusted; empty if it can.
  std::string doubt = {};
};

/// The columns that the options pick from this row, or that have well-known names in it.
/// Positions given in the options are taken to fit any row that is long enough.
std::optional<Columns> named_columns(std::span<const std::string> header,
                                     const ReadOptions& options);

/// The column of this row that holds WKT, hex WKB or GeoJSON.
std::optional<Columns> geometry_column(std::span<const std::string> row);

/// The columns of this row that have hemisphere letters, as in 36.6N,121.4W.
std::optional<Columns> find_hemisphere_columns(std::span<const std::string> row);

bool is_geojson_cell(std::string_view cell);

/// Whether the cell starts as WKT or hex WKB does, or is a GeoJSON object.
bool is_geometry_cell(std::string_view cell);

}  // namespace vernier::io
