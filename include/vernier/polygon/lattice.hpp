#pragma once

// Part of <vernier/rational.hpp>, since counts can have any size.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/number/rational.hpp>
#include <vernier/polygon/ring_list.hpp>

namespace vernier {

/// How many points with whole coordinates a polygon holds.
struct LatticePoints {
  BigInt interior;
  BigInt boundary;

  friend bool operator==(const LatticePoints&, const LatticePoints&) = default;
};

namespace detail {

LatticePoints count_lattice_points(Rings<Point<std::int64_t>> rings);
LatticePoints count_lattice_points(Rings<Point<BigInt>> rings);

template <Scalar T>
bool is_whole(const T& value) {
  if constexpr (RationalScalar<T>) {
    return denominator(value) == 1;
  } else if constexpr (FloatingScalar<T>) {
    using std::floor;
    return floor(value) == value;
  } else {
    return true;
  }
}

template <IntegerScalar Whole, PointLike Vertex>
LatticePoints count_lattice_points_as(Rings<Vertex> rings) {
  std::vector<std::vector<Point<Whole>>> points(rings.size());
  std::vector<Ring<Point<Whole>>> converted;
  for (std::size_t i = 0; i < rings.size(); ++i) {
    points[i].reserve(rings[i].points.size());
    for (const Vertex& p : rings[i].points) {
      points[i].push_back({static_cast<Whole>(get_x(p)), static_cast<Whole>(get_y(p))});
    }
    converted.push_back({points[i], rings[i].first_index, rings[i].is_hole});
  }
  return count_lattice_points(converted);
}

template <PointLike Vertex>
LatticePoints lattice_points_of(Rings<Vertex> rings) {
  const DefaultFloatEnvironment environment;
  const auto is_small = [](const CoordinateOf<Vertex>& value) {
    return std::fabs(scalar_traits<CoordinateOf<Vertex>>::nearest(value)) < 0x1p61;
  };
  bool all_small = true;
  for (const Ring<Vertex>& ring : rings) {
    require_finite(ring);
    for (std::size_t i = 0; i < ring.points.size(); ++i) {
      const Vertex& p = ring.points[i];
      if (!is_whole(get_x(p)) || !is_whole(get_y(p))) {
        fail("a coordinate is not a whole number", ring.first_index + i);
      }
      all_small = all_small && is_small(get_x(p)) && is_small(get_y(p));
    }
  }
  return all_small ? count_lattice_points_as<std::int64_t>(rings)
                   : count_lattice_points_as<BigInt>(rings);
}

}  // namespace detail

/// Counts the lattice points inside a polygon and on its boundary, by gcd and Pick's theorem, in
/// O(n log n). Coordinates are whole numbers of any type and size, and rings wind either way. They
/// may touch at points, each of which counts once. A lone flat ring is the segment that it covers.
/// Counting needs no policy: it is always exact.
///
/// Throws Error, with the index of a vertex, for a coordinate that is not whole, and where the
/// theorem does not hold: edges that cross or overlap, parts that overlap, a hole outside its
/// shell.
template <Polygonal S>
LatticePoints lattice_points(S&& shape) {
  return detail::lattice_points_of(detail::RingList(shape).rings());
}

}  // namespace vernier
