#include "io/table_columns.hpp"

#include <format>

#include "io/column_names.hpp"
#include "io/table_number.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

using Names = std::span<const std::string>;

/// The columns that an option means: by position, else by exact name, else by name in any case.
std::vector<std::size_t> find_chosen(Names names, std::string_view option) {
  const std::size_t position = whole_number(option).value_or(0);
  if (position >= 1 && position <= names.size()) return {position - 1};
  auto found = find_indices(names, [&](const auto& name) { return name == option; });
  if (!found.empty()) return found;
  return find_indices(names,
                      [&](const auto& name) { return equal_ignoring_case(trim(name), option); });
}

/// Empty if `found` has one index.
std::string describe_ambiguity(Names names, const std::vector<std::size_t>& found,
                               std::string_view remedy) {
  if (found.size() == 1) return {};
  return std::format("columns {} ({}) and {} ({}) could both be meant; choose with {}",
                     found[0] + 1, quote(names[found[0]]), found[1] + 1, quote(names[found[1]]),
                     remedy);
}

std::optional<Columns> select_geometry(Names names, const std::vector<std::size_t>& found) {
  if (found.empty()) return std::nullopt;
  return Columns{.geometry = found[0], .doubt = describe_ambiguity(names, found, "--geometry")};
}

std::optional<Columns> select_pair(Names names, const AxisColumns& found) {
  const auto& [x, y] = found;
  if (x.empty() || y.empty()) return std::nullopt;
  return Columns{.x = x[0],
                 .y = y[0],
                 .are_degrees = names_longitude(names[x[0]]),
                 .doubt = x == y ? "--x and --y name the same column"
                                 : describe_ambiguity(names, x.size() > 1 ? x : y, "--x and --y")};
}

/// Unlike is_geometry_cell(), false for a long id and for a name such as "Point (north)".
bool is_certain_geometry(std::string_view cell) {
  constexpr std::size_t wkb_point = 42;
  cell = trim(cell);
  if (is_geojson_cell(cell)) return true;
  if (!looks_like_wkt(cell)) return cell.size() >= wkb_point && looks_like_geometry(cell);
  const std::size_t lead = cell.find_first_not_of("( \r\n", cell.find('('));
  if (lead == none) return cell.ends_with("EMPTY");
  return !is_letter(cell[lead]) || is_decimal(cell.substr(lead, 3)) ||
         looks_like_wkt(cell.substr(lead));
}

}  // namespace

bool is_geojson_cell(std::string_view cell) {
  return cell.starts_with('{') && cell.ends_with('}') && cell.contains("\"type\"") &&
         (cell.contains("\"coordinates\"") || cell.contains("\"geometries\""));
}

bool is_geometry_cell(std::string_view cell) {
  return looks_like_geometry(trim(cell)) || is_geojson_cell(trim(cell));
}

std::optional<Columns> named_columns(Names header, const ReadOptions& options) {
  if (!options.geometry_column.empty()) {
    return select_geometry(header, find_chosen(header, options.geometry_column));
  }
  if (!options.x_column.empty()) {
    return select_pair(
        header, {find_chosen(header, options.x_column), find_chosen(header, options.y_column)});
  }
  const auto geometry = select_geometry(header, find_geometry_names(header));
  return geometry ? geometry : select_pair(header, find_axis_columns(header));
}

std::optional<Columns> geometry_column(Names row) {
  return select_geometry(row, find_indices(row, is_certain_geometry));
}

std::optional<Columns> find_hemisphere_columns(Names row) {
  const auto find_axis = [&](Axis axis) {
    return find_indices(row, [&](const auto& cell) { return split_hemisphere(cell).axis == axis; });
  };
  return select_pair(row, {find_axis(Axis::x), find_axis(Axis::y)});
}

}  // namespace vernier::io
