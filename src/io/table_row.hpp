#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/source.hpp"

namespace vernier::io {

/// One row of a table. Its views last until the next row is cut.
struct Row {
  /// The first line, trimmed.
  std::string_view text;
  /// Without quotes, or the space outside them. None for a row with nothing in it, or a rule.
  std::vector<std::string_view> cells;
  std::size_t bytes = 0;
  std::size_t lines = 0;
  /// If set, `cells` is the first line, with the misplaced quotes as text.
  bool has_bad_quotes = false;
};

/// Cuts rows into cells. The delimiter ' ' stands for any run of spaces and tabs.
class RowCutter {
 public:
  explicit RowCutter(char delimiter);

  /// Cuts the row at `offset` in the source's window, consuming nothing. False after the last row.
  bool cut(Source& source, std::size_t offset, Row& row);

  /// Cuts one line. False if a cell's quotes are not simply one at each end; they then count as
  /// text.
  bool split(std::string_view line, std::vector<std::string_view>& cells) const;

 private:
  /// Database dumps and Markdown separate cells by tabs and bars, and do not escape quotes.
  [[nodiscard]] bool allows_literal_quotes() const {
    return delimiter_ == '\t' || delimiter_ == '|';
  }

  /// False, with the row unchanged, if its quotes do not follow RFC 4180.
  bool cut_quoted(Source& source, std::size_t offset, Row& row);
  void add_quoted_cell(const char* text, std::size_t size);

  char delimiter_;
  std::vector<std::string> quoted_cells_;
  bool row_ended_ = false;
};

}  // namespace vernier::io
