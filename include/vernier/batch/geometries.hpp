#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <ranges>
#include <span>
#include <vector>

#include <vernier/batch/geometry.hpp>

namespace vernier::batch {

/// The input of a batch: one geometry for each row. It copies nothing, so what it is made of must
/// outlive it.
class Geometries {
 public:
  using Offsets = std::span<const std::int64_t>;

  /// Geometries of one shape as coordinates plus offsets, the layout of GeoArrow. The offsets come
  /// innermost first, as from `shapely.to_ragged_array`: none for points, of which NaN NaN is an
  /// empty one; one array for line strings and multi-points; two for polygons and multi-line
  /// strings; three for multi-polygons. Throws Error if they fall, or point past an end.
  Geometries(Shape shape, std::span<const Point<double>> points, std::vector<Offsets> offsets);

  /// Geometries of any shapes, each perhaps a member of an element.
  template <std::ranges::forward_range R, class Member = std::identity>
    requires std::same_as<std::invoke_result_t<Member, std::ranges::range_reference_t<const R>>,
                          const Geometry&>
  explicit Geometries(const R& elements, Member member = {}) {
    for (const auto& element : elements) add(std::invoke(member, element));
  }

  /// Geometries of any shapes, wherever they are stored.
  explicit Geometries(std::vector<GeometryView> rows);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Whether some geometry has coordinates beside its doubles.
  [[nodiscard]] bool has_exact() const { return has_exact_; }

  /// A row's geometry, perhaps without its parts.
  [[nodiscard]] GeometryView points_of(std::size_t row) const {
    if (!stored_.empty()) return stored_[row];
    std::size_t begin = row;
    std::size_t end = row + 1;
    for (std::size_t level = offsets_.size(); level-- > 0;) {
      begin = static_cast<std::size_t>(offsets_[level][begin]);
      end = static_cast<std::size_t>(offsets_[level][end]);
    }
    GeometryView view;
    if (!offsets_.empty() || !is_empty_point(row))
      view.points = points_.subspan(begin, end - begin);
    return view;
  }

  /// A row's geometry, whose parts may be kept in `parts`.
  [[nodiscard]] GeometryView at(std::size_t row, std::vector<Part>& parts) const;

 private:
  void add(const Geometry& geometry);
  [[nodiscard]] bool is_empty_point(std::size_t row) const;
  void add_parts(Shape shape, std::size_t level, std::size_t index, std::vector<Part>& parts) const;

  std::size_t size_ = 0;
  bool has_exact_ = false;
  std::vector<GeometryView> stored_;
  Shape shape_ = Shape::point;
  std::span<const Point<double>> points_;
  std::vector<Offsets> offsets_;
};

}  // namespace vernier::batch
