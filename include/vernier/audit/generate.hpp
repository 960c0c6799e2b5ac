// Seeded families of points, for users who stress their own code and for our tests and benchmarks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <vernier/number/random.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {

/// Below, s is uniform in [0, 1) and t in [0, 2 pi). Every coordinate is finite.
enum class Family : std::uint8_t {
  square,        ///< Uniform in the unit square.
  disk,          ///< Uniform in the unit disk.
  gauss,         ///< Standard normal in x and y.
  grid,          ///< (500000, 4000000) plus 0.1 times whole numbers below 1000.
  circle,        ///< (cos t, sin t): nearly every point is on the hull.
  line,          ///< (0.1 + 0.7s, 0.3 + 0.9s): collinear but for rounding.
  sorted,        ///< The unit square, by rising x.
  clustered,     ///< 20 normal clusters of deviation 0.01, centred in the unit square.
  thin,          ///< A rectangle of 1 by 1e-6, its long side along (0.8, 0.6).
  heavy_tailed,  ///< Standard Cauchy in x and y.
  equal,         ///< One point, repeated.
  wavy_ring,     ///< In order, a ring of radius 0.35 + 0.08 sin 17t + 0.02 sin 301t at (0.5, 0.5).
  decimal_collinear,  ///< On one line as decimals, but not as the doubles nearest to those.
  map_offsets,        ///< A few millimetres apart, at the size of projected map coordinates.
  nearly_collinear,   ///< Within two ulps of one line.
  mixed_magnitudes,   ///< Each coordinate has its own size, from 5e-324 to the largest double.
  tiny,               ///< `near_grid` at 2^-538, where products underflow.
  huge,               ///< `near_grid` at 2^508, where products overflow.
};

/// The double that is so many steps above `value`, or below it. It stops at the largest one.
double nudged(double value, int steps);

/// A multiple of 2^exponent from -15 to 15, at times moved by an ulp. The exponent is from -1074 to
/// 1020.
double near_grid(Random& random, int exponent);

/// Every family, in the order of its declaration.
std::vector<Family> all_families();
/// The enumerator's own spelling.
std::string_view name(Family family);
/// The inverse of `name`.
std::optional<Family> family_named(std::string_view text);

/// The points of a family one at a time, in constant memory. They are the same doubles on every
/// platform, except that `gauss`, `clustered`, `circle` and `wavy_ring` round as the C library's
/// log, sin and cos do.
class PointGenerator {
 public:
  /// `count` sets the spacing of `sorted` and `wavy_ring`; the other families ignore it.
  PointGenerator(Family family, std::size_t count, std::uint64_t seed);

  /// The next point, as x and y.
  std::array<double, 2> next();

 private:
  std::array<double, 2> draw_point();

  Family family_;
  double count_;
  std::uint64_t seed_;
  std::size_t index_ = 0;
  Random random_;
};

/// `count` points of a family.
template <class P = Point<double>>
  requires requires(double coordinate) { P{coordinate, coordinate}; }
std::vector<P> generate(Family family, std::size_t count, std::uint64_t seed = 1) {
  PointGenerator generator(family, count, seed);
  std::vector<P> points;
  points.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto [x, y] = generator.next();
    points.push_back(P{x, y});
  }
  return points;
}

}  // namespace vernier
