#include "oracle/rounding.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

namespace oracle {
namespace {

/// IEEE 754 rounds as if infinity were the next power of two.
Number extended(double size) { return std::isinf(size) ? power_of_two(1024) : exact(size); }

/// Whether the number that `raise` takes to `value` rounds to `size`. Neither is negative.
bool rounds_to(double size, const Number& value, Number (*raise)(const Number&)) {
  const bool wins_ties = std::bit_cast<std::uint64_t>(size) % 2 == 0;
  const auto is_on_this_side = [&](double neighbour) {
    if (neighbour == size) return true;
    const Number midpoint = raise((extended(size) + extended(neighbour)) / 2);
    return value == midpoint ? wins_ties : (value < midpoint) == (size < neighbour);
  };
  return is_on_this_side(std::nextafter(size, 0.0)) &&
         is_on_this_side(std::nextafter(size, HUGE_VAL));
}

}  // namespace

bool is_nearest(double candidate, const Number& value) {
  if (std::isnan(candidate) || (candidate != 0 && (candidate < 0) != (value < 0))) return false;
  return rounds_to(std::fabs(candidate), abs(value), [](const Number& x) { return x; });
}

bool is_nearest_root(double candidate, const Number& square) {
  return candidate >= 0 && square >= 0 &&
         rounds_to(std::fabs(candidate), square, [](const Number& x) { return x * x; });
}

}  // namespace oracle
