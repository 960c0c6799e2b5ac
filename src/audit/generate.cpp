#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

#include <vernier/audit/generate.hpp>
#include <vernier/number/float_environment.hpp>

namespace vernier {
namespace {

using Coordinates = std::array<double, 2>;

constexpr double full_turn = 2 * std::numbers::pi;
constexpr std::uint64_t cluster_count = 20;
constexpr auto family_names = std::to_array<std::string_view>(
    {"square", "disk", "gauss", "grid", "circle", "line", "sorted", "clustered", "thin",
     "heavy_tailed", "equal", "wavy_ring", "decimal_collinear", "map_offsets", "nearly_collinear",
     "mixed_magnitudes", "tiny", "huge"});
static_assert(family_names.size() == static_cast<std::size_t>(Family::huge) + 1);

// A braced list is evaluated from left to right, which fixes the order of the draws.
Coordinates in_square(Random& random) { return {random.unit(), random.unit()}; }

/// Never on the y axis, so callers may divide by x or by the radius.
Coordinates in_disk(Random& random) {
  while (true) {
    const auto [u, v] = in_square(random);
    const double x = 2 * u - 1;
    const double y = 2 * v - 1;
    if (x != 0 && x * x + y * y < 1) return {x, y};
  }
}

/// Marsaglia's polar method.
Coordinates normal_pair(Random& random) {
  const auto [x, y] = in_disk(random);
  const double squared_radius = x * x + y * y;
  const double scale = std::sqrt(-2 * std::log(squared_radius) / squared_radius);
  return {x * scale, y * scale};
}

/// The slope of a uniform direction.
double cauchy(Random& random) {
  const auto [x, y] = in_disk(random);
  return y / x;
}

double tenths(Random& random) { return 0.1 * static_cast<double>(random.below(1000)); }

Coordinates in_cluster(Random& random, std::uint64_t seed) {
  Random cluster(~(seed * cluster_count + random.below(cluster_count)));
  const auto [x, y] = in_square(cluster);
  const auto [dx, dy] = normal_pair(random);
  return {x + 0.01 * dx, y + 0.01 * dy};
}

Coordinates on_wavy_ring(double angle) {
  const double radius = 0.35 + 0.08 * std::sin(17 * angle) + 0.02 * std::sin(301 * angle);
  return {0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)};
}

// The seed alone chooses the line of these two.

Coordinates on_decimal_line(Random& random, std::uint64_t seed) {
  Random line(~seed);
  const int run = line.between(1, 9);
  const int rise = line.between(-9, 9);
  const int intercept = line.between(-99, 99);
  const int step = random.between(-200, 200);
  return {step * run / 10.0, (intercept + (step * rise)) / 10.0};
}

Coordinates near_line(Random& random, std::uint64_t seed) {
  Random line(~seed);
  const double slope = 2 * line.real();
  const double x = 20 * random.real();
  return {x, nudged(line.real() + (slope * x), random.between(-2, 2))};
}

double millimetres_from(double origin, Random& random) {
  return (origin + random.between(-6, 6)) / 1000;
}

double of_any_size(Random& random) {
  constexpr std::array landmarks{0.0, 5e-324, DBL_MIN, 1e-200, 1.0, 1e200, 1e308, DBL_MAX};
  const double any = random.of_size(-1074, 1023);
  return random.below(2) == 0 ? any : std::copysign(landmarks.at(random.below(8)), any);
}

}  // namespace

double nudged(double value, int steps) {
  const DefaultFloatEnvironment environment;
  for (int i = 0; i < std::abs(steps); ++i) {
    value = std::nextafter(value, steps > 0 ? DBL_MAX : -DBL_MAX);
  }
  return value;
}

double near_grid(Random& random, int exponent) {
  const DefaultFloatEnvironment environment;
  const double multiple = std::ldexp(random.between(-15, 15), exponent);
  return nudged(multiple, random.between(-4, 4) / 4);
}

std::vector<Family> all_families() {
  std::vector<Family> families(family_names.size());
  for (std::size_t i = 0; i < families.size(); ++i) families[i] = static_cast<Family>(i);
  return families;
}

std::string_view name(Family family) { return family_names.at(static_cast<std::size_t>(family)); }

std::optional<Family> family_named(std::string_view text) {
  const auto index = std::ranges::find(family_names, text) - family_names.begin();
  if (index == std::ssize(family_names)) return std::nullopt;
  return static_cast<Family>(index);
}

PointGenerator::PointGenerator(Family family, std::size_t count, std::uint64_t seed)
    : family_(family),
      count_(static_cast<double>(std::max<std::size_t>(count, 1))),
      seed_(seed),
      random_(seed) {}

std::array<double, 2> PointGenerator::next() {
  const DefaultFloatEnvironment environment;
  return draw_point();
}

// Out of line, so that no arithmetic can move out of the environment.
[[gnu::noinline]] std::array<double, 2> PointGenerator::draw_point() {
  const auto index = static_cast<double>(index_++);
  switch (family_) {
    case Family::square:
      return in_square(random_);
    case Family::disk:
      return in_disk(random_);
    case Family::gauss:
      return normal_pair(random_);
    case Family::grid:
      return {500000 + tenths(random_), 4000000 + tenths(random_)};
    case Family::circle: {
      const double angle = full_turn * random_.unit();
      return {std::cos(angle), std::sin(angle)};
    }
    case Family::line: {
      const double s = random_.unit();
      return {0.1 + 0.7 * s, 0.3 + 0.9 * s};
    }
    case Family::sorted:
      return {(index + random_.unit()) / count_, random_.unit()};
    case Family::clustered:
      return in_cluster(random_, seed_);
    case Family::thin: {
      const double along = random_.unit();
      const double across = 1e-6 * random_.unit();
      return {0.8 * along - 0.6 * across, 0.6 * along + 0.8 * across};
    }
    case Family::heavy_tailed:
      return {cauchy(random_), cauchy(random_)};
    case Family::wavy_ring:
      return on_wavy_ring(full_turn * index / count_);
    case Family::decimal_collinear:
      return on_decimal_line(random_, seed_);
    case Family::map_offsets:
      return {millimetres_from(385'123'456, random_), millimetres_from(6'672'987'654, random_)};
    case Family::nearly_collinear:
      return near_line(random_, seed_);
    case Family::mixed_magnitudes:
      return {of_any_size(random_), of_any_size(random_)};
    case Family::tiny:
      return {near_grid(random_, -538), near_grid(random_, -538)};
    case Family::huge:
      return {near_grid(random_, 508), near_grid(random_, 508)};
    case Family::equal:
      break;
  }
  Random restarted(seed_);
  return in_square(restarted);
}

}  // namespace vernier
