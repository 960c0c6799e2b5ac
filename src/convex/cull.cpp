// Each round takes the hull of a sample and keeps what is not provably inside it. The survivors
// lie near the boundary, so the next round's sample gives a tighter hull.

#include <vernier/convex/cull.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include <vernier/convex/hull.hpp>

#include "convex/interior.hpp"
#include "convex/octagon.hpp"
#include "convex/sieve.hpp"

namespace vernier::detail {
namespace {

using Points = std::vector<Point<double>>;

/// Below this many points, fitting a core costs more than it saves.
constexpr std::size_t least_for_core = 4096;
constexpr std::size_t least_for_another_round = 1024;
/// From here on a sample is worth a try where the octagon has left most points.
constexpr std::size_t least_for_sample = 512;

/// About n^(2/3) / 2 finite points from all over the source, which balances the sample's hull
/// against the survivors'. They come in short runs, to use whole cache lines.
Points take_sample(const PointSource& source) {
  const double root = std::cbrt(static_cast<double>(source.size));
  const std::size_t run = source.size < least_for_core ? 1 : 8;
  const std::size_t runs = 1 + (static_cast<std::size_t>(root * root / 2) / run);
  const std::size_t spacing = source.size / runs;
  Points sample;
  sample.reserve(runs * run);
  std::array<double, 16> buffer{};
  for (std::size_t i = 0; i < runs; ++i) {
    // The golden ratio's multiples keep the sample from falling in step with a periodic input.
    const std::size_t jitter = (((i * 40503) & 0xFFFFU) * (spacing - run)) >> 16U;
    const double* xy = source.read((i * spacing) + jitter, std::span(buffer).first(2 * run));
    for (std::size_t j = 0; j < run; ++j) {
      const Point<double> point{xy[2 * j], xy[(2 * j) + 1]};
      if (is_finite(point)) sample.push_back(point);
    }
  }
  return sample;
}

/// The slope of the least-squares line, or zero where that overflows.
double trend(std::span<const Point<double>> points) {
  Point<double> sum;
  double xx = 0;
  double xy = 0;
  for (const Point<double>& point : points) {
    const double dx = point.x - points[0].x;
    const double dy = point.y - points[0].y;
    sum = {sum.x + dx, sum.y + dy};
    xx += dx * dx;
    xy += dx * dy;
  }
  const double mean_x = sum.x / static_cast<double>(points.size());
  const double slope = (xy - (mean_x * sum.y)) / (xx - (mean_x * sum.x));
  return std::isfinite(slope) ? slope : 0;
}

/// The fraction of the sample that the regions leave, judged by its first block.
double fraction_left(const Points& sample, const Core* core, const Slabs* slabs) {
  std::array<std::uint32_t, sieve_block + 4> positions;  // NOLINT(*-member-init)
  const std::size_t count = std::min(sample.size(), sieve_block) / (core != nullptr ? 64 : 1) *
                            (core != nullptr ? 64 : 1);
  return static_cast<double>(sieve(&sample[0].x, count, core, slabs, positions.data())) /
         static_cast<double>(count);
}

/// The box or the ellipse, whichever holds more of the sample, if that is most of it.
std::optional<Core> choose_core(const Slabs& slabs, const Points& polygon, const Points& sample) {
  std::optional<Core> best;
  double best_left = 0.6;
  const double slope = trend(sample);
  for (const auto& [is_round, slant] : {std::pair{false, 0.0}, {true, slope}, {false, slope}}) {
    const std::optional<Core> core = fit_core(slabs, polygon, is_round, slant);
    const double left = core ? fraction_left(sample, &*core, nullptr) : 1;
    if (left < best_left) {
      best = core;
      best_left = left;
    }
  }
  return best;
}

/// Calls `visit(first, count, xy)` on the source's points, a block at a time.
void for_each_block(const PointSource& source,
                    const std::invocable<std::size_t, std::size_t, const double*> auto& visit) {
  std::array<double, 2 * sieve_block> buffer;
  for (std::size_t first = 0; first < source.size; first += sieve_block) {
    const std::size_t count = std::min(sieve_block, source.size - first);
    visit(first, count, source.read(first, std::span(buffer).first(2 * count)));
  }
}

struct Survivors {
  Points points;
  std::vector<std::size_t> indices;
};

class Culler {
 public:
  /// `shear` is the one that the source's points went through, whose error the margin must cover.
  explicit Culler(const Shear& shear = {}) : shear_(shear) {}

  /// The hull of every sample so far.
  [[nodiscard]] const Points& polygon() const { return polygon_; }

  std::optional<Survivors> cull(const PointSource& source) {
    std::optional<Survivors> survivors = round(source, true);
    // Each further round must remove a third, so together they cost at most three of the first.
    while (survivors && survivors->points.size() >= least_for_another_round) {
      std::optional<Survivors> fewer = round(point_source(survivors->points), false);
      if (!fewer) break;
      for (std::size_t& index : fewer->indices) index = survivors->indices[index];
      const bool worthwhile = 3 * fewer->indices.size() < 2 * survivors->indices.size();
      survivors = std::move(fewer);
      if (!worthwhile) break;
    }
    return survivors;
  }

 private:
  std::optional<Survivors> round(const PointSource& source, bool is_first) {
    Points sample = take_sample(source);
    const std::size_t sampled = sample.size();
    sample.append_range(polygon_);
    polygon_ = convex_hull(sample).vertices();
    sample.resize(sampled);

    const std::size_t slab_count = std::clamp<std::size_t>(source.size / 48, 8, 1024);
    const std::optional<Slabs> slabs = Slabs::inside(polygon_, slab_count, shear_);
    if (!slabs || sample.empty() || fraction_left(sample, nullptr, &*slabs) > 0.85) {
      return std::nullopt;
    }
    const std::optional<Core> core = is_first && source.size >= least_for_core
                                         ? choose_core(*slabs, polygon_, sample)
                                         : std::nullopt;
    Survivors survivors;
    survivors.points.reserve(4 * sampled);
    survivors.indices.reserve(4 * sampled);
    std::array<std::uint32_t, sieve_block + 4> positions;
    for_each_block(source, [&](std::size_t first, std::size_t count, const double* xy) {
      const std::size_t left = sieve(xy, count, core ? &*core : nullptr, &*slabs, positions.data());
      for (const std::size_t position : std::span(positions).first(left)) {
        survivors.points.push_back({xy[2 * position], xy[(2 * position) + 1]});
        survivors.indices.push_back(first + position);
      }
    });
    return survivors;
  }

  Shear shear_;
  Points polygon_;
};

/// Points that are collinear but for rounding have no room for a margin. Sheared along their line
/// in double-double arithmetic, they do. `polygon` is the hull of a sample.
std::optional<Survivors> cull_sliver(const PointSource& source, const Points& polygon) {
  if (polygon.size() < 3) return std::nullopt;
  const auto [left, right] = std::ranges::minmax(polygon, {}, &Point<double>::x);
  const auto [bottom, top] = std::ranges::minmax(polygon, {}, &Point<double>::y);
  const bool steep = top.y - bottom.y > right.x - left.x;
  const Point<double> from = steep ? Point{bottom.y, bottom.x} : left;
  const Point<double> to = steep ? Point{top.y, top.x} : right;
  const double slope = (to.y - from.y) / (to.x - from.x);
  const Shear shear{steep, slope, from.y - (slope * from.x)};

  const auto read = [&](std::size_t first, std::span<double> buffer) -> const double* {
    apply_shear(source.read(first, buffer), buffer.size() / 2, shear, buffer.data());
    return buffer.data();
  };
  return Culler(shear).cull({source.size, [] { return false; }, read});
}

/// Where a sample is all one point, drops that point's repeats.
std::vector<std::size_t> cull_repeats(const PointSource& source, Point<double> repeated) {
  std::vector<std::size_t> indices;
  bool seen = false;
  for_each_block(source, [&](std::size_t first, std::size_t count, const double* xy) {
    for (std::size_t i = 0; i < count; ++i) {
      const bool is_repeat = Point{xy[2 * i], xy[(2 * i) + 1]} == repeated;
      if (!is_repeat || !std::exchange(seen, true)) indices.push_back(first + i);
    }
  });
  return indices;
}

}  // namespace

Candidates hull_candidates(const PointSource& source) {
  if (source.size <= most_for_octagon) {
    std::array<double, 2 * most_for_octagon> buffer;
    auto outside =
        outside_octagon(source.read(0, std::span(buffer).first(2 * source.size)), source.size);
    if (source.size < least_for_sample || (outside && 2 * outside->size() < source.size))
      return outside;
  }
  Culler culler;
  std::optional<Survivors> survivors = culler.cull(source);
  const bool few_corners = culler.polygon().size() <= 64;
  if (!survivors && few_corners && source.is_exact()) {
    if (culler.polygon().size() == 1) return cull_repeats(source, culler.polygon()[0]);
    survivors = cull_sliver(source, culler.polygon());
  }
  if (!survivors) return std::nullopt;
  return std::move(survivors->indices);
}

}  // namespace vernier::detail
