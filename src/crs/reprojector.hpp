#pragma once

#include <memory>
#include <span>

#include <vernier/primitive/point.hpp>

#include "crs/system.hpp"

namespace vernier::crs {

/// Transforms points from any systems to one target. Only one thread at a time may use it.
class Reprojector {
 public:
  /// `target` must be known.
  explicit Reprojector(System target);
  Reprojector(const Reprojector&) = delete;
  Reprojector& operator=(const Reprojector&) = delete;
  ~Reprojector();

  /// Transforms `points` in place, except those that are not finite. Returns false, and changes
  /// nothing, if they are in the target system already. Throws Error if `source` is unknown, or for
  /// a point outside the domain of the transformation.
  bool reproject(const System& source, std::span<Point<double>> points);

 private:
  struct Cache;

  System target_;
  /// Null until a transformation is needed.
  std::unique_ptr<Cache> cache_;
};

}  // namespace vernier::crs
