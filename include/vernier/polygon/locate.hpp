#pragma once

// Point in polygon, by counting the edges that a ray towards +x crosses.

#include <cstddef>
#include <span>
#include <utility>

#include <vernier/polygon/location.hpp>
#include <vernier/polygon/quad_filters.hpp>
#include <vernier/polygon/ring_list.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {
namespace detail {

/// The ray from a point towards +x, and what it has met.
struct RayCount {
  bool is_odd = false;
  bool on_boundary = false;

  /// An edge holds its lower end and not its upper one, so a ray through a vertex counts right.
  template <AnyPoint Query, PointLike Vertex, Policy P>
  void add_edge(const Query& point, const Vertex& a, const Vertex& b, const P& policy) {
    const Sign a_height = compare_y(a, point, policy);
    const Sign b_height = compare_y(b, point, policy);
    if (P::is_exact && a_height * b_height == Sign::positive) return;
    const bool ends_above = b_height == Sign::positive;
    const bool passes = (a_height == Sign::positive) != ends_above;
    if constexpr (P::is_exact) {
      const Sign a_offset = compare_x(a, point, policy);
      const Sign b_offset = compare_x(b, point, policy);
      if (a_offset * b_offset == Sign::positive) {
        is_odd ^= passes && a_offset == Sign::positive;
        return;
      }
    }
    const Sign side = orientation(a, b, point, policy);
    // Exact policies come here only for a point in the edge's bounding box.
    on_boundary |= side == Sign::zero &&
                   (P::is_exact || dot_sign(point, a, point, b, policy) != Sign::positive);
    is_odd ^= passes && (side == Sign::positive) == ends_above;
  }

  template <AnyPoint Query, PointLike Vertex, Policy P>
  [[gnu::always_inline]] void add_ring(const Query& point, const Ring<Vertex>& ring,
                                       const P& policy) {
    if constexpr (DirectlyComparable<Query, Point<double>>) {
      if (const PackedRing packed = packed_for<P>(ring.points)) {
        DoubtfulEdges doubtful;
        const RayScan scan = quick_ray(packed, get_x(point), get_y(point), doubtful);
        if (scan.is_complete) {
          add({scan.is_odd, scan.on_boundary});
          for (const std::size_t edge : std::span(doubtful).first(scan.doubtful_count)) {
            add(along_edges(point, ring.points, edge, edge + 1, policy));
          }
          return;
        }
      }
    }
    require_finite(ring);
    add(along_edges(point, ring.points, 0, ring.points.size(), policy));
  }

  void add(RayCount more) {
    is_odd ^= more.is_odd;
    on_boundary |= more.on_boundary;
  }

  /// Of the edges that start at the points from `first` up to `last`.
  template <AnyPoint Query, PointLike Vertex, Policy P>
  [[gnu::noinline]] static RayCount along_edges(const Query& point, std::span<const Vertex> ring,
                                                std::size_t first, std::size_t last,
                                                const P& policy) {
    const DefaultFloatEnvironment environment;
    RayCount count;
    for (std::size_t i = first; i < last; ++i) {
      count.add_edge(point, ring[i], ring[i + 1 == ring.size() ? 0 : i + 1], policy);
    }
    return count;
  }
};

template <PointLike Vertex, AnyPoint Query, Policy P>
[[gnu::always_inline]] inline Location locate_in(Rings<Vertex> rings, const Query& point,
                                                 const P& policy) {
  if constexpr (PointLike<Query>) {
    if (!is_finite(point)) fail(not_finite);
  }
  RayCount count;
  bool is_inside = false;
  for (const Ring<Vertex>& ring : rings) {
    if (!ring.is_hole) is_inside |= std::exchange(count.is_odd, false);
    count.add_ring(point, ring, policy);
  }
  is_inside |= count.is_odd;
  if (count.on_boundary) return Location::boundary;
  return is_inside ? Location::inside : Location::outside;
}

}  // namespace detail

/// Where a point, plain or constructed, is in a ring or polygon. O(n), without preparation. A point
/// on any ring is on the boundary. Any other is inside if the rings of some part go round it an odd
/// number of times, so winding does not matter.
template <Polygonal S, AnyPoint Query, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
Location locate(S&& shape, const Query& point, const P& policy = {}) {
  return detail::locate_in(detail::RingList(shape).rings(), point, policy);
}

}  // namespace vernier
