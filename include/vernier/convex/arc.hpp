#pragma once

// Stretches of a convex boundary.

#include <cstddef>
#include <span>

#include <vernier/number/search.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier::detail {

/// The edges from one position among the corners to another. Position `corners.size()` is 0 again.
template <Scalar T>
struct Arc {
  std::span<const Point<T>> corners;
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] std::size_t wrap(std::size_t k) const { return k == corners.size() ? 0 : k; }
};

/// A boundary cut at its least and greatest corners (by x, then y). A segment has one edge in each
/// half, and a point has none.
template <Scalar T>
struct HalfArcs {
  Arc<T> lower;  ///< directions in (-90°, 90°]
  Arc<T> upper;  ///< directions in (90°, 270°]
};

/// There must be a corner.
template <Scalar T>
HalfArcs<T> half_arcs(std::span<const Point<T>> corners, std::size_t greatest) {
  return {{corners, 0, greatest}, {corners, greatest, corners.size() > 1 ? corners.size() : 0}};
}

/// Where a lower half starts to rise, in O(log h).
template <Scalar T>
[[gnu::always_inline]] inline std::size_t bottom_of(const Arc<T>& lower) {
  return first_failing(lower.begin, lower.end, [&](std::size_t k) {
    return !(lower.corners[k].y < lower.corners[k + 1].y);
  });
}

/// Where an upper half starts to fall, which may be its end.
template <Scalar T>
[[gnu::always_inline]] inline std::size_t top_of(const Arc<T>& upper) {
  return first_failing(upper.begin, upper.end, [&](std::size_t k) {
    return !(upper.corners[upper.wrap(k + 1)].y < upper.corners[k].y);
  });
}

}  // namespace vernier::detail
