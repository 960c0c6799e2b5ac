#include "planar/block_gaps.hpp"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "planar/block_gaps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// One coordinate of the points from `first` on, and of the last in the lanes beyond it.
HWY_INLINE Doubles coordinates_from(std::span<const Point<double>> line, std::size_t first,
                                    double Point<double>::* axis) {
  std::array<double, hn::MaxLanes(Tag())> values;
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = line[std::min(first + i, line.size() - 1)].*axis;
  }
  return hn::LoadU(Tag(), values.data());
}

/// Uses no fused operation, so that every instruction set searches alike.
void gaps_in_lanes(std::span<const Point<double>> vertices, std::span<const Point<double>> line,
                   double scale, BlockGaps& gaps) {
  const Tag d;
  const Doubles one = hn::Set(d, 1);
  const Doubles scales = hn::Set(d, scale);
  Doubles least = hn::Set(d, HUGE_VAL);
  for (std::size_t i = 0; i == 0 || i + 1 < line.size(); i += hn::Lanes(d)) {
    const Doubles ax = coordinates_from(line, i, &Point<double>::x) * scales;
    const Doubles ay = coordinates_from(line, i, &Point<double>::y) * scales;
    const Doubles dx = (coordinates_from(line, i + 1, &Point<double>::x) * scales) - ax;
    const Doubles dy = (coordinates_from(line, i + 1, &Point<double>::y) * scales) - ay;
    // The tiny term only tells on an edge that is far shorter than the rounding of its ends.
    const Doubles inverse = one / ((dx * dx) + (dy * dy) + hn::Set(d, 0x1p-400));
    for (std::size_t j = 0; j < vertices.size(); ++j) {
      const Doubles x = hn::Set(d, vertices[j].x * scale) - ax;
      const Doubles y = hn::Set(d, vertices[j].y * scale) - ay;
      const Doubles part = hn::Min(hn::Max(((x * dx) + (y * dy)) * inverse, hn::Zero(d)), one);
      const Doubles off_x = x - (part * dx);
      const Doubles off_y = y - (part * dy);
      const Doubles squares = (off_x * off_x) + (off_y * off_y);
      hn::StoreU(squares, d, &gaps.squares[j][i]);
      least = hn::Min(squares, least);
    }
  }
  gaps.least = hn::GetLane(hn::MinOfLanes(d, least));
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(gaps_in_lanes);

void measure_gaps(std::span<const Point<double>> vertices, std::span<const Point<double>> line,
                  double scale, BlockGaps& gaps) {
  HWY_DYNAMIC_DISPATCH(gaps_in_lanes)(vertices, line, scale, gaps);
}

}  // namespace vernier::detail
#endif
