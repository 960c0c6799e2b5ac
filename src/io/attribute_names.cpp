#include "io/attribute_names.hpp"

#include <cstddef>
#include <format>

namespace vernier::io {

std::string rename_input_field(std::string_view name, const NameTest& is_taken) {
  for (std::size_t number = 1;; ++number) {
    const auto rename = [&](std::string_view original) {
      return number == 1 ? std::format("input_{}", original)
                         : std::format("input_{}_{}", original, number);
    };
    if (!is_taken(rename(name)) && !is_taken(rename(strip_exact_prefix(name)))) return rename(name);
  }
}

}  // namespace vernier::io
