#pragma once

// A raster of a polygon, two bits to a cell, which answers for the points that are near no edge.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/edge_blocks.hpp>
#include <vernier/planar/grid_axis.hpp>

namespace vernier::detail {

class CellGrid {
 public:
  struct Cell {
    bool is_near_edge;
    /// Means nothing near an edge.
    bool is_inside;
  };

  /// One cell, which is near an edge.
  CellGrid() = default;
  /// Of closed rings, by the nearest doubles of their points. Takes O(n) time and memory.
  CellGrid(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
           const Box& bounds);

  [[nodiscard]] Cell at(Point<double> p) const {
    const std::size_t bit = (rows_.cell(p.y) * columns_.count) + columns_.cell(p.x);
    const Word& word = words_[bit / 64];
    return {((word.near_edge >> (bit % 64)) & 1U) != 0, ((word.inside >> (bit % 64)) & 1U) != 0};
  }

 private:
  struct Word {
    std::uint64_t near_edge;
    std::uint64_t inside;
  };

  void draw(Point<double> low, Point<double> high);
  void mark(std::size_t first_bit, std::size_t last_bit);

  GridAxis columns_;
  GridAxis rows_;
  std::vector<Word> words_{{1, 0}};
};

}  // namespace vernier::detail
