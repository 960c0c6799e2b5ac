#include "oracle/hull.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace oracle {
namespace {

/// The lowest index of each distinct point, in the order of the points.
Indices distinct(const Points& points) {
  std::map<Point, std::size_t> first_seen;
  for (std::size_t i = 0; i < points.size(); ++i) first_seen.try_emplace(points[i], i);
  const auto indices = std::views::values(first_seen);
  return {indices.begin(), indices.end()};
}

bool all_collinear(const Points& points, const Indices& sorted) {
  return std::ranges::all_of(sorted, [&](std::size_t i) {
    return orientation(points[sorted.front()], points[sorted.back()], points[i]) == 0;
  });
}

/// Appends the boundary points strictly between two corners. `among` runs in the direction of
/// travel, so the first of the farthest points is a corner too.
// NOLINTNEXTLINE(misc-no-recursion)
void split(const Points& points, const Point& from, const Point& to, const Indices& among,
           bool keep_collinear, Indices& ring) {
  const Point direction = to - from;
  Indices outside;
  Indices on_edge;
  Number greatest = 0;
  std::size_t farthest = 0;
  for (const std::size_t i : among) {
    const Number height = cross(points[i] - from, direction);
    if (height > greatest) {
      greatest = height;
      farthest = outside.size();
    }
    if (height >= 0) (height > 0 ? outside : on_edge).push_back(i);
  }
  if (outside.empty()) {
    if (keep_collinear) ring.insert(ring.end(), on_edge.begin(), on_edge.end());
    return;
  }
  const auto apex = outside.begin() + static_cast<std::ptrdiff_t>(farthest);
  split(points, from, points[*apex], {outside.begin(), apex}, keep_collinear, ring);
  ring.push_back(*apex);
  split(points, points[*apex], to, {apex + 1, outside.end()}, keep_collinear, ring);
}

Indices segment(const Indices& sorted, bool keep_collinear) {
  return keep_collinear || sorted.size() < 2 ? sorted : Indices{sorted.front(), sorted.back()};
}

}  // namespace

Indices hull(const Points& points, bool keep_collinear) {
  const Indices sorted = distinct(points);
  if (all_collinear(points, sorted)) return segment(sorted, keep_collinear);
  Indices ring;
  std::size_t current = sorted.front();
  do {
    ring.push_back(current);
    const Point& here = points[current];
    std::size_t next = current;
    for (const std::size_t i : sorted) {
      if (i == current) continue;
      const int side = next == current ? -1 : orientation(here, points[next], points[i]);
      if (side < 0 || (side == 0 && is_on_segment(points[next], here, points[i]))) next = i;
    }
    if (keep_collinear) {
      std::map<Number, std::size_t> by_distance;
      for (const std::size_t i : sorted) {
        if (i != current && i != next && is_on_segment(points[i], here, points[next])) {
          by_distance[squared_distance(here, points[i])] = i;
        }
      }
      for (const auto& entry : by_distance) ring.push_back(entry.second);
    }
    current = next;
  } while (current != ring.front());
  return ring;
}

Indices large_hull(const Points& points, bool keep_collinear) {
  Indices sorted = distinct(points);
  if (all_collinear(points, sorted)) return segment(sorted, keep_collinear);
  Indices ring;
  for (int half = 0; half < 2; ++half) {
    ring.push_back(sorted.front());
    split(points, points[sorted.front()], points[sorted.back()],
          {sorted.begin() + 1, sorted.end() - 1}, keep_collinear, ring);
    std::ranges::reverse(sorted);
  }
  return ring;
}

Points select(const Points& points, const Indices& indices) {
  Points selected;
  for (const std::size_t i : indices) selected.push_back(points.at(i));
  return selected;
}

Diameter diameter(const Points& points) {
  Diameter best;
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = i + 1; j < points.size(); ++j) {
      Number length = squared_distance(points[i], points[j]);
      if (length > best.squared_length) best = {std::move(length), {i, j}};
    }
  }
  return best;
}

}  // namespace oracle
