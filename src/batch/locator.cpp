#include <string>

#include "batch/locating.hpp"

namespace vernier::batch {

template Locating<policy::Exact> locating(const Geometries&, const policy::Exact&);
template Locating<policy::Epsilon> locating(const Geometries&, const policy::Epsilon&);
template Locating<policy::Rational> locating(const Geometries&, const policy::Rational&);

void require_lone_point(const GeometryView& geometry) {
  if (geometry.points.size() <= 1) return;
  throw Error("one point is needed, not " + std::to_string(geometry.points.size()));
}

Locator::Locator(const Geometries& polygons, const PolicyChoice& policy) {
  const auto prepare = [this, &polygons, choice = policy]<BatchPolicy P>(P numbers) {
    locate_ = [numbers, choice, place = locating(polygons, numbers)](const Geometries& points,
                                                                     const Control& control) {
      const CallScope scope(control);
      if (choice.kind == PolicyChoice::Kind::integer) require_whole(points);
      if (std::same_as<P, policy::Exact> && points.has_exact()) {
        detail::fail("points with exact coordinates need a locator with the rational policy");
      }
      const auto step = [&](std::size_t i, PartStores&, Row& row) {
        const GeometryView point = points.points_of(i);
        if (point.points.empty()) return;
        require_lone_point(point);
        const auto [location, polygon] = place(points_of(point, numbers)[0]);
        row.set(Key::location, name(location));
        if (polygon) row.set(Key::record, *polygon);
      };
      return tabulate(Pairing(points), {Key::location, Key::record}, control, step);
    };
  };
  with_policy({.policy = policy}, prepare, polygons);
}

Table Locator::locate(const Geometries& points, const Control& control) const {
  return locate_(points, control);
}

}  // namespace vernier::batch
