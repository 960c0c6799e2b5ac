#include "support/families.hpp"

namespace support {

WholePoints random_whole_points(std::uint64_t seed, std::size_t count, int size) {
  Random random(seed);
  WholePoints points(count);
  for (auto& p : points) p = {random.between(-size, size), random.between(-size, size)};
  return points;
}

WholePoints grid_subset(unsigned mask) {
  WholePoints points;
  for (unsigned cell = 0; cell < 16; ++cell) {
    if (((mask >> cell) & 1U) != 0) points.push_back({cell % 4, cell / 4});
  }
  return points;
}

DoublePoints decimal_collinear(std::uint64_t seed, std::size_t count) {
  return vernier::generate<vernier::Point<double>>(vernier::Family::decimal_collinear, count, seed);
}

DoublePoints map_offsets(std::uint64_t seed, std::size_t count) {
  return vernier::generate<vernier::Point<double>>(vernier::Family::map_offsets, count, seed);
}

DoublePoints nearly_collinear(std::uint64_t seed, std::size_t count) {
  return vernier::generate<vernier::Point<double>>(vernier::Family::nearly_collinear, count, seed);
}

DoublePoints mixed_magnitudes(std::uint64_t seed, std::size_t count) {
  return vernier::generate<vernier::Point<double>>(vernier::Family::mixed_magnitudes, count, seed);
}

DoublePoints scaled_grid(std::uint64_t seed, std::size_t count, int exponent) {
  Random random(seed);
  DoublePoints points(count);
  for (auto& p : points) p = {near_grid(random, exponent), near_grid(random, exponent)};
  return points;
}

std::vector<Family> hard_families(std::uint64_t seed, std::size_t count) {
  std::vector<Family> families{{"decimal collinear", decimal_collinear(seed, count)},
                               {"map offsets", map_offsets(seed, count)},
                               {"nearly collinear", nearly_collinear(seed, count)},
                               {"mixed magnitudes", mixed_magnitudes(seed, count)}};
  for (const int exponent : {-1074, -1025, -538, -452, 0, 508, 1020}) {
    families.push_back(
        {"grid of 2^" + std::to_string(exponent), scaled_grid(seed, count, exponent)});
  }
  return families;
}

}  // namespace support
