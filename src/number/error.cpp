#include <vernier/number/error.hpp>

namespace vernier {

Error::Error(const std::string& cause) : std::runtime_error(cause), cause_length_(cause.size()) {}

Error::Error(const std::string& cause, std::size_t index)
    : std::runtime_error(cause + " at index " + std::to_string(index)),
      cause_length_(cause.size()),
      index_(index) {}

void detail::fail(const char* cause) { throw Error(cause); }

void detail::fail(const char* cause, std::size_t index) { throw Error(cause, index); }

}  // namespace vernier
