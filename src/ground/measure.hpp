#pragma once

// Runs the batch layer's measuring operations on longitude and latitude.

#include <cstddef>
#include <functional>

#include <vernier/batch/operations.hpp>

#include "ground/extent.hpp"
#include "ground/measure_kind.hpp"

namespace vernier::ground {

struct Request {
  MeasureKind kind;
  /// An operation of one input gets it twice. It may be called on several threads at once.
  std::function<batch::Table(const batch::Geometries&, const batch::Geometries&,
                             const batch::Options&)>
      operation;
  /// That of a row's system, or null if the row is not geographic. It must be thread-safe.
  std::function<const crs::Ellipsoid*(std::size_t row)> get_ellipsoid;
  OptionNames names = {};
};

/// The table of `request.operation`, in which each geographic row is computed in a local plane.
/// Such a row has measures in metres within 0.1% of the geodesic value, geometry in longitude and
/// latitude, and no exact values; the table has `geometry` wherever it has `exact_geometry`. For
/// one input, `b` is `a`. Throws RowError for a row that is too large, unless it is an area.
batch::Table measure_rows(const batch::Geometries& a, const batch::Geometries& b,
                          const Request& request, const batch::Options& options);

}  // namespace vernier::ground
