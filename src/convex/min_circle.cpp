// The parts of the search for the smallest circle that cannot change its result, but make it fast.

#include <vernier/convex/min_circle.hpp>

#include <cmath>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include <vernier/number/random.hpp>

#include "convex/sieve.hpp"

namespace vernier::detail {
namespace {

constexpr std::uint64_t seed = 1991;
constexpr std::size_t least_worth_sampling = 64;
constexpr int most_pivots = 16;
constexpr std::size_t least_for_rim = 4096;
constexpr std::size_t least_for_two_samples = std::size_t{1} << 18;
/// How many points of the sample stay outside the core.
constexpr std::size_t sampled_on_rim = 14;

using Vector = Point<double>;

Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
double norm(Vector a) { return (a.x * a.x) + (a.y * a.y); }

/// The centre is relative to the first point of the support, which keeps its digits.
struct RoughCircle {
  std::array<std::size_t, 3> support{};
  Vector centre;
  double squared_radius = 0;
};

/// The smallest circle through a new point that holds an old support: of the six on one or two of
/// its points, that whose centre is least far from any.
RoughCircle pivot(std::span<const Vector> points, const std::array<std::size_t, 3>& old,
                  std::size_t added) {
  const std::array to{points[old[0]] - points[added], points[old[1]] - points[added],
                      points[old[2]] - points[added]};
  std::array<Vector, 6> centres;
  for (std::size_t k = 0; k < 3; ++k) {
    const Vector u = to[k];
    const Vector v = to[(k + 1) % 3];
    const double scale = 0.5 / ((u.x * v.y) - (u.y * v.x));
    centres[k] = {u.x / 2, u.y / 2};
    centres[k + 3] = {((v.y * norm(u)) - (u.y * norm(v))) * scale,
                      ((u.x * norm(v)) - (v.x * norm(u))) * scale};
  }
  std::size_t best = 0;
  double least = HUGE_VAL;
  for (std::size_t k = 0; k < 6; ++k) {
    const Vector centre = centres[k];
    const double reach =
        std::max(std::max(norm(to[0] - centre), norm(to[1] - centre)), norm(to[2] - centre));
    best = reach < least ? k : best;
    least = std::min(least, reach);
  }
  return {{added, old[best % 3], old[(best + (best / 3)) % 3]}, centres[best], least};
}

/// Elzinga and Hearn's method: take in the farthest point until none is outside.
RoughCircle rough_circle(std::span<const Vector> points) {
  const bool is_large = points.size() > 64;
  RoughCircle circle;
  for (int round = 0; round < most_pivots; ++round) {
    const Vector origin = points[circle.support[0]];
    std::size_t farthest = 0;
    double greatest = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double distance = norm(points[i] - origin - circle.centre);
      if (is_large && distance <= greatest) [[likely]]
        continue;
      farthest = distance > greatest ? i : farthest;
      greatest = std::max(greatest, distance);
    }
    if (!(greatest > circle.squared_radius * (1 + 0x1p-48))) break;
    circle = pivot(points, circle.support, farthest);
  }
  return circle;
}

/// About 4 sqrt(count) points, in short runs from anywhere.
std::vector<Vector> random_sample(const PointSource& source, std::size_t count) {
  constexpr std::size_t run = 4;
  const auto runs = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
  std::vector<Vector> sample(runs * run);
  std::array<double, 2 * run> buffer{};
  Random random(seed);
  for (std::size_t i = 0; i < runs; ++i) {
    const double* xy = source.read(random.below(source.size - run + 1), buffer);
    for (std::size_t j = 0; j < run; ++j) sample[(i * run) + j] = {xy[2 * j], xy[(2 * j) + 1]};
  }
  return sample;
}

/// A disk about the centre of a sample's circle that holds all but a few of the sample.
std::optional<Disk<double>> core_of(std::span<const Vector> sample) {
  if (sample.size() < 2 * sampled_on_rim) return std::nullopt;
  const RoughCircle circle = rough_circle(sample);
  const Vector origin = sample[circle.support[0]];
  const Vector centre{origin.x + circle.centre.x, origin.y + circle.centre.y};
  std::vector<double> squares;
  squares.reserve(sample.size());
  for (const Vector point : sample) {
    squares.push_back(norm(point - centre));
    if (!std::isfinite(squares.back())) return std::nullopt;
  }
  std::partial_sort(squares.begin(), squares.begin() + sampled_on_rim, squares.end(),
                    std::greater{});
  const double radius = std::sqrt(squares[sampled_on_rim - 1]);
  const double offset = std::fabs(centre.x) + std::fabs(centre.y);
  if (radius < (0x1p-40 * offset) + 0x1p-400 ||
      !(radius * radius < circle.squared_radius * (1 - 0x1p-30))) {
    return std::nullopt;
  }
  return Disk<double>{centre, radius};
}

/// Reads so many points from the start of each block, and keeps `item(index, point)` for those that
/// are not in the disk. Nothing, if that is over a quarter of them.
template <std::invocable<std::size_t, Vector> Item>
auto outside(const Disk<double>& disk, const PointSource& source, std::size_t per_block,
             const Item& item) {
  const double scale = 1 / disk.radius;
  const Core core{.is_round = true,
                  .x_scale = scale,
                  .x_shift = -disk.centre.x * scale,
                  .y_scale = scale,
                  .y_shift = -disk.centre.y * scale};
  std::vector<std::invoke_result_t<Item, std::size_t, Vector>> kept;
  std::array<double, 2 * sieve_block> buffer;            // NOLINT(*-member-init)
  std::array<std::uint32_t, sieve_block + 4> positions;  // NOLINT(*-member-init)
  const std::size_t most = source.size / (sieve_block / per_block) / 4;
  for (std::size_t first = 0; first < source.size && kept.size() <= most; first += sieve_block) {
    const std::size_t count = std::min(per_block, source.size - first);
    const double* xy = source.read(first, std::span(buffer).first(2 * count));
    const std::size_t left = sieve(xy, count, &core, nullptr, positions.data());
    for (const std::size_t i : std::span(positions).first(left)) {
      kept.push_back(item(first + i, Vector{xy[2 * i], xy[(2 * i) + 1]}));
    }
  }
  if (kept.size() > most) kept.clear();
  return kept;
}

/// Each point on the rim costs as much as a hundred in the core. So for a large source, a rough
/// core first picks the outermost of a much larger sample.
std::optional<Disk<double>> core_of(const PointSource& source) {
  constexpr std::size_t thinning = 16;
  if (source.size < least_for_two_samples) return core_of(random_sample(source, source.size));
  const std::optional<Disk<double>> rough = core_of(random_sample(source, source.size / thinning));
  if (!rough) return rough;
  const auto point = [](std::size_t, Vector p) { return p; };
  return core_of(outside(*rough, source, sieve_block / thinning, point)).value_or(*rough);
}

}  // namespace

Support guess_support(std::span<const Vector> points) {
  const RoughCircle circle = rough_circle(points);
  return {circle.support, circle.support[1] == circle.support[2] ? 2U : 3U};
}

std::optional<Rim> find_rim(const PointSource& source) {
  const std::optional<Disk<double>> disk =
      source.size < least_for_rim ? std::nullopt : core_of(source);
  if (!disk) return std::nullopt;
  Rim rim{outside(*disk, source, sieve_block, [](std::size_t i, Vector) { return i; }), *disk};
  if (rim.indices.empty()) return std::nullopt;
  return rim;
}

bool Rim::core_is_inside(Point<double> centre, double radius) const {
  // The sieve, approximated coordinates and this test each err by a few roundings of these sizes,
  // and the margin is 256.
  const double margin = 0x1p-45 * (std::fabs(core.centre.x) + std::fabs(core.centre.y) + radius);
  const Vector shift = centre - core.centre;
  return std::hypot(shift.x, shift.y) + core.radius + margin < radius;
}

void add_sample(std::vector<std::size_t>& positions, std::size_t count) {
  if (count < least_worth_sampling) return;
  Random random(seed);
  const auto size = static_cast<std::size_t>(3 * std::sqrt(static_cast<double>(count)));
  for (std::size_t i = 0; i < size; ++i) positions.push_back(random.below(count));
}

void shuffle(std::span<std::size_t> positions) {
  Random random(seed);
  for (std::size_t size = positions.size(); size > 1; --size) {
    std::swap(positions[size - 1], positions[random.below(size)]);
  }
}

}  // namespace vernier::detail
