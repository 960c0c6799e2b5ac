#include <bit>
#include <cstdint>

#include "peers/hull.hpp"

namespace vernier::bench {

Entrant one_read(const PointSets& sets) {
  // One load fetches a whole cache line, so this is bound by memory alone.
  constexpr std::size_t points_per_line = 64 / sizeof(Xy);
  const auto run = [inputs = std::make_shared<const PointSets>(sets)] {
    std::uint64_t bits = 0;
    for (const PointSet& points : *inputs) {
      for (std::size_t i = 0; i < points.size(); i += points_per_line) {
        bits ^= std::bit_cast<std::uint64_t>(points[i].x);
      }
    }
    benchmark::DoNotOptimize(bits);
  };
  return {"one read", "", sets.size(), run, nullptr};
}

}  // namespace vernier::bench
