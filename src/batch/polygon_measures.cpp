// Area and lattice points.

#include <string>

#include "batch/library_forms.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {
namespace {

constexpr auto add_area = []<BatchPolicy P>(const GeometryView& geometry, P policy, Row& row) {
  if (geometry.points.empty()) return;
  require_finite(geometry);
  const auto points = points_of(geometry, policy);
  if constexpr (std::same_as<P, policy::Exact>) {
    if (row.wants_only(Key::value) && is_lone_shell(geometry.parts)) {
      return row.set(Key::value, detail::compute_rounded_area(points, policy));
    }
  }
  const auto polygons = polygons_of<NumberOf<P>>(geometry.parts, points);
  if constexpr (P::is_exact) {
    if (row.wants(Key::exact)) {
      const Rational total = exact_area(polygons, policy);
      row.set(Key::value, to_double(total));
      return row.set(Key::exact, total);
    }
  }
  row.offer(Key::value, [&] { return detail::compute_rounded_area(polygons, policy); });
};

constexpr auto add_lattice = []<BatchPolicy P>(const GeometryView& geometry, P policy, Row& row) {
  if (geometry.points.empty()) return;
  for (const Part& part : geometry.parts) {
    if (is_leaf(part.shape) && !is_ring(part.shape) && part.begin != part.end) {
      throw Error("lattice needs polygons, and this is a " + std::string(name_of(part.shape)));
    }
  }
  const auto points = points_of(geometry, policy);
  const LatticePoints counts =
      vernier::lattice_points(polygons_of<NumberOf<P>>(geometry.parts, points));
  row.set(Key::interior, Rational(counts.interior));
  row.set(Key::boundary, Rational(counts.boundary));
};

}  // namespace

Table area(const Geometries& geometries, const Options& options) {
  return tabulate_each(geometries, {Key::value, Key::exact}, options, add_area);
}

Table lattice_points(const Geometries& geometries, const Options& options) {
  return tabulate_each(geometries, {Key::interior, Key::boundary}, options, add_lattice);
}

}  // namespace vernier::batch
