#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "io/text.hpp"
#include "io/wkb.hpp"

namespace vernier::io {
namespace {

constexpr auto hex_pairs = [] {
  constexpr std::string_view hex_digits = "0123456789ABCDEF";
  std::array<std::array<char, 2>, 256> pairs{};
  for (std::size_t i = 0; i < pairs.size(); ++i)
    pairs.at(i) = {hex_digits[i / 16], hex_digits[i % 16]};
  return pairs;
}();

void append_unsigned(std::string& out, std::uint64_t value, std::size_t bytes) {
  std::array<char, 2 * sizeof value> text{};
  for (std::size_t i = 0; i < sizeof value; ++i, value >>= 8U) {
    std::memcpy(&text.at(2 * i), hex_pairs.at(value & 0xFFU).data(), 2);
  }
  out.append(text.data(), 2 * bytes);
}

void append_double(std::string& out, double value) {
  append_unsigned(out, std::bit_cast<std::uint64_t>(value), 8);
}

class WkbPrinter {
 public:
  WkbPrinter(std::string& out, const Geometry& geometry, bool is_extended)
      : out_(&out), geometry_(&geometry) {
    if (geometry.has_z) dimension_code_ += is_extended ? wkb_z_flag : 1000;
    if (geometry.has_m) dimension_code_ += is_extended ? wkb_m_flag : 2000;
  }

  void print_header(Shape shape, std::optional<std::int32_t> srid = {}) {
    *out_ += "01";
    const std::uint32_t type = static_cast<std::uint32_t>(shape) + dimension_code_;
    append_unsigned(*out_, type | (srid ? wkb_srid_flag : 0), 4);
    if (srid) append_unsigned(*out_, static_cast<std::uint32_t>(*srid), 4);
  }

  /// Writes what follows a part's header, and returns the index of the part after its descendants.
  std::size_t print_body(std::size_t index) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    const Part& part = geometry_->parts[index++];
    const std::size_t points = is_leaf(part.shape) ? part.end - part.begin : 0;
    if (part.shape != Shape::point) {
      append_unsigned(*out_, points + part.children, 4);
    } else if (points == 0) {
      print_point({nan, nan}, none);
    }
    for (std::size_t i = part.begin; i < part.begin + points; ++i) {
      if (part.shape == Shape::multi_point) print_header(Shape::point);
      const Point<double> point = geometry_->points[i];
      const bool is_plain = geometry_->exact.empty() && detail::is_finite(point);
      print_point(is_plain ? point : binary_point(*geometry_, i), i);
    }
    for (std::size_t i = 0; i < part.children; ++i) {
      if (part.shape != Shape::polygon) print_header(geometry_->parts[index].shape);
      index = print_body(index);
    }
    return index;
  }

 private:
  void print_point(Point<double> point, std::size_t index) {
    append_double(*out_, point.x);
    append_double(*out_, point.y);
    if (geometry_->has_z) append_double(*out_, geometry_->get_ordinates(index).z);
    if (geometry_->has_m) append_double(*out_, geometry_->get_ordinates(index).m);
  }

  std::string* out_;
  const Geometry* geometry_;
  std::uint32_t dimension_code_ = 0;
};

}  // namespace

void append_wkb(std::string& out, const Geometry& geometry, std::optional<std::int32_t> srid) {
  WkbPrinter printer(out, geometry, srid.has_value());
  if (geometry.parts.empty()) {
    printer.print_header(Shape::collection, srid);
    append_unsigned(out, 0, 4);
  } else {
    printer.print_header(geometry.parts.front().shape, srid);
    printer.print_body(0);
  }
}

}  // namespace vernier::io
