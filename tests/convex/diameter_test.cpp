#include <cfloat>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/hull.hpp"
#include "oracle/rounding.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

namespace {

using namespace vernier;

template <class T, class P = ExactPolicyOf<T>>
void check_diameter(const std::vector<Point<T>>& points, const P& policy = {}) {
  for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
    const auto hull = convex_hull(points, collinear, policy);
    const auto [square, positions] = oracle::diameter(oracle::exact_points(hull.vertices()));
    const auto span = diameter(hull);
    BOOST_TEST_REQUIRE(span.positions() == positions);
    BOOST_TEST_REQUIRE(span.indices() ==
                       (std::array{hull.indices()[positions[0]], hull.indices()[positions[1]]}));
    BOOST_TEST_REQUIRE(span.first() == points[span.indices()[0]]);
    BOOST_TEST_REQUIRE(span.second() == points[span.indices()[1]]);
    BOOST_TEST_REQUIRE(oracle::is_nearest_root(span.length(), square));
    if constexpr (P::is_exact) BOOST_TEST_REQUIRE(span.exact_squared_length() == square);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(diameters)

// Small grids are full of parallel edges and equal diagonals.
BOOST_AUTO_TEST_CASE_TEMPLATE(subsets_of_a_grid, Case, support::AllPolicies) {
  for (unsigned mask = 1; mask <= 0xFFFF; mask += 211) {
    check_diameter(Case::points(support::grid_subset(mask)), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(random_whole_coordinates, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    check_diameter(Case::points(support::random_whole_points(seed, 1 + (seed / 2), 100)),
                   Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(of_equal_ones_the_least_pair_wins, Case, support::AllPolicies) {
  const support::WholePoints circle{{-5, 0}, {-4, -3}, {-3, -4}, {0, -5}, {3, -4}, {4, -3},
                                    {5, 0},  {4, 3},   {3, 4},   {0, 5},  {-3, 4}, {-4, 3}};
  for (unsigned mask = 1; mask < 1U << circle.size(); mask += 23) {
    support::WholePoints points;
    for (std::size_t i = 0; i < circle.size(); ++i) {
      if (((mask >> i) & 1U) != 0) points.push_back(circle[i]);
    }
    check_diameter(Case::points(points), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(nothing_a_point_and_a_segment, Case, support::AllPolicies) {
  const auto none = diameter(convex_hull(Case::points({}), Case::policy));
  BOOST_TEST(none.empty());
  BOOST_TEST(none.length() == 0);
  BOOST_CHECK_THROW(std::ignore = none.first(), Error);
  BOOST_CHECK_THROW(std::ignore = none.indices(), Error);
  check_diameter(Case::points({{3, 4}, {3, 4}}), Case::policy);
  check_diameter(Case::points({{3, 4}, {6, 8}, {0, 0}}), Case::policy);
}

BOOST_AUTO_TEST_CASE(hard_coordinates) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    for (const auto& [name, points] : support::hard_families(seed, 3 + (6 * seed))) {
      BOOST_TEST_CONTEXT(name << ", seed " << seed) { check_diameter(points); }
    }
    check_diameter(support::integer_ends<std::int64_t>(seed, 30));
  }
}

BOOST_AUTO_TEST_CASE(regular_polygons_whose_diagonals_differ_by_rounding) {
  for (const int sides : {3, 4, 6, 7, 60, 61}) {
    support::DoublePoints points;
    for (int i = 0; i < sides; ++i) {
      const double angle = 2 * std::acos(-1.0) * i / sides;
      points.push_back({std::cos(angle), std::sin(angle)});
    }
    check_diameter(points);
  }
}

BOOST_AUTO_TEST_CASE(a_length_beyond_the_range_is_infinite) {
  const auto span = diameter(convex_hull(support::DoublePoints{{-DBL_MAX, 0}, {DBL_MAX, 0}}));
  BOOST_TEST(span.length() == HUGE_VAL);
  BOOST_TEST(span.exact_squared_length() == 4 * oracle::exact(DBL_MAX) * oracle::exact(DBL_MAX));
}

// https://github.com/NyaanNyaan/library/issues/115
BOOST_AUTO_TEST_CASE_TEMPLATE(a_hexagon_that_hung_other_calipers, Case, support::AllPolicies) {
  const auto hexagon = Case::points({{-2, 2}, {-1, -1}, {0, -2}, {2, -2}, {2, 0}, {0, 2}});
  BOOST_TEST(diameter(convex_hull(hexagon, Case::policy)).length() == 5.656854249492381);
  check_diameter(hexagon, Case::policy);
}

BOOST_AUTO_TEST_SUITE_END()
