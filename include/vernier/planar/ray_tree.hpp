#pragma once

// A box tree over rings in their own order. A stretch of a ring that lies wholly to the right of a
// point crosses its ray an odd number of times just if one end is above the point and the other is
// not. So a query enters only the boxes that hold the point, however many edges the ray crosses.

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/edge_blocks.hpp>

namespace vernier::detail {

/// One bit for each child of a node.
struct ChildrenOnRay {
  std::uint32_t holding;
  /// To the right of the point, and level with it.
  std::uint32_t right;
};

ChildrenOnRay classify_children(const BoxTree::Node& node, Point<double> p);

class RayTree {
 public:
  RayTree() = default;
  /// Of closed rings, at least one. Each box is grown by `reach`.
  RayTree(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks, double reach);

  /// Calls `near(block)` for each block whose box holds p, and `cut(block)` at each end of the
  /// stretches to its right: with the block that starts there, if any. Returns the boxes entered.
  template <std::invocable<const EdgeBlock&> Near, std::invocable<const EdgeBlock&> Cut>
  std::size_t cast(Point<double> p, const Near& near, const Cut& cut) const {
    std::array<Branch, BoxTree::most_pending> pending;
    pending[0] = Branch::root_of(tree_);
    std::size_t entered = 0;
    for (std::size_t count = 1; count > 0;) {
      const Branch branch = pending[--count];
      auto [holding, right] = classify_children(tree_.node(branch.node), p);
      for (std::uint32_t ends = right ^ (right << 1U); ends != 0; ends &= ends - 1) {
        const std::size_t position = branch.position(std::countr_zero(ends));
        if (position < blocks_.size()) cut(blocks_[position]);
      }
      for (; holding != 0; holding &= holding - 1, ++entered) {
        const auto child = static_cast<std::uint32_t>(std::countr_zero(holding));
        if (branch.is_leaf()) {
          near(blocks_[branch.position(child)]);
        } else {
          pending[count++] = branch.below(tree_, child);
        }
      }
    }
    return entered;
  }

  /// Whether points near the edges lie in very many boxes, as among long diagonals or in a spiral.
  [[nodiscard]] bool is_crowded(std::span<const Point<double>> points) const;

 private:
  /// By position. The blocks of a ring stay together.
  std::vector<EdgeBlock> blocks_;
  BoxTree tree_;
};

}  // namespace vernier::detail
