#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/reader.hpp"
#include "io/table_columns.hpp"

namespace vernier::io {

/// What messages offer for a format that is not read.
inline constexpr std::string_view ogr_conversion =
    "ogr2ogr -f GeoJSON -lco SIGNIFICANT_FIGURES=20 /vsistdout/ FILE";

/// How to read the rows of a table.
struct TableLayout {
  char delimiter = ',';
  Columns columns;
  /// As the file has it; empty if it has none.
  std::vector<std::string> header;
  /// One for each column, all different: from the header, or else its position from 1.
  std::vector<std::string> names;
  /// A row with fewer cells may have lost one before its coordinates.
  std::size_t least_cells = 0;
  /// Whether the first cell of the first row is a number, such as an id.
  bool starts_with_number = false;
  /// Whether the geometry column holds GeoJSON in the first rows.
  bool has_geojson = false;
  /// The number of points that a line above the rows announces.
  std::optional<std::size_t> count;
  /// The x and y cells of the first rows.
  std::vector<std::string> first_coordinates;
  /// An assumption that the user should hear of, or empty.
  std::string note;
};

/// Works out the layout from the first rows, and consumes all that stands above the data.
/// Throws Error where the table could be read in more than one way, or in none.
TableLayout read_table_layout(Source& source, const ReadOptions& options);

}  // namespace vernier::io
