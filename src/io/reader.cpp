#include "io/reader.hpp"

#include <format>

#include "io/table_layout.hpp"
#include "io/text.hpp"
#include "io/wkb.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

bool looks_like_json(std::string_view text) {
  if (text.starts_with('[')) {
    text = trim(text.substr(1));
    return text.starts_with('{') || text.starts_with('[') || text.starts_with(']');
  }
  return text.starts_with('{') || text.starts_with('\x1E');
}

/// The offset of the first text that is neither white space nor a comment.
std::size_t find_content(Source& source) {
  for (std::size_t offset = 0;;) {
    const std::string_view text = source.window();
    while (offset < text.size() && is_space(text[offset])) ++offset;
    if (text.size() - offset < 2 && source.extend()) continue;
    if (comment_marker(text.substr(offset)) == 0) return offset;
    offset += source.line_at(offset).size();
  }
}

/// Whether cells of other kinds follow the geometry that starts the line.
bool has_further_cells(std::string_view line) {
  if (starts_ignoring_case(line, "SRID=")) line.remove_prefix(line.find(';') + 1);
  const bool is_wkb = looks_like_wkb(line);
  std::ptrdiff_t depth = 0;
  char previous = 0;
  const auto* const delimiter = std::ranges::find_if(line, [&](char c) {
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    // A tab may also be space within WKT.
    const bool may_end = previous == ')' || previous == 'Y' || is_wkb;
    previous = c;
    return depth == 0 && (c == ',' || c == ';' || c == '|' || (c == '\t' && may_end));
  });
  if (delimiter == line.end()) return false;
  const std::string_view rest = trim({delimiter + 1, line.end()});
  // A geometry may go on in the next line, and so end this one with its type.
  return !rest.empty() && comment_marker(rest) == 0 && !looks_like_geometry(rest) &&
         !looks_like_wkt(std::string(rest) + " (") &&
         find_bracketed_point(rest) == std::string_view::npos;
}

/// Judges by the first line that is neither blank nor a comment, and consumes nothing.
InputFormat detect_format(Source& source) {
  const std::size_t offset = find_content(source);
  const std::string_view start = source.window().substr(offset);
  if (start.empty()) {
    fail_at({.file = source.place().file}, "has only comments: every line starts with #, % or //");
  }
  // Before any line is read, since JSON may be one line of any length.
  if (looks_like_json(start)) return InputFormat::geojson;
  if (start.starts_with("<?xml")) {
    fail_at({.file = source.place().file},
            std::format("is XML; convert KML, GML or GPX with {}", ogr_conversion));
  }
  const std::string_view line = source.line_at(offset);
  const std::string_view text = source.window().substr(offset);
  if (trim(line) == "\\N") return InputFormat::geometry_text;
  if (looks_like_geometry(text)) {
    return has_further_cells(line) ? InputFormat::table : InputFormat::geometry_text;
  }
  // A misspelt type must not turn a geometry into the title of a table.
  const std::size_t point = find_bracketed_point(text);
  const auto is_in_type = [](char c) { return is_letter(c) || c == ' ' || c == '('; };
  const bool is_misspelt = point != std::string_view::npos && is_letter(text.front()) &&
                           std::ranges::all_of(text.substr(0, point), is_in_type);
  return is_misspelt ? InputFormat::geometry_text : InputFormat::table;
}

}  // namespace

std::unique_ptr<Reader> open_reader(Source& source, const ReadOptions& options) {
  if (source.window().starts_with("\x1F\x8B")) {
    fail_at({.file = source.place().file},
            "is compressed with gzip; pipe it in with gzip -dc FILE");
  }
  if (source.window().contains('\0')) {
    fail_at({.file = source.place().file},
            std::format("is not UTF-8 text; save it as UTF-8, or convert a binary GIS file with {}",
                        ogr_conversion));
  }
  // Nothing at all is what a failed export or pipe leaves, and must not replace an earlier result.
  while (trim(source.window()).empty()) {
    if (!source.extend()) fail_at({.file = source.place().file}, "is empty");
  }
  const InputFormat format =
      options.format == InputFormat::detect ? detect_format(source) : options.format;
  if (format == InputFormat::geojson) return open_geojson(source, options);
  if (format == InputFormat::table) return open_table(source, options);
  return open_geometry_text(source, options);
}

}  // namespace vernier::io
