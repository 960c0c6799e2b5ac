#pragma once

// Finds the boxes that hold a point: in a grid of short lists or, where those grow long, in a tree.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/box_tree.hpp>
#include <vernier/planar/grid_axis.hpp>

namespace vernier::detail {

class BoxFinder {
 public:
  BoxFinder() = default;
  /// None is empty. Takes O(n log n) time and O(n) memory.
  explicit BoxFinder(std::vector<Box> boxes);

  /// Calls `visit(index)` for each box that holds p.
  template <std::invocable<std::uint32_t> Visit>
  void for_each_holding(Point<double> p, const Visit& visit) const {
    const std::size_t cell = (rows_.cell(p.y) * columns_.count) + columns_.cell(p.x);
    if (starts_.empty() || starts_[cell + 1] - starts_[cell] > longest_list) {
      tree_.for_each_meeting(box_of(p), [&](std::uint32_t index) {
        visit(index);
        return true;
      });
      return;
    }
    for (std::size_t i = starts_[cell]; i < starts_[cell + 1]; ++i) {
      if (boxes_meet(boxes_[entries_[i]], box_of(p))) visit(entries_[i]);
    }
  }

 private:
  static constexpr std::size_t longest_list = 32;

  bool try_grid(const Box& bounds, double cells);

  std::vector<Box> boxes_;
  GridAxis columns_;
  GridAxis rows_;
  /// For each cell, where its list starts among the entries.
  std::vector<std::size_t> starts_;
  std::vector<std::uint32_t> entries_;
  /// Empty unless some list is too long.
  BoxTree tree_;
};

}  // namespace vernier::detail
