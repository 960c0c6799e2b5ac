#include "io/source.hpp"

#include <algorithm>
#include <cerrno>
#include <istream>
#include <system_error>

#include "io/text.hpp"

namespace vernier::io {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// So that short inputs span blocks too.
constexpr std::size_t block_bytes = 96;
#else
constexpr std::size_t block_bytes = std::size_t{1} << 17;
#endif

}  // namespace

Source::Source(std::istream& stream, std::string_view name) : stream_(&stream), name_(name) {
  extend();
  if (window().starts_with(byte_order_mark)) begin_ += byte_order_mark.size();
}

bool Source::extend() {
  if (ended_) return false;
  const std::size_t kept = end_ - begin_;
  if (kept >= max_record_bytes) fail_at(place(), "a record is over 1 GiB long, or never closed");
  std::char_traits<char>::move(buffer_.data(), buffer_.data() + begin_, kept);
  // Doubling keeps the time linear for a reader that starts its record again after each call.
  const std::size_t wanted = std::min(std::max(block_bytes, kept), max_record_bytes - kept);
  buffer_.resize(std::max(buffer_.size(), kept + wanted + padding));
  stream_->read(buffer_.data() + kept, static_cast<std::streamsize>(wanted));
  if (stream_->bad()) {
    fail_at({.file = name_}, "cannot read: " + std::generic_category().message(errno));
  }
  begin_ = 0;
  end_ = kept + static_cast<std::size_t>(stream_->gcount());
  buffer_[end_] = '\0';
  ended_ = stream_->eof();

  const std::string_view text = window();
  if (line_ == 1) {
    const bool carriage_returns_only = !text.contains('\n') && text.find('\r') < end_ - 1;
    line_end_ = carriage_returns_only ? '\r' : '\n';
  }
  // find is much faster than rfind on a file that is all one line.
  const std::size_t last_line = !text.contains(line_end_) ? 0 : text.rfind(line_end_) + 1;
  lines_end_ = ended_ ? end_ : last_line;
  return true;
}

std::string Source::peek_at_end(std::size_t bytes) {
  if (ended_)
    return std::string(window().substr(window().size() - std::min(bytes, window().size())));
  const std::istream::pos_type position = stream_->tellg();
  if (position < 0) return {};
  std::string text(bytes, '\0');
  stream_->seekg(-static_cast<std::streamoff>(bytes), std::ios::end);
  stream_->read(text.data(), static_cast<std::streamsize>(bytes));
  text.resize(static_cast<std::size_t>(stream_->gcount()));
  stream_->clear();
  if (!stream_->seekg(position)) fail_at({.file = name_}, "cannot read: cannot seek back");
  return text;
}

std::string_view Source::line_at(std::size_t offset) {
  while (true) {
    const std::string_view rest = window().substr(offset);
    const std::size_t end = rest.find(line_end_);
    if (end != none) return rest.substr(0, end + 1);
    if (!extend()) return rest;
  }
}

bool Source::skip_to_content(std::string_view separators) {
  while (true) {
    const std::string_view text = window();
    std::size_t skipped = 0;
    while (skipped < text.size() &&
           (is_space(text[skipped]) || separators.contains(text[skipped]))) {
      ++skipped;
    }
    consume(skipped);
    if (window().size() < byte_order_mark.size() && extend()) continue;
    if (comment_marker(window()) > 0) {
      consume(line_at(0).size());
    } else if (window().starts_with(byte_order_mark)) {  // from files joined end to end
      consume(byte_order_mark.size());
    } else {
      return !window().empty();
    }
  }
}

std::size_t Source::count_lines(std::size_t bytes) const {
  const std::string_view text = window().substr(0, bytes);
  std::size_t lines = 0;
  for (auto at = text.find(line_end_); at != none; at = text.find(line_end_, at + 1)) ++lines;
  return lines;
}

}  // namespace vernier::io
