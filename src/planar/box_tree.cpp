#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include <vernier/number/large_buffer.hpp>
#include <vernier/planar/box_tree.hpp>

#include "planar/spatial_order.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "planar/box_tree.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "planar/boxes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

std::size_t join_leaf_with(const BoxTree& tree, std::uint32_t number, const BoxTree& other,
                           std::vector<IndexPair>& pairs) {
  const BoxTree::Node& leaf = tree.node(number);
  const bool is_same = &tree == &other;
  std::size_t tests = 0;
  // All 64 tests cost less than the branches that would skip some.
  const auto join = [&](const BoxTree::Node& target) HWY_ATTR {
    constexpr std::uint64_t later_items = 0x0080'C0E0'F0F8'FCFE;
    std::uint64_t hits = 0;
    for (std::uint32_t own = 0; own < leaf.count; ++own) {
      hits |= std::uint64_t{children_meeting(target, leaf.box(own))} << (own * BoxTree::fanout);
    }
    tests += 4;
    for (hits &= &target == &leaf ? later_items : ~std::uint64_t{0}; hits != 0; hits &= hits - 1) {
      const auto bit = static_cast<std::uint32_t>(std::countr_zero(hits));
      pairs.push_back({tree.items()[leaf.first + (bit / BoxTree::fanout)],
                       other.items()[target.first + (bit % BoxTree::fanout)]});
    }
  };
  if (other.is_leaf(other.root())) {
    join(other.node(other.root()));
    return tests;
  }

  struct Pending {
    std::uint32_t node;
    /// Each of its children is above 2^shift leaves.
    std::uint32_t shift;
    std::uint32_t first_leaf;
  };
  constexpr std::uint32_t level_bits = std::countr_zero(BoxTree::fanout);
  const auto leaf_bits = static_cast<std::uint32_t>(std::bit_width(other.leaf_count() - 1));
  const Box bounds = leaf.bounds();
  const std::uint32_t least_leaf = is_same ? number : 0;
  std::array<Pending, BoxTree::most_pending> pending;
  pending[0] = {other.root(), (leaf_bits - 1) / level_bits * level_bits, 0};
  for (std::size_t count = 1; count > 0; ++tests) {
    const Pending next = pending[--count];
    const BoxTree::Node& parent = other.node(next.node);
    const std::uint32_t passed = (least_leaf - std::min(least_leaf, next.first_leaf)) >> next.shift;
    for (auto hits = children_meeting(parent, bounds) >> passed << passed; hits != 0;
         hits &= hits - 1) {
      const auto child = static_cast<std::uint32_t>(std::countr_zero(hits));
      if (next.shift == 0) {
        join(other.node(parent.first + child));
      } else {
        pending[count++] = {parent.first + child, next.shift - level_bits,
                            next.first_leaf + (child << next.shift)};
      }
    }
  }
  return tests;
}

void items_along_in(const BoxTree& tree, const Segment<double>& segment, double reach,
                    std::vector<std::uint32_t>& found) {
  const Tag d;
  const Box box = box_of(segment);
  const auto [start, end] = segment.a.x < segment.b.x ? segment : reversed(segment);
  const double run = end.x - start.x;
  const double rise = end.y - start.y;
  const double limit = (reach * (run + std::fabs(rise))) + (0x1p-49 * run * std::fabs(rise));
  const auto height = [&](const double& x, const double& y) HWY_ATTR {
    return hn::Sub(hn::Mul(hn::Set(d, run), hn::Sub(hn::LoadU(d, &y), hn::Set(d, start.y))),
                   hn::Mul(hn::Set(d, rise), hn::Sub(hn::LoadU(d, &x), hn::Set(d, start.x))));
  };
  std::array<std::uint32_t, BoxTree::most_pending> pending;
  pending[0] = tree.root();
  for (std::size_t count = 1; count > 0;) {
    const std::uint32_t number = pending[--count];
    const BoxTree::Node& node = tree.node(number);
    const auto& x_of_highest = rise < 0 ? node.max_x : node.min_x;
    const auto& x_of_lowest = rise < 0 ? node.min_x : node.max_x;
    std::uint64_t hits = children_meeting(node, box);
    for (std::size_t i = 0; i < BoxTree::fanout; i += hn::Lanes(d)) {
      const auto below = hn::Lt(height(x_of_highest[i], node.max_y[i]), hn::Set(d, -limit));
      const auto above = hn::Gt(height(x_of_lowest[i], node.min_y[i]), hn::Set(d, limit));
      hits &= ~(mask_bits(hn::Or(below, above)) << i);
    }
    for (; hits != 0; hits &= hits - 1) {
      const std::uint32_t child = node.first + static_cast<std::uint32_t>(std::countr_zero(hits));
      if (tree.is_leaf(number)) {
        found.push_back(tree.items()[child]);
      } else {
        pending[count++] = child;
      }
    }
  }
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(join_leaf_with);
HWY_EXPORT(items_along_in);

Box BoxTree::Node::bounds() const {
  Box all;
  for (std::size_t child = 0; child < fanout; ++child) all = united(all, box(child));
  return all;
}

BoxTree::BoxTree(std::span<const Box> boxes, Order order) {
  if (boxes.size() > std::numeric_limits<std::uint32_t>::max()) fail("there are too many boxes");
  if (order == Order::spatial) {
    items_ = spatial_order(boxes);
  } else {
    items_.resize(boxes.size());
    std::iota(items_.begin(), items_.end(), 0U);
  }
  nodes_.reserve((size() / (fanout - 1)) + 11);
  if (nodes_.capacity() * sizeof(Node) >= least_for_huge_pages) {
    advise_huge_pages(nodes_.data(), nodes_.capacity() * sizeof(Node));
  }
  const auto add_level = [&](std::size_t first, std::size_t end, const auto& box_of_child) {
    for (; first < end; first += fanout) {
      Node& parent = nodes_.emplace_back();
      parent.first = static_cast<std::uint32_t>(first);
      parent.count = static_cast<std::uint32_t>(std::min<std::size_t>(fanout, end - first));
      for (std::size_t child = 0; child < fanout; ++child) {
        const Box box = child < parent.count ? box_of_child(first + child) : Box{};
        parent.min_x[child] = box.min_x;
        parent.min_y[child] = box.min_y;
        parent.max_x[child] = box.max_x;
        parent.max_y[child] = box.max_y;
      }
    }
  };
  add_level(0, size(), [&](std::size_t position) { return boxes[items_[position]]; });
  for (std::size_t first = 0; nodes_.size() - first > 1;) {
    const std::size_t end = nodes_.size();
    add_level(first, end, [&](std::size_t number) { return nodes_[number].bounds(); });
    first = end;
  }
}

std::size_t BoxTree::join_leaf(std::uint32_t leaf, const BoxTree& other,
                               std::vector<IndexPair>& pairs) const {
  return other.empty() ? 0 : HWY_DYNAMIC_DISPATCH(join_leaf_with)(*this, leaf, other, pairs);
}

void BoxTree::items_along(const Segment<double>& segment, double reach,
                          std::vector<std::uint32_t>& found) const {
  if (!empty()) HWY_DYNAMIC_DISPATCH(items_along_in)(*this, segment, reach, found);
}

}  // namespace vernier::detail
#endif
