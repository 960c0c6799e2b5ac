#include "ground/geodesic_area.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <numbers>
#include <ranges>

#include "crs/proj.hpp"
#include "ground/extent.hpp"

namespace vernier::ground {
namespace {

/// The signed area between the equator and a parallel, whose latitude is in degrees.
double compute_zone_area(double latitude, const crs::Ellipsoid& ellipsoid) {
  const double sine = std::sin(latitude * std::numbers::pi / 180);
  const double eccentricity = std::sqrt(ellipsoid.flattening * (2 - ellipsoid.flattening));
  const double semi_minor_axis = ellipsoid.semi_major_axis * (1 - ellipsoid.flattening);
  const double product = eccentricity * sine;
  const double integral = eccentricity > 0 ? std::atanh(product) / eccentricity : sine;
  return std::numbers::pi * semi_minor_axis * semi_minor_axis *
         ((sine / (1 - (product * product))) + integral);
}

/// Whether the predicate holds for every edge, including the closing one.
bool test_all_edges(Points ring, std::predicate<Point<double>, Point<double>> auto predicate) {
  return predicate(ring.back(), ring.front()) &&
         std::ranges::all_of(ring | std::views::pairwise_transform(predicate), std::identity());
}

/// Whether the ring is a box that spans all longitudes. Its edges then follow the parallels.
bool is_zone(Points ring, double degrees_per_unit) {
  const auto [west, east] = std::ranges::minmax(ring, {}, &Point<double>::x);
  const auto [south, north] = std::ranges::minmax(ring, {}, &Point<double>::y);
  return (east.x - west.x) * degrees_per_unit == 360 && south.y < north.y &&
         test_all_edges(
             ring,
             [&](Point<double> a, Point<double> b) {
               return (a.x == b.x && (a.x == west.x || a.x == east.x)) ||
                      (a.y == b.y && (a.y == south.y || a.y == north.y));
             });
}

/// The approximate share of the globe inside the ring as drawn in longitude and latitude, positive
/// if it is counter-clockwise. Zero if an edge crosses the antimeridian, as it then has no inside.
double estimate_signed_share(Points ring, double degrees_per_unit) {
  const double radians_per_unit = degrees_per_unit * std::numbers::pi / 180;
  double share = 0;
  const bool is_continuous = test_all_edges(ring, [&](Point<double> a, Point<double> b) {
    const double span = (a.x - b.x) * degrees_per_unit;
    share += span / 360 * (std::sin(a.y * radians_per_unit) + std::sin(b.y * radians_per_unit)) / 4;
    return std::abs(span) <= 180 || (a.y == b.y && std::abs(a.y) * degrees_per_unit >= 90);
  });
  return is_continuous ? share : 0;
}

double compute_ring_area(Points ring, const crs::Ellipsoid& ellipsoid,
                         const geod_geodesic& geodesic) {
  const double unit = ellipsoid.degrees_per_unit;
  if (is_zone(ring, unit)) {
    const auto [south, north] = std::ranges::minmax(ring, {}, &Point<double>::y);
    return compute_zone_area(north.y * unit, ellipsoid) -
           compute_zone_area(south.y * unit, ellipsoid);
  }
  const crs::ProjFunctions& api = crs::load_proj();
  geod_polygon polygon{};
  api.geod_polygon_init(&polygon, 0);
  for (const auto [x, y] : ring) {
    api.geod_polygon_addpoint(&geodesic, &polygon, std::clamp(y * unit, -90.0, 90.0), x * unit);
  }
  double area = 0;
  api.geod_polygon_compute(&geodesic, &polygon, 0, 1, &area, nullptr);
  // PROJ reports the smaller part, with the opposite sign if the ring winds around the larger one.
  const double share = estimate_signed_share(ring, unit);
  const bool is_larger_part = std::abs(share) > 0.25 && share * area <= 0;
  return is_larger_part ? (2 * compute_zone_area(90, ellipsoid)) - std::abs(area) : std::abs(area);
}

}  // namespace

double compute_geodesic_area(const batch::GeometryView& geometry, const crs::Ellipsoid& ellipsoid) {
  geod_geodesic geodesic{};
  crs::load_proj().geod_init(&geodesic, ellipsoid.semi_major_axis, ellipsoid.flattening);
  double area = 0;
  for (const batch::Part& part : geometry.parts) {
    if (!is_ring(part.shape) || part.begin == part.end) continue;
    const Points ring = geometry.points.subspan(part.begin, part.end - part.begin);
    area +=
        compute_ring_area(ring, ellipsoid, geodesic) * (part.shape == batch::Shape::shell ? 1 : -1);
  }
  return area;
}

}  // namespace vernier::ground
