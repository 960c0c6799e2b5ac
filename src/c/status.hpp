#pragma once

// Exceptions end here, and become status codes.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>

#include <vernier.h>

#include <vernier/number/float_environment.hpp>

namespace vernier::c {

/// A fault whose status and place are known.
struct Failure {
  vernier_status status;
  std::string cause;
  std::int64_t row = -1;
  std::int64_t index = -1;
};

/// The status for the exception that is being handled, which it describes in `error` if there is
/// one.
vernier_status report_exception(vernier_error* error) noexcept;

/// Throws Failure if the pointer is null, unless no elements are needed.
void require_memory(const void* pointer, const char* name, std::size_t elements = 1);

/// Runs `work` in the default float environment.
vernier_status guarded(vernier_error* error, const std::invocable auto& work) noexcept {
  const DefaultFloatEnvironment environment;
  try {
    work();
    return VERNIER_OK;
  } catch (...) {
    return report_exception(error);
  }
}

}  // namespace vernier::c
