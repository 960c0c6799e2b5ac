#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <vernier/planar/box_tree.hpp>
#include <vernier/planar/grid.hpp>

namespace vernier::detail {

/// The cells that hold a vertex or a crossing, and the paths of segments through them.
class HotCells {
 public:
  /// The side of a directed segment on which a corner of a cell lies.
  using Side = std::function<Sign(Point<double>)>;
  using Path = std::vector<std::uint32_t>;

  /// The cells may repeat.
  explicit HotCells(std::span<const Cell> cells);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] Cell operator[](std::uint32_t number) const { return cells_[number]; }

  /// Appends the numbers of the cells that a segment is snapped to, after its first, which is
  /// appended too if `with_first`. `ends` are the two different hot cells of its ends. Without
  /// `side`, it joins their centres.
  void snap(const Segment<double>& ends, const Side& side, bool with_first, Path& path);

 private:
  /// Sets `met_` to the cells that the segment meets, in order. Returns whether no other is near.
  bool trace(const Segment<double>& ends, const Side& side);

  std::vector<Cell> cells_;
  BoxTree tree_;
  Path met_;
  /// The cells still to be reached, the next one last, each with whether the link to it is final.
  std::vector<std::pair<std::uint32_t, bool>> ahead_;
};

}  // namespace vernier::detail
