#include "planar/spatial_order.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cstddef>
#include <numeric>

#include <vernier/primitive/sort_xy.hpp>

namespace vernier::detail {
namespace {

constexpr std::size_t index_mask = 0xFFFF'FFFF;
/// The order of so few makes no difference.
constexpr std::size_t few_boxes = 32;
constexpr double cells = 1 << 15;

/// Four levels of the Hilbert curve at a time. The curve's state is whether x and y are exchanged
/// (bit 0) and both mirrored (bit 1). Maps state, x and y to the next state and 8 bits of place.
constexpr auto hilbert_steps = [] {
  std::array<std::uint16_t, 1024> steps{};
  for (unsigned entry = 0; entry < steps.size(); ++entry) {
    unsigned state = entry >> 8U;
    unsigned place = 0;
    for (unsigned level = 4; level-- > 0;) {
      unsigned x = ((entry >> (4 + level)) ^ (state >> 1U)) & 1U;
      unsigned y = ((entry >> level) ^ (state >> 1U)) & 1U;
      if ((state & 1U) != 0) std::swap(x, y);
      place = place << 2U | ((3 * x) ^ y);
      if (y == 0) state ^= 1U | x << 1U;
    }
    steps[entry] = static_cast<std::uint16_t>(state << 8U | place);
  }
  return steps;
}();

/// Of 30 bits, for x and y of 15.
std::size_t hilbert_place(unsigned x, unsigned y) {
  std::size_t place = 0;
  unsigned step = 0;
  for (const unsigned shift : {12U, 8U, 4U, 0U}) {
    step = hilbert_steps[(step & 0x300U) | ((x >> shift) & 15U) << 4U | ((y >> shift) & 15U)];
    place = place << 8U | (step & 255U);
  }
  return place;
}

/// Finite, and small enough to add and subtract.
double tamed(double value) { return std::min(std::max(value, -DBL_MAX), DBL_MAX) / 8; }

[[gnu::always_inline]] inline Point<double> centre_of(const Box& box) {
  return {tamed(box.min_x) + tamed(box.max_x), tamed(box.min_y) + tamed(box.max_y)};
}

Point<double> size_of(const Box& box) {
  return {tamed(box.max_x) - tamed(box.min_x), tamed(box.max_y) - tamed(box.min_y)};
}

class SpatialSorter {
 public:
  explicit SpatialSorter(std::span<const Box> boxes) : boxes_(boxes) {
    std::array<double, 31> sizes{};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      const auto [width, height] = size_of(boxes[i * boxes.size() / sizes.size()]);
      sizes[i] = width + height;
      if (sizes[i] > 0) shape_ = {shape_.x + (width / sizes[i]), shape_.y + (height / sizes[i])};
    }
    std::ranges::nth_element(sizes, sizes.begin() + 23);
    usual_size_ = sizes[23];
    const double longer = std::max(shape_.x, shape_.y);
    shape_ = {shape_.x / longer, shape_.y / longer};
  }

  /// Sorts indices. A crowded cell, as one far outlier makes, is sorted again in its own range.
  void sort(std::span<std::size_t> words, int depth) const {
    Box range;
    for (const std::size_t index : words) range = united(range, box_of(centre_of(boxes_[index])));
    const double scale = (cells - 1) / std::max((range.max_x - range.min_x) * shape_.y,
                                                (range.max_y - range.min_y) * shape_.x);
    if (!(scale < HUGE_VAL)) return;
    const auto cell = [&](double offset) {
      return static_cast<unsigned>(std::min(offset * scale, cells - 1));
    };
    for (std::size_t& word : words) {
      const auto [x, y] = centre_of(boxes_[word]);
      const std::size_t place =
          hilbert_place(cell((x - range.min_x) * shape_.y), cell((y - range.min_y) * shape_.x));
      word |= (size_class(boxes_[word]) << 30U | place) << 32U;
    }
    sort_words(words);
    for (std::size_t first = 0, last = 0; first < words.size(); first = last) {
      const std::size_t key = words[first] >> 32U;
      for (; last < words.size() && words[last] >> 32U == key; ++last) words[last] &= index_mask;
      if (last - first > 8 && depth < 12) sort(words.subspan(first, last - first), depth + 1);
    }
  }

 private:
  /// One long box would make a whole leaf of short ones look long.
  [[nodiscard]] std::size_t size_class(const Box& box) const {
    const auto [width, height] = size_of(box);
    const double size = width + height;
    return std::size_t{size > 8 * usual_size_} + std::size_t{size > 64 * usual_size_} +
           std::size_t{size > 512 * usual_size_};
  }

  std::span<const Box> boxes_;
  double usual_size_ = 0;
  /// The width and height of a usual box, up to scale. Cells get the same shape.
  Point<double> shape_{0x1p-10, 0x1p-10};
};

}  // namespace

std::vector<std::uint32_t> spatial_order(std::span<const Box> boxes) {
  std::vector<std::size_t> words(boxes.size());
  std::iota(words.begin(), words.end(), std::size_t{0});
  if (boxes.size() > few_boxes) SpatialSorter(boxes).sort(words, 0);
  std::vector<std::uint32_t> order(words.size());
  std::ranges::transform(words, order.begin(),
                         [](std::size_t index) { return static_cast<std::uint32_t>(index); });
  return order;
}

}  // namespace vernier::detail
