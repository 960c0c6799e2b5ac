#pragma once

#include <cstddef>
#include <optional>

#include <vernier/number/error.hpp>

namespace support {

/// The index that the Error thrown by `call` names. Nothing if it names none, or is not thrown.
std::optional<std::size_t> index_of_error(const auto& call) {
  try {
    call();
  } catch (const vernier::Error& error) {
    return error.index();
  }
  return std::nullopt;
}

}  // namespace support
