#pragma once

// Points, lines, polygons and collections of them, as the OGC Simple Features standard has them.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include <vernier/polygon/ring_list.hpp>

namespace vernier {

/// One run of a Geometry's points.
struct Component {
  /// A `ring` is a closed line that bounds nothing. A hole belongs to the last shell before it.
  enum class Kind : std::uint8_t { points, line, ring, shell, hole };

  Kind kind;
  /// The member of the collection that it belongs to.
  std::size_t member;
  std::size_t begin;
  std::size_t end;

  [[nodiscard]] bool is_ring() const { return kind >= Kind::ring; }
  [[nodiscard]] bool bounds_area() const { return kind >= Kind::shell; }
};

/// A collection of geometries, often of just one. Each `add_` function copies in one more member.
/// Points are kept as they are given, valid or not, and are numbered in that order.
template <Scalar T>
class Geometry {
 public:
  using Coordinate = T;

  /// A multi-point.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_points(R&& points) {
    add(Component::Kind::points, next_member(), points);
  }

  /// A line string.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_line(R&& points) {
    add(Component::Kind::line, next_member(), points);
  }

  /// A multi-line string.
  template <RingRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_lines(R&& lines) {
    const std::size_t member = next_member();
    for (auto&& line : lines) add(Component::Kind::line, member, line);
  }

  /// A linear ring.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_ring(R&& points) {
    add(Component::Kind::ring, next_member(), points);
  }

  /// A polygon or a multi-polygon.
  template <Polygonal S>
    requires std::same_as<CoordinateOf<S>, T>
  void add_polygon(S&& shape) {
    const std::size_t member = next_member();
    const detail::RingList list(shape);
    for (const auto& ring : list.rings()) {
      add(ring.is_hole ? Component::Kind::hole : Component::Kind::shell, member, ring.points);
    }
  }

  [[nodiscard]] bool empty() const { return points_.empty(); }
  [[nodiscard]] std::span<const Point<T>> points() const { return points_; }
  [[nodiscard]] std::span<const Component> components() const { return components_; }
  [[nodiscard]] std::span<const Point<T>> points_of(const Component& component) const {
    return points().subspan(component.begin, component.end - component.begin);
  }

  /// Whether it is a ring whose last point is not its first.
  [[nodiscard]] bool is_unclosed(const Component& component) const {
    return component.is_ring() && component.begin < component.end &&
           points_[component.begin] != points_[component.end - 1];
  }

  /// A copy in which every ring ends at its first point.
  [[nodiscard]] Geometry closed() const {
    Geometry copy;
    for (const Component& component : components_) {
      copy.add(component.kind, component.member, points_of(component));
      if (!is_unclosed(component)) continue;
      copy.points_.push_back(points_[component.begin]);
      ++copy.components_.back().end;
    }
    return copy;
  }

 private:
  [[nodiscard]] std::size_t next_member() const {
    return components_.empty() ? 0 : components_.back().member + 1;
  }

  template <PointRange R>
  void add(Component::Kind kind, std::size_t member, R&& points) {
    const std::size_t begin = points_.size();
    if constexpr (std::ranges::contiguous_range<R> && std::ranges::common_range<R> &&
                  std::same_as<std::ranges::range_value_t<R>, Point<T>>) {
      points_.insert(points_.end(), std::ranges::begin(points), std::ranges::end(points));
    } else {
      for (const auto& point : points) points_.push_back(to_point(point));
    }
    components_.push_back({kind, member, begin, points_.size()});
  }

  std::vector<Point<T>> points_;
  std::vector<Component> components_;
};

// Geometries of one member.

template <PointRange R>
Geometry<CoordinateOf<R>> as_points(R&& points) {
  Geometry<CoordinateOf<R>> geometry;
  geometry.add_points(points);
  return geometry;
}

template <PointLike A>
Geometry<CoordinateOf<A>> as_point(const A& point) {
  return as_points(std::span(&point, 1));
}

template <PointRange R>
Geometry<CoordinateOf<R>> as_line(R&& points) {
  Geometry<CoordinateOf<R>> geometry;
  geometry.add_line(points);
  return geometry;
}

template <RingRange R>
Geometry<CoordinateOf<R>> as_lines(R&& lines) {
  Geometry<CoordinateOf<R>> geometry;
  geometry.add_lines(lines);
  return geometry;
}

template <Polygonal S>
Geometry<CoordinateOf<S>> as_polygon(S&& shape) {
  Geometry<CoordinateOf<S>> geometry;
  geometry.add_polygon(shape);
  return geometry;
}

namespace detail {

/// The shells and holes of all members.
template <Scalar T>
std::vector<Ring<Point<T>>> area_rings(const Geometry<T>& geometry) {
  std::vector<Ring<Point<T>>> rings;
  for (const Component& component : geometry.components()) {
    if (!component.bounds_area()) continue;
    rings.push_back(
        {geometry.points_of(component), component.begin, component.kind == Component::Kind::hole});
  }
  return rings;
}

/// Throws Error at the first NaN or infinity.
template <Scalar T>
void require_finite(const Geometry<T>& geometry) {
  require_finite(Ring<Point<T>>{geometry.points()});
}

}  // namespace detail
}  // namespace vernier
