#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "primitives/peers/cgal_kernel.hpp"

namespace vernier::bench {
namespace {

using K = CGAL::Epick;
using Segments = std::pair<K::Segment_2, K::Segment_2>;
using Points = std::array<K::Point_2, 4>;

struct AsComputed {
  static constexpr bool is_exact = false;

  static double number(double value) { return value; }
  static double root(double value) { return std::sqrt(value); }
  static Xy point(const auto& p) { return {p.x(), p.y()}; }
};

/// The sides of p[first] and the point after it, seen from the line through the other two.
std::pair<int, int> sides(const Points& p, std::size_t first) {
  const K::Point_2& from = p[2 - first];
  const K::Point_2& to = p[3 - first];
  return {CGAL::orientation(from, to, p[first]), CGAL::orientation(from, to, p[first + 1])};
}

/// CGAL has no such function, so this is made of its predicates.
int ten_cases(const Segments& pair) {
  const auto& [s, t] = pair;
  const Points p{s.source(), s.target(), t.source(), t.target()};
  const auto [a, b] = sides(p, 0);
  if (a == 0 && b == 0) return CGAL::do_intersect(s, t) ? 9 : 8;
  const auto [c, d] = sides(p, 2);
  if (a != b) return c == d ? 4 : static_cast<int>(a * b == 0) + (2 * static_cast<int>(c * d == 0));
  if (c != d) return 5;
  return CGAL::parallel(s, t) ? 7 : 6;
}

}  // namespace

void add_cgal_predicates(Field& field, const Quads& quads) {
  add_constructions<K, AsComputed>(field, "Epick", quads);

  const auto team = [&](auto pick) { return cgal_team<K>(field, "Epick", quads, pick); };
  const auto segments = team(pick_segments);
  segments.add(true, "classify", ten_cases);
  segments.add(true, "segments intersect",
               [](const Segments& p) { return CGAL::do_intersect(p.first, p.second); });
  segments.add(true, "lines cross",
               [](const Segments& p) { return !CGAL::parallel(p.first, p.second); });
  segments.add(true, "lines intersect", [](const Segments& p) {
    return !CGAL::parallel(p.first, p.second) ||
           CGAL::collinear(p.first.source(), p.first.target(), p.second.source());
  });
  segments.add(true, "compare distances to segments", [](const Segments& p) {
    return CGAL::compare_distance(p.second.source(), p.first, p.second.target(), p.first);
  });
  team(pick_point_and_segment).add(true, "on_segment", [](const auto& p) {
    return p.second.has_on(p.first);
  });

  // This kernel rounds the coefficients of a line, so only its points give exact answers.
  const auto points = team(pick_points);
  points.add(true, "line intersects segment", [](const Points& p) {
    const auto [c, d] = sides(p, 2);
    return c * d <= 0;
  });
  points.add(true, "line crosses segment", [](const Points& p) {
    const auto [c, d] = sides(p, 2);
    return c * d < 0;
  });
  points.add(true, "line crosses or touches segment", [](const Points& p) {
    const auto [c, d] = sides(p, 2);
    return c != d;
  });
  points.add(true, "segments cross or touch", [](const Points& p) {
    const auto differ = [](std::pair<int, int> ends) { return ends.first != ends.second; };
    return differ(sides(p, 0)) && differ(sides(p, 2));
  });
  points.add(true, "side of a perpendicular line",
             [](const Points& p) { return static_cast<int>(CGAL::angle(p[0], p[1], p[3], p[2])); });
  points.add(true, "equal points", [](const Points& p) { return p[0] == p[2]; });
  points.add(true, "segments cross", [](const Points& p) {
    const auto straddles = [](std::pair<int, int> ends) { return ends.first * ends.second < 0; };
    return straddles(sides(p, 0)) && straddles(sides(p, 2));
  });

  const auto vectors = team(pick_vectors);
  vectors.add(false, "approximate angle", [](const auto& p) {
    return std::atan2(std::abs(CGAL::determinant(p.first, p.second)), p.first * p.second);
  });
  points.add(false, "approximate rotation", [](const Points& p) {
    const K::Aff_transformation_2 turn(CGAL::ROTATION, std::sin(p[3].x()), std::cos(p[3].x()));
    return AsComputed::point(p[1] + turn(p[0] - p[1]));
  });
}

}  // namespace vernier::bench
