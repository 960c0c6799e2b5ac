#pragma once

#include <cstddef>
#include <streambuf>
#include <string>
#include <utility>

namespace reading {

/// A stream that cannot seek: a head, a body many times over, and a tail. None may be empty.
class Pipe : public std::streambuf {
 public:
  Pipe(std::string head, std::string body, std::size_t times, std::string tail)
      : head_(std::move(head)), body_(std::move(body)), tail_(std::move(tail)), times_(times) {}

  [[nodiscard]] std::size_t bytes_given() const { return bytes_given_; }

 protected:
  int_type underflow() override {
    if (pieces_ > times_ + 1) return traits_type::eof();
    std::string& piece = pieces_ == 0 ? head_ : pieces_ <= times_ ? body_ : tail_;
    ++pieces_;
    bytes_given_ += piece.size();
    setg(piece.data(), piece.data(), piece.data() + piece.size());
    return traits_type::to_int_type(piece.front());
  }

 private:
  std::string head_;
  std::string body_;
  std::string tail_;
  std::size_t times_;
  std::size_t pieces_ = 0;
  std::size_t bytes_given_ = 0;
};

}  // namespace reading
