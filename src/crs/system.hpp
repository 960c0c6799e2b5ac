#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace vernier::crs {

/// What the coordinates of a geographic system refer to.
struct Ellipsoid {
  /// In metres.
  double semi_major_axis;
  double flattening;
  /// The size of the coordinates' angular unit.
  double degrees_per_unit = 1;

  friend bool operator==(const Ellipsoid&, const Ellipsoid&) = default;
};

/// Whether (x, y) in degrees can be a longitude and a latitude. The range allows for longitudes
/// from 0 to 360, and for rounding at the poles.
constexpr bool is_in_degree_range(double x, double y) {
  return x >= -361 && x <= 361 && y >= -90.000001 && y <= 90.000001;
}

/// A coordinate system, in which x is the easting or longitude whatever its official axis order.
/// Copies are cheap, and all members are thread-safe. The first query that needs PROJ loads it, and
/// throws Error if it is not installed. WGS 84 as an SRID or an assumption never needs it.
class System {
 public:
  /// No system.
  System() = default;

  /// From a code such as "EPSG:3067", a URN, a URL, WKT, PROJJSON or a PROJ string.
  static System from_definition(std::string definition);
  /// The same, with a bare number as an EPSG code. Throws Error unless PROJ identifies it.
  static System parse(const std::string& definition);
  /// From an EPSG code or, as in PostGIS, an ESRI one. Zero and below give no system.
  static System from_srid(std::int32_t srid);
  /// WGS 84, for GeoJSON that declares no system.
  static System assume_wgs84();
  /// Longitude and latitude on an unspecified datum. It matches every system in degrees, and is
  /// otherwise WGS 84.
  static System assume_degrees();

  [[nodiscard]] bool has_value() const { return state_ != nullptr; }
  [[nodiscard]] bool is_assumed() const;
  /// False for no system, and for a definition that PROJ does not identify.
  [[nodiscard]] bool is_known() const;
  [[nodiscard]] bool is_wgs84() const;

  /// Null unless the horizontal part is geographic. It lives as long as any copy of the system.
  [[nodiscard]] const Ellipsoid* get_ellipsoid() const;
  /// The EPSG or ESRI code of the system, or else of its horizontal part.
  [[nodiscard]] std::optional<std::int32_t> get_srid() const;

  // These three require has_value().

  /// The text that PROJ reads.
  [[nodiscard]] const std::string& get_definition() const;
  /// The OGC URN if the system has a code, and otherwise the definition.
  [[nodiscard]] std::string format_urn() const;
  /// A short name for messages.
  [[nodiscard]] std::string format_label() const;

  /// Whether the horizontal parts are equivalent, or either system is unknown. It is symmetric.
  [[nodiscard]] bool matches(const System& other) const;

  /// Whether this says more than `other`, which it matches: a declared system outranks an assumed
  /// one, which outranks an unknown one.
  [[nodiscard]] bool outranks(const System& other) const;

 private:
  class State;

  explicit System(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

}  // namespace vernier::crs
