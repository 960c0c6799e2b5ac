#include <vernier/batch/geometries.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <vernier/number/error.hpp>

namespace vernier::batch {

Geometries::Geometries(Shape shape, std::span<const Point<double>> points,
                       std::vector<Offsets> offsets)
    : size_(points.size()), shape_(shape), points_(points), offsets_(std::move(offsets)) {
  constexpr std::array<std::size_t, 6> depths{0, 1, 2, 1, 2, 3};
  if (shape < Shape::point || shape > Shape::multi_polygon) {
    detail::fail("only points, lines, polygons and their multi-forms come as offsets");
  }
  const std::size_t depth = depths[static_cast<std::size_t>(shape) - 1];
  if (offsets_.size() != depth) {
    throw Error("a " + std::string(name_of(shape)) + " needs " + std::to_string(depth) +
                " arrays of offsets, not " + std::to_string(offsets_.size()));
  }
  for (const Offsets level : offsets_) {
    if (level.empty()) detail::fail("an array of offsets is empty, but needs at least a 0");
    if (level.front() < 0) detail::fail("an offset is negative", 0);
    if (const auto fall = std::ranges::is_sorted_until(level); fall != level.end()) {
      detail::fail("an offset is less than the one before", fall - level.begin());
    }
    if (static_cast<std::size_t>(level.back()) > size_) {
      detail::fail("an offset is past the end", level.size() - 1);
    }
    size_ = level.size() - 1;
  }
}

Geometries::Geometries(std::vector<GeometryView> rows)
    : size_(rows.size()),
      has_exact_(std::ranges::any_of(rows, [](const auto& row) { return !row.exact.empty(); })),
      stored_(std::move(rows)) {}

void Geometries::add(const Geometry& geometry) {
  stored_.emplace_back(geometry);
  has_exact_ = has_exact_ || !geometry.exact.empty();
  ++size_;
}

bool Geometries::is_empty_point(std::size_t row) const {
  return std::isnan(points_[row].x) && std::isnan(points_[row].y);
}

GeometryView Geometries::at(std::size_t row, std::vector<Part>& parts) const {
  GeometryView view = points_of(row);
  if (!stored_.empty()) return view;
  parts.clear();
  if (offsets_.empty()) {
    parts.push_back({.shape = Shape::point, .end = view.points.size()});
  } else {
    add_parts(shape_, offsets_.size() - 1, row, parts);
  }
  view.parts = parts;
  return view;
}

void Geometries::add_parts(Shape shape, std::size_t level, std::size_t index,
                           std::vector<Part>& parts) const {
  const auto first = static_cast<std::size_t>(offsets_[level][index]);
  const std::size_t count = static_cast<std::size_t>(offsets_[level][index + 1]) - first;
  const std::size_t begin = parts.empty() ? 0 : parts.back().end;
  if (level == 0) return parts.push_back({.shape = shape, .begin = begin, .end = begin + count});
  const std::size_t own = parts.size();
  parts.push_back({.shape = shape, .children = count, .begin = begin, .end = begin});
  for (std::size_t i = 0; i < count; ++i) {
    const Shape ring = i == 0 ? Shape::shell : Shape::hole;
    add_parts(shape == Shape::polygon ? ring : member_of(shape), level - 1, first + i, parts);
  }
  parts[own].end = parts.back().end;
}

}  // namespace vernier::batch
