#include <array>
#include <bit>
#include <cmath>
#include <format>

#include "io/text.hpp"
#include "io/wkb.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

constexpr std::uint8_t not_hex = 0xFF;

constexpr auto hex_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(not_hex);
  for (std::uint8_t value = 0; value < 16; ++value) {
    const char digit = std::string_view("0123456789abcdef")[value];
    values.at(static_cast<unsigned char>(digit)) = value;
    values.at(static_cast<unsigned char>(to_upper(digit))) = value;
  }
  return values;
}();

std::uint8_t hex_value(char c) { return hex_values.at(static_cast<unsigned char>(c)); }
bool is_hex(char c) { return hex_value(c) != not_hex; }

std::size_t prefix_length(std::string_view text) {
  // PostgreSQL's COPY doubles the backslash.
  if (text.starts_with(R"(\\x)")) return 3;
  return text.starts_with("\\x") || starts_ignoring_case(text, "0x") ? 2 : 0;
}

/// Whether the digits start as MySQL's internal format does: an SRID, then a 2D header, both
/// little-endian. The only standard WKB that does is a big-endian point with x near 1e-303.
bool has_mysql_prefix(std::string_view digits) {
  return digits.size() >= 26 && digits.substr(6, 5) == "00010" && digits[11] >= '1' &&
         digits[11] <= '7' && digits.substr(12, 6) == "000000" &&
         std::ranges::all_of(digits.substr(0, 6), is_hex);
}

Shape shape_of(std::uint32_t code) {
  constexpr std::array curves{"CIRCULARSTRING", "COMPOUNDCURVE", "CURVEPOLYGON", "MULTICURVE",
                              "MULTISURFACE"};
  constexpr std::uint32_t first_curve = 8;
  constexpr std::uint32_t polyhedral_surface = 15;
  constexpr std::uint32_t tin = 16;
  constexpr std::uint32_t triangle = 17;
  if (code >= 1 && code < first_curve) return static_cast<Shape>(code);
  if (code - first_curve < curves.size()) refuse_curve(curves.at(code - first_curve));
  if (code == polyhedral_surface || code == tin) return Shape::multi_polygon;
  if (code == triangle) return Shape::polygon;
  throw Error(std::format("{} is not a WKB geometry type", code));
}

class WkbParser {
 public:
  WkbParser(std::string_view text, Numbers numbers, Record& record)
      : text_(text), numbers_(numbers), record_(&record), at_(prefix_length(text)) {}

  std::size_t read() {
    if (has_mysql_prefix(text_.substr(at_))) {
      if (const std::uint32_t srid = read_word(); srid != 0) {
        record_->srid = static_cast<std::int32_t>(srid);
      }
    }
    read_part(read_header(), 1);
    if (at_ < text_.size() && is_hex(text_[at_])) throw Error("the WKB goes on after its geometry");
    return at_;
  }

 private:
  [[noreturn]] void refuse_digits() const {
    const std::string_view rest = text_.substr(at_);
    const auto* const stop = std::ranges::find_if_not(rest, is_hex);
    if (stop == rest.end() || is_space(*stop)) throw Error("the WKB is cut short");
    throw Error(quote({stop, 1}) + " is not a hex digit");
  }

  template <unsigned Bytes>
  std::uint64_t read_unsigned() {
    constexpr std::size_t size = std::size_t{2} * Bytes;
    if (text_.size() - at_ < size) refuse_digits();
    std::uint64_t value = 0;
    unsigned all_bits = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint8_t nibble = hex_value(text_[at_ + i]);
      all_bits |= nibble;
      value = value << 4U | nibble;
    }
    if (all_bits == not_hex) refuse_digits();
    at_ += size;
    return little_endian_ ? std::byteswap(value) >> (64 - (8 * Bytes)) : value;
  }

  std::uint32_t read_word() { return static_cast<std::uint32_t>(read_unsigned<4>()); }
  double read_double() { return std::bit_cast<double>(read_unsigned<8>()); }

  Shape read_header() {
    const std::uint64_t order = read_unsigned<1>();
    if (order > 1) throw Error("a WKB geometry must start with 00 or 01");
    little_endian_ = order == 1;
    const std::uint32_t type = read_word();
    const std::uint32_t code = type & ~(wkb_z_flag | wkb_m_flag | wkb_srid_flag);
    // ISO adds 1000 for Z, 2000 for M and 3000 for both.
    const std::uint32_t iso = code < 4000 ? code / 1000 : 0;
    has_z_ = (iso & 1U) != 0 || (type & wkb_z_flag) != 0;
    has_m_ = (iso & 2U) != 0 || (type & wkb_m_flag) != 0;
    if ((type & wkb_srid_flag) != 0) record_->srid = static_cast<std::int32_t>(read_word());
    return shape_of(code - (iso * 1000));
  }

  void read_point(bool may_be_empty) {
    const Point<double> point{read_double(), read_double()};
    Ordinates ordinates;
    if (has_z_) ordinates.z = read_double();
    if (has_m_) ordinates.m = read_double();
    if (may_be_empty && std::isnan(point.x) && std::isnan(point.y)) return;
    Geometry& geometry = record_->geometry;
    add_point(geometry, point, numbers_);
    if (has_z_ || has_m_) geometry.set_ordinates(geometry.points.size() - 1, ordinates);
  }

  void read_member(Shape parent, std::size_t depth) {
    const Shape shape = read_header();
    if (parent != Shape::collection && shape != member_of(parent)) {
      throw Error(std::format("a {} holds a {}", name_of(parent), name_of(shape)));
    }
    if (parent == Shape::multi_point) {
      read_point(true);
    } else {
      read_part(shape, parent == Shape::collection ? depth + 1 : depth);
    }
  }

  void read_part(Shape shape, std::size_t depth) {
    if (depth > max_nesting) refuse_nesting();
    const std::size_t part = record_->geometry.open(shape);
    const std::size_t count = shape == Shape::point ? 1 : read_word();
    for (std::size_t i = 0; i < count; ++i) {
      if (shape == Shape::polygon) {
        read_part(i == 0 ? Shape::shell : Shape::hole, depth);
      } else if (shape == Shape::multi_point || !is_leaf(shape)) {
        read_member(shape, depth);
      } else {
        read_point(shape == Shape::point);
      }
    }
    record_->geometry.close(part, is_leaf(shape) ? 0 : count);
  }

  std::string_view text_;
  Numbers numbers_;
  Record* record_;
  std::size_t at_;
  bool little_endian_ = true;
  bool has_z_ = false;
  bool has_m_ = false;
};

}  // namespace

bool looks_like_wkb(std::string_view text) {
  constexpr std::size_t shortest = 18;  // byte order, type and a count
  const std::string_view head = text.substr(prefix_length(text), shortest);
  if (head.size() < shortest || !std::ranges::all_of(head, is_hex)) return false;
  if (has_mysql_prefix(text.substr(prefix_length(text)))) return true;
  // Types are under 4096 but for the flags, which tells WKB from a long id.
  if (head.starts_with("01")) return head[4] == '0' && head.substr(6, 2) == "00" && head[9] == '0';
  return head.starts_with("00") && head.substr(3, 4) == "0000" && head.substr(7, 3) != "000";
}

std::size_t parse_wkb(std::string_view text, Numbers numbers, Record& record) {
  return WkbParser(text, numbers, record).read();
}

}  // namespace vernier::io
