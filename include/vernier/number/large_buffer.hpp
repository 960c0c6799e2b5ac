#pragma once

#include <concepts>
#include <cstddef>
#include <vector>

namespace vernier::detail {

/// Asks for huge pages under memory that is about to be filled, where the system has them.
/// Otherwise page faults take a quarter of the time of a hull with a million vertices.
void advise_huge_pages(void* memory, std::size_t bytes);

inline constexpr std::size_t least_for_huge_pages = std::size_t{4} << 20U;

/// A vector of `size` default values.
template <std::default_initializable T>
std::vector<T> make_buffer(std::size_t size) {
  if (size * sizeof(T) < least_for_huge_pages) return std::vector<T>(size);
  std::vector<T> buffer;
  buffer.reserve(size);
  advise_huge_pages(buffer.data(), size * sizeof(T));
  buffer.resize(size);
  return buffer;
}

}  // namespace vernier::detail
