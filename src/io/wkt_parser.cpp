#include <array>
#include <format>
#include <optional>

#include "io/text.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

struct Keyword {
  std::string_view name;
  /// None for a curve.
  std::optional<Shape> shape;
};

constexpr auto keywords = std::to_array<Keyword>({
    {"POLYGON", Shape::polygon},
    {"POINT", Shape::point},
    {"LINESTRING", Shape::line_string},
    {"MULTIPOLYGON", Shape::multi_polygon},
    {"MULTIPOINT", Shape::multi_point},
    {"MULTILINESTRING", Shape::multi_line_string},
    {"GEOMETRYCOLLECTION", Shape::collection},
    {"GEOMCOLLECTION", Shape::collection},
    {"LINEARRING", Shape::line_string},
    {"TRIANGLE", Shape::polygon},
    {"TIN", Shape::multi_polygon},
    {"POLYHEDRALSURFACE", Shape::multi_polygon},
    {"CIRCULARSTRING", {}},
    {"COMPOUNDCURVE", {}},
    {"CURVEPOLYGON", {}},
    {"MULTICURVE", {}},
    {"MULTISURFACE", {}},
});

constexpr std::string_view srid_prefix = "SRID=";

/// The numbers in a point after the tag Z, M or ZM; 0 for any other word.
std::size_t dimension_of(std::string_view tag) {
  if (equal_ignoring_case(tag, "Z") || equal_ignoring_case(tag, "M")) return 3;
  return equal_ignoring_case(tag, "ZM") ? 4 : 0;
}

/// EWKT joins the tag to the keyword, as in POINTM.
const Keyword* find_keyword(std::string_view word) {
  for (const Keyword& keyword : keywords) {
    if (!starts_ignoring_case(word, keyword.name)) continue;
    const std::string_view tag = word.substr(keyword.name.size());
    if (tag.empty() || dimension_of(tag) != 0) return &keyword;
  }
  return nullptr;
}

/// Whether the text starts with the IRI of a coordinate system and a space, as a wktLiteral may.
bool is_geosparql(std::string_view text) {
  if (!text.starts_with("<http") && !text.starts_with("<urn:")) return false;
  const std::string_view iri = text.substr(0, text.find_first_of(" \t\r\n"));
  return iri.ends_with('>') && (iri.contains("/crs/") || iri.contains(":crs:"));
}

constexpr bool ends_token(char c) {
  return static_cast<unsigned char>(c) <= ',' ? c != '+' : c == ';';
}

class WktParser {
 public:
  WktParser(std::string_view text, Numbers numbers, Geometry& geometry)
      : text_(text), numbers_(numbers), geometry_(&geometry) {}

  [[nodiscard]] std::size_t offset() const { return at_; }

  std::optional<std::int32_t> read_srid() {
    if (!starts_ignoring_case(text_, srid_prefix)) return std::nullopt;
    at_ = srid_prefix.size();
    const std::string_view digits = token();
    const auto srid = whole_number<std::int32_t>(digits);
    if (!srid) throw Error(quote(digits) + " is not an SRID");
    expect(';', "\";\"");
    return srid;
  }

  void read_geometry(std::size_t depth) {
    if (depth > max_nesting) refuse_nesting();
    const std::string_view word = peek_token();
    const Keyword* const keyword = find_keyword(word);
    if (keyword == nullptr) unexpected("a geometry type such as POLYGON");
    if (!keyword->shape) refuse_curve(keyword->name);
    token();
    std::string_view tag = word.substr(keyword->name.size());
    if (tag.empty() && dimension_of(peek_token()) != 0) tag = token();
    dimension_ = dimension_of(tag);
    // EWKT may tag a collection and not its members.
    const bool parent_is_measured = is_measured_;
    if (!tag.empty()) is_measured_ = equal_ignoring_case(tag, "M");
    const std::size_t part = geometry_->parts.size();
    read_part(*keyword->shape, depth);
    geometry_->parts[part].is_linear_ring = keyword->name == "LINEARRING";
    is_measured_ = parent_is_measured;
  }

  bool at_opening() { return peek() == '(' || take_empty(); }

  bool skip_type() {
    if (find_keyword(token()) == nullptr) return false;
    if (dimension_of(peek_token()) != 0) token();
    return true;
  }

  /// The next character that is not white space, or 0 at the end.
  char peek() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }

 private:
  std::string_view peek_token() {
    peek();
    std::size_t end = at_;
    while (end < text_.size() && !ends_token(text_[end])) ++end;
    return text_.substr(at_, end - at_);
  }

  std::string_view token() {
    const std::string_view found = peek_token();
    at_ += found.size();
    return found;
  }

  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  bool take_empty() {
    if (to_upper(peek()) != 'E' || !equal_ignoring_case(peek_token(), "EMPTY")) return false;
    token();
    return true;
  }

  [[noreturn]] void unexpected(std::string_view wanted) {
    const std::size_t length = std::max<std::size_t>(peek_token().size(), 1);
    const std::string found =
        at_ < text_.size() ? quote(text_.substr(at_, length)) : "the end of the text";
    throw SyntaxError(std::format("expected {}, found {}", wanted, found), at_);
  }

  void expect(char c, std::string_view wanted) {
    if (!take(c)) unexpected(wanted);
  }

  std::string_view number_token() {
    const std::string_view found = token();
    if (found.empty()) unexpected("a number");
    return found;
  }

  /// The usual point: two plain decimals, a space between them and nothing after.
  bool read_plain_point() {
    if (numbers_ != Numbers::nearest_double || dimension_ > 2) return false;
    peek();
    std::string_view rest = text_.substr(at_);
    Point<double> point{};
    if (!take_plain_decimal(rest, point.x) || !rest.starts_with(' ')) return false;
    rest.remove_prefix(1);
    if (!take_plain_decimal(rest, point.y)) return false;
    if (!rest.starts_with(',') && !rest.starts_with(')')) return false;
    geometry_->points.push_back({point.x, point.y});
    at_ = text_.size() - rest.size();
    dimension_ = 2;
    return true;
  }

  void read_point() {
    if (read_plain_point()) return;
    const std::string_view x = number_token();
    const std::string_view y = number_token();
    add_point(*geometry_, x, y, numbers_);
    std::size_t count = 2;
    std::array<std::string_view, 2> extra;
    for (; count < 4 && is_decimal(peek_token()); ++count) extra.at(count - 2) = token();
    if (count == 3 && is_measured_) std::swap(extra[0], extra[1]);
    if (count > 2) {
      geometry_->set_ordinates(geometry_->points.size() - 1,
                               {read_ordinate(extra[0]), read_ordinate(extra[1])});
    }
    if (dimension_ == 0) dimension_ = count;
    // Otherwise a lost comma would pass for Z and M.
    if (count != dimension_) {
      if (peek() == '\0') unexpected("a number");
      throw Error(std::format("a point has {} numbers where {} are expected", count, dimension_));
    }
  }

  void read_element(Shape parent, std::size_t position, std::size_t depth) {
    if (parent == Shape::collection) {
      read_geometry(depth + 1);
    } else if (parent == Shape::polygon) {
      read_part(position == 0 ? Shape::shell : Shape::hole, depth);
    } else if (!is_leaf(parent)) {
      read_part(member_of(parent), depth);
    } else if (parent == Shape::multi_point && take('(')) {
      read_point();
      expect(')', "\")\"");
    } else if (parent != Shape::multi_point || !take_empty()) {
      read_point();
    }
  }

  void read_part(Shape shape, std::size_t depth) {
    const std::size_t part = geometry_->open(shape);
    if (take_empty()) return;
    expect('(', "\"(\" or EMPTY");
    std::size_t count = 0;
    read_element(shape, count++, depth);
    while (shape != Shape::point && take(',')) read_element(shape, count++, depth);
    expect(')', shape == Shape::point ? "\")\"" : "\",\" or \")\"");
    geometry_->close(part, is_leaf(shape) ? 0 : count);
  }

  std::string_view text_;
  Numbers numbers_;
  Geometry* geometry_;
  std::size_t at_ = 0;
  std::size_t dimension_ = 0;
  /// Whether the third of three numbers is M.
  bool is_measured_ = false;
};

}  // namespace

bool looks_like_wkt(std::string_view text) {
  if (starts_ignoring_case(text, srid_prefix) || is_geosparql(text)) return true;
  Geometry unused;
  WktParser parser(text, Numbers::nearest_double, unused);
  return parser.skip_type() && parser.at_opening();
}

std::size_t find_bracketed_point(std::string_view text) {
  std::size_t at = text.find('(');
  for (double number = 0; at != std::string_view::npos; at = text.find('(', at + 1)) {
    std::string_view rest = trim(text.substr(at + 1));
    if (!take_plain_decimal(rest, number) || !rest.starts_with(' ')) continue;
    rest = trim(rest);
    if (take_plain_decimal(rest, number)) break;
  }
  return at;
}

std::size_t parse_wkt(std::string_view text, Numbers numbers, Record& record) {
  WktParser parser(text, numbers, record.geometry);
  try {
    if (is_geosparql(text)) {
      throw Error(
          "this is a GeoSPARQL literal, whose axis order depends on the IRI in front; replace the "
          "IRI with SRID=CODE; and put x or longitude first");
    }
    record.srid = parser.read_srid();
    parser.read_geometry(1);
  } catch (const SyntaxError&) {
    throw;
  } catch (const Error& error) {
    throw SyntaxError(error.what(), parser.offset() - (parser.offset() == text.size() ? 1 : 0));
  }
  return parser.offset();
}

void refuse_nesting() { throw Error(std::format("nested over {} deep", max_nesting)); }

void refuse_curve(std::string_view type) {
  throw Error(std::format(
      "{} is a curve, and only straight edges are read; ogr2ogr -nlt CONVERT_TO_LINEAR converts it",
      type));
}

}  // namespace vernier::io
