#pragma once

#include <span>
#include <vector>

#include "ground/extent.hpp"

namespace vernier::ground {

/// The largest distance from the centre of a plane, in semi-major axes: 200 km on Earth. At an
/// angle t from the centre, the plane's scale is between 1 and 1 + t^2, which is then 1.00099.
inline constexpr double max_relative_radius = 200'000.0 / 6'378'137;

/// Throws the Error for points beyond `max_relative_radius`.
[[noreturn]] void refuse_size(const crs::Ellipsoid& ellipsoid, const OptionNames& names);

/// The gnomonic projection of an ellipsoid around the centre of an extent, in metres, with x to the
/// east and y to the north. Geodesics are straight in it, so hulls, crossings and containment are
/// those on the ground. It is computed here, because PROJ takes longer to load than a small job
/// takes to run, and longer to set up a projection than a record takes to measure.
class LocalPlane {
 public:
  LocalPlane(const crs::Ellipsoid& ellipsoid, const Extent& extent);

  /// Replaces `projected` by the images of `points`. Returns their largest distance from the centre
  /// in semi-major axes, which is infinite if one is on the far hemisphere.
  double project(Points points, std::vector<Point<double>>& projected) const;

  /// The inverse, with the longitude within half a turn of the centre's.
  [[nodiscard]] Point<double> unproject(Point<double> point) const;

  /// Shrinks the plane, and the `projected` points with it, so that a line through the centre to
  /// `relative_radius` has its true length. The error of any length is then at most 2/3 t^2, and so
  /// is that of an enclosing rectangle's area.
  void balance_scale(double relative_radius, std::span<std::vector<Point<double>>> projected);

  /// The scale at the centre, where it is least.
  [[nodiscard]] double get_scale() const { return scale_; }
  [[nodiscard]] const Extent& get_extent() const { return extent_; }
  /// The metres in one unit of longitude and of latitude at the centre.
  [[nodiscard]] Point<double> compute_unit_lengths() const;
  /// The geodesic curvature of the parallel through the centre, in 1/m.
  [[nodiscard]] double compute_parallel_curvature() const {
    return std::abs(sine_ / (cosine_ * normal_radius_));
  }

 private:
  /// The factors that turn the central projection into the gnomonic one at `point`.
  [[nodiscard]] Point<double> compute_correction(Point<double> point) const;

  Extent extent_;
  Point<double> centre_;
  double semi_major_axis_;
  double squared_eccentricity_;
  double radians_per_unit_;
  double sine_;
  double cosine_;
  /// The prime vertical radius of curvature N at the centre.
  double normal_radius_;
  /// (1/M - 1/N) / N at the centre, where M is the meridional radius of curvature.
  double anisotropy_;
  double scale_ = 1;
};

}  // namespace vernier::ground
