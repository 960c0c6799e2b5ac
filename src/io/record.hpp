#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <vernier/number/error.hpp>

#include "crs/system.hpp"
#include "io/geometry.hpp"

namespace vernier::io {

/// The value of a property, a table cell or a measure.
struct Value {
  enum class Kind : std::uint8_t { null, text, json };

  Kind kind = Kind::null;
  /// UTF-8 text, or valid JSON on one line.
  std::string content;

  static Value text(std::string_view text) { return {Kind::text, std::string(text)}; }
  static Value json(std::string json) { return {Kind::json, std::move(json)}; }
  static Value boolean(bool value) { return json(value ? "true" : "false"); }
  static Value count(std::size_t value) { return json(std::to_string(value)); }
  /// Null if the number is not finite.
  static Value number(double value);
  static Value array(std::span<const std::size_t> values);
  static Value array(std::span<const Value> values);

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  friend bool operator==(const Value&, const Value&) = default;
};

struct Field {
  std::string name;
  Value value;
};

/// Where a record or a fault is. Lines and features count from 1, and 0 is unknown.
struct Place {
  /// Valid while the stream that read the record lives.
  std::string_view file;
  std::size_t line = 0;
  std::size_t feature = 0;
};

std::string to_string(const Place& place);

/// Throws Error with the place in front of the cause.
[[noreturn]] void fail_at(const Place& place, std::string_view cause);

/// Runs a step, and puts the place in front of any Error that it throws.
template <std::invocable Step>
std::invoke_result_t<Step> located(const Place& place, Step step) {
  try {
    return step();
  } catch (const Error& error) {
    fail_at(place, error.what());
  }
}

/// A geometry with what its file says about it.
struct Record {
  Geometry geometry;
  /// GeoJSON properties, or the other columns of a table row.
  std::vector<Field> properties;
  /// A GeoJSON feature's `id`.
  Value id;
  /// A GeoJSON feature's other members, such as `crs`; never `bbox`.
  std::vector<Field> members;
  /// From EWKT, EWKB or a GeoJSON `crs`.
  std::optional<std::int32_t> srid;
  /// A reader sets it only for a GeoJSON `crs`. RecordStream derives it for other records.
  crs::System system;
  Place place;
  /// Set on every piece of a long record but the last.
  bool continues = false;

  /// Empties the record and keeps its storage.
  void clear();

  /// The property of that name, else one that differs in case only, else for "id" the feature's id.
  [[nodiscard]] const Value* find(std::string_view name) const;
};

/// What a command found for one record.
struct Result {
  /// Written under the key `wkt`, or as the feature's geometry; one without parts is null.
  /// Where a command gives none at all, formats that need a geometry repeat the record's.
  std::optional<Geometry> geometry;
  /// JSON keys, CSV columns and GeoJSON properties.
  std::vector<Field> measures;
  /// JSON keys only.
  std::vector<Field> details;
  /// What a picture shows beside the record. Unless one is a `Role::result`, it shows `geometry`.
  std::vector<Figure> figures = {};
};

}  // namespace vernier::io
