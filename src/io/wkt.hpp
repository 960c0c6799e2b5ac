#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <vernier/number/error.hpp>

#include "io/number.hpp"
#include "io/record.hpp"

namespace vernier::io {

/// A fault in geometry text, at an offset that is the text's size if the text ended too soon.
class SyntaxError : public Error {
 public:
  SyntaxError(const std::string& cause, std::size_t offset) : Error(cause), offset_(offset) {}
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

/// Whether the text starts as WKT or EWKT does, curves included.
bool looks_like_wkt(std::string_view text);

/// Where a bracket opens on two numbers, as in WKT however faulty; npos if none does.
std::size_t find_bracketed_point(std::string_view text);

/// Reads the geometry and SRID at the start of the text into an empty record, and returns the
/// number of bytes used. Throws SyntaxError.
std::size_t parse_wkt(std::string_view text, Numbers numbers, Record& record);

/// A missing geometry is written as an empty collection.
void append_wkt(std::string& out, const Geometry& geometry);

/// Throws Error for nesting deeper than max_nesting.
[[noreturn]] void refuse_nesting();

/// Throws Error for a type of geometry that has arcs.
[[noreturn]] void refuse_curve(std::string_view type);

}  // namespace vernier::io
