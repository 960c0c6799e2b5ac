#include "io/table_row.hpp"

#include <algorithm>
#include <memory>

#include <csv.h>

#include "io/text.hpp"

namespace vernier::io {

namespace {

/// Such as the line under the header in Markdown and in psql's output.
bool is_rule(std::string_view text) {
  const auto is_drawn = [](char c) { return std::string_view("-=+|: \t").contains(c); };
  return !text.empty() && !is_digit(text.back()) && std::ranges::all_of(text, is_drawn) &&
         (text.contains("---") || text.contains("==="));
}

}  // namespace

RowCutter::RowCutter(char delimiter) : delimiter_(delimiter) {}

bool RowCutter::cut(Source& source, std::size_t offset, Row& row) {
  std::string_view line = source.line_at(offset);
  if (line.empty()) return false;
  row.bytes = line.size();
  row.lines = 1;
  row.has_bad_quotes = false;
  // Files joined end to end keep their marks.
  const std::size_t mark = line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  line.remove_prefix(mark);
  row.text = trim(line);
  // A tab at either end of a line stands beside an empty cell. libcsv reads a byte at a time, so it
  // gets only the rows that need it.
  if (!split(delimiter_ == '\t' ? line : row.text, row.cells)) {
    const bool is_quoted = cut_quoted(source, offset + mark, row);
    // The window may have moved.
    line = source.line_at(offset + mark);
    row.text = trim(line);
    if (is_quoted) {
      row.bytes += mark;
    } else {
      split(delimiter_ == '\t' ? line : row.text, row.cells);
      row.has_bad_quotes = !allows_literal_quotes();
    }
  }
  if (std::ranges::all_of(row.cells, &std::string_view::empty) || is_rule(row.text))
    row.cells.clear();
  return true;
}

bool RowCutter::split(std::string_view line, std::vector<std::string_view>& cells) const {
  cells.clear();
  const bool has_tabs = delimiter_ == ' ' && line.contains('\t');
  const auto find_end = [&](std::size_t from) {
    return has_tabs ? line.find_first_of(" \t", from) : line.find(delimiter_, from);
  };
  for (bool is_simple = true;;) {
    std::size_t end = find_end(0);
    std::string_view cell = trim(line.substr(0, end));
    const bool is_quoted = cell.starts_with('"');
    if (is_quoted) {
      const std::size_t first = line.find('"') + 1;
      const std::size_t closing = line.find('"', first);
      const std::size_t after = find_end(closing);
      if (closing != none && trim(line.substr(closing, after - closing)).size() == 1) {
        cell = line.substr(first, closing - first);
        end = after;
      } else {
        is_simple = false;
      }
    }
    if (delimiter_ != ' ' || is_quoted || !cell.empty())
      cells.emplace_back(cell.data(), cell.size());
    if (end == none) return is_simple;
    line.remove_prefix(end + 1);
  }
}

void RowCutter::add_quoted_cell(const char* text, std::size_t size) {
  // libcsv gives null for an empty cell without quotes.
  if (text != nullptr) {
    quoted_cells_.emplace_back(text, size);
  } else if (delimiter_ != ' ') {
    quoted_cells_.emplace_back();
  }
}

bool RowCutter::cut_quoted(Source& source, std::size_t offset, Row& row) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter_));
  csv_set_blk_size(&parser, row.bytes + 1024);
  const auto on_cell = [](void* text, std::size_t size, void* self) {
    static_cast<RowCutter*>(self)->add_quoted_cell(static_cast<const char*>(text), size);
  };
  const auto on_row = [](int, void* self) { static_cast<RowCutter*>(self)->row_ended_ = true; };

  // A stray quote in a comment or among words must not join the lines that follow.
  const bool is_one_line = delimiter_ == ' ' || comment_marker(row.text) > 0;
  quoted_cells_.clear();
  row_ended_ = false;
  std::size_t bytes = 0;
  std::size_t lines = 0;
  std::size_t delimiters = 0;
  while (!row_ended_) {
    const std::string_view line = source.line_at(offset + bytes);
    if (line.empty() || (is_one_line && lines == 1)) {
      if (csv_fini(&parser, on_cell, on_row, this) != 0) return false;
      break;
    }
    if (csv_parse(&parser, line.data(), line.size(), on_cell, on_row, this) != line.size()) {
      return false;
    }
    bytes += line.size();
    ++lines;
    csv_set_blk_size(&parser, bytes + 1024);
    // Quotes around both a line break and a delimiter would join two rows.
    delimiters += static_cast<std::size_t>(std::ranges::count(line, delimiter_));
    const bool has_quoted_delimiter = delimiters + (row_ended_ ? 1 : 0) > quoted_cells_.size();
    if (allows_literal_quotes() && lines > 1 && has_quoted_delimiter) return false;
  }
  row.bytes = bytes;
  row.lines = lines;
  row.cells.assign(quoted_cells_.begin(), quoted_cells_.end());
  return true;
}

}  // namespace vernier::io
