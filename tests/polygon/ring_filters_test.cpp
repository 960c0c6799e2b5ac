// The vector filters on their own, at the edges of their bounds. They may be in doubt, but must be
// right otherwise, whatever environment the host has set.
#include <cmath>

#include <boost/test/unit_test.hpp>

#include <vernier/polygon/quad_filters.hpp>
#include <vernier/polygon/ring_filters.hpp>

#include "oracle/rings.hpp"
#include "support/environments.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(ring_filters)

using namespace vernier;
using support::DoublePoints;

/// Returns how many answers were not in doubt.
int check_winding(const DoublePoints& ring) {
  const int truth = oracle::rings::signed_area(oracle::exact_points(ring)).sign();
  int decided = 0;
  for (const Sign found : support::in_each_environment(
           [&] { return detail::quick_winding({&ring[0].x, ring.size()}); })) {
    BOOST_TEST_REQUIRE((found == Sign::zero || static_cast<int>(found) == truth));
    decided += found != Sign::zero ? 1 : 0;
  }
  return decided;
}

int check_ray(const DoublePoints& ring, Point<double> p) {
  const int truth = oracle::rings::side({{oracle::exact_points(ring)}}, oracle::exact_point(p));
  detail::DoubtfulEdges doubtful{};
  int decided = 0;
  for (const detail::RayScan scan : support::in_each_environment(
           [&] { return detail::quick_ray({&ring[0].x, ring.size()}, p.x, p.y, doubtful); })) {
    if (!scan.is_complete || scan.doubtful_count > 0) continue;
    BOOST_TEST_REQUIRE((scan.on_boundary ? 0 : (scan.is_odd ? 1 : -1)) == truth);
    ++decided;
  }
  return decided;
}

// Along a diagonal, just above a power of two, each rounding is as large a share of the squared
// lengths as it can be. The scales are those at which products underflow and overflow.
BOOST_AUTO_TEST_CASE(a_speck_between_two_points_of_a_diagonal) {
  support::Random random(1);
  int decided = 0;
  for (const int scale : {0, 0, 0, 0, -513, -514, -515, 512}) {
    for (int i = 0; i < 200; ++i) {
      const auto near_diagonal = [&](double sign) {
        const double along = std::ldexp(sign * (1 + (random.unit() / 16)), scale);
        return Point{along, support::nudged(along, random.between(-2, 2))};
      };
      const int size = scale - (i % 8 == 0 ? 40 : 52);
      const Point speck{std::ldexp(random.real(), size), std::ldexp(random.real(), size)};
      const Point a = near_diagonal(-1);
      const Point b = near_diagonal(1);
      decided += check_winding({speck, a, b}) + check_ray({a, b, {a.x, b.y}}, speck);
      check_winding({speck, speck, a, b});
      check_ray({a, b, {0, b.y}, {a.x, 0}}, speck);
    }
  }
  BOOST_TEST(decided > 400);
}

// Both products are about half the least subnormal, and so one rounds to it and the other to zero.
BOOST_AUTO_TEST_CASE(products_on_either_side_of_a_subnormal_midpoint) {
  support::Random random(2);
  const auto near = [&](double x) { return support::nudged(x, random.between(-2, 2)); };
  for (int i = 0; i < 600; ++i) {
    const Point a{near(-0x1.4p-537), near(-0x1.4p-537)};
    const Point b{near(0x1p-538 / 1.25), near(0x1p-538 / 1.25)};
    const Point speck{random.real() * 0x1p-590, random.real() * 0x1p-590};
    check_ray({a, b, {a.x, b.y}}, speck);
    check_winding({speck, speck, a, b});
  }
}

// Rounded upwards, each of the many tiny triangles adds a whole ulp to a sum that is already large.
BOOST_AUTO_TEST_CASE(the_error_of_an_area_grows_with_the_ring) {
  DoublePoints ring(10, {1, 1});
  ring[0] = {0, 0};
  ring.insert(ring.end(), {{0, 0}, {0, 0x1p-30}, {0x1p-30, 0}, {0, 0}});
  constexpr double tiny = 0x1p-40;
  for (int i = 0; i < 250; ++i)
    ring.insert(ring.end(), {{tiny, 0}, {0, tiny}, {-tiny, 0}, {0, -tiny}});
  check_winding(ring);
}

// Rounded towards zero, the first diagonal is cut to the largest double, and passes the second.
BOOST_AUTO_TEST_CASE(a_diagonal_that_overflows) {
  BOOST_TEST(check_winding({{-1.5e308, 0}, {0, 0}, {1.5e308, 0.5}, {1.2e308, 0.25}}) == 0);
}

// Rounded downwards, a corner that is level with the point gets a spoke whose height is -0.
BOOST_AUTO_TEST_CASE(a_ray_through_the_corners_of_a_quadrilateral) {
  for (const double x : {-3, 0, 3}) {
    for (const double y : {-2, 0, 2}) {
      BOOST_TEST(check_ray({{-2, 0}, {0, -2}, {2, 0}, {1, 2}}, {x + 0.25, y}) > 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_subnormal_distance_from_an_edge) {
  for (const double x : {-5e-324, 0.0, 5e-324}) {
    BOOST_TEST(check_ray({{0, -1}, {2, -1}, {2, 3}, {0, 3}}, {x, 1}) > 0);
  }
}

BOOST_AUTO_TEST_SUITE_END()
