#include "peers/cgal.hpp"

#include <CGAL/Boolean_set_operations_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Polygon_nop_decomposition_2.h>
#include <CGAL/minkowski_sum_2.h>

#include <sstream>

#include <boost/multiprecision/mpfr.hpp>

#include "convex_pairs/peers/pairs.hpp"

namespace vernier::bench {
namespace {

using Exact = CGAL::Epeck;
using Polygon = CGAL::Polygon_2<Exact>;
using PolygonPair = std::pair<Polygon, Polygon>;
using Wide = boost::multiprecision::number<boost::multiprecision::mpfr_float_backend<200>,
                                           boost::multiprecision::et_off>;

Wide widened(const Exact::FT& value) {
  std::ostringstream text;
  text << value.exact();
  return Wide(boost::multiprecision::mpq_rational(text.str()));
}

Answer root_answer(const Exact::FT& square) { return {static_cast<double>(sqrt(widened(square)))}; }

Answer polygon_answer(const Polygon& polygon) {
  const PointSet rounded = converted(polygon.container(), [](const Exact::Point_2& p) {
    return Xy{static_cast<double>(widened(p.x())), static_cast<double>(widened(p.y()))};
  });
  return flattened(exact_hulls({rounded})[0]);
}

Polygon scaled(const PointSet& corners, double factor) {
  Polygon polygon;
  for (const auto [x, y] : corners) polygon.push_back({factor * x, factor * y});
  return polygon;
}

Inputs<PolygonPair> exact_inputs(const Pairs& pairs, double second_factor = 1) {
  return make_inputs(pairs, [&](const Pair& pair) {
    return PolygonPair(scaled(pair.first, 1), scaled(pair.second, second_factor));
  });
}

auto plain_inputs(const Pairs& pairs) {
  return pair_inputs(pairs, [](const PointSet& corners) { return converted(corners, to_cgal); });
}

Polygon sum_of(const PolygonPair& pair) {
  const CGAL::Polygon_nop_decomposition_2<Exact> already_convex;
  return CGAL::minkowski_sum_2(pair.first, pair.second, already_convex).outer_boundary();
}

Exact::FT squared_distance_to_boundary(const Polygon& polygon) {
  const Exact::Point_2 origin(0, 0);
  Exact::FT least = squared_distance(origin, polygon[0]);
  for (const auto& edge : polygon.edges()) least = std::min(least, squared_distance(origin, edge));
  return least;
}

template <std::invocable<const Polygon&> Square>
Entrant from_difference(const Pairs& pairs, Square square) {
  return entrant(
      "CGAL", "Minkowski", exact_inputs(pairs, -1),
      [square](const PolygonPair& pair) { return square(sum_of(pair)); }, root_answer);
}

/// Times `solve(polygon, point)`.
template <std::invocable<const std::vector<CgalPoint>&, CgalPoint> Solve, std::copyable Describe>
Entrant query_entrant(const Queries& queries, Solve solve, Describe describe) {
  return entrant(
      "CGAL", "", make_inputs(queries.points, to_cgal),
      [solve, polygon = converted(queries.polygon, to_cgal)](const CgalPoint& point) {
        return solve(polygon, point);
      },
      describe);
}

}  // namespace

Entrant cgal_intersection(const Pairs& pairs) {
  return entrant(
      "CGAL", "", exact_inputs(pairs),
      [](const PolygonPair& pair) {
        std::vector<CGAL::Polygon_with_holes_2<Exact>> common;
        CGAL::intersection(pair.first, pair.second, std::back_inserter(common), CGAL::Tag_false());
        return common;
      },
      [](const auto& common) {
        return common.empty() ? Answer{} : polygon_answer(common[0].outer_boundary());
      });
}

Entrant cgal_minkowski_sum(const Pairs& pairs) {
  return entrant("CGAL", "", exact_inputs(pairs), sum_of, polygon_answer);
}

Entrants cgal_hulls_of_sums(const Pairs& pairs) {
  const auto with = [inputs = plain_inputs(pairs)](const std::string& method, auto algorithm) {
    const auto solve = [algorithm](const auto& pair) {
      std::vector<CgalPoint> sums;
      std::vector<CgalPoint> hull;
      sums.reserve(pair.first.size() * pair.second.size());
      hull.reserve(pair.first.size() + pair.second.size());
      for (const CgalPoint& p : pair.first) {
        for (const CgalPoint& q : pair.second) sums.push_back(p + (q - CGAL::ORIGIN));
      }
      algorithm(sums.begin(), sums.end(), std::back_inserter(hull));
      return hull;
    };
    return entrant("CGAL", "hull of sums, " + method, inputs, solve, [](const auto& hull) {
      return flattened(canonical_ring(converted(hull, from_cgal)));
    });
  };
  return {with("Bykat", [](auto... arguments) { CGAL::ch_bykat(arguments...); }),
          with("Graham-Andrew", [](auto... arguments) { CGAL::ch_graham_andrew(arguments...); })};
}

Entrant cgal_distance(const Pairs& pairs) {
  return from_difference(pairs, [](const Polygon& difference) {
    return difference.has_on_unbounded_side({0, 0}) ? squared_distance_to_boundary(difference)
                                                    : Exact::FT(0);
  });
}

Entrant cgal_clearance(const Pairs& pairs) {
  return from_difference(pairs, squared_distance_to_boundary);
}

Entrant cgal_max_distance(const Pairs& pairs) {
  return from_difference(pairs, [](const Polygon& difference) {
    Exact::FT greatest = 0;
    for (const auto& p : difference)
      greatest = std::max(greatest, (p - CGAL::ORIGIN).squared_length());
    return greatest;
  });
}

Entrant cgal_max_distance_of_all_pairs(const Pairs& pairs) {
  const auto solve = [](const auto& pair) {
    std::pair best(pair.first.back(), pair.second.back());
    for (const CgalPoint& p : pair.first) {
      for (const CgalPoint& q : pair.second) {
        if (&p == &pair.first.back() && &q == &pair.second.back()) break;
        if (compare_distance(p, q, best.first, best.second) == CGAL::LARGER) best = {p, q};
      }
    }
    return best;
  };
  return entrant("CGAL", "all pairs", plain_inputs(pairs), solve, [](const auto& best) {
    return root_answer(squared_distance(Exact::Point_2(best.first.x(), best.first.y()),
                                        Exact::Point_2(best.second.x(), best.second.y())));
  });
}

Entrant cgal_locate(const Queries& queries) {
  const auto solve = [](const std::vector<CgalPoint>& polygon, const CgalPoint& point) {
    return 1 - static_cast<int>(CGAL::bounded_side_2(polygon.begin(), polygon.end(), point));
  };
  return query_entrant(queries, solve, number_answer);
}

Entrant cgal_extreme_vertex(const Queries& queries) {
  const auto solve = [](const std::vector<CgalPoint>& polygon, const CgalPoint& direction) {
    const CgalPoint across(direction.y(), -direction.x());
    const auto is_lower = [&](const CgalPoint& p, const CgalPoint& q) {
      return CGAL::has_smaller_signed_distance_to_line(CgalPoint(0, 0), across, p, q);
    };
    return std::max_element(polygon.begin(), polygon.end(), is_lower) - polygon.begin();
  };
  return query_entrant(queries, solve, number_answer);
}

Entrant cgal_tangents(const Queries& queries) {
  const auto solve = [](const std::vector<CgalPoint>& polygon, const CgalPoint& point) {
    const auto [right, left] = std::minmax_element(
        polygon.begin(), polygon.end(),
        [&](const CgalPoint& p, const CgalPoint& q) { return CGAL::left_turn(point, p, q); });
    return std::pair(left - polygon.begin(), right - polygon.begin());
  };
  return query_entrant(queries, solve, [](const auto& ends) {
    return Answer{static_cast<double>(ends.first), static_cast<double>(ends.second)};
  });
}

}  // namespace vernier::bench
