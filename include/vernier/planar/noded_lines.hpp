#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/grid.hpp>

namespace vernier {
namespace detail {
class SnapRounder;
}

/// The result of `node`: each input line as pieces that run from node to node, in its own
/// direction. Two pieces are the same, perhaps reversed, or have nothing in common but ends.
class NodedLines {
 public:
  [[nodiscard]] const Grid& grid() const { return grid_; }

  /// As many as in the input.
  [[nodiscard]] std::size_t line_count() const { return line_starts_.size() - 1; }
  /// A line's pieces run up to `first_piece(line + 1)`. One that stays within a cell has none.
  [[nodiscard]] std::size_t first_piece(std::size_t line) const { return line_starts_[line]; }
  [[nodiscard]] std::size_t piece_count() const { return piece_starts_.size() - 1; }

  /// The nearest doubles to its two or more grid points.
  [[nodiscard]] std::span<const Point<double>> piece(std::size_t index) const {
    return std::span(points_).subspan(piece_starts_[index], size_of(index));
  }
  /// The same points exactly, as multiples of the grid's size.
  [[nodiscard]] std::span<const Point<std::int64_t>> multiples(std::size_t index) const {
    return std::span(multiples_).subspan(piece_starts_[index], size_of(index));
  }

 private:
  friend class detail::SnapRounder;

  explicit NodedLines(const Grid& grid) : grid_(grid) {}

  [[nodiscard]] std::size_t size_of(std::size_t index) const {
    return piece_starts_[index + 1] - piece_starts_[index];
  }

  Grid grid_;
  std::vector<Point<double>> points_;
  std::vector<Point<std::int64_t>> multiples_;
  std::vector<std::size_t> piece_starts_{0};
  std::vector<std::size_t> line_starts_{0};
};

}  // namespace vernier
