#pragma once

#include <cstdio>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>

namespace vernier::io {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Throws Error with the name, what failed and the cause in errno.
[[noreturn]] void fail_on_file(const std::string& name, const char* action);

inline bool names_standard_output(const std::string& path) {
  return path.empty() || path == "-" || path == "/dev/stdout";
}

/// Removes the temporary file of the latest Output. Safe in a signal handler.
void remove_unfinished_output();

/// Buffered output to a stream, or to a file that only commit() replaces. Failures throw Error.
class Output {
 public:
  /// An empty path, or "-", means the stream. Devices and pipes are written directly.
  Output(const std::string& path, std::ostream& standard_output);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Discards what has not been committed.
  ~Output();

  /// The text still to be written. Add to it, and call drain() after each record.
  std::string& text() { return text_; }

  void drain() {
    constexpr std::size_t block_bytes = std::size_t{1} << 16;
    if (text_.size() >= block_bytes) write();
  }

  void commit();

  /// Whether commit() creates or replaces a regular file.
  [[nodiscard]] bool is_file() const { return !target_.empty(); }

 private:
  void open_temporary();
  void write();

  std::string name_;
  std::ostream* stream_ = nullptr;
  File file_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::string text_;
};

}  // namespace vernier::io
