#pragma once

// A few edges in a row: the items of the box trees behind point location and distance.

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include <vernier/planar/box_tree.hpp>

namespace vernier::detail {

/// The edges from each of the `count` points at `first` to the next. With none it is one point.
struct EdgeBlock {
  static constexpr std::size_t longest = 8;

  std::uint32_t first;
  std::uint32_t count;
  /// The first point of its line or ring.
  std::uint32_t anchor;
};

/// Adds the blocks of the line through the points from `begin` up to `end`.
inline void add_blocks(std::vector<EdgeBlock>& blocks, std::size_t begin, std::size_t end) {
  if (end > std::numeric_limits<std::uint32_t>::max())
    fail("there are more than 4294967295 points");
  for (std::size_t first = begin; first + 1 < end || (first == begin && first < end);
       first += EdgeBlock::longest) {
    blocks.push_back({static_cast<std::uint32_t>(first),
                      static_cast<std::uint32_t>(std::min(EdgeBlock::longest, end - 1 - first)),
                      static_cast<std::uint32_t>(begin)});
  }
}

/// The box of the nearest doubles.
template <PointLike Vertex>
Box nearest_box(std::span<const Vertex> points) {
  Box box;
  for (const Vertex& point : points) box = united(box, box_of(nearest_point(to_point(point))));
  return box;
}

inline Box box_of(std::span<const Point<double>> points, const EdgeBlock& block) {
  return nearest_box(points.subspan(block.first, block.count + 1));
}

/// The nearest doubles of some points: themselves, or else a copy kept in `storage`.
template <Scalar T>
std::span<const Point<double>> nearest_points(std::span<const Point<T>> points,
                                              std::vector<Point<double>>& storage) {
  if constexpr (std::same_as<T, double>) {
    return points;
  } else {
    storage.clear();
    for (const Point<T>& point : points) storage.push_back(nearest_point(point));
    return storage;
  }
}

/// A node of a BoxTree, with the positions below it. Each child has 2^shift of them.
struct Branch {
  static constexpr std::uint32_t level_bits = std::countr_zero(BoxTree::fanout);

  std::uint32_t node;
  std::uint32_t first;
  std::uint32_t shift;

  static Branch root_of(const BoxTree& tree) {
    const auto bits = static_cast<std::uint32_t>(std::bit_width((tree.size() - 1) | 1U));
    return {tree.root(), 0, (bits - 1) / level_bits * level_bits};
  }

  [[nodiscard]] bool is_leaf() const { return shift == 0; }
  /// The first position below a child. One past the last child, it may be beyond the tree's size.
  [[nodiscard]] std::size_t position(std::uint32_t child) const {
    return first + (std::size_t{child} << shift);
  }
  [[nodiscard]] Branch below(const BoxTree& tree, std::uint32_t child) const {
    return {tree.node(node).first + child, first + (child << shift), shift - level_bits};
  }
};

}  // namespace vernier::detail
