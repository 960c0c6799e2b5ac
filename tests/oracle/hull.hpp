// Hulls and diameters by exhaustive search.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "oracle/plane.hpp"

namespace oracle {

using Indices = std::vector<std::size_t>;

/// By gift wrapping, in O(nh): counter-clockwise from the least point, and of repeated points the
/// lowest index. A segment runs from end to end.
Indices hull(const Points& points, bool keep_collinear = false);

/// The same list for inputs too large to wrap, in O(n log n), by splitting at farthest points.
Indices large_hull(const Points& points, bool keep_collinear = false);

Points select(const Points& points, const Indices& indices);

struct Diameter {
  Number squared_length;
  /// The least pair of positions that are so far apart.
  std::array<std::size_t, 2> positions{};
};

/// Tries every pair.
Diameter diameter(const Points& points);

}  // namespace oracle
