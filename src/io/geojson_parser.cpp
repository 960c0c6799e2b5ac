#include "io/geojson_parser.hpp"

#include <array>
#include <format>

#include <simdjson.h>

#include "io/json_text.hpp"
#include "io/source.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

// The on-demand interface hands over numbers as text, which the exact policies need.
namespace vernier::io {
namespace {

namespace json = simdjson::ondemand;
static_assert(Source::padding >= simdjson::SIMDJSON_PADDING);

/// The token of a value that is not an array or an object, else its opening bracket.
std::string_view token_of(json::value& value) { return trim(value.raw_json_token()); }

bool is_json_number(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (!is_decimal(text) || !is_digit(digits.front())) return false;
  if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) return false;
  const std::size_t point = digits.find('.');
  return point == std::string_view::npos ||
         (point + 1 < digits.size() && is_digit(digits[point + 1]));
}

/// Checks a value and respells it on one line, with numbers as they were written.
Value read_value(json::value value, std::size_t depth = 1) {
  if (depth > max_nesting) refuse_nesting();
  const std::string_view token = token_of(value);
  if (token.starts_with('"')) return Value::text(value.get_string().value());
  if (token.starts_with('[')) {
    std::vector<Value> elements;
    for (auto element : value.get_array())
      elements.push_back(read_value(element.value(), depth + 1));
    return Value::array(elements);
  }
  if (token.starts_with('{')) {
    std::string text = "{";
    for (json::field field : value.get_object()) {
      append_json_key(text, field.unescaped_key().value());
      append_json(text, read_value(field.value(), depth + 1));
    }
    return Value::json(text + '}');
  }
  // Python and GDAL write numbers that JSON does not have.
  if (spells_non_finite(token)) return {};
  if (token == "true" || token == "false" || is_json_number(token)) {
    return Value::json(std::string(token));
  }
  throw Error(quote(token) + " is not a JSON value");
}

json::array array_of(json::value& value, std::string_view wanted) {
  const std::string_view token = token_of(value);
  if (!token.starts_with('[')) {
    throw Error(std::format("expected {}, found {}", wanted, quote(token)));
  }
  return value.get_array();
}

json::object object_of(json::value& value, std::string_view wanted) {
  const std::string_view token = token_of(value);
  if (!token.starts_with('{')) {
    throw Error(std::format("expected {}, found {}", wanted, quote(token)));
  }
  return value.get_object();
}

/// Finds the type wherever it stands, and leaves the object at its start.
std::string_view type_of(json::object& object) {
  std::string_view type;
  const simdjson::error_code fault = object.find_field_unordered("type").get(type);
  if (fault == simdjson::NO_SUCH_FIELD || fault == simdjson::INCORRECT_TYPE) {
    throw Error("an object has no \"type\" such as Feature or Polygon, so it is not GeoJSON");
  }
  if (fault != simdjson::SUCCESS) throw simdjson::simdjson_error(fault);
  object.reset().value();
  return type;
}

Shape shape_of(std::string_view type) {
  for (int code = 1; code <= static_cast<int>(Shape::collection); ++code) {
    const auto shape = static_cast<Shape>(code);
    if (equal_ignoring_case(type, name_of(shape))) return shape;
  }
  if (equal_ignoring_case(type, "FeatureCollection")) {
    throw Error("a FeatureCollection needs an array of \"features\", and cannot be inside another");
  }
  if (looks_like_wkt(std::string(type) + " EMPTY")) {
    throw Error(quote(type) + " is a curve or surface type that GeoJSON does not have");
  }
  throw Error(quote(type) + " is not a GeoJSON geometry type");
}

void keep_member(std::string_view name, json::value value, std::vector<Field>& members) {
  Value content = read_value(value);
  // These are false of a result. GDAL would round its coordinates to the resolution.
  const bool describes_coordinates = name == "bbox" || name == "xy_coordinate_resolution";
  if (name != "type" && !describes_coordinates)
    members.push_back({std::string(name), std::move(content)});
}

void require_first(bool& seen, std::string_view name) {
  if (seen) throw Error(std::format("an object has {} twice", quote(name)));
  seen = true;
}

/// Takes the character, and any white space after it.
bool take_sign(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return true;
}

/// Reads the usual array of positions, all pairs of plain decimals, from the front of the text.
/// Otherwise returns false, having added some of them.
bool read_plain_positions(std::string_view text, std::vector<Point<double>>& points) {
  if (!take_sign(text, '[')) return false;
  do {
    Point<double> point{};
    if (!take_sign(text, '[') || !take_plain_decimal(text, point.x) || !take_sign(text, ',') ||
        !take_plain_decimal(text, point.y)) {
      return false;
    }
    if (text.starts_with(' ')) take_sign(text, ' ');
    if (!take_sign(text, ']')) return false;
    points.push_back({point.x, point.y});
  } while (take_sign(text, ','));
  return text.starts_with(']');
}

class RecordParser {
 public:
  RecordParser(std::string_view text, Numbers numbers, Record& record)
      : text_(text), numbers_(numbers), record_(&record) {}

  void read(json::object object) {
    const std::string_view type = type_of(object);
    if (equal_ignoring_case(type, "Feature")) {
      read_feature(object);
    } else {
      read_geometry(object, shape_of(type), record_->members);
    }
  }

 private:
  void read_feature(json::object& object) {
    bool has_geometry = false;
    for (json::field field : object) {
      const std::string_view name = field.unescaped_key();
      if (name == "geometry") {
        require_first(has_geometry, name);
        if (token_of(field.value()) != "null") read_nested_geometry(field.value());
      } else if (name == "properties") {
        read_properties(field.value());
      } else if (name == "id") {
        record_->id = read_value(field.value());
      } else {
        keep_member(name, field.value(), record_->members);
      }
    }
    if (!has_geometry) throw Error("a Feature has no \"geometry\"; write null for a missing one");
  }

  void read_properties(json::value value) {
    // PHP writes an empty object as [].
    if (!token_of(value).starts_with('{')) {
      const Value other = read_value(value);
      if (other.is_null() || other.content == "[]") return;
      throw Error("\"properties\" must be an object or null");
    }
    for (json::field field : value.get_object()) {
      std::string name(field.unescaped_key().value());
      record_->properties.push_back({std::move(name), read_value(field.value())});
    }
  }

  void read_nested_geometry(json::value value) {
    if (++depth_ > max_nesting) refuse_nesting();
    json::object object = object_of(value, "a geometry object");
    std::vector<Field> members;
    read_geometry(object, shape_of(type_of(object)), members);
    // PostGIS puts the crs in the geometry.
    const auto crs = std::ranges::find(members, "crs", &Field::name);
    if (crs != members.end() && std::ranges::count(record_->members, "crs", &Field::name) == 0) {
      record_->members.push_back(*crs);
    }
    --depth_;
  }

  void read_geometry(json::object& object, Shape shape, std::vector<Field>& members) {
    const std::string_view content = shape == Shape::collection ? "geometries" : "coordinates";
    bool has_content = false;
    for (json::field field : object) {
      const std::string_view name = field.unescaped_key();
      if (name == content) {
        require_first(has_content, name);
        read_part(field.value(), shape);
      } else if (name == "properties" && &members == &record_->members) {
        read_properties(field.value());
      } else {
        keep_member(name, field.value(), members);
      }
    }
    if (!has_content) throw Error(std::format("a {} has no \"{}\"", name_of(shape), content));
  }

  void read_position(json::value value, bool may_be_empty) {
    std::array<std::string_view, 4> tokens;
    std::size_t count = 0;
    for (auto element : array_of(value, "a position such as [1, 2]")) {
      std::string_view token = token_of(element.value());
      if (token.starts_with('[')) throw Error("the coordinates are nested too deep for their type");
      if (token.starts_with('"')) token = trim(token.substr(1, token.size() - 2));
      if (count < tokens.size()) tokens.at(count) = token;
      ++count;
    }
    if (count > 4 || count == 1 || (count == 0 && !may_be_empty)) {
      throw Error(std::format("a position needs 2 to 4 numbers, not {}", count));
    }
    const auto [x, y, z, m] = tokens;
    // As in WKB, an empty point may be two NaNs.
    const bool is_nan = equal_ignoring_case(x, "NaN") && equal_ignoring_case(y, "NaN");
    if (count == 0 || (may_be_empty && is_nan)) return;
    Geometry& geometry = record_->geometry;
    add_point(geometry, x, y, numbers_);
    if (count > 2) {
      geometry.set_ordinates(geometry.points.size() - 1, {read_ordinate(z), read_ordinate(m)});
    }
  }

  void read_element(json::value value, Shape parent, std::size_t position) {
    if (parent == Shape::collection) {
      read_nested_geometry(value);
    } else if (parent == Shape::polygon) {
      read_part(value, position == 0 ? Shape::shell : Shape::hole);
    } else if (is_leaf(parent)) {
      read_position(value, parent == Shape::multi_point);
    } else {
      read_part(value, member_of(parent));
    }
  }

  /// Bypasses simdjson, which then skips the array. False, with nothing added, if it is not plain.
  bool read_plain_part(json::value& value) {
    if (numbers_ != Numbers::nearest_double) return false;
    auto& points = record_->geometry.points;
    const std::size_t before = points.size();
    const auto offset = static_cast<std::size_t>(value.raw_json_token().data() - text_.data());
    if (read_plain_positions(text_.substr(std::min(offset, text_.size())), points)) return true;
    points.resize(before);
    return false;
  }

  void read_part(json::value value, Shape shape) {
    const std::size_t part = record_->geometry.open(shape);
    std::size_t count = 0;
    if (shape == Shape::point) {
      read_position(value, true);
    } else if (!is_leaf(shape) || !read_plain_part(value)) {
      for (auto element : array_of(value, "an array"))
        read_element(element.value(), shape, count++);
    }
    record_->geometry.close(part, is_leaf(shape) ? 0 : count);
  }

  std::string_view text_;
  Numbers numbers_;
  Record* record_;
  std::size_t depth_ = 0;
};

template <std::invocable<json::object> Read>
void parse_object(json::parser& parser, std::string_view text, Read read) {
  try {
    json::document document = parser.iterate(text, text.size() + Source::padding);
    read(document.get_object());
    if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
      throw Error("invalid JSON: text follows the object");
    }
  } catch (const simdjson::simdjson_error& fault) {
    if (fault.error() == simdjson::UTF8_ERROR) throw Error("the text is not UTF-8; save it so");
    throw Error(std::format("invalid JSON: {}", fault.what()));
  }
}

}  // namespace

struct GeoJsonParser::State {
  json::parser parser;
};

GeoJsonParser::GeoJsonParser(Numbers numbers)
    : state_(std::make_unique<State>()), numbers_(numbers) {}

GeoJsonParser::~GeoJsonParser() = default;

void GeoJsonParser::parse_record(std::string_view object, Record& record) {
  parse_object(state_->parser, object,
               [&](json::object root) { RecordParser(object, numbers_, record).read(root); });
}

std::vector<Field> GeoJsonParser::parse_members(std::string_view object) {
  std::vector<Field> members;
  parse_object(state_->parser, object, [&](json::object root) {
    for (json::field field : root) {
      const std::string_view name = field.unescaped_key();
      keep_member(name, field.value(), members);
    }
  });
  return members;
}

// Here because simdjson's header is slow to compile.
bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text.data(), text.size()); }

}  // namespace vernier::io
