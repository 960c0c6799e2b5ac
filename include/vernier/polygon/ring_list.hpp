#pragma once

// Brings every form of polygon to one, a flat list of rings, so that algorithms are written and
// compiled once for each type of point.

#include <concepts>
#include <cstddef>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/polygon/polygon_view.hpp>

namespace vernier::detail {

template <PointLike Vertex>
struct Ring {
  std::span<const Vertex> points;
  /// The index by which errors name the first point.
  std::size_t first_index = 0;
  /// A hole belongs to the last shell before it.
  bool is_hole = false;
};

template <PointLike Vertex>
using Rings = std::span<const Ring<Vertex>>;

/// Calls `visit(ring, is_hole)` for each ring of nested ranges, in order.
template <Polygonal S, class Visit>
void for_each_nested_ring(S& shape, const Visit& visit) {
  if constexpr (PointRange<S>) {
    visit(shape, false);
  } else if constexpr (RingRange<S>) {
    bool is_hole = false;
    for (auto&& ring : shape) visit(ring, std::exchange(is_hole, true));
  } else {
    for (auto&& part : shape) for_each_nested_ring(part, visit);
  }
}

/// The type of a shape's points if they lie in arrays that last as long as it does, else void.
template <Polygonal S>
auto vertex_in_place() {
  if constexpr (is_polygon_view<std::remove_cvref_t<S>>) {
    return std::type_identity<typename decltype(std::declval<S>().points())::value_type>{};
  } else if constexpr (PointRange<S>) {
    constexpr bool is_array = std::ranges::contiguous_range<S> && std::ranges::sized_range<S>;
    return std::conditional<is_array, std::ranges::range_value_t<S>, void>{};
  } else if constexpr (std::ranges::forward_range<S> &&
                       std::ranges::borrowed_range<std::ranges::range_reference_t<S>>) {
    return vertex_in_place<std::ranges::range_reference_t<S>>();
  } else {
    return std::type_identity<void>{};
  }
}

/// The rings of a shape, which must outlive the list. Points are copied only if they do not lie in
/// arrays, and a single ring of those that do costs no allocation.
template <class S>
class RingList {
  // As a constraint, this would take Clang minutes to order against that of the specialisation.
  static_assert(Polygonal<S>);
  using InPlace = typename decltype(vertex_in_place<S&>())::type;
  static constexpr bool copies = std::is_void_v<InPlace>;

 public:
  using Vertex = std::conditional_t<copies, Point<CoordinateOf<S>>, InPlace>;

  explicit RingList(S& shape) {
    if constexpr (is_polygon_view<std::remove_cv_t<S>>) {
      for (std::size_t part = 0; part < shape.part_count(); ++part) {
        const std::size_t shell = shape.first_ring(part);
        for (std::size_t ring = shell; ring < shape.first_ring(part + 1); ++ring) {
          add(shape.ring(ring), shape.first_point(ring), ring != shell);
        }
      }
    } else {
      std::size_t index = 0;
      for_each_nested_ring(shape, [&](auto& ring, bool is_hole) {
        const std::span<const Vertex> points = keep(ring);
        add(points, index, is_hole);
        index += points.size();
      });
    }
  }
  RingList(const RingList&) = delete;
  RingList& operator=(const RingList&) = delete;
  ~RingList() = default;

  [[nodiscard]] Rings<Vertex> rings() const {
    return {count_ > 1 ? several_.data() : &only_, count_};
  }

 private:
  std::span<const Vertex> keep(PointRange auto& ring) {
    if constexpr (copies) {
      std::vector<Vertex>& copy = copies_.emplace_back();
      for (const auto& point : ring) copy.push_back(to_point(point));
      return copy;
    } else {
      return {std::ranges::data(ring), std::ranges::size(ring)};
    }
  }

  void add(std::span<const Vertex> points, std::size_t first_index, bool is_hole) {
    if (++count_ == 2) {
      several_.reserve(8);
      several_.push_back(only_);
    }
    // Member by member: a copy of the whole would stall on the narrow stores that made it.
    Ring<Vertex>& ring = count_ == 1 ? only_ : several_.emplace_back();
    ring.points = points;
    ring.first_index = first_index;
    ring.is_hole = is_hole;
  }

  std::size_t count_ = 0;
  Ring<Vertex> only_;
  std::vector<Ring<Vertex>> several_;
  std::vector<std::vector<Point<CoordinateOf<S>>>> copies_;
};

/// The common case, which must cost nothing.
template <PointRange S>
  requires std::ranges::contiguous_range<S> && std::ranges::sized_range<S>
class RingList<S> {
 public:
  using Vertex = std::ranges::range_value_t<S>;

  explicit RingList(S& ring) : only_{{std::ranges::data(ring), std::ranges::size(ring)}} {}

  [[nodiscard]] Rings<Vertex> rings() const { return {&only_, 1}; }

 private:
  Ring<Vertex> only_;
};

/// The index of the first point with NaN or infinity, or else the number of points.
template <PointLike Vertex>
std::size_t first_not_finite(std::span<const Vertex> points) {
  std::size_t i = 0;
  if constexpr (FloatOrDouble<CoordinateOf<Vertex>>) {
    // A finite sum has no such term. It costs one branch for many points.
    for (constexpr std::size_t block = 8; i + block <= points.size(); i += block) {
      auto sum = to_point(points[i]);
      for (const Vertex& p : points.subspan(i + 1, block - 1)) {
        sum = {sum.x + get_x(p), sum.y + get_y(p)};
      }
      if (!is_finite(sum)) break;
    }
  }
  while (i < points.size() && is_finite(points[i])) ++i;
  return i;
}

/// Throws Error at the first NaN or infinity.
template <PointLike Vertex>
void require_finite(const Ring<Vertex>& ring) {
  const std::size_t bad = first_not_finite(ring.points);
  if (bad < ring.points.size()) fail(not_finite, ring.first_index + bad);
}

/// Runs a formula on the rings. A formula knows no indices, so if it fails they are searched.
template <PointLike Vertex, std::invocable Step>
auto naming_bad_index(Rings<Vertex> rings, const Step& step) {
  try {
    return step();
  } catch (const Error&) {
    for (const Ring<Vertex>& ring : rings) require_finite(ring);
    throw;
  }
}

}  // namespace vernier::detail
