#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace vernier {

/// The one exception type of the library: bad input, and where it is.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(const std::string& cause, std::size_t index);

  /// The position of the offending element in the caller's input, if there is one.
  [[nodiscard]] std::optional<std::size_t> index() const noexcept { return index_; }

  /// The message without the index.
  [[nodiscard]] std::string cause() const { return {what(), cause_length_}; }

 private:
  std::size_t cause_length_;
  std::optional<std::size_t> index_;
};

namespace detail {

// Out of line, so that hot code holds no string handling.
[[noreturn]] void fail(const char* cause);
[[noreturn]] void fail(const char* cause, std::size_t index);

inline constexpr const char* not_finite = "a coordinate is NaN or infinite";
inline constexpr const char* zero_divisor = "division by zero";

}  // namespace detail
}  // namespace vernier
