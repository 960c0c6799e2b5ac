#include "diameter/peers/diameter.hpp"

// The second header uses the first without including it.
#include <CGAL/circulator.h>
//
#include <CGAL/all_furthest_neighbors_2.h>

#include <boost/multiprecision/mpfr.hpp>

#include "peers/cgal.hpp"

namespace vernier::bench {
namespace {

using Polygon = std::vector<CgalPoint>;
using Pair = std::pair<CgalPoint, CgalPoint>;

Answer rounded_distance(const Pair& pair) {
  // Wide enough to hold the squared distance of any doubles exactly.
  using Wide = boost::multiprecision::number<boost::multiprecision::mpfr_float_backend<1300>,
                                             boost::multiprecision::et_off>;
  const Wide dx = Wide(pair.first.x()) - pair.second.x();
  const Wide dy = Wide(pair.first.y()) - pair.second.y();
  return {static_cast<double>(sqrt(dx * dx + dy * dy))};
}

/// Tries both ends of each edge with the vertices farthest from it.
Pair exactly_longest_pair(const Polygon& hull) {
  Pair best(hull.front(), hull.back());
  const auto at = [&](std::size_t k) { return hull[k % hull.size()]; };
  for (std::size_t i = 0, j = 1; i < hull.size() && hull.size() > 2; ++i) {
    while (CGAL::has_larger_signed_distance_to_line(at(i), at(i + 1), at(j + 1), at(j))) ++j;
    for (const CgalPoint& p : {at(i), at(i + 1)}) {
      for (const CgalPoint& q : {at(j), at(j + 1)}) {
        if (CGAL::compare_distance(p, q, best.first, best.second) == CGAL::LARGER) best = {p, q};
      }
    }
  }
  return best;
}

/// Ranks by rounded distances, as CGAL's matrix search does. All pairs are faster than that search
/// on a small polygon.
Pair longest_pair(const Polygon& hull) {
  Pair best(hull.front(), hull.front());
  double longest = 0;
  const auto consider = [&](const CgalPoint& p, const CgalPoint& q) {
    const double squared = CGAL::squared_distance(p, q);
    if (squared <= longest) return;
    longest = squared;
    best = {p, q};
  };
  if (hull.size() <= 128) {
    for (std::size_t i = 0; i < hull.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) consider(hull[i], hull[j]);
    }
    return best;
  }
  std::vector<int> furthest;
  furthest.reserve(hull.size());
  CGAL::all_furthest_neighbors_2(hull.begin(), hull.end(), std::back_inserter(furthest));
  for (std::size_t i = 0; i < hull.size(); ++i) consider(hull[i], hull[furthest[i]]);
  return best;
}

}  // namespace

Answers exact_diameters(const PointSets& hulls) {
  return converted(hulls, [](const PointSet& hull) {
    return rounded_distance(exactly_longest_pair(converted(hull, to_cgal)));
  });
}

Entrant cgal_diameter(const PointSets& hulls) {
  return entrant("CGAL", "", point_inputs(hulls, to_cgal), longest_pair, rounded_distance);
}

Entrants cgal_hulls_and_diameter(const PointSets& sets) {
  Entrants entrants;
  add_cgal_hulls(entrants, "", point_inputs(sets, to_cgal), longest_pair, rounded_distance);
  return entrants;
}

}  // namespace vernier::bench
