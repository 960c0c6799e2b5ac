#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <string_view>

#include <vernier/number/sum.hpp>
#include <vernier/polygon/quad_filters.hpp>
#include <vernier/polygon/ring_list.hpp>

namespace vernier {
namespace formula {

/// Enters a formula as twice the signed area of a ring.
template <PointLike Vertex>
struct Shoelace {
  using IsOperand = void;
  using Coordinate = CoordinateOf<Vertex>;
  std::span<const Vertex> points;

  /// One product for each vertex, of differences that stay small on map coordinates.
  auto lift(const Converter auto& convert) const {
    using vernier::detail::get_x;
    using vernier::detail::get_y;
    const std::size_t count = points.size();
    return sum(count, [&](std::size_t i) {
      const Vertex& before = points[i == 0 ? count - 1 : i - 1];
      const Vertex& after = points[i + 1 == count ? 0 : i + 1];
      return (convert(get_x(points[i])) - convert(get_x(points[0]))) *
             (convert(get_y(after)) - convert(get_y(before)));
    });
  }
};

struct Winding : Identity {
  static constexpr std::string_view name = "winding";
};

}  // namespace formula

namespace detail {

template <PointLike Vertex, Policy P>
[[gnu::noinline]] Sign unfiltered_winding(const Ring<Vertex>& ring, const P& policy) {
  const DefaultFloatEnvironment environment;
  return naming_bad_index(Rings<Vertex>(&ring, 1), [&] {
    return policy.sign(formula::Winding{}, formula::Shoelace<Vertex>{ring.points});
  });
}

template <PointLike Vertex, Policy P>
Sign winding_of(const Ring<Vertex>& ring, const P& policy) {
  if (const PackedRing packed = packed_for<P>(ring.points)) {
    if (const Sign sign = quick_winding(packed); sign != Sign::zero) return sign;
  }
  return unfiltered_winding(ring, policy);
}

}  // namespace detail

/// The sign of a ring's area, in O(n): positive if it runs counter-clockwise, negative if
/// clockwise, and zero if it is flat or its loops cancel. Spikes and repeated points do no harm.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
Sign winding(R&& ring, const P& policy = {}) {
  return detail::winding_of(detail::RingList(ring).rings()[0], policy);
}

/// Reverses, in place, each shell that runs clockwise and each hole that does not, and returns
/// whether any was. A ring keeps its first point, and stays open or closed. One without area is
/// left alone, and so is everything if a coordinate is bad.
template <Polygonal S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
  requires std::ranges::forward_range<S>
bool make_counter_clockwise(S&& shape, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  const detail::RingList list(shape);
  if (list.rings().size() > 1) {
    for (const auto& ring : list.rings()) detail::require_finite(ring);
  }
  bool changed = false;
  auto next = list.rings().begin();
  detail::for_each_nested_ring(shape, [&](auto& points, bool is_hole) {
    const auto& ring = *next++;
    if (detail::winding_of(ring, policy) != (is_hole ? Sign::positive : Sign::negative)) return;
    const bool is_closed = detail::same_xy(ring.points.front(), ring.points.back());
    const auto last = std::ranges::next(std::ranges::begin(points), std::ranges::end(points));
    std::ranges::reverse(std::ranges::next(std::ranges::begin(points)),
                         std::ranges::prev(last, is_closed ? 1 : 0));
    changed = true;
  });
  return changed;
}

}  // namespace vernier
