#include <vernier/number/random.hpp>

#include <cmath>

namespace vernier {

std::uint64_t Random::bits() {
  state_ += 0x9e3779b97f4a7c15;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

std::uint64_t Random::below(std::uint64_t bound) { return bits() % bound; }

double Random::unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

int Random::between(int least, int most) {
  return least + static_cast<int>(below(static_cast<std::uint64_t>(most - least) + 1));
}

double Random::real() {
  return static_cast<double>(static_cast<std::int64_t>(bits()) >> 10) * 0x1p-53;
}

double Random::of_size(int least, int most) {
  const double significand = 1 + (static_cast<double>(bits() >> 12U) * 0x1p-52);
  const double size = std::ldexp(significand, between(least, most));
  return below(2) == 0 ? size : -size;
}

}  // namespace vernier
