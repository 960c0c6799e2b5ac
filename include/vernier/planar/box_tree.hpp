#pragma once

// The spatial index: a packed R-tree over boxes in Hilbert order (Kamel and Faloutsos, 1993).

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <vernier/planar/box.hpp>

namespace vernier::detail {

struct IndexPair {
  std::uint32_t first;
  std::uint32_t second;
};

/// Items are named by their index among the boxes that the tree was built from. Their *position* is
/// their place in the tree's own order, in which each leaf holds `fanout` in a row.
class BoxTree {
 public:
  static constexpr std::uint32_t fanout = 8;

  /// The boxes of up to `fanout` children, side by side for vector code. Unused ones are empty.
  struct Node {
    std::array<double, fanout> min_x;
    std::array<double, fanout> min_y;
    std::array<double, fanout> max_x;
    std::array<double, fanout> max_y;
    /// The first child: the number of a node or, in a leaf, the position of an item.
    std::uint32_t first;
    std::uint32_t count;

    [[nodiscard]] Box box(std::size_t child) const {
      return {min_x[child], min_y[child], max_x[child], max_y[child]};
    }
    [[nodiscard]] Box bounds() const;
  };

  enum class Order : std::uint8_t {
    /// Along a Hilbert curve, with boxes of very different sizes kept apart.
    spatial,
    /// For boxes that follow a line, and so are in a good order already.
    as_given,
  };

  BoxTree() = default;
  /// Takes O(n log n) time. Throws Error for 2^32 boxes or more.
  explicit BoxTree(std::span<const Box> boxes, Order order = Order::spatial);

  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] Box bounds() const { return empty() ? Box{} : nodes_.back().bounds(); }

  // For walks of the caller's own. Leaves have the lowest numbers. An empty tree has no root.
  [[nodiscard]] std::uint32_t root() const { return static_cast<std::uint32_t>(nodes_.size() - 1); }
  [[nodiscard]] std::size_t leaf_count() const { return (size() + fanout - 1) / fanout; }
  [[nodiscard]] bool is_leaf(std::uint32_t number) const { return number < leaf_count(); }
  [[nodiscard]] const Node& node(std::uint32_t number) const { return nodes_[number]; }
  /// The items by position.
  [[nodiscard]] std::span<const std::uint32_t> items() const { return items_; }

  /// Names each item by its position from now on, and returns the caller's data for the items in
  /// that order. What is close in the plane is then close in memory.
  template <std::copyable Data>
  std::vector<Data> renumber(const std::vector<Data>& by_item) {
    std::vector<Data> by_position(size());
    for (std::uint32_t i = 0; i < size(); ++i)
      by_position[i] = by_item[std::exchange(items_[i], i)];
    return by_position;
  }

  [[nodiscard]] Box box_at(std::uint32_t position) const {
    return nodes_[position / fanout].box(position % fanout);
  }

  /// Calls `visit(item)` for each item whose box passes `accept`, until it returns false. `accept`
  /// must also pass every box around one that it passes. Returns whether the walk ran to its end.
  template <std::predicate<const Box&> Accept, std::predicate<std::uint32_t> Visit>
  bool for_each_where(const Accept& accept, const Visit& visit) const {
    if (empty()) return true;
    std::array<std::uint32_t, most_pending> pending;
    pending[0] = root();
    for (std::size_t count = 1; count > 0;) {
      const std::uint32_t number = pending[--count];
      const Node& parent = nodes_[number];
      if (is_leaf(number)) {
        for (std::uint32_t i = 0; i < parent.count; ++i) {
          if (accept(parent.box(i)) && !visit(items_[parent.first + i])) return false;
        }
      } else {
        for (std::uint32_t i = parent.count; i-- > 0;) {
          pending[count] = parent.first + i;
          count += accept(parent.box(i)) ? 1 : 0;
        }
      }
    }
    return true;
  }

  /// The same for the items whose boxes meet `box`.
  template <std::predicate<std::uint32_t> Visit>
  bool for_each_meeting(const Box& box, const Visit& visit) const {
    return for_each_where([&](const Box& other) { return boxes_meet(box, other); }, visit);
  }

  /// Appends (an item of this tree's leaf, an item of `other`) for all whose boxes meet. If `other`
  /// is this tree, only items at later positions count, so that each pair comes once over all
  /// leaves. Returns the number of nodes tested.
  std::size_t join_leaf(std::uint32_t leaf, const BoxTree& other,
                        std::vector<IndexPair>& pairs) const;

  /// Appends the items that meet the box of a segment and come within `reach` of its line in x and
  /// in y, and perhaps some a rounding error further. Coordinates must be whole and below 2^52.
  void items_along(const Segment<double>& segment, double reach,
                   std::vector<std::uint32_t>& found) const;

  /// The room that a depth-first walk needs: 2^32 items make 11 levels.
  static constexpr std::size_t most_pending = std::size_t{11} * fanout;

 private:
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> items_;
};

}  // namespace vernier::detail
