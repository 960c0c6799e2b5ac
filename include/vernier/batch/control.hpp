#pragma once

#include <cstddef>
#include <stop_token>
#include <string>

#include <vernier/number/error.hpp>

namespace vernier::batch {

/// How a batch runs. No result depends on it.
struct Control {
  /// The most threads to use, the caller's included. Zero is one for each core.
  std::size_t threads = 0;
  /// Once a stop is requested, the call throws Error, also from inside a long algorithm.
  std::stop_token stop = {};
};

/// A fault in one row of a batch, whose number is the `index()`. Of several, it is the first.
class RowError : public Error {
 public:
  RowError(const Error& fault, std::size_t row);

  /// The message without the row.
  [[nodiscard]] const char* fault() const noexcept { return fault_.what(); }
  /// The same as an Error, whose index is within the row.
  [[nodiscard]] const Error& fault_in_row() const noexcept { return fault_; }

 private:
  Error fault_;
};

}  // namespace vernier::batch
