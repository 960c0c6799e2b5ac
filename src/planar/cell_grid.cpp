#include <algorithm>
#include <cmath>

#include <vernier/planar/cell_grid.hpp>

namespace vernier::detail {
namespace {

constexpr double cells_per_edge = 64;
/// In cells. It covers the roundings of the input, of `place` and of the interpolation: under 16.
constexpr double slack = 0x1p-8;

}  // namespace

CellGrid::CellGrid(std::span<const Point<double>> points, std::span<const EdgeBlock> blocks,
                   const Box& bounds) {
  const auto for_each_edge = [&](const auto& visit) {
    for (const EdgeBlock& block : blocks) {
      for (std::size_t i = block.first; i < block.first + block.count; ++i) {
        visit(points[i], points[i + 1]);
      }
    }
  };
  Point<double> travel;
  for_each_edge([&](Point<double> a, Point<double> b) {
    travel = {travel.x + std::abs(b.x - a.x), travel.y + std::abs(b.y - a.y)};
  });
  // How often the rings cross the width and the height. This shape of cell leaves the fewest near
  // an edge, and the limits keep the drawing linear.
  const double across = travel.x / (bounds.max_x - bounds.min_x);
  const double down = travel.y / (bounds.max_y - bounds.min_y);
  const bool has_area = across >= 1 && down >= 1;
  if (!has_area) return;
  const auto size = static_cast<double>(points.size());
  const double cells = cells_per_edge * size;
  const GridAxis columns = GridAxis::over(
      bounds.min_x, bounds.max_x, std::min(std::sqrt(cells * down / across), 32 * size / across));
  const GridAxis rows = GridAxis::over(bounds.min_y, bounds.max_y,
                                       std::min(std::sqrt(cells * across / down), 4 * size / down));
  if (columns.count == 1 || rows.count == 1) return;
  columns_ = columns;
  rows_ = rows;
  words_.assign((columns.count * rows.count / 64) + 1, {0, 0});

  for_each_edge([&](Point<double> a, Point<double> b) {
    const Point from{columns.place(a.x), rows.place(a.y)};
    const Point to{columns.place(b.x), rows.place(b.y)};
    draw(from.y < to.y ? from : to, from.y < to.y ? to : from);
  });
  // A running parity of the flips. Closed rings flip each row an even number of times.
  std::uint64_t carry = 0;
  for (Word& word : words_) {
    for (unsigned shift = 1; shift < 64; shift *= 2) word.inside ^= word.inside << shift;
    word.inside ^= carry;
    carry = 0 - (word.inside >> 63U);
  }
}

/// Marks a run of cells in each row, and flips one of them where the edge comes in from below.
/// Which one makes no difference to a cell outside the run.
inline void CellGrid::draw(Point<double> low, Point<double> high) {
  const std::size_t first_row = GridAxis::whole(low.y);
  const std::size_t last_row = GridAxis::whole(high.y);
  const double left = std::min(low.x, high.x);
  const double right = std::max(low.x, high.x);
  const bool is_short = last_row - first_row < 2 && right - left < 2;
  const auto x_at = [&](double y) {
    return low.x + ((high.x - low.x) * std::clamp((y - low.y) / (high.y - low.y), 0.0, 1.0));
  };
  for (std::size_t row = first_row; row <= last_row; ++row) {
    double from = left;
    double to = right;
    if (!is_short && first_row != last_row) {
      const double entry = x_at(static_cast<double>(row) - slack);
      const double exit = x_at(static_cast<double>(row + 1) + slack);
      from = std::max(left, std::min(entry, exit) - slack);
      to = std::min(right, std::max(entry, exit) + slack);
    }
    const std::size_t bit = (row * columns_.count) + GridAxis::whole(from);
    mark(bit, (row * columns_.count) + GridAxis::whole(to));
    words_[bit / 64].inside ^= std::uint64_t{row != first_row} << (bit % 64);
  }
}

inline void CellGrid::mark(std::size_t first_bit, std::size_t last_bit) {
  constexpr std::uint64_t all = ~std::uint64_t{0};
  std::uint64_t bits = all << (first_bit % 64);
  for (std::size_t word = first_bit / 64; word < last_bit / 64; ++word, bits = all) {
    words_[word].near_edge |= bits;
  }
  words_[last_bit / 64].near_edge |= bits & (all >> (63 - (last_bit % 64)));
}

}  // namespace vernier::detail
