#include "io/crs.hpp"

#include <algorithm>
#include <format>
#include <vector>

#include <vernier/number/error.hpp>

#include "io/geojson_parser.hpp"
#include "io/json_text.hpp"
#include "io/source.hpp"
#include "io/text.hpp"

namespace vernier::io {
namespace {

/// None unless `value` is a JSON object.
std::vector<Field> parse_object_members(const Value& value, GeoJsonParser& parser) {
  if (value.kind != Value::Kind::json || !value.content.starts_with('{')) return {};
  const std::string padded = value.content + std::string(Source::padding, ' ');
  return parser.parse_members({padded.data(), value.content.size()});
}

crs::System parse_crs(const Value& member, GeoJsonParser& parser) {
  for (const Field& field : parse_object_members(member, parser)) {
    if (field.name != "properties") continue;
    for (const auto& [name, value] : parse_object_members(field.value, parser)) {
      if (name == "name" || name == "urn" || name == "href") {
        return crs::System::from_definition(value.content);
      }
      if (name == "code") return crs::System::from_definition("EPSG:" + value.content);
    }
  }
  return crs::System::from_definition(member.content);
}

}  // namespace

const Value* find_crs(std::span<const Field> members) {
  const auto member = std::ranges::find(members, "crs", &Field::name);
  return member == members.end() || member->value.is_null() ? nullptr : &member->value;
}

const crs::System& CrsParser::parse(const Value& member, GeoJsonParser& parser) {
  crs::System& system = systems_by_member_[member.content];
  if (!system.has_value()) system = parse_crs(member, parser);
  return system;
}

void CrsParser::assign_system(Record& record, GeoJsonParser& parser, const crs::System& fallback) {
  const Value* const member = find_crs(record.members);
  record.system = member != nullptr ? parse(*member, parser) : fallback;
  record.srid = record.system.get_srid();
}

Value format_crs(const crs::System& system) {
  std::string text = R"({"type":"name","properties":{"name":)";
  append_json_string(text, system.format_urn());
  return Value::json(text + "}}");
}

void require_matching_systems(const crs::System& a, const crs::System& b) {
  if (a.matches(b)) return;
  throw Error(std::format(
      "{} and {} are different coordinate systems; --crs CODE reprojects every input to one{}",
      a.format_label(), b.format_label(),
      a.is_assumed() || b.is_assumed() ? ", and --planar ignores an assumed one" : ""));
}

void merge_system(Record& record, const Record& other) {
  require_matching_systems(record.system, other.system);
  if (other.system.outranks(record.system)) {
    record.system = other.system;
    record.srid = other.srid;
  } else if (!record.srid && !record.system.has_value()) {
    // An SRID of zero or below names no system, but is still written back.
    record.srid = other.srid;
  }
}

}  // namespace vernier::io
