#include "crs/system.hpp"

#include <charconv>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>
#include <tuple>
#include <utility>

#include <vernier/number/error.hpp>

#include "crs/proj.hpp"

namespace vernier::crs {

enum class Origin : std::uint8_t { definition, srid, assumed_wgs84, assumed_degrees };

/// What PROJ reports of a system.
struct Identity {
  bool is_identified = false;
  bool is_wgs84 = false;
  std::string definition = {};
  std::string name = {};
  /// Both are empty if the system has no code.
  std::string authority = {};
  std::string code = {};
  std::optional<std::int32_t> srid = {};
  std::optional<Ellipsoid> ellipsoid = {};
  /// False for a vertical or geocentric system.
  bool is_horizontal = true;
};

namespace {

constexpr std::int32_t wgs84_srid = 4326;
constexpr const char* wgs84_definition = "EPSG:4326";
constexpr Ellipsoid wgs84_ellipsoid{6378137, 1 / 298.257223563};

/// The authority and the code, which are empty if there is none.
std::pair<std::string, std::string> read_identifier(const ProjObject& system) {
  const char* const authority = load_proj().proj_get_id_auth_name(system.get(), 0);
  if (authority == nullptr) return {};
  return {authority, load_proj().proj_get_id_code(system.get(), 0)};
}

std::optional<std::int32_t> read_srid(const ProjObject& system) {
  const auto [authority, code] = read_identifier(system);
  if (authority != "EPSG" && authority != "ESRI") return std::nullopt;
  std::int32_t srid = 0;
  const auto parsed = std::from_chars(code.data(), code.data() + code.size(), srid);
  return parsed.ec == std::errc{} ? std::optional(srid) : std::nullopt;
}

std::optional<Ellipsoid> read_ellipsoid(const ProjContext& context, const ProjObject& horizontal) {
  const ProjFunctions& api = load_proj();
  if (api.proj_get_type(horizontal.get()) != PJ_TYPE_GEOGRAPHIC_2D_CRS) return std::nullopt;
  const ProjObject ellipsoid(api.proj_get_ellipsoid(context.get(), horizontal.get()));
  const ProjObject axes(api.proj_crs_get_coordinate_system(context.get(), horizontal.get()));
  double semi_major_axis = 0;
  double inverse_flattening = 0;
  double radians_per_unit = 0;
  api.proj_ellipsoid_get_parameters(context.get(), ellipsoid.get(), &semi_major_axis, nullptr,
                                    nullptr, &inverse_flattening);
  api.proj_cs_get_axis_info(context.get(), axes.get(), 0, nullptr, nullptr, nullptr,
                            &radians_per_unit, nullptr, nullptr, nullptr);
  const double degrees_per_unit = radians_per_unit * 180 / std::numbers::pi;
  // WKT gives the size of a degree to about 15 digits.
  return Ellipsoid{semi_major_axis, inverse_flattening == 0 ? 0 : 1 / inverse_flattening,
                   std::abs(degrees_per_unit - 1) < 1e-9 ? 1 : degrees_per_unit};
}

ProjObject create_comparable(const ProjContext& context, const std::string& definition) {
  return context.remove_datum_shift(context.extract_horizontal(context.create_system(definition)));
}

/// Compares two horizontal systems, ignoring their axis order.
bool are_equivalent(const ProjContext& context, const ProjObject& a, const ProjObject& b) {
  const ProjFunctions& api = load_proj();
  const ProjObject first(api.proj_normalize_for_visualization(context.get(), a.get()));
  const ProjObject second(api.proj_normalize_for_visualization(context.get(), b.get()));
  return api.proj_is_equivalent_to_with_ctx(context.get(), (first ? first : a).get(),
                                            (second ? second : b).get(),
                                            PJ_COMP_EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS) != 0;
}

Identity identify(const std::string& definition) {
  Identity identity{.definition = definition};
  const ProjContext context;
  ProjObject system = context.create_system(definition);
  if (!system) return identity;
  identity.is_identified = true;
  identity.name = load_proj().proj_get_name(system.get());
  std::tie(identity.authority, identity.code) = read_identifier(system);
  identity.srid = read_srid(system);
  const ProjObject horizontal =
      context.remove_datum_shift(context.extract_horizontal(std::move(system)));
  const PJ_TYPE type = load_proj().proj_get_type(horizontal.get());
  identity.is_horizontal = type != PJ_TYPE_VERTICAL_CRS && type != PJ_TYPE_GEOCENTRIC_CRS;
  identity.ellipsoid = read_ellipsoid(context, horizontal);
  identity.is_wgs84 = identity.ellipsoid &&
                      are_equivalent(context, horizontal, context.create_system(wgs84_definition));
  if (!identity.srid) identity.srid = identity.is_wgs84 ? wgs84_srid : read_srid(horizontal);
  return identity;
}

Identity identify_srid(std::int32_t srid) {
  const std::string code = std::to_string(srid);
  if (srid == wgs84_srid) {
    return {true, true, wgs84_definition, "WGS 84", "EPSG", code, srid, wgs84_ellipsoid};
  }
  for (const char* const authority : {"EPSG:", "ESRI:"}) {
    if (Identity identity = identify(authority + code); identity.is_identified) return identity;
  }
  return {.definition = "EPSG:" + code, .authority = "EPSG", .code = code, .srid = srid};
}

}  // namespace

/// A system as it was given, with PROJ's answers cached.
class System::State {
 public:
  State(Origin origin, std::int32_t srid, std::string definition = {})
      : origin_(origin), srid_(srid), definition_(std::move(definition)) {}

  [[nodiscard]] Origin get_origin() const { return origin_; }
  /// Zero for a definition.
  [[nodiscard]] std::int32_t get_given_srid() const { return srid_; }

  const Identity& get_identity() const {
    std::call_once(identified_, [&] {
      identity_ = origin_ == Origin::definition ? identify(definition_) : identify_srid(srid_);
    });
    return identity_;
  }

  /// Both systems must be identified.
  bool is_equivalent_to(const std::string& definition) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = comparisons_.find(definition); found != comparisons_.end()) {
      return found->second;
    }
    const ProjContext context;
    return comparisons_[definition] =
               are_equivalent(context, create_comparable(context, get_identity().definition),
                              create_comparable(context, definition));
  }

 private:
  Origin origin_;
  std::int32_t srid_;
  std::string definition_;
  mutable std::once_flag identified_;
  mutable Identity identity_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, bool> comparisons_;
};

System System::from_definition(std::string definition) {
  if (definition == wgs84_definition) return from_srid(wgs84_srid);
  return System(std::make_shared<State>(Origin::definition, 0, std::move(definition)));
}

System System::parse(const std::string& definition) {
  const bool is_number = definition.find_first_not_of("0123456789") == std::string::npos;
  System system = from_definition(is_number ? "EPSG:" + definition : definition);
  if (!system.is_known()) {
    throw Error("PROJ knows no coordinate system \"" + definition +
                "\"; expected a code such as EPSG:3067");
  }
  if (!system.state_->get_identity().is_horizontal) {
    throw Error('"' + definition +
                "\" is a vertical or geocentric system; expected a geographic or projected one");
  }
  return system;
}

System System::from_srid(std::int32_t srid) {
  return srid > 0 ? System(std::make_shared<State>(Origin::srid, srid)) : System();
}

System System::assume_wgs84() {
  return System(std::make_shared<State>(Origin::assumed_wgs84, wgs84_srid));
}

System System::assume_degrees() {
  return System(std::make_shared<State>(Origin::assumed_degrees, wgs84_srid));
}

bool System::is_assumed() const { return state_ && state_->get_origin() >= Origin::assumed_wgs84; }

bool System::is_known() const {
  return state_ && (state_->get_given_srid() > 0 || state_->get_identity().is_identified);
}

bool System::is_wgs84() const { return state_ && state_->get_identity().is_wgs84; }

const Ellipsoid* System::get_ellipsoid() const {
  if (!state_) return nullptr;
  const std::optional<Ellipsoid>& ellipsoid = state_->get_identity().ellipsoid;
  return ellipsoid ? &*ellipsoid : nullptr;
}

std::optional<std::int32_t> System::get_srid() const {
  if (!state_) return std::nullopt;
  return state_->get_given_srid() > 0 ? state_->get_given_srid() : state_->get_identity().srid;
}

const std::string& System::get_definition() const { return state_->get_identity().definition; }

std::string System::format_urn() const {
  const Identity& identity = state_->get_identity();
  if (identity.code.empty()) return identity.definition;
  return "urn:ogc:def:crs:" + identity.authority + "::" + identity.code;
}

std::string System::format_label() const {
  switch (state_->get_origin()) {
    case Origin::srid:
      return "SRID " + std::to_string(state_->get_given_srid());
    case Origin::assumed_wgs84:
      return "WGS 84 (GeoJSON with no \"crs\")";
    case Origin::assumed_degrees:
      return "longitude and latitude (by the column names)";
    case Origin::definition:
      break;
  }
  const Identity& identity = state_->get_identity();
  if (!identity.code.empty()) return identity.authority + ':' + identity.code;
  return '"' + (identity.is_identified ? identity.name : identity.definition) + '"';
}

bool System::matches(const System& other) const {
  if (state_ == other.state_ || !is_known() || !other.is_known()) return true;
  if (state_->get_given_srid() > 0 && state_->get_given_srid() == other.state_->get_given_srid()) {
    return true;
  }
  const Identity& a = state_->get_identity();
  const Identity& b = other.state_->get_identity();
  if (state_->get_origin() == Origin::assumed_degrees ||
      other.state_->get_origin() == Origin::assumed_degrees) {
    return a.ellipsoid && b.ellipsoid &&
           a.ellipsoid->degrees_per_unit == b.ellipsoid->degrees_per_unit;
  }
  if (a.is_wgs84 || b.is_wgs84) return a.is_wgs84 == b.is_wgs84;
  if (a.definition == b.definition || (a.srid && a.srid == b.srid)) return true;
  return a.is_identified && b.is_identified && state_->is_equivalent_to(b.definition);
}

bool System::outranks(const System& other) const {
  const auto compute_rank = [](const System& system) {
    if (!system.is_known()) return system.has_value() ? 1 : 0;
    if (!system.is_assumed()) return 4;
    return system.state_->get_origin() == Origin::assumed_degrees ? 2 : 3;
  };
  return state_ != other.state_ && compute_rank(*this) > compute_rank(other);
}

}  // namespace vernier::crs
