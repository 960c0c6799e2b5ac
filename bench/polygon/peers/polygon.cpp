#include "polygon/peers/polygon.hpp"

#include <CGAL/Polygon_2_algorithms.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/gmpxx.h>
#include <mpfr.h>

#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/centroid.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <numeric>

#include "peers/cgal.hpp"
#include "peers/geos.hpp"
// After the header that opts into the C++ interface.
#include <geos/algorithm/Area.h>
#include <geos/algorithm/Centroid.h>
#include <geos/algorithm/Orientation.h>
#include <geos/algorithm/RayCrossingCounter.h>

namespace vernier::bench {
namespace {

using RationalKernel = CGAL::Simple_cartesian<mpq_class>;
using RationalRing = std::vector<RationalKernel::Point_2>;
using CgalRing = std::vector<CgalPoint>;
using BoostXy = boost::geometry::model::d2::point_xy<double>;
using BoostRing = boost::geometry::model::ring<BoostXy, false, false>;
using GeosRing = geos::geom::CoordinateSequence;

constexpr auto one_number = [](auto value) { return Answer{static_cast<double>(value)}; };
constexpr auto two_numbers = [](Xy point) { return Answer{point.x, point.y}; };

double nearest_to(const mpq_class& value) {
  MPFR_DECL_INIT(rounded, 53);
  mpfr_set_q(rounded, value.get_mpq_t(), MPFR_RNDN);
  return mpfr_get_d(rounded, MPFR_RNDN);
}

Inputs<RationalRing> rational_rings(const PointSets& rings) {
  return point_inputs(rings, [](Xy p) { return RationalKernel::Point_2(p.x, p.y); });
}

Inputs<BoostRing> boost_rings(const PointSets& rings) {
  return make_inputs(rings, [](const PointSet& ring) {
    const auto points = converted(ring, [](Xy p) { return BoostXy(p.x, p.y); });
    return BoostRing(points.begin(), points.end());
  });
}

GeosRing to_geos_ring(const PointSet& ring) {
  GeosRing sequence(0U, false, false);
  for (const auto [x, y] : ring) sequence.add(x, y);
  sequence.closeRing();
  return sequence;
}

mpq_class rational_area(const RationalRing& ring) {
  return CGAL::polygon_area_2(ring.begin(), ring.end(), RationalKernel());
}

/// CGAL has no centroid of a polygon, so this sums a fan in its types.
Xy rational_centroid(const RationalRing& ring) {
  RationalKernel::Vector_2 moment(0, 0);
  mpq_class twice_area;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const auto u = ring[i - 1] - ring[0];
    const auto v = ring[i] - ring[0];
    const mpq_class weight = CGAL::determinant(u, v);
    twice_area += weight;
    moment += (u + v) * weight;
  }
  const auto centre = ring[0] + (moment / mpq_class(3 * twice_area));
  return {nearest_to(centre.x()), nearest_to(centre.y())};
}

/// A race in which the first peer is exact, and so gives the answers.
Race judged_by_first(Entrants peers, Entrants for_scale = {}) {
  Answers exact = peers.front().answers();
  return {.peers = std::move(peers), .exact = std::move(exact), .for_scale = std::move(for_scale)};
}

}  // namespace

Race winding_peers(const PointSets& rings) {
  const auto cgal = [](const CgalRing& ring) {
    return CGAL::orientation_2(ring.begin(), ring.end());
  };
  const auto geos = [](const GeosRing& ring) {
    return geos::algorithm::Orientation::isCCW(&ring) ? 1 : -1;
  };
  return {.peers = {entrant("CGAL", "", point_inputs(rings, to_cgal), cgal, one_number),
                    entrant("GEOS", "", make_inputs(rings, to_geos_ring), geos, one_number)},
          .exact = converted(*rational_rings(rings), [](const RationalRing& ring) {
            return one_number(sgn(rational_area(ring)));
          })};
}

Race convexity_peers(const PointSets& rings) {
  const auto cgal = [](const CgalRing& ring) {
    return CGAL::is_convex_2(ring.begin(), ring.end());
  };
  return judged_by_first({entrant("CGAL", "", point_inputs(rings, to_cgal), cgal, one_number)});
}

Race location_peers(const PointSets& rings, const PointSet& queries) {
  const auto locator = [&](const char* library, auto inputs, auto locate) {
    const auto solve = [inputs, queries, locate](std::size_t i) {
      return locate((*inputs)[i < inputs->size() ? i : i % inputs->size()], queries[i]);
    };
    return indexed_entrant(library, "", queries.size(), solve, one_number);
  };
  return judged_by_first(
      {locator("CGAL", point_inputs(rings, to_cgal),
               [](const CgalRing& ring, Xy p) {
                 return 1 - CGAL::bounded_side_2(ring.begin(), ring.end(), to_cgal(p));
               }),
       locator("GEOS", make_inputs(rings, to_geos_ring), [](const GeosRing& ring, Xy p) {
         return static_cast<int>(geos::algorithm::RayCrossingCounter::locatePointInRing(
             geos::geom::CoordinateXY(p.x, p.y), ring));
       })});
}

Race area_peers(const PointSets& rings) {
  const auto exact = [](const RationalRing& ring) {
    return std::fabs(nearest_to(rational_area(ring)));
  };
  const auto geos = [](const GeosRing& ring) { return geos::algorithm::Area::ofRing(&ring); };
  const auto boost = [](const BoostRing& ring) { return std::fabs(boost::geometry::area(ring)); };
  return judged_by_first({entrant("CGAL", "rationals", rational_rings(rings), exact, one_number)},
                         {entrant("GEOS", "", make_inputs(rings, to_geos_ring), geos, one_number),
                          entrant("Boost", "", boost_rings(rings), boost, one_number)});
}

Race centroid_peers(const PointSets& rings) {
  const auto polygons = make_inputs(rings, [](const PointSet& ring) {
    return geos::geom::GeometryFactory::getDefaultInstance()->createPolygon(to_geos_ring(ring));
  });
  const auto geos = [](const std::unique_ptr<geos::geom::Polygon>& polygon) {
    geos::geom::CoordinateXY centre;
    geos::algorithm::Centroid::getCentroid(*polygon, centre);
    return Xy{centre.x, centre.y};
  };
  const auto boost = [](const BoostRing& ring) {
    const auto centre = boost::geometry::return_centroid<BoostXy>(ring);
    return Xy{centre.x(), centre.y()};
  };
  return judged_by_first(
      {entrant("CGAL", "rationals", rational_rings(rings), rational_centroid, two_numbers)},
      {entrant("GEOS", "", polygons, geos, two_numbers),
       entrant("Boost", "", boost_rings(rings), boost, two_numbers)});
}

Race angular_sort_peers(const PointSets& sets) {
  const auto sorted = [](CgalRing points) {
    const CgalPoint centre = points[0];
    const auto rest = std::partition(points.begin(), points.end(),
                                     [&](const CgalPoint& p) { return p == centre; });
    const auto lower = std::partition(rest, points.end(), [&](const CgalPoint& p) {
      return CGAL::compare_yx(p, centre) == CGAL::LARGER;
    });
    const auto before = [&](const CgalPoint& p, const CgalPoint& q) {
      const auto turn = CGAL::orientation(centre, p, q);
      if (turn != CGAL::COLLINEAR) return turn == CGAL::LEFT_TURN;
      return CGAL::compare_xy(p, q) == CGAL::compare_xy(centre, p);
    };
    std::sort(rest, lower, before);
    std::sort(lower, points.end(), before);
    return points;
  };
  return judged_by_first(
      {entrant("CGAL", "std::sort", point_inputs(sets, to_cgal), sorted,
               [](const CgalRing& points) { return flattened(converted(points, from_cgal)); })});
}

Answers exact_lattice_counts(const PointSets& rings) {
  return converted(*rational_rings(rings), [](const RationalRing& ring) {
    mpq_class boundary;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto step = ring[(i + 1) % ring.size()] - ring[i];
      boundary += gcd(step.x().get_num(), step.y().get_num());
    }
    return Answer{nearest_to(abs(rational_area(ring)) - (boundary / 2) + 1), nearest_to(boundary)};
  });
}

Entrant transversal_by_all_pairs(const PointSets& sets) {
  const auto solve = [](const CgalRing& ends) {
    for (std::size_t i = 0; i < ends.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (ends[i] == ends[j]) continue;
        const auto side = [&](std::size_t k) {
          return CGAL::orientation(ends[i], ends[j], ends[k]);
        };
        std::size_t met = 0;
        while (met < ends.size() && side(met) * side(met + 1) <= 0) met += 2;
        if (met == ends.size()) return true;
      }
    }
    return false;
  };
  return entrant("CGAL", "all pairs of ends", point_inputs(sets, to_cgal), solve, one_number);
}

}  // namespace vernier::bench
