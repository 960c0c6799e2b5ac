#include "planar/hot_cells.hpp"

#include <algorithm>
#include <numeric>

#include <vernier/number/stop_polling.hpp>
#include <vernier/primitive/sort_xy.hpp>

namespace vernier::detail {
namespace {

/// Whether the line of a slanting segment meets a cell, which holds its lower left corner only.
bool line_meets(const Segment<double>& ends, const HotCells::Side& side, Cell cell) {
  const bool rightwards = ends.a.x < ends.b.x;
  const bool rises = rightwards == (ends.a.y < ends.b.y);
  const auto height = [&](double dx, double dy) {
    const Point<double> corner{cell.x + dx, cell.y + dy};
    const Sign sign = side ? side(corner) : orientation(ends.a, ends.b, corner);
    return rightwards ? sign : -sign;
  };
  if (rises) return height(-0.5, 0.5) == Sign::positive && height(0.5, -0.5) == Sign::negative;
  return height(0.5, 0.5) == Sign::positive && height(-0.5, -0.5) != Sign::positive;
}

}  // namespace

HotCells::HotCells(std::span<const Cell> cells) {
  std::vector<std::size_t> order(cells.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::vector<Box> boxes;
  boxes.reserve(cells.size());
  cells_.reserve(cells.size());
  for (const std::size_t index : sort_distinct_xy(cells, order)) {
    cells_.push_back(cells[index]);
    boxes.push_back(box_of(cells[index]));
  }
  tree_ = BoxTree(boxes);
  cells_ = tree_.renumber(cells_);
}

bool HotCells::trace(const Segment<double>& ends, const Side& side) {
  // The segment is within half a cell of the link between its ends, and so are, of the segment,
  // the links of its path. Whatever those meet is centred within half a cell more.
  poll_stop();
  met_.clear();
  tree_.items_along(ends, side ? 1.5 : 1, met_);
  const std::size_t near = met_.size();
  if (ends.a.x != ends.b.x && ends.a.y != ends.b.y && near > 2) {
    std::erase_if(met_, [&](std::uint32_t number) {
      const Cell cell = cells_[number];
      return cell != ends.a && cell != ends.b && !line_meets(ends, side, cell);
    });
  }
  const double run = ends.a.x < ends.b.x ? 1 : -1;
  const double rise = ends.a.y < ends.b.y ? 1 : -1;
  std::ranges::sort(met_, less_xy<Cell>, [&](std::uint32_t number) {
    return Cell{run * cells_[number].x, rise * cells_[number].y};
  });
  return met_.size() == near;
}

// Each link spans a smaller box than the one that it replaces, so this ends under any `side`.
void HotCells::snap(const Segment<double>& ends, const Side& side, bool with_first, Path& path) {
  const auto plan = [&](bool is_final) {
    for (std::size_t i = met_.size() - 1; i > 0; --i) ahead_.emplace_back(met_[i], is_final);
  };
  plan(trace(ends, side));
  if (with_first) path.push_back(met_.front());
  while (!ahead_.empty()) {
    const auto [next, is_final] = ahead_.back();
    ahead_.pop_back();
    if (is_final) {
      path.push_back(next);
    } else {
      const bool is_clear = trace({cells_[path.back()], cells_[next]}, nullptr);
      plan(is_clear || met_.size() == 2);
    }
  }
}

}  // namespace vernier::detail
