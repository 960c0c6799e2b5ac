// Open, simple rings to measure, and points to locate in them.
#pragma once

#include "harness/entrant.hpp"

namespace vernier::bench {

/// Random directions at a radius of 1, give or take `roughness`. They wind either way.
PointSets round_rings(std::size_t size, double roughness);

/// Rectangles on map coordinates with a vertex every 0.1 along their sides. `size` is even.
PointSets grid_rings(std::size_t size);

/// The first ring of each set, without its closing point; sets that close no ring are left out.
PointSets first_rings(const PointSets& sets);

/// Query i is for ring i modulo their number: uniform in its bounding box or, if `on_edges`, on an
/// edge but for rounding.
PointSet queries_for(const PointSets& rings, bool on_edges);

}  // namespace vernier::bench
