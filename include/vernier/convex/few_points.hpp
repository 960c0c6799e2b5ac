#pragma once

// For a handful of points, mispredicted branches are the whole cost of sorting and of the chain.
// Comparing all pairs in vector registers has none, and seldom leaves the chain any work.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace vernier::detail {

inline constexpr std::size_t most_few_points = 32;

/// Indices in the order of a Tour.
struct Itinerary {
  std::array<std::uint8_t, most_few_points> index_at_rank;
  /// Bit r is set if the point of rank r is visited on the way out, and bit 63 - r on the way back.
  std::uint64_t stops;
  std::size_t size;
  std::size_t turning;
  /// Whether every stop is provably a corner. Then the closing one is left out.
  bool is_hull;

  /// Removes the next stop, and returns its index.
  std::size_t take_next() {
    const auto bit = static_cast<std::size_t>(std::countr_zero(stops));
    stops &= stops - 1;
    return index_at_rank[std::min(bit, 63 - bit)];
  }
};

/// Sorts 1 to `most_few_points` points, given as x, y, x, y..., and lists each on the way out or
/// back unless it is provably not on that half of the boundary. Returns false, and leaves them to
/// the general method, if a coordinate is not finite or is near overflow.
bool plan_few_points(const double* points, std::size_t count, Itinerary& itinerary);

}  // namespace vernier::detail
