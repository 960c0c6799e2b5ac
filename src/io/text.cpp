#include "io/text.hpp"

#include <format>

namespace vernier::io {

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  return std::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace vernier::io
