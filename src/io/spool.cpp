#include "io/spool.hpp"

#include <utility>

namespace vernier::io {
namespace {

constexpr std::size_t most_in_memory = std::size_t{1} << 23;
constexpr const char* file_name = "a temporary file";

}  // namespace

void Spool::write(const void* bytes, std::size_t size) {
  if (!file_ && memory_.size() + size <= most_in_memory) {
    memory_.append(static_cast<const char*>(bytes), size);
    return;
  }
  if (!file_) file_.reset(std::tmpfile());
  if (!file_ || std::fwrite(bytes, 1, size, file_.get()) != size) fail_on_file(file_name, "write");
}

void Spool::read(void* bytes, std::size_t size) {
  const std::size_t copied = memory_.copy(static_cast<char*>(bytes), size, read_);
  read_ += copied;
  if (copied == size) return;
  if (!std::exchange(rewound_, true) && std::fseek(file_.get(), 0, SEEK_SET) != 0) {
    fail_on_file(file_name, "write");
  }
  if (std::fread(static_cast<char*>(bytes) + copied, size - copied, 1, file_.get()) != 1) {
    fail_on_file(file_name, "read");
  }
}

}  // namespace vernier::io
