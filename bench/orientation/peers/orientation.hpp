// The peers' orientation of every three consecutive points.
#pragma once

#include "harness/entrant.hpp"

namespace vernier::bench {

/// `turn(p, q, r)` gives -1, 0 or 1, in any type.
template <std::invocable<Xy> Convert, std::copy_constructible Turn>
Entrant turn_entrant(std::string library, std::string method, const PointSet& points,
                     Convert convert, Turn turn) {
  const auto own = make_inputs(points, convert);
  return indexed_entrant(
      std::move(library), std::move(method), points.size() - 2,
      [own, p = own->data(), turn](std::size_t i) {
        return static_cast<int>(turn(p[i], p[i + 1], p[i + 2]));
      },
      [](int sign) { return Answer{static_cast<double>(sign)}; });
}

/// Exact.
Entrant cgal_orientation(const PointSet& points);
Entrant geos_orientation(const PointSet& points);
/// Boost's adaptive predicate.
Entrant boost_orientation(const PointSet& points);
/// Boost's default, plain floating point with a tolerance.
Entrant boost_plain_orientation(const PointSet& points);

}  // namespace vernier::bench
