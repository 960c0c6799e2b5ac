#include "planar/gap_bounds.hpp"

namespace vernier::detail {
namespace {

/// The principal axis of the edges, or of the steps between loose points. Squaring each as a
/// complex number makes opposite ones agree.
Bearing usual_bearing(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
                      const Box& bounds) {
  const double scale = 1 / ((bounds.max_x - bounds.min_x) + (bounds.max_y - bounds.min_y));
  Point<double> sum;
  const auto add = [&](Point<double> from, Point<double> to) {
    const double x = (to.x - from.x) * scale;
    const double y = (to.y - from.y) * scale;
    sum = {sum.x + ((x * x) - (y * y)), sum.y + (2 * x * y)};
  };
  for (const EdgeBlock& block : blocks) {
    if (block.count == 0) add(points[blocks[0].first], points[block.first]);
    for (std::size_t i = block.first; i < block.first + block.count; ++i) {
      add(points[i], points[i + 1]);
    }
  }
  const Bearing twice = Bearing::of(sum.x, sum.y);
  return twice.x >= 0 ? Bearing::of(1 + twice.x, twice.y) : Bearing::of(twice.y, 1 - twice.x);
}

}  // namespace

TurnedBox::TurnedBox(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
                     const Box& bounds)
    : axis_(usual_bearing(points, blocks, bounds)) {
  const Point<double> origin = points[blocks[0].first];
  Box turned;
  for (const EdgeBlock& block : blocks) {
    for (const auto [x, y] : points.subspan(block.first, block.count + 1)) {
      const Point place{axis_.along(x - origin.x, y - origin.y),
                        axis_.across(x - origin.x, y - origin.y)};
      turned = united(turned, box_of(place));
    }
  }
  half_length_ = (turned.max_x - turned.min_x) / 2;
  half_width_ = (turned.max_y - turned.min_y) / 2;
  const double along = turned.min_x + half_length_;
  const double across = turned.min_y + half_width_;
  centre_ = {origin.x + ((along * axis_.x) - (across * axis_.y)),
             origin.y + ((along * axis_.y) + (across * axis_.x))};
}

/// The widest gap between their shadows: on the line of centres, and across each.
double TurnedBox::gap(const TurnedBox& other) const {
  const double dx = other.centre_.x - centre_.x;
  const double dy = other.centre_.y - centre_.y;
  const auto gap_along = [&](double x, double y) {
    return std::abs((dx * x) + (dy * y)) - reach_along(x, y) - other.reach_along(x, y);
  };
  const Bearing between = Bearing::of(dx, dy);
  return std::max({gap_along(between.x, between.y), gap_along(-axis_.y, axis_.x),
                   gap_along(-other.axis_.y, other.axis_.x)});
}

}  // namespace vernier::detail
