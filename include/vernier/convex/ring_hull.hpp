#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include <vernier/convex/hull.hpp>

namespace vernier::detail {

/// The lowest and the highest point at each x, in order, of a ring whose x rises and then falls.
/// The least x that is left is always at one end.
template <Scalar T>
std::vector<std::size_t> column_ends(const std::vector<Point<T>>& ring) {
  std::vector<std::size_t> sorted;
  sorted.reserve(ring.size());
  std::size_t front = 0;
  std::size_t back = ring.size();
  const auto take = [&] { return ring[back - 1].x < ring[front].x ? --back : front++; };
  while (front < back) {
    std::size_t low = take();
    std::size_t high = low;
    while (front < back && (ring[front].x == ring[low].x || ring[back - 1].x == ring[low].x)) {
      const std::size_t i = take();
      if (ring[i].y < ring[low].y || (ring[i].y == ring[low].y && i < low)) low = i;
      if (ring[i].y > ring[high].y || (ring[i].y == ring[high].y && i < high)) high = i;
    }
    sorted.push_back(low);
    if (high != low) sorted.push_back(high);
  }
  return sorted;
}

/// The tour that visits sorted points both ways.
template <Scalar T>
Tour<T> tour_both_ways(const std::vector<Point<T>>& points,
                       const std::vector<std::size_t>& sorted) {
  const std::size_t turning = sorted.size() - 1;
  Tour<T> tour((2 * turning) + 1, turning);
  for (std::size_t k = 0; k <= turning; ++k) {
    tour.visit(k, points, sorted[k]);
    tour.visit((2 * turning) - k, points, sorted[k]);
  }
  return tour;
}

/// Whether the ring is already its own hull, as nearly all are.
template <Scalar T, PolicyFor<T> P>
bool is_own_hull(const std::vector<Point<T>>& ring, const P& policy) {
  if (ring.size() < 3 || !less_xy(ring[0], ring[1]) || !less_xy(ring[0], ring.back())) return false;
  const Convexity found = convexity_of(ring, policy);
  return found.winding == Sign::positive && !found.has_straight_corner &&
         std::ranges::adjacent_find(ring) == ring.end();
}

/// The hull of a convex ring that starts at its least x and whose coordinates have been rounded.
/// Correct rounding keeps the order by x, so under an exact policy it needs no sort and is O(n).
template <Scalar T, PolicyFor<T> P>
ConvexPolygon<T, P> hull_of_rounded_ring(std::vector<Point<T>> ring, const P& policy) {
  if constexpr (P::is_exact) {
    if (ring.empty() || is_own_hull(ring, policy)) {
      std::vector<std::size_t> indices = make_buffer<std::size_t>(ring.size());
      std::iota(indices.begin(), indices.end(), std::size_t{0});
      return {std::move(ring), Boundary{std::move(indices), {}}, policy};
    }
    return run_chain(tour_both_ways(ring, column_ends(ring)), Collinear::drop, policy);
  } else {
    return convex_hull(ring, policy);
  }
}

}  // namespace vernier::detail
