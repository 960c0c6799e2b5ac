#include <vernier/planar/ray_tree.hpp>

#include "planar/spatial_order.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "planar/ray_tree.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// The children that hold the point in the low byte, and those to its right in the next.
std::uint32_t children_on_ray(const BoxTree::Node& node, double x, double y) {
  const Tag d;
  std::uint64_t missed = 0;
  std::uint64_t right = 0;
  for (std::size_t i = 0; i < BoxTree::fanout; i += hn::Lanes(d)) {
    const auto off_level = hn::Or(hn::Gt(hn::LoadU(d, &node.min_y[i]), hn::Set(d, y)),
                                  hn::Lt(hn::LoadU(d, &node.max_y[i]), hn::Set(d, y)));
    missed |= mask_bits(hn::Or(off_level, hn::Lt(hn::LoadU(d, &node.max_x[i]), hn::Set(d, x))))
              << i;
    right |= mask_bits(hn::Gt(hn::LoadU(d, &node.min_x[i]), hn::Set(d, x))) << i;
  }
  const std::uint64_t met = ~missed & ((1U << node.count) - 1);
  return static_cast<std::uint32_t>((met & ~right) | (met & right) << 8U);
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(children_on_ray);

RayTree::RayTree(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
                 double reach) {
  std::vector<Box> boxes;
  boxes.reserve(blocks.size());
  std::vector<Box> ring_boxes;
  std::vector<std::size_t> ring_starts;
  for (const EdgeBlock& block : blocks) {
    if (block.first == block.anchor) {
      ring_starts.push_back(boxes.size());
      ring_boxes.emplace_back();
    }
    boxes.push_back(grown(box_of(points, block), reach));
    ring_boxes.back() = united(ring_boxes.back(), boxes.back());
  }
  ring_starts.push_back(blocks.size());
  if (ring_boxes.size() <= BoxTree::fanout) {
    blocks_.assign_range(blocks);
  } else {
    std::vector<Box> ordered;
    for (const std::uint32_t ring : spatial_order(ring_boxes)) {
      for (std::size_t i = ring_starts[ring]; i < ring_starts[ring + 1]; ++i) {
        blocks_.push_back(blocks[i]);
        ordered.push_back(boxes[i]);
      }
    }
    boxes.swap(ordered);
  }
  tree_ = BoxTree(boxes, BoxTree::Order::as_given);
}

ChildrenOnRay classify_children(const BoxTree::Node& node, Point<double> p) {
  const std::uint32_t bits = HWY_DYNAMIC_DISPATCH(children_on_ray)(node, p.x, p.y);
  return {bits & 255U, bits >> 8U};
}

bool RayTree::is_crowded(std::span<const Point<double>> points) const {
  constexpr std::size_t most_entered = 32;
  const std::size_t samples = std::min<std::size_t>(blocks_.size() / most_entered, 61);
  const auto ignore = [](const EdgeBlock&) {};
  std::size_t entered = 0;
  for (std::size_t i = 0; i < samples && entered <= most_entered * samples; ++i) {
    const EdgeBlock& block = blocks_[((2 * i) + 1) * blocks_.size() / (2 * samples)];
    const std::size_t edge = block.first + (i % block.count);
    const Point<double> a = points[edge];
    const Point<double> b = points[edge + 1];
    entered += cast({(a.x / 2) + (b.x / 2), (a.y / 2) + (b.y / 2)}, ignore, ignore);
  }
  return entered > most_entered * samples;
}

}  // namespace vernier::detail
#endif
