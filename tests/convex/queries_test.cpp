// The checking constructor, and the queries that take logarithmic time.
#include <list>

#include <boost/test/unit_test.hpp>

#include <vernier/convex/area.hpp>
#include <vernier/convex/hull.hpp>
#include <vernier/convex/queries.hpp>
#include <vernier/primitive/classify.hpp>

#include "convex/grid_polygons.hpp"
#include "oracle/convex_pair.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

using namespace vernier;
using support::DoublePoints;

namespace {

/// The nearest vertex with no other on the given side of the ray from the point to it.
std::size_t touching_vertex(const oracle::Points& ring, const oracle::Point& from, int side) {
  std::size_t best = 0;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    const int turn = orientation(from, ring[best], ring[i]);
    if (turn == side ||
        (turn == 0 && squared_distance(from, ring[i]) < squared_distance(from, ring[best]))) {
      best = i;
    }
  }
  return best;
}

/// The point serves as a direction too.
template <class T, class P>
void check_queries(const ConvexPolygon<T, P>& polygon, const std::vector<Point<T>>& points) {
  const oracle::Points ring = oracle::exact_points(polygon.vertices());
  const oracle::Points corners = oracle::exact_points(polygon.corners());
  for (const Point<T>& point : points) {
    const oracle::Point exact = oracle::exact_point(point);
    const int depth = oracle::convex::depth_sign(corners, exact);
    std::optional<std::array<std::size_t, 2>> touching;
    if (depth < 0) touching = {touching_vertex(ring, exact, 1), touching_vertex(ring, exact, -1)};
    const auto farthest =
        std::ranges::max_element(ring, {}, [&](const oracle::Point& p) { return dot(p, exact); });
    BOOST_REQUIRE_MESSAGE(static_cast<int>(locate(polygon, point)) == 1 - depth &&
                              tangents(polygon, point) == touching &&
                              ring[extreme_vertex(polygon, point)] == *farthest,
                          exact << " and a polygon of " << ring.size() << " from " << ring[0]);
  }
}

std::optional<std::size_t> refused_at(const DoublePoints& ring) {
  try {
    const ConvexPolygon polygon(ring);
  } catch (const Error& error) {
    return error.index();
  }
  return std::nullopt;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(convex_queries)

BOOST_AUTO_TEST_CASE_TEMPLATE(grid_polygons, Case, support::AllPolicies) {
  typename Case::Points points;
  for (int k = 0; k < 36; ++k) points.push_back(Case::point((k / 6) - 1, (k % 6) - 1));
  const auto all = support::convex_grid_polygons(4);
  BOOST_TEST(all.size() == 16U + 120U + 2719U);
  const std::size_t stride = std::same_as<Case, support::ExactCase> ? 1 : 11;
  for (std::size_t i = 0; i < all.size(); i += stride) {
    check_queries(ConvexPolygon(Case::points(all[i]), Case::policy), points);
  }
}

BOOST_AUTO_TEST_CASE(kept_collinear_points) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    check_queries(
        convex_hull(support::random_whole_points(seed, 1 + (seed % 20), 2), Collinear::keep),
        support::random_whole_points(~seed, 20, 3));
  }
}

BOOST_AUTO_TEST_CASE(polygons_too_large_to_scan) {
  for (const int size : {4, 5, 8, 11}) {
    // Two parabolas, joined by vertical edges if the size is odd.
    support::WholePoints ring;
    support::WholePoints points;
    const int reach = size + 1;
    const int top = (reach * reach) + (size % 2);
    for (int x = -reach; x <= reach; ++x) {
      ring.insert(ring.end(), {{x, (x * x) - top}, {x, top - (x * x)}});
    }
    for (int x = -reach - 2; x <= reach + 2; ++x) {
      for (const int y : {0, top - (x * x) - 1, top - (x * x), top - (x * x) + 1, top, top + 1}) {
        points.insert(points.end(), {{x, y}, {x, -y}});
      }
    }
    const auto polygon = convex_hull(ring);
    BOOST_TEST(polygon.size() > detail::most_edges_to_scan);
    check_queries(polygon, points);
  }
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (const auto& [name, points] : support::hard_families(1, 40)) {
    BOOST_TEST_CONTEXT(name) {
      check_queries(convex_hull(std::span(points).first(20)), points);
      const auto loose = convex_hull(std::span(points).first(20), policy::Epsilon{});
      for (const auto& point : points) {
        BOOST_TEST(extreme_vertex(loose, point) < loose.size());
        if (const auto ends = tangents(loose, point))
          BOOST_TEST(std::ranges::max(*ends) < loose.size());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_constructed_point_is_not_rounded) {
  const ConvexPolygon<double> triangle{{0, 0}, {3, 1}, {0, 1}};
  const auto third =
      *crossing_point(Segment<double>{{0, 0}, {6, 2}}, Segment<double>{{1, -1}, {1, 1}});
  BOOST_TEST(name(locate(triangle, third)) == "boundary");
  BOOST_TEST(name(locate(triangle, third.rounded())) == "outside");
}

BOOST_AUTO_TEST_CASE(the_area_and_centroid_of_a_hull) {
  const auto hull = convex_hull(DoublePoints{{0, 0}, {1, 1}, {3, 0}, {0, 9}});
  BOOST_TEST(area(hull) == 13.5);
  BOOST_TEST(exact_area(hull) == Rational(27) / 2);
  BOOST_TEST((centroid(hull) == Point{1.0, 3.0}));
  BOOST_TEST(area(ConvexPolygon<double>()) == 0);
}

BOOST_AUTO_TEST_CASE(nothing_and_not_a_number) {
  const ConvexPolygon<double> nothing(DoublePoints{});
  BOOST_TEST(name(locate(nothing, {0, 0})) == "outside");
  BOOST_TEST(!tangents(nothing, {0, 0}));
  BOOST_CHECK_THROW(extreme_vertex(nothing, {1, 0}), Error);
  const ConvexPolygon<double> point{{1, 1}};
  BOOST_CHECK_THROW(locate(point, {0, NAN}), Error);
  BOOST_CHECK_THROW(tangents(point, {INFINITY, 0}), Error);
  BOOST_CHECK_THROW(extreme_vertex(point, {NAN, 0}), Error);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_ring_may_be_written_in_any_way, Case, support::AllPolicies) {
  support::Random random(2);
  for (auto corners : support::convex_grid_polygons(4)) {
    support::WholePoints ring;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto [p, q] = std::pair{corners[i], oracle::convex::after(corners, i)};
      ring.insert(ring.end(), random.between(1, 2), {2 * p.x, 2 * p.y});
      ring.insert(ring.end(), random.between(0, 2), {p.x + q.x, p.y + q.y});
    }
    if (random.between(0, 1) == 0) std::ranges::reverse(ring);
    std::ranges::rotate(ring, ring.begin() + static_cast<int>(random.bits() % ring.size()));
    if (random.between(0, 1) == 0) ring.push_back(ring.front());

    std::vector<std::size_t> indices;
    for (auto& p : corners) {
      p = {2 * p.x, 2 * p.y};
      indices.push_back(std::ranges::find(ring, p) - ring.begin());
    }
    const ConvexPolygon polygon(Case::points(ring), Case::policy);
    BOOST_REQUIRE(polygon.vertices() == Case::points(corners));
    BOOST_REQUIRE(polygon.indices() == indices);
  }
}

BOOST_AUTO_TEST_CASE(a_ring_of_any_range_and_point_type) {
  const std::list<std::pair<int, int>> ring{{0, 1}, {1, 0}, {0, 0}};
  BOOST_TEST(ConvexPolygon(ring).indices() == (std::vector<std::size_t>{2, 1, 0}));
}

BOOST_AUTO_TEST_CASE(the_error_names_the_dent) {
  DoublePoints ring{{3, 2}, {4, 4}, {0, 4}, {0, 0}, {4, 0}};
  for (std::size_t dent = 0; dent < ring.size(); ++dent) {
    BOOST_TEST((refused_at(ring) == dent));
    BOOST_TEST((refused_at({ring.rbegin(), ring.rend()}) == ring.size() - 1 - dent));
    std::ranges::rotate(ring, ring.end() - 1);
  }
}

BOOST_AUTO_TEST_CASE(rings_that_are_not_convex) {
  BOOST_TEST((refused_at({{0, 0}, {1, 5e-324}, {2, 0}, {1, 1}}) == 1U));
  BOOST_TEST((refused_at({{0, 0}, {3, 0}, {2, 0}, {2, 2}}) == 1U));
  BOOST_TEST((refused_at({{0, 0}, {1, 0}, {NAN, 1}}) == 2U));
  BOOST_TEST(refused_at({{0, 0}, {2, 2}, {2, 0}, {0, 2}}).has_value());
  BOOST_TEST(refused_at({{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}).has_value());
  BOOST_TEST(refused_at({{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}}).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
