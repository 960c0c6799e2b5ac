#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_2.h>

#include <vector>

std::size_t hull_size(const std::vector<CGAL::Epick::Point_2>& points) {
  std::vector<CGAL::Epick::Point_2> hull;
  CGAL::convex_hull_2(points.begin(), points.end(), std::back_inserter(hull));
  return hull.size();
}
