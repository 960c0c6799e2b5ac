#pragma once

#include <cstdint>

namespace vernier {

/// Pseudo-random numbers (Steele, Lea and Flood's SplitMix64). Unlike the standard distributions,
/// a seed gives the same sequence on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// 64 uniform bits.
  std::uint64_t bits();
  /// A whole number in [0, bound), for bound > 0; the bias is at most bound / 2^64.
  std::uint64_t below(std::uint64_t bound);
  /// A multiple of 2^-53 in [0, 1).
  double unit();
  /// From `least` to `most`, both included.
  int between(int least, int most);
  /// In [-1, 1), with 53 random bits.
  double real();
  /// Of either sign, with a binary exponent from `least` to `most`.
  double of_size(int least, int most);

 private:
  std::uint64_t state_;
};

}  // namespace vernier
