#include <cmath>
#include <filesystem>
#include <numbers>

#include "convex_pairs/peers/pairs.hpp"
#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/files.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

using Polygon = ConvexPolygon<double>;

Polygon to_polygon(const PointSet& corners) { return Polygon(converted(corners, to_vernier)); }

Xy on_circle(double radius, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {radius * std::cos(angle), radius * std::sin(angle)};
}

/// How the polygons of a pair lie: both are inscribed in unit circles whose centres are so far
/// apart, in any direction.
struct Layout {
  const char* name;
  double least_offset;
  double most_offset;
  /// Regular polygons, on which edges are nearly parallel and all candidates nearly tie.
  bool is_regular = false;
};

constexpr Layout apart{"apart", 2, 2.5};
constexpr Layout crossing{"crossing", 0, 1.5};
constexpr Layout tied{"tied", 0, 0, true};

PointSet inscribed(std::size_t size, Xy centre, bool is_regular, Random& random) {
  PointSet points;
  const double phase = random.unit();
  for (std::size_t k = 0; k < size; ++k) {
    const double step = static_cast<double>(k) + (is_regular ? 0 : random.unit());
    const auto [x, y] = on_circle(1, phase + (step / static_cast<double>(size)));
    points.push_back({centre.x + x, centre.y + y});
  }
  return exact_hulls({points})[0];
}

Pairs make_pairs(std::size_t size, const Layout& layout) {
  Random random(size);
  Pairs pairs(std::max<std::size_t>(1, 20'000 / size));
  for (Pair& pair : pairs) {
    const double offset = std::lerp(layout.least_offset, layout.most_offset, random.unit());
    const Xy centre = on_circle(offset, random.unit());
    pair = {inscribed(size, {0, 0}, layout.is_regular, random),
            inscribed(size, centre, layout.is_regular, random)};
  }
  return pairs;
}

/// The hull of each set with that of the next from west to east.
Pairs neighbours(const PointSets& sets) {
  PointSets hulls = exact_hulls(sets);
  std::erase_if(hulls, [](const PointSet& hull) { return hull.size() < 3; });
  std::ranges::sort(hulls);
  Pairs pairs;
  for (std::size_t i = 1; i < hulls.size(); ++i) pairs.emplace_back(hulls[i - 1], hulls[i]);
  return pairs;
}

template <std::invocable<Polygon, Polygon> Solve, std::copy_constructible Describe>
Entrant own(const Pairs& pairs, Solve solve, Describe describe) {
  return entrant(
      "Vernier", "", pair_inputs(pairs, to_polygon),
      [solve](const auto& pair) { return solve(pair.first, pair.second); }, describe);
}

/// A race whose exact answers are those of its first peer.
Race race_of(Entrant vernier, Entrants peers, const Entrants& more_peers = {}) {
  Answers exact = peers.front().answers();
  peers.insert(peers.end(), more_peers.begin(), more_peers.end());
  return {std::move(vernier), std::move(peers), std::move(exact)};
}

Race distances(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) { return distance(a, b)->length(); };
  return race_of(own(pairs, solve, number_answer), {cgal_distance(pairs), boost_distance(pairs)},
                 geos_distances(pairs));
}

Race clearances(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) { return clearance(a, b)->length(); };
  return race_of(own(pairs, solve, number_answer), {cgal_clearance(pairs)});
}

Race max_distances(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) {
    return max_distance(a, b)->length();
  };
  Entrants peers{cgal_max_distance(pairs)};
  if (are_small(pairs, 1000)) peers.push_back(cgal_max_distance_of_all_pairs(pairs));
  return race_of(own(pairs, solve, number_answer), peers);
}

Race meetings(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) { return intersects(a, b); };
  Race race{own(pairs, solve, number_answer), geos_intersects(pairs),
            converted(cgal_distance(pairs).answers(),
                      [](const Answer& gap) { return number_answer(gap[0] == 0); })};
  race.peers.push_back(boost_intersects(pairs));
  return race;
}

Race intersections(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) {
    return intersection(a, b).rounded();
  };
  // CGAL leaves out a common part that has no area.
  const auto describe = [](const Polygon& common) {
    return common.size() < 3 ? Answer{} : hull_answer(common);
  };
  return race_of(own(pairs, solve, describe),
                 {cgal_intersection(pairs), geos_intersection(pairs), boost_intersection(pairs)});
}

Race sums(const Pairs& pairs) {
  const auto solve = [](const Polygon& a, const Polygon& b) {
    return minkowski_sum(a, b).rounded();
  };
  Race race = race_of(own(pairs, solve, hull_answer), {cgal_minkowski_sum(pairs)});
  if (are_small(pairs, 100)) {
    for (Entrant& peer : cgal_hulls_of_sums(pairs)) race.peers.push_back(std::move(peer));
  }
  return race;
}

Race hulls(const Pairs& pairs) {
  const PointSets both = converted(pairs, [](Pair pair) {
    pair.first.insert(pair.first.end(), pair.second.begin(), pair.second.end());
    return pair.first;
  });
  const auto solve = [](const Polygon& a, const Polygon& b) { return convex_hull(a, b); };
  return race_of(own(pairs, solve, hull_answer), cgal_hulls(both),
                 {geos_hull(both), boost_hull(both)});
}

/// Points in a ring about a polygon of radius 1.
Queries make_queries(std::size_t size, double least_radius) {
  Random random(size);
  Queries queries{inscribed(size, {0, 0}, false, random),
                  PointSet(std::min<std::size_t>(50'000, 50'000'000 / size))};
  for (Xy& point : queries.points) {
    const double radius = std::lerp(least_radius, 1.4, std::sqrt(random.unit()));
    point = on_circle(radius, random.unit());
  }
  return queries;
}

template <std::invocable<Polygon, Point<double>> Solve, std::copy_constructible Describe>
Entrant asking(const Queries& queries, Solve solve, Describe describe) {
  return entrant(
      "Vernier", "", make_inputs(queries.points, to_vernier),
      [solve, polygon = to_polygon(queries.polygon)](const auto& p) { return solve(polygon, p); },
      describe);
}

void add_query_rows(std::size_t size) {
  const std::string input = count_text(size) + "-gon";
  add_row({"locate in a convex polygon", input}, [=] {
    const Queries queries = make_queries(size, 0);
    const auto solve = [](const Polygon& polygon, const auto& p) { return locate(polygon, p); };
    return race_of(asking(queries, solve, number_answer),
                   {cgal_locate(queries), geos_locate(queries)});
  });
  add_row({"extreme vertex", input}, [=] {
    const Queries queries = make_queries(size, 0);
    const auto solve = [](const Polygon& polygon, const auto& p) {
      return extreme_vertex(polygon, p);
    };
    return race_of(asking(queries, solve, number_answer), {cgal_extreme_vertex(queries)});
  });
  add_row({"tangents from a point", input}, [=] {
    const Queries queries = make_queries(size, 1);
    const auto solve = [](const Polygon& polygon, const auto& p) { return *tangents(polygon, p); };
    const auto describe = [](const std::array<std::size_t, 2>& ends) {
      return Answer(ends.begin(), ends.end());
    };
    return race_of(asking(queries, solve, describe), {cgal_tangents(queries)});
  });
}

void add_pair_rows(const std::string& job, Race (*race)(const Pairs&),
                   std::initializer_list<Layout> layouts) {
  for (const Layout& layout : layouts) {
    for (const std::size_t size : {4, 12, 100, 10'000, 1'000'000}) {
      // CGAL takes minutes over the largest, so those run only when asked for by size.
      add_row({.job = job + " of two " + count_text(size) + "-gons",
               .input = layout.name,
               .keyword = size > 10'000 ? "1e6" : ""},
              [=] { return race(make_pairs(size, layout)); });
    }
  }
  const auto file = std::filesystem::path(VERNIER_DATA_DIR) / "buildings/osm_helsinki.geojson";
  if (!exists(file)) return;
  add_row({job + " of two hulls", file.stem()},
          [=] { return race(neighbours(read_point_sets(file))); });
}

}  // namespace

void add_rows() {
  add_pair_rows("distance", distances, {apart, crossing});
  add_pair_rows("intersects", meetings, {apart, crossing});
  add_pair_rows("clearance", clearances, {crossing, tied});
  add_pair_rows("greatest distance", max_distances, {apart, tied});
  add_pair_rows("intersection", intersections, {crossing, tied});
  add_pair_rows("Minkowski sum", sums, {apart});
  add_pair_rows("hull", hulls, {apart, crossing});
  for (const std::size_t size : {4, 12, 100, 10'000, 1'000'000}) add_query_rows(size);
}

}  // namespace vernier::bench
