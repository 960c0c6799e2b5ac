#include "ground/local_plane.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <numbers>

#include <vernier/number/error.hpp>

// Points are projected onto the tangent plane from where the centre's normal meets the polar axis.
// On a sphere that is the gnomonic projection. On an ellipsoid it differs from it in the third
// order, which `compute_correction` removes.
namespace vernier::ground {
namespace {

/// Below this angle in radians, the series that follow omit less than 1e-18 of their value. It
/// is 6 km on Earth, so most records need no call of the math library.
constexpr double max_series_angle = 1.0 / 1024;

struct SineCosine {
  double sine;
  double cosine;
};

SineCosine compute_sine_cosine(double angle) {
  if (std::abs(angle) > max_series_angle) return {std::sin(angle), std::cos(angle)};
  const double square = angle * angle;
  return {angle - (angle * square * ((1.0 / 6) - (square * (1.0 / 120)))),
          1 - (square * (0.5 - (square * (1.0 / 24))))};
}

/// As std::atan2.
double compute_angle(double y, double x) {
  if (std::abs(y) >= max_series_angle * x) return std::atan2(y, x);
  const double slope = y / x;
  const double square = slope * slope;
  return slope - (slope * square * ((1.0 / 3) - (square * 0.2)));
}

}  // namespace

void refuse_size(const crs::Ellipsoid& ellipsoid, const OptionNames& names) {
  throw Error(std::format(
      "the geometry extends more than {:.0f} km from its centre, which is too large for a ground "
      "measure within 0.1%; reproject with {}, or take the coordinates as they are with {}",
      max_relative_radius * ellipsoid.semi_major_axis / 1000, names.crs, names.planar));
}

LocalPlane::LocalPlane(const crs::Ellipsoid& ellipsoid, const Extent& extent)
    : extent_(extent),
      centre_(extent.compute_centre()),
      semi_major_axis_(ellipsoid.semi_major_axis),
      squared_eccentricity_(ellipsoid.flattening * (2 - ellipsoid.flattening)),
      radians_per_unit_(ellipsoid.degrees_per_unit * std::numbers::pi / 180),
      sine_(std::sin(centre_.y * radians_per_unit_)),
      cosine_(std::cos(centre_.y * radians_per_unit_)),
      normal_radius_(semi_major_axis_ / std::sqrt(1 - (squared_eccentricity_ * sine_ * sine_))),
      anisotropy_(squared_eccentricity_ * cosine_ * cosine_ /
                  ((1 - squared_eccentricity_) * normal_radius_ * normal_radius_)) {}

/// With q = x^2/N + y^2/M, the gnomonic projection multiplies the tangent plane's x by
/// 1 + q/(6N) + (x^2 + y^2)/(3MN), and y by the same with q/(6M). The central one multiplies both
/// by 1 + q/(2N). These are the quotients, to the first order in the flattening.
Point<double> LocalPlane::compute_correction(Point<double> point) const {
  const double xx = anisotropy_ * point.x * point.x;
  const double yy = anisotropy_ * point.y * point.y;
  return {1 + (xx * (1.0 / 3)), 1 + (xx * 0.5) + (yy * (1.0 / 6))};
}

double LocalPlane::project(Points points, std::vector<Point<double>>& projected) const {
  projected.resize(points.size());
  const double axis_offset = normal_radius_ / semi_major_axis_ * sine_;
  double max_squared_radius = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    // Differences from the centre keep the relative accuracy of small shapes.
    const auto [longitude, latitude] = extent_.unwrap(points[index]);
    const double half_longitude = (longitude - centre_.x) * radians_per_unit_ / 2;
    const double latitude_offset = (latitude - centre_.y) * radians_per_unit_;
    const auto [half_sine, half_cosine] = compute_sine_cosine(half_longitude);
    const auto [offset_sine, offset_cosine] = compute_sine_cosine(latitude_offset);
    const double sine = (sine_ * offset_cosine) + (cosine_ * offset_sine);
    const double cosine = (cosine_ * offset_cosine) - (sine_ * offset_sine);
    const double versine = 2 * half_sine * half_sine * cosine;
    // How far the point's normal meets the axis from the centre's, in units of the point's N.
    const double inverse_radius = std::sqrt(1 - (squared_eccentricity_ * sine * sine));
    const double shift = squared_eccentricity_ * (sine - (axis_offset * inverse_radius));
    const double east = 2 * half_sine * half_cosine * cosine;
    const double north = offset_sine + (versine * sine_) - (shift * cosine_);
    const double up = offset_cosine - (versine * cosine_) - (shift * sine_);
    if (up <= 0) return std::numeric_limits<double>::infinity();
    const double factor = normal_radius_ / up;
    const Point<double> central{east * factor, north * factor};
    const Point<double> correction = compute_correction(central);
    const double x = central.x * correction.x;
    const double y = central.y * correction.y;
    max_squared_radius = std::max(max_squared_radius, (x * x) + (y * y));
    projected[index] = {x * scale_, y * scale_};
  }
  return std::sqrt(max_squared_radius) / semi_major_axis_;
}

Point<double> LocalPlane::unproject(Point<double> point) const {
  const Point<double> gnomonic{point.x / scale_, point.y / scale_};
  Point<double> central = gnomonic;
  // Each step multiplies the relative error, at first below 1e-5, by less than 2e-5.
  for (int step = 0; step < 3; ++step) {
    const Point<double> correction = compute_correction(central);
    central = {gnomonic.x / correction.x, gnomonic.y / correction.y};
    if (correction.y - 1 < 1e-9) break;
  }
  // The ray from the projection's origin, in units of N, with z along the polar axis.
  const double east = central.x / normal_radius_;
  const double north = central.y / normal_radius_;
  const double outward = cosine_ - (north * sine_);
  const double ray_z = sine_ + (north * cosine_);
  const double ray_radius = std::sqrt((outward * outward) + (east * east));
  const double origin_z = -squared_eccentricity_ * sine_;
  // It meets the ellipsoid where a t^2 + 2 b t + c = 0.
  const double axis_ratio = 1 - squared_eccentricity_;
  const double a = (axis_ratio * ray_radius * ray_radius) + (ray_z * ray_z);
  const double b = ray_z * origin_z;
  const double c = (origin_z * origin_z) - (axis_ratio * (1 + (origin_z * sine_)));
  const double t = (std::sqrt((b * b) - (a * c)) - b) / a;
  const double normal_z = (t * ray_z) + origin_z;
  const double normal_radius = axis_ratio * t * ray_radius;
  const double latitude_offset = compute_angle((normal_z * cosine_) - (normal_radius * sine_),
                                               (normal_radius * cosine_) + (normal_z * sine_));
  const double pole = extent_.get_turn() / 4;
  return {centre_.x + (compute_angle(east, outward) / radians_per_unit_),
          std::clamp(centre_.y + (latitude_offset / radians_per_unit_), -pole, pole)};
}

void LocalPlane::balance_scale(double relative_radius,
                               std::span<std::vector<Point<double>>> projected) {
  const double factor = 1 / (1 + (relative_radius * relative_radius / 3));
  scale_ *= factor;
  for (std::vector<Point<double>>& points : projected) {
    for (Point<double>& point : points) point = {point.x * factor, point.y * factor};
  }
}

Point<double> LocalPlane::compute_unit_lengths() const {
  const double meridional_radius =
      normal_radius_ / (1 + (anisotropy_ * normal_radius_ * normal_radius_));
  return {normal_radius_ * cosine_ * radians_per_unit_, meridional_radius * radians_per_unit_};
}

}  // namespace vernier::ground
