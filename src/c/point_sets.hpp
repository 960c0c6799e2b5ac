#pragma once

// From the caller's coordinates and offsets to a table of the batch layer.

#include <functional>
#include <span>
#include <vector>

#include <vernier/batch/operations.hpp>

#include "c/status.hpp"

namespace vernier::c {

template <class S>
concept PointSets = std::same_as<S, vernier_point_sets> || std::same_as<S, vernier_point_sets_i64>;

/// Throws Failure for a null pointer.
template <Scalar T>
std::span<const Point<T>> points_at(const T* xy, std::size_t count) {
  require_memory(xy, "xy", count);
  return {reinterpret_cast<const Point<T>*>(xy), count};
}

/// `convex_hull`, compiled once.
std::vector<std::size_t> hull_indices(std::span<const Point<double>> points, Collinear collinear);
std::vector<std::size_t> hull_indices(std::span<const Point<std::int64_t>> points,
                                      Collinear collinear);

/// It must give the same for a set of points as for the vertices of their hull.
using Operation = std::function<batch::Table(const batch::Geometries&, const batch::Options&)>;

/// The operation's table, which must have `indices`. `collinear` says which of a hull's vertices it
/// needs. Throws Failure.
batch::Table table_of(const vernier_point_sets& sets, const Operation& operation,
                      const batch::Options& options, Collinear collinear = Collinear::drop);
batch::Table table_of(const vernier_point_sets_i64& sets, const Operation& operation,
                      const batch::Options& options, Collinear collinear = Collinear::drop);

}  // namespace vernier::c
