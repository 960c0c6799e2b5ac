#pragma once

// The names of the columns in CSV and of the properties in GeoJSON.

#include <functional>
#include <string>
#include <string_view>

namespace vernier::io {

/// What precedes the name of a measure in that of its exact value, or of its exact square.
inline constexpr std::string_view exact_prefix = "exact_";
inline constexpr std::string_view exact_squared_prefix = "exact_squared_";

/// The CSV column that holds the SRID of the geometry column.
inline constexpr std::string_view srid_column = "srid";

/// The measure of which `name` is the exact form, or else `name`.
constexpr std::string_view strip_exact_prefix(std::string_view name) {
  for (const std::string_view prefix : {exact_squared_prefix, exact_prefix}) {
    if (name.starts_with(prefix)) return name.substr(prefix.size());
  }
  return name;
}

using NameTest = std::function<bool(std::string_view)>;

/// The new name of an input's field that a result displaces: input_NAME, or else input_NAME_2 and
/// so on, the first for which `is_taken` is false. An exact form gets the number of its measure.
std::string rename_input_field(std::string_view name, const NameTest& is_taken);

}  // namespace vernier::io
