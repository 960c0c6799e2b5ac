#include "io/text.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

/// Writes a part and its descendants, and returns the index of the part after them.
std::size_t append_part(std::string& out, const Geometry& geometry, std::size_t index, bool named) {
  const Part& part = geometry.parts[index++];
  if (named) {
    for (const char c : name_of(part.shape)) out += to_upper(c);
    out += ' ';
    if (geometry.has_z) out += geometry.has_m ? "Z" : "Z ";
    if (geometry.has_m) out += "M ";
  }
  if (is_leaf(part.shape) ? part.begin == part.end : part.children == 0) {
    out += "EMPTY";
    return index;
  }
  out += '(';
  if (part.shape == Shape::multi_point) {
    out += '(';
    append_points(out, geometry, part, Notation::wkt, "), (");
    out += ')';
  } else if (is_leaf(part.shape)) {
    append_points(out, geometry, part, Notation::wkt, ", ");
  }
  for (std::size_t i = 0; i < part.children; ++i) {
    if (i > 0) out += ", ";
    index = append_part(out, geometry, index, part.shape == Shape::collection);
  }
  out += ')';
  return index;
}

}  // namespace

void append_wkt(std::string& out, const Geometry& geometry) {
  if (geometry.parts.empty()) {
    out += "GEOMETRYCOLLECTION EMPTY";
  } else {
    append_part(out, geometry, 0, true);
  }
}

}  // namespace vernier::io
