// The peers' widths, least rectangles, smallest circles and closest pairs.
#pragma once

#include "harness/entrant.hpp"

namespace vernier::bench {

/// A measure to single precision: inexact peers are wrong only if they miss by far more than an
/// ulp.
inline Answer measure_answer(double measure) { return {static_cast<float>(measure)}; }

/// Whether an entrant is given a convex polygon, or points whose hull it must find.
enum class Given : bool { hull, points };

/// With exact constructions, as Vernier has, or in doubles.
enum class Kernel : bool { exact, inexact };

Entrants cgal_widths(const PointSets& hulls, Kernel kernel);
Entrants cgal_rectangles(const PointSets& sets, Given given, Kernel kernel);
Entrants cgal_circles(const PointSets& sets, Kernel kernel);
/// By the shortest edge of the Delaunay triangulation, and for small sets by all pairs. Both are
/// exact. GEOS and Boost have no closest pair.
Entrants cgal_closest_pairs(const PointSets& sets);

Entrant geos_width(const PointSets& hulls);
Entrant geos_rectangle(const PointSets& sets);
Entrant geos_circle(const PointSets& sets);

}  // namespace vernier::bench
