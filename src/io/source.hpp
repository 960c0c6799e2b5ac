#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "io/record.hpp"

namespace vernier::io {

/// A window on a stream of UTF-8 text, which grows only as far as one record needs.
/// Views of it last until the next extend().
class Source {
 public:
  /// How many bytes past the window may be read, as simdjson does.
  static constexpr std::size_t padding = 64;
  static constexpr std::size_t max_record_bytes = std::size_t{1} << 30;

  /// Reads the first block and skips a byte-order mark. The stream and the name must outlive this.
  Source(std::istream& stream, std::string_view name);

  /// What has been read and not consumed. A null character follows it.
  [[nodiscard]] std::string_view window() const { return {buffer_.data() + begin_, end_ - begin_}; }

  /// The window up to its last line end, or all of it once the stream has ended.
  [[nodiscard]] std::string_view whole_lines() const {
    return {buffer_.data() + begin_, lines_end_ > begin_ ? lines_end_ - begin_ : 0};
  }

  /// Adds to the window. False, with nothing changed, if it already reaches the end of the stream.
  bool extend();

  /// The last bytes of the input, consuming nothing. Empty for a pipe that has not yet ended.
  std::string peek_at_end(std::size_t bytes);

  /// The line that starts at `offset` in the window, with its line end; empty after the last.
  std::string_view line_at(std::size_t offset);

  void consume(std::size_t bytes) { consume(bytes, count_lines(bytes)); }
  void consume(std::size_t bytes, std::size_t lines) {
    begin_ += bytes;
    line_ += lines;
  }

  /// Consumes white space, the given separators and comment lines. False at the end.
  bool skip_to_content(std::string_view separators = {});

  [[nodiscard]] Place place(std::size_t offset = 0) const {
    return {.file = name_, .line = line_ + count_lines(offset)};
  }

 private:
  [[nodiscard]] std::size_t count_lines(std::size_t bytes) const;

  std::istream* stream_;
  std::string_view name_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t lines_end_ = 0;
  std::size_t end_ = 0;
  std::size_t line_ = 1;
  char line_end_ = '\n';
  bool ended_ = false;
};

}  // namespace vernier::io
