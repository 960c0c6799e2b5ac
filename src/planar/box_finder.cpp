#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <vernier/planar/box_finder.hpp>

namespace vernier::detail {

BoxFinder::BoxFinder(std::vector<Box> boxes) : boxes_(std::move(boxes)) {
  if (boxes_.empty()) return;
  Box bounds;
  for (const Box& box : boxes_) bounds = united(bounds, box);
  for (double cells = 4 * static_cast<double>(boxes_.size()); !try_grid(bounds, cells);) cells /= 4;
  const auto is_long = [](std::size_t start, std::size_t end) {
    return end - start > longest_list;
  };
  if (std::ranges::adjacent_find(starts_, is_long) != starts_.end()) tree_ = BoxTree(boxes_);
}

/// Fails if the boxes cover too many cells, which they cannot with a single one.
bool BoxFinder::try_grid(const Box& bounds, double cells) {
  columns_ = GridAxis::over(bounds.min_x, bounds.max_x, std::sqrt(cells));
  rows_ = GridAxis::over(bounds.min_y, bounds.max_y, std::sqrt(cells));
  std::size_t size = 0;
  for (const Box& box : boxes_) {
    size += (columns_.cell(box.max_x) - columns_.cell(box.min_x) + 1) *
            (rows_.cell(box.max_y) - rows_.cell(box.min_y) + 1);
    if (size > 16 * boxes_.size()) return false;
  }
  const auto for_each_entry = [&](const auto& visit) {
    for (auto index = static_cast<std::uint32_t>(boxes_.size()); index-- > 0;) {
      const Box& box = boxes_[index];
      const std::size_t left = columns_.cell(box.min_x);
      const std::size_t right = columns_.cell(box.max_x);
      for (auto row = rows_.cell(box.min_y), top = rows_.cell(box.max_y); row <= top; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
          visit((row * columns_.count) + column, index);
        }
      }
    }
  };
  starts_.resize((columns_.count * rows_.count) + 1);
  for_each_entry([&](std::size_t cell, std::uint32_t) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(size);
  for_each_entry([&](std::size_t cell, std::uint32_t index) { entries_[--starts_[cell]] = index; });
  return true;
}

}  // namespace vernier::detail
