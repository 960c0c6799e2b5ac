// Strips, rectangles, circles and closest pairs by exhaustive search, and the covering promise.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "oracle/hull.hpp"

namespace oracle {

using IndexPair = std::array<std::size_t, 2>;

/// The least rectangle about a convex polygon with a side along one edge.
struct Box {
  /// The first position on each side, but for the base, which has the start of its edge.
  std::array<std::size_t, 4> supports{};
  Points corners;
  Number squared_base;
  Number squared_height;
  Number area;
  Number squared_perimeter;
};

/// One for each edge of a strictly convex polygon, or along x for a single point.
std::vector<Box> boxes(const Points& polygon);

/// In order. For each edge, both its ends with each corner that is farthest from it.
std::vector<IndexPair> antipodal_pairs(const Points& polygon);

struct Circle {
  Point centre;
  Number squared_radius;
};

/// Through one point, two ends of a diameter, or three points that are not collinear.
Circle circle_on(const Points& support);

/// Tries every pair and triple.
Circle smallest_circle(const Points& points);

/// Empty if the support, none of it spare, proves its circle the smallest about the points.
std::string support_fault(const Points& points, const Points& support);

/// The least pair of indices among the nearest. Tries every pair.
IndexPair closest_pair(const Points& points);

/// Empty if `covering` holds the points, is convex, is within 8 ulp of `corners`, and equals them
/// if they are doubles. Otherwise, which of those fails.
std::string covering_fault(const Points& points, const Points& corners, const Points& covering);

/// The same for a circle, whose centre's and radius's errors together must be within 8 ulp.
std::string covering_fault(const Points& points, const Circle& circle, const Point& centre,
                           const Number& radius);

}  // namespace oracle
