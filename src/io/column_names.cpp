#include "io/column_names.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <optional>

#include "io/text.hpp"

namespace vernier::io {
namespace {

struct Axes {
  /// Keys, each between spaces.
  std::string_view x;
  std::string_view y;
};

constexpr auto known_axes = std::to_array<Axes>({
    {" x ", " y "},
    {" lon long lng longitude ", " lat latitude "},
    {" easting eastings east e ", " northing northings north n "},
});
constexpr Axes degrees = known_axes[1];
/// The words that still mean a coordinate within a longer name, unlike those of size_x or
/// sales_east.
constexpr Axes compound_axes{" lon long lng longitude easting ", " lat latitude northing "};
constexpr std::string_view geometry_keys =
    " wkt wkb ewkt ewkb geometry geom thegeom wkbgeometry wktgeom geometrywkt geojson ";
/// Words beside a name that leave its meaning alone, as in POINT_X and lat_deg.
constexpr std::string_view filler_words =
    " coord coords coordinate point pos position decimal deg degrees dd m mm ft utm wgs84 ";

bool is_among(std::string_view key, std::string_view keys) {
  return keys.contains(std::format(" {} ", key));
}

/// The words of a name in lower case, without punctuation or a unit in brackets.
std::vector<std::string> words_of(std::string_view name) {
  // Every cell of the first rows is tried as a name, and some are whole geometries.
  constexpr std::size_t longest = 1000;
  if (name.size() > longest) return {};
  std::vector<std::string> words(1);
  name = name.substr(0, name.find_first_of("(["));
  const auto is_lower_at = [&](std::size_t i) {
    return i < name.size() && name[i] != to_upper(name[i]);
  };
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool is_in_word = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) > 127;
    const bool starts_word =
        c != to_lower(c) && i > 0 && (is_lower_at(i - 1) || is_lower_at(i + 1));
    if (!is_in_word || starts_word) words.emplace_back();
    if (is_in_word) words.back() += to_lower(c);
  }
  return words;
}

/// The words of a name run together, without the fillers.
std::string key_of(std::string_view name) {
  std::string key;
  for (const std::string& word : words_of(name)) {
    if (!is_among(word, filler_words)) key += word;
  }
  if (key.starts_with("decimal")) key.erase(0, std::string_view("decimal").size());
  if (key.ends_with("coord")) key.erase(key.size() - std::string_view("coord").size());
  return key;
}

/// What is left of a name that has one of the keys as a word, as "stop" of stop_lat and "1" of y1.
std::optional<std::string> stem_of(std::string_view name, std::string_view keys) {
  if (std::ranges::none_of(name, is_letter)) return std::nullopt;
  std::string stem;
  bool has_key = false;
  for (const std::string& word : words_of(name)) {
    const std::string letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    const bool is_key = is_among(letters, keys);
    has_key = has_key || is_key;
    stem += word.substr(is_key ? letters.size() : 0);
  }
  return has_key ? std::optional(stem) : std::nullopt;
}

std::vector<std::size_t> find_keys(std::span<const std::string> names, std::string_view keys) {
  return find_indices(names, [&](const std::string& name) {
    return std::ranges::any_of(name, is_letter) && is_among(key_of(name), keys);
  });
}

/// Columns such as stop_lon and stop_lat, which differ in their axis alone.
AxisColumns find_compound_pair(std::span<const std::string> names) {
  std::map<std::string, std::vector<std::size_t>> y_of_stem;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (const auto stem = stem_of(names[i], compound_axes.y)) y_of_stem[*stem].push_back(i);
  }
  if (y_of_stem.empty()) return {};
  const std::vector<std::size_t> x = find_indices(names, [&](const std::string& name) {
    const auto stem = stem_of(name, compound_axes.x);
    return stem && !stem_of(name, compound_axes.y) && y_of_stem.contains(*stem);
  });
  if (x.empty()) return {};
  return {x, y_of_stem[stem_of(names[x[0]], compound_axes.x).value_or("")]};
}

}  // namespace

AxisColumns find_axis_columns(std::span<const std::string> names) {
  AxisColumns found;
  for (const Axes& axes : known_axes) {
    const AxisColumns pair{find_keys(names, axes.x), find_keys(names, axes.y)};
    if (pair.x.empty() || pair.y.empty()) continue;
    found.x.append_range(pair.x);
    found.y.append_range(pair.y);
  }
  return found.x.empty() ? find_compound_pair(names) : found;
}

std::vector<std::size_t> find_geometry_names(std::span<const std::string> names) {
  return find_keys(names, geometry_keys);
}

bool names_axis(std::string_view name, Axis axis) {
  return std::ranges::any_of(known_axes, [&](const Axes& axes) {
    return stem_of(name, axis == Axis::x ? axes.x : axes.y).has_value();
  });
}

bool names_longitude(std::string_view name) {
  return is_among(key_of(name), degrees.x) || stem_of(name, degrees.x);
}

bool has_y_first(const std::string& first, const std::string& second) {
  const AxisColumns found = find_axis_columns(std::array{first, second});
  if (!found.x.empty()) return found.x[0] == 1;
  return names_axis(first, Axis::y) && names_axis(second, Axis::x);
}

}  // namespace vernier::io
