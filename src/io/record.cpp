#include "io/record.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include <vernier/number/error.hpp>

#include "io/json_text.hpp"
#include "io/number.hpp"
#include "io/text.hpp"

namespace vernier::io {

Value Value::number(double value) {
  if (!std::isfinite(value)) return {};
  return json(format_number(value));
}

Value Value::array(std::span<const std::size_t> values) {
  std::string text = "[";
  for (const std::size_t value : values) {
    append_comma(text);
    text += std::to_string(value);
  }
  text += ']';
  return json(std::move(text));
}

Value Value::array(std::span<const Value> values) {
  std::string text = "[";
  for (const Value& value : values) {
    append_comma(text);
    append_json(text, value);
  }
  return json(text + ']');
}

std::string to_string(const Place& place) {
  std::string where(place.file);
  if (place.line != 0) where += std::format(", line {}", place.line);
  if (place.feature != 0) where += std::format(", feature {}", place.feature);
  return where;
}

void fail_at(const Place& place, std::string_view cause) {
  throw Error(std::format("{}: {}", to_string(place), cause));
}

void Record::clear() {
  geometry.clear();
  properties.clear();
  id = {};
  members.clear();
  srid.reset();
  system = {};
  place = {};
  continues = false;
}

const Value* Record::find(std::string_view name) const {
  auto found = std::ranges::find(properties, name, &Field::name);
  if (found == properties.end()) {
    found = std::ranges::find_if(
        properties, [&](const Field& field) { return equal_ignoring_case(field.name, name); });
  }
  if (found != properties.end()) return &found->value;
  return name == "id" && !id.is_null() ? &id : nullptr;
}

}  // namespace vernier::io
