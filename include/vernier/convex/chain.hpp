#pragma once

// Andrew's monotone chain, the one hull algorithm of every policy.

#include <cstddef>
#include <numeric>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/convex/convex_polygon.hpp>
#include <vernier/convex/tour.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier::detail {

/// The two may be the same point.
template <Scalar T>
void move_point(Point<T>& from, Point<T>& to) {
  if (std::is_trivially_copyable_v<T> || &from != &to) to = std::move(from);
}

/// Keeps the points at which the tour turns left, and drops its closing point. Each point is
/// dropped at most once, so the walk is linear whatever the policy answers.
template <Scalar T, Policy P>
void keep_left_turns(Tour<T>& tour, Collinear collinear, const P& policy) {
  const Sign least_turn = collinear == Collinear::keep ? Sign::zero : Sign::positive;
  const std::span points(tour.points);
  const std::span indices(tour.indices);
  const std::size_t turning = tour.turning;
  std::size_t last = 0;
  std::size_t last_settled = 0;
  for (std::size_t next = 1; next < points.size(); ++next) {
    while (last > last_settled &&
           orientation(points[last - 1], points[last], points[next], policy) < least_turn) {
      --last;
    }
    ++last;
    move_point(points[next], points[last]);
    indices[last] = indices[next];
    last_settled = next == turning ? last : last_settled;
  }
  tour.turning = last_settled;
  tour.resize(last);
}

/// Where the corners are in a convex tour that has kept its collinear points; nothing if all are
/// corners. If the tour is a segment, its way back is cut off.
template <Scalar T, Policy P>
std::vector<std::size_t> find_corners(Tour<T>& tour, const P& policy) {
  Tour<T> corners = tour;
  corners.points.push_back(tour.points[0]);
  corners.indices.push_back(0);
  std::iota(corners.indices.begin(), corners.indices.end(), std::size_t{0});
  keep_left_turns(corners, Collinear::drop, policy);
  if (corners.points.size() == 2) tour.resize(tour.turning + 1);
  if (corners.points.size() == tour.points.size()) return {};
  return std::move(corners.indices);
}

template <Scalar T, Policy P>
ConvexPolygon<T, P> run_chain(Tour<T> tour, Collinear collinear, const P& policy) {
  if (tour.points.size() > 1) keep_left_turns(tour, collinear, policy);
  std::vector<std::size_t> corners;
  if (collinear == Collinear::keep && tour.points.size() > 2) corners = find_corners(tour, policy);
  if (tour.points.capacity() > (2 * tour.points.size()) + 64) {
    tour.points.shrink_to_fit();
    tour.indices.shrink_to_fit();
  }
  const std::size_t greatest = collinear == Collinear::drop ? tour.turning : 0;
  return {std::move(tour.points), Boundary{std::move(tour.indices), std::move(corners), greatest},
          policy};
}

}  // namespace vernier::detail
