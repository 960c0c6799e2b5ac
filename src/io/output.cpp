#include "io/output.hpp"

#include <atomic>
#include <cerrno>
#include <format>
#include <ostream>
#include <random>
#include <system_error>

#include <unistd.h>

#include "io/record.hpp"

namespace vernier::io {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> unfinished_output = nullptr;

/// The file that a path leads to, so that a symbolic link is written through and not replaced.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int i = 0; i < most_links && fs::is_symlink(path, ignored); ++i) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

}  // namespace

void remove_unfinished_output() {
  if (const char* const path = unfinished_output) unlink(path);
}

void fail_on_file(const std::string& name, const char* action) {
  fail_at({.file = name},
          std::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

Output::Output(const std::string& path, std::ostream& standard_output) : name_(path) {
  if (names_standard_output(path)) {
    name_ = "standard output";
    stream_ = &standard_output;
    return;
  }
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_.reset(std::fopen(path.c_str(), "wb"));
    if (!file_) fail_on_file(name_, "write");
    return;
  }
  // Renaming would replace even a file that is protected from writing.
  if (fs::exists(status) && access(path.c_str(), W_OK) != 0) fail_on_file(name_, "write");
  target_ = follow_links(path);
  open_temporary();
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

Output::~Output() {
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
  unfinished_output = nullptr;
}

void Output::open_temporary() {
  std::random_device random;
  const fs::path path =
      target_.parent_path() / std::format(".vernier-{:x}{:x}", random(), random());
  file_.reset(std::fopen(path.c_str(), "wbx"));
  if (!file_) fail_on_file(name_, "write");
  temporary_ = path;
  unfinished_output = temporary_.c_str();
}

void Output::write() {
  const bool written =
      file_
          ? std::fwrite(text_.data(), 1, text_.size(), file_.get()) == text_.size()
          : stream_->write(text_.data(), static_cast<std::streamsize>(text_.size())).flush().good();
  if (!written) fail_on_file(name_, "write");
  text_.clear();
}

void Output::commit() {
  write();
  if (file_ && std::fclose(file_.release()) != 0) fail_on_file(name_, "write");
  if (temporary_.empty()) return;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_on_file(name_, "replace");
  unfinished_output = nullptr;
  temporary_.clear();
}

}  // namespace vernier::io
