#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <ranges>
#include <span>
#include <utility>

#include <vernier/number/error.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {

/// A polygon with holes, or several, in the caller's own arrays (the GeoArrow layout). Ring r is
/// the points from `ring_offsets[r]` up to `ring_offsets[r + 1]`. Part p is the rings from
/// `part_offsets[p]` up to `part_offsets[p + 1]`: a shell, then its holes. Offsets need not start
/// at zero, so a slice of a column's part offsets views one geometry of that column.
template <PointLike Vertex, std::integral Offset = std::size_t>
class PolygonView {
 public:
  using Coordinate = CoordinateOf<Vertex>;

  /// The empty polygon.
  PolygonView() = default;

  /// Throws Error, with the index of the offset, if one that is used falls or is out of range.
  PolygonView(std::span<const Vertex> points, std::span<const Offset> ring_offsets,
              std::span<const Offset> part_offsets)
      : points_(points), ring_offsets_(ring_offsets), part_offsets_(part_offsets) {
    if (part_count() == 0) return;
    check(part_offsets, 0, part_count(), std::max<std::size_t>(ring_offsets.size(), 1) - 1,
          "a part offset falls or is beyond the rings");
    if (ring_offsets.empty()) return;
    check(ring_offsets, first_ring(0), first_ring(part_count()), points.size(),
          "a ring offset falls or is beyond the points");
  }

  [[nodiscard]] std::size_t part_count() const {
    return part_offsets_.empty() ? 0 : part_offsets_.size() - 1;
  }

  /// The number of a part's shell. Its holes follow, up to `first_ring(part + 1)`.
  [[nodiscard]] std::size_t first_ring(std::size_t part) const {
    return static_cast<std::size_t>(part_offsets_[part]);
  }

  /// Where a ring starts among the points.
  [[nodiscard]] std::size_t first_point(std::size_t ring) const {
    return static_cast<std::size_t>(ring_offsets_[ring]);
  }

  [[nodiscard]] std::span<const Vertex> ring(std::size_t number) const {
    return points_.subspan(first_point(number), first_point(number + 1) - first_point(number));
  }

  /// All the points that the view was given, whether or not its rings use them.
  [[nodiscard]] std::span<const Vertex> points() const { return points_; }

 private:
  static void check(std::span<const Offset> offsets, std::size_t first, std::size_t last,
                    std::size_t limit, const char* fault) {
    for (std::size_t i = first; i <= last; ++i) {
      const Offset least = i == first ? Offset{0} : offsets[i - 1];
      if (offsets[i] < least || std::cmp_greater(offsets[i], limit)) detail::fail(fault, i);
    }
  }

  std::span<const Vertex> points_;
  std::span<const Offset> ring_offsets_;
  std::span<const Offset> part_offsets_;
};

template <std::ranges::contiguous_range Points, std::ranges::contiguous_range Offsets,
          std::ranges::contiguous_range PartOffsets>
PolygonView(Points&&, Offsets&&, PartOffsets&&)
    -> PolygonView<std::ranges::range_value_t<Points>, std::ranges::range_value_t<Offsets>>;

namespace detail {

template <class T>
inline constexpr bool is_polygon_view = false;
template <PointLike Vertex, std::integral Offset>
inline constexpr bool is_polygon_view<PolygonView<Vertex, Offset>> = true;

}  // namespace detail

/// One polygon as a range of rings: a shell, then its holes.
template <class R>
concept RingRange = std::ranges::input_range<R> && PointRange<std::ranges::range_reference_t<R>>;

/// Several polygons as a range of such ranges.
template <class R>
concept PartRange = std::ranges::input_range<R> && RingRange<std::ranges::range_reference_t<R>>;

/// What the functions on polygons take. A ring is any range of points, open or closed, in either
/// winding.
template <class S>
concept Polygonal = PointRange<S> || RingRange<S> || PartRange<S> ||
                    detail::is_polygon_view<std::remove_cvref_t<S>>;

}  // namespace vernier
