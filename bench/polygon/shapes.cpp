#include "polygon/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "harness/inputs.hpp"

namespace vernier::bench {
namespace {

PointSets many_rings(std::size_t size, const std::function<PointSet(Random&)>& make) {
  Random random(size);
  PointSets rings(std::max<std::size_t>(1, 200'000 / size));
  for (PointSet& ring : rings) {
    ring = make(random);
    if (random.below(2) == 0) std::ranges::reverse(ring);
    std::ranges::rotate(ring, ring.begin() + static_cast<std::ptrdiff_t>(random.below(size)));
  }
  return rings;
}

}  // namespace

PointSets round_rings(std::size_t size, double roughness) {
  return many_rings(size, [&](Random& random) {
    PointSet ring;
    for (std::size_t i = 0; i < size; ++i) {
      const double turn =
          (static_cast<double>(i) + (0.8 * random.unit())) / static_cast<double>(size);
      const double radius = 1 + (roughness * ((2 * random.unit()) - 1));
      ring.push_back({radius * std::cos(2 * std::numbers::pi * turn),
                      radius * std::sin(2 * std::numbers::pi * turn)});
    }
    return ring;
  });
}

PointSets grid_rings(std::size_t size) {
  return many_rings(size, [&](Random& random) {
    const std::size_t width = 1 + random.below((size / 2) - 1);
    PointSet ring(size);
    for (std::size_t i = 0; i < size / 2; ++i) {
      const auto at = [](std::size_t x, std::size_t y) {
        return Xy{500'000 + (0.1 * static_cast<double>(x)),
                  4'000'000 + (0.1 * static_cast<double>(y))};
      };
      const std::size_t x = std::min(i, width);
      ring[i] = at(x, i - x);
      ring[i + (size / 2)] = at(width - x, (size / 2) - width - (i - x));
    }
    return ring;
  });
}

PointSets first_rings(const PointSets& sets) {
  PointSets rings;
  for (const PointSet& set : sets) {
    const auto closing = std::find(set.begin() + 1, set.end(), set.front());
    if (closing != set.end() && closing - set.begin() >= 3)
      rings.emplace_back(set.begin(), closing);
  }
  return rings;
}

PointSet queries_for(const PointSets& rings, bool on_edges) {
  Random random(1);
  const auto between = [](double from, double to, double share) {
    return from + (share * (to - from));
  };
  PointSet queries(std::max<std::size_t>(rings.size(), 20));
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const PointSet& ring = rings[i % rings.size()];
    const double share = random.unit();
    if (on_edges) {
      const std::size_t edge = 1 + random.below(ring.size() - 1);
      queries[i] = {between(ring[edge - 1].x, ring[edge].x, share),
                    between(ring[edge - 1].y, ring[edge].y, share)};
    } else {
      const auto [left, right] = std::ranges::minmax(ring, {}, &Xy::x);
      const auto [bottom, top] = std::ranges::minmax(ring, {}, &Xy::y);
      queries[i] = {between(left.x, right.x, share), between(bottom.y, top.y, random.unit())};
    }
  }
  return queries;
}

}  // namespace vernier::bench
