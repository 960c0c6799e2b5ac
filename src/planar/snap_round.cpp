#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/node.hpp>

#include "planar/hot_cells.hpp"
#include "planar/spatial_order.hpp"

namespace vernier::detail {
namespace {

/// Finds the cells at which pieces end: where a line ends or turns back, or three links part.
class NodeFinder {
 public:
  explicit NodeFinder(std::size_t cell_count) : sides_(cell_count, {unvisited, unvisited}) {}

  void add(std::span<const std::uint32_t> path) {
    if (path.empty()) return;
    sides_[path.front()] = sides_[path.back()] = at_node;
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
      const Sides sides = std::minmax(path[i - 1], path[i + 1]);
      Sides& known = sides_[path[i]];
      known = known.first == unvisited || known == sides ? sides : at_node;
    }
  }

  [[nodiscard]] bool is_node(std::uint32_t cell) const {
    return sides_[cell].first == sides_[cell].second;
  }

 private:
  /// The two cells between which every path passes. They are the same for a node.
  using Sides = std::pair<std::uint32_t, std::uint32_t>;
  static constexpr std::uint32_t unvisited = no_segment;
  static constexpr Sides at_node{0, 0};

  std::vector<Sides> sides_;
};

std::vector<Cell> cells_of(SnapInput& input) {
  std::vector<Cell> cells = std::move(input.crossings);
  cells.reserve(cells.size() + input.cells.size() + input.line_ends.size());
  for (const auto& [a, b] : input.cells) {
    if (a == b) continue;
    if (cells.empty() || cells.back() != a) cells.push_back(a);
    cells.push_back(b);
  }
  return cells;
}

std::size_t first_segment(const SnapInput& input, std::size_t line) {
  return line == 0 ? 0 : input.line_ends[line - 1];
}

/// In this order each line finds most of its hot cells in the cache.
std::vector<std::uint32_t> nearby_lines_together(const SnapInput& input) {
  std::vector<Box> starts(input.line_ends.size(), box_of(Cell{}));
  for (std::size_t line = 0; line < starts.size(); ++line) {
    const std::size_t first = first_segment(input, line);
    if (first < input.line_ends[line]) starts[line] = box_of(input.cells[first].a);
  }
  return spatial_order(starts);
}

}  // namespace

class SnapRounder {
 public:
  SnapRounder(SnapInput& input, const Grid& grid)
      : hot_(cells_of(input)), nodes_(hot_.size()), result_(grid) {
    std::size_t segment = 0;
    HotCells::Side side;
    if (input.side) side = [&](Point<double> corner) { return input.side(segment, corner); };
    paths_.reserve(hot_.size() + input.cells.size());
    path_ranges_.resize(input.line_ends.size());
    for (const std::uint32_t line : nearby_lines_together(input)) {
      const std::size_t first = paths_.size();
      for (segment = first_segment(input, line); segment < input.line_ends[line]; ++segment) {
        const Segment<double>& ends = input.cells[segment];
        if (ends.a != ends.b) hot_.snap(ends, side, paths_.size() == first, paths_);
      }
      nodes_.add(std::span(paths_).subspan(first));
      path_ranges_[line] = {first, paths_.size()};
    }
  }

  NodedLines split() && {
    std::size_t count = paths_.size();
    for (const std::uint32_t cell : paths_) count += nodes_.is_node(cell) ? 1 : 0;
    result_.points_.reserve(count);
    result_.multiples_.reserve(count);
    for (const auto& [first, end] : path_ranges_) {
      for (std::size_t i = first; i < end; ++i) {
        if (i % 4096 == 0) poll_stop();
        add_point(hot_[paths_[i]]);
        if (i == first || !nodes_.is_node(paths_[i])) continue;
        result_.piece_starts_.push_back(result_.points_.size());
        if (i + 1 < end) add_point(hot_[paths_[i]]);
      }
      result_.line_starts_.push_back(result_.piece_count());
    }
    return std::move(result_);
  }

 private:
  void add_point(Cell cell) {
    result_.points_.push_back({result_.grid_.coordinate(cell.x), result_.grid_.coordinate(cell.y)});
    result_.multiples_.push_back(
        {static_cast<std::int64_t>(cell.x), static_cast<std::int64_t>(cell.y)});
  }

  HotCells hot_;
  NodeFinder nodes_;
  /// The hot cells along all lines, one line after another.
  HotCells::Path paths_;
  std::vector<std::pair<std::size_t, std::size_t>> path_ranges_;
  NodedLines result_;
};

NodedLines snap_round(SnapInput input, const Grid& grid) {
  if (!input.side) {
    const SegmentList<double> list{SegmentSpan<double>(input.cells), input.links};
    input.crossings = crossing_cells(list, input.cells, Grid(1, 1), policy::Exact{});
  }
  return SnapRounder(input, grid).split();
}

}  // namespace vernier::detail
