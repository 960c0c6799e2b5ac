// Two convex polygons by exhaustive search. A polygon is its corners, counter-clockwise from the
// least; one corner is a point and two are a segment. V is oracle::Point, or any point with the
// same operations on other exact numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "oracle/plane.hpp"

namespace oracle::convex {

template <class V>
using NumberOf = decltype(V::x);

template <class V>
const V& after(const std::vector<V>& polygon, std::size_t i) {
  return polygon[(i + 1) % polygon.size()];
}

/// The corners of the hull of any points, by gift wrapping.
template <class V>
std::vector<V> corners(const std::vector<V>& points) {
  if (points.empty()) return {};
  std::vector<V> ring{*std::min_element(points.begin(), points.end())};
  while (true) {
    const V* next = &ring.back();
    for (const V& p : points) {
      const int side = orientation(ring.back(), *next, p);
      if (side < 0 ||
          (side == 0 && squared_distance(ring.back(), *next) < squared_distance(ring.back(), p))) {
        next = &p;
      }
    }
    if (*next == ring.front()) return ring;
    ring.push_back(*next);
  }
}

/// +1 inside, 0 on the boundary, -1 outside.
template <class V>
int depth_sign(const std::vector<V>& polygon, const V& point) {
  bool inside = polygon.size() > 2;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const int side = orientation(polygon[i], after(polygon, i), point);
    if (side == 0 && is_on_segment(point, polygon[i], after(polygon, i))) return 0;
    inside = inside && side > 0;
  }
  return inside ? 1 : -1;
}

template <class V>
NumberOf<V> squared_distance_to_boundary(const std::vector<V>& polygon, const V& point) {
  NumberOf<V> least = squared_distance(point, polygon.at(0));
  for (std::size_t i = 0; i < polygon.size() && polygon.size() > 1; ++i) {
    const V edge = after(polygon, i) - polygon[i];
    const NumberOf<V> along = dot(point - polygon[i], edge) / dot(edge, edge);
    const V foot = polygon[i] + edge * std::clamp<NumberOf<V>>(along, 0, 1);
    least = std::min(least, squared_distance(point, foot));
  }
  return least;
}

/// The hull of all p + q * factor.
template <class V>
std::vector<V> minkowski(const std::vector<V>& first, const std::vector<V>& second, int factor) {
  std::vector<V> sums;
  for (const V& q : second) {
    for (const V& p : first) sums.push_back(p + q * factor);
  }
  return corners(sums);
}

/// The hull of the corners of each that are in the other, and of the crossings of edges.
template <class V>
std::vector<V> intersection(const std::vector<V>& first, const std::vector<V>& second) {
  std::vector<V> common;
  for (const V& q : second) {
    if (depth_sign(first, q) >= 0) common.push_back(q);
  }
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (depth_sign(second, first[i]) >= 0) common.push_back(first[i]);
    const V u = after(first, i) - first[i];
    for (std::size_t j = 0; j < second.size(); ++j) {
      const V v = after(second, j) - second[j];
      if (cross(u, v) == 0) continue;
      const V crossing = first[i] + u * (cross(second[j] - first[i], v) / cross(u, v));
      if (is_on_segment(crossing, first[i], after(first, i)) &&
          is_on_segment(crossing, second[j], after(second, j))) {
        common.push_back(crossing);
      }
    }
  }
  return corners(common);
}

/// The least pair of positions that are farthest apart.
template <class V>
std::array<std::size_t, 2> farthest_pair(const std::vector<V>& first,
                                         const std::vector<V>& second) {
  std::array<std::size_t, 2> best{};
  for (std::size_t i = 0; i < first.size(); ++i) {
    for (std::size_t j = 0; j < second.size(); ++j) {
      if (squared_distance(first[best[0]], second[best[1]]) <
          squared_distance(first[i], second[j])) {
        best = {i, j};
      }
    }
  }
  return best;
}

/// The least and the greatest side (+1 left, -1 right) of points from the line through a and b.
template <class V>
std::array<int, 2> sides(const std::vector<V>& points, const V& a, const V& b) {
  std::array range{1, -1};
  for (const V& p : points) {
    const int side = orientation(a, b, p);
    range = {std::min(range[0], side), std::max(range[1], side)};
  }
  return range;
}

}  // namespace oracle::convex
