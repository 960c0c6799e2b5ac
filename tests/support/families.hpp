// Seeded inputs on which plain floating point or plain integers go wrong.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include <vernier/audit/generate.hpp>
#include <vernier/number/coordinates.hpp>

namespace support {

using DoublePoints = std::vector<vernier::Point<double>>;
using WholePoints = std::vector<vernier::Point<std::int64_t>>;

using vernier::nudged;
using vernier::Random;

/// Coordinates from -size to size.
WholePoints random_whole_points(std::uint64_t seed, std::size_t count, int size);

/// The points of a 4 by 4 grid that the low 16 bits of `mask` choose.
WholePoints grid_subset(unsigned mask);

/// On one line as decimals, but not as the doubles nearest to those.
DoublePoints decimal_collinear(std::uint64_t seed, std::size_t count);

/// A few millimetres apart, at the size of projected map coordinates.
DoublePoints map_offsets(std::uint64_t seed, std::size_t count);

/// Within a few ulps of one line.
DoublePoints nearly_collinear(std::uint64_t seed, std::size_t count);

/// Small multiples of 2^exponent, some moved by an ulp. The exponent is from -1074 to 1020.
DoublePoints scaled_grid(std::uint64_t seed, std::size_t count, int exponent);

/// Each coordinate has its own size, from 5e-324 to the largest double.
DoublePoints mixed_magnitudes(std::uint64_t seed, std::size_t count);

struct Family {
  std::string name;
  DoublePoints points;
};

/// One of each family of doubles above, and scaled grids from one end of the range to the other.
std::vector<Family> hard_families(std::uint64_t seed, std::size_t count);

/// Coordinates within 2 of the least, the middle or the greatest value of a built-in integer.
template <class T>
std::vector<vernier::Point<T>> integer_ends(std::uint64_t seed, std::size_t count) {
  constexpr T least = std::numeric_limits<T>::min();
  constexpr T most = std::numeric_limits<T>::max();
  constexpr std::array<T, 3> starts{least, (least / 2) + (most / 2), most - 2};
  Random random(seed);
  const auto draw = [&] {
    const T start = starts.at(random.between(0, 2));
    return static_cast<T>(start + static_cast<T>(random.between(0, 2)));
  };
  std::vector<vernier::Point<T>> points(count);
  for (auto& p : points) p = {draw(), draw()};
  return points;
}

}  // namespace support
