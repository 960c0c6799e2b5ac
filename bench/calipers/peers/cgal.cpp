#include "peers/cgal.hpp"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Min_circle_2.h>
#include <CGAL/Min_circle_2_traits_2.h>
#include <CGAL/Min_sphere_of_points_d_traits_2.h>
#include <CGAL/Min_sphere_of_spheres_d.h>
#include <CGAL/min_quadrilateral_2.h>

#include "calipers/peers/calipers.hpp"

namespace vernier::bench {
namespace {

using ExactPoint = CGAL::Epeck::Point_2;
using Polygon = std::vector<CgalPoint>;

ExactPoint to_exact(Xy point) { return {point.x, point.y}; }

double to_nearest(double value) { return value; }
double to_nearest(const CGAL::Epeck::FT& value) { return CGAL::to_double(value.exact()); }

Answer root_answer(const auto& square) { return measure_answer(std::sqrt(to_nearest(square))); }

/// Hulls need predicates only, so exact constructions start after them.
std::vector<ExactPoint> lifted(const Polygon& hull) {
  return converted(hull, [](const CgalPoint& point) { return to_exact(from_cgal(point)); });
}

constexpr auto strip_of = []<class P>(const std::vector<P>& hull) {
  std::array<typename P::R::Line_2, 2> lines;
  const bool found = CGAL::min_strip_2(hull.begin(), hull.end(), lines.begin()) == lines.end();
  return found ? CGAL::squared_distance(lines[0], lines[1].point()) : 0;
};

constexpr auto rectangle_of = []<class P>(const std::vector<P>& hull) {
  std::array<P, 4> corners{hull[0], hull[0], hull[0], hull[0]};
  CGAL::min_rectangle_2(hull.begin(), hull.end(), corners.begin());
  return corners;
};

constexpr auto area_answer = [](const auto& corners) {
  return measure_answer(2 * std::fabs(to_nearest(CGAL::area(corners[0], corners[1], corners[2]))));
};

constexpr auto length_answer = [](const auto& square) { return root_answer(square); };

CGAL::Epeck::FT exact_circle_of(const std::vector<ExactPoint>& points) {
  using Circle = CGAL::Min_circle_2<CGAL::Min_circle_2_traits_2<CGAL::Epeck>>;
  return Circle(points.begin(), points.end(), true).circle().squared_radius();
}

double inexact_circle_of(const Polygon& points) {
  using Traits = CGAL::Min_sphere_of_points_d_traits_2<CGAL::Epick, double, CGAL::Tag_true>;
  return CGAL::Min_sphere_of_spheres_d<Traits>(points.begin(), points.end()).radius();
}

struct NearestPair {
  CgalPoint first;
  CgalPoint second;

  void offer(const CgalPoint& p, const CgalPoint& q) {
    if (CGAL::compare_distance(p, q, first, second) == CGAL::SMALLER) *this = {p, q};
  }
  [[nodiscard]] double squared_length() const { return CGAL::squared_distance(first, second); }
};

double shortest_delaunay_edge(const Polygon& points) {
  const CGAL::Delaunay_triangulation_2<CGAL::Epick> mesh(points.begin(), points.end());
  if (mesh.number_of_vertices() < points.size()) return 0;
  NearestPair pair{points[0], points[1]};
  for (const auto& [face, i] : mesh.finite_edges()) {
    pair.offer(face->vertex(mesh.cw(i))->point(), face->vertex(mesh.ccw(i))->point());
  }
  return pair.squared_length();
}

double shortest_of_all_pairs(const Polygon& points) {
  NearestPair pair{points[0], points[1]};
  for (std::size_t i = 2; i < points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) pair.offer(points[i], points[j]);
  }
  return pair.squared_length();
}

}  // namespace

Entrants cgal_widths(const PointSets& hulls, Kernel kernel) {
  if (kernel == Kernel::exact) {
    return {entrant("CGAL exact", "", point_inputs(hulls, to_exact), strip_of, length_answer)};
  }
  return {entrant("CGAL inexact", "", point_inputs(hulls, to_cgal), strip_of, length_answer)};
}

Entrants cgal_rectangles(const PointSets& sets, Given given, Kernel kernel) {
  Entrants entrants;
  if (given == Given::hull && kernel == Kernel::exact) {
    entrants = {entrant("", "", point_inputs(sets, to_exact), rectangle_of, area_answer)};
  } else if (given == Given::hull) {
    entrants = {entrant("", "", point_inputs(sets, to_cgal), rectangle_of, area_answer)};
  } else if (kernel == Kernel::exact) {
    const auto finish = [](const Polygon& hull) { return rectangle_of(lifted(hull)); };
    add_cgal_hulls(entrants, "", point_inputs(sets, to_cgal), finish, area_answer);
  } else {
    add_cgal_hulls(entrants, "", point_inputs(sets, to_cgal), rectangle_of, area_answer);
  }
  for (Entrant& each : entrants)
    each.library = kernel == Kernel::exact ? "CGAL exact" : "CGAL inexact";
  return entrants;
}

Entrants cgal_circles(const PointSets& sets, Kernel kernel) {
  const auto inputs = point_inputs(sets, to_cgal);
  if (kernel == Kernel::inexact) {
    return {entrant("CGAL inexact", "Min_sphere", inputs, inexact_circle_of, measure_answer)};
  }
  const auto by_hull = [](const Polygon& points) {
    Polygon hull;
    CGAL::ch_akl_toussaint(points.begin(), points.end(), std::back_inserter(hull));
    return exact_circle_of(lifted(hull));
  };
  return {entrant("CGAL exact", "hull, Min_circle", inputs, by_hull, length_answer)};
}

Entrants cgal_closest_pairs(const PointSets& sets) {
  const auto inputs = point_inputs(sets, to_cgal);
  Entrants entrants{entrant("CGAL", "Delaunay", inputs, shortest_delaunay_edge, length_answer)};
  if (std::ranges::all_of(sets, [](const PointSet& set) { return set.size() <= 300; })) {
    entrants.push_back(entrant("CGAL", "all pairs", inputs, shortest_of_all_pairs, length_answer));
  }
  return entrants;
}

}  // namespace vernier::bench
