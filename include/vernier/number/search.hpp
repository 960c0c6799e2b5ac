#pragma once

// Binary search without branches.

#include <concepts>
#include <cstddef>

namespace vernier::detail {

/// `condition ? yes : no` without a branch, which no processor could predict in a merge.
constexpr std::size_t either(bool condition, std::size_t yes, std::size_t no) {
  return no ^ ((yes ^ no) & (0 - static_cast<std::size_t>(condition)));
}

/// The first position in [low, high) that fails a test which holds for a prefix, or else `high`.
/// Unlike the standard search, it may be given a test with a tolerance.
std::size_t first_failing(std::size_t low, std::size_t high,
                          const std::predicate<std::size_t> auto& holds) {
  for (std::size_t count = high - low + 1; count > 1; count -= count / 2) {
    low = either(holds(low + (count / 2) - 1), low + (count / 2), low);
  }
  return low;
}

/// The same for a test so cheap that waiting for its answer is the cost: it asks three at a time.
std::size_t first_failing_by_quarters(std::size_t low, std::size_t high,
                                      const std::predicate<std::size_t> auto& holds) {
  std::size_t count = high - low + 1;
  for (std::size_t quarter = count / 4; quarter > 2; quarter = count / 4) {
    const auto passes = [&](std::size_t k) { return std::size_t{holds(low + (k * quarter) - 1)}; };
    low += quarter * (passes(1) + passes(2) + passes(3));
    count -= 3 * quarter;
  }
  return first_failing(low, low + count - 1, holds);
}

}  // namespace vernier::detail
