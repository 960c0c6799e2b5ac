// Algorithms and rounded results under a floating-point environment that the host has changed.
#include <cfenv>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/hull.hpp"
#include "oracle/rounding.hpp"
#include "support/environments.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

namespace {

using namespace vernier;

/// What shows the direction of rounding, and whether subnormals are flushed.
std::array<double, 3> symptoms() {
  const volatile double one = 1;
  const volatile double tiny = 5e-324;
  return {one / 10, -one / 10, (tiny + tiny) * 1e300};
}

/// Calls `compute` with a direction of rounding, and flush-to-zero where that can be set.
auto under(int rounding, const auto& compute) {
  std::fenv_t saved;
  std::fegetenv(&saved);
  std::fesetround(rounding);
  support::enable_flush_to_zero();
  const auto before = symptoms();
  auto result = compute();
  const bool restored = symptoms() == before;
  std::fesetenv(&saved);
  BOOST_TEST_REQUIRE(restored);
  return result;
}

constexpr std::array directions{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

template <class T>
void check_hull_and_diameter(const std::vector<Point<T>>& points) {
  const oracle::Points truth = oracle::exact_points(points);
  const oracle::Indices expected = oracle::large_hull(truth);
  const Rational square = oracle::diameter(oracle::select(truth, expected)).squared_length;
  for (const int rounding : directions) {
    const auto hull = under(rounding, [&] { return convex_hull(points); });
    BOOST_TEST(hull.indices() == expected);
    const auto span = under(rounding, [&] { return diameter(hull); });
    BOOST_TEST(oracle::is_nearest_root(under(rounding, [&] { return span.length(); }), square));
    BOOST_TEST(under(rounding, [&] { return span.exact_squared_length(); }) == square);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(float_environment)

BOOST_AUTO_TEST_CASE(hull_and_diameter_undo_it) {
  for (const auto& [name, points] : support::hard_families(1, 200)) {
    BOOST_TEST_CONTEXT(name) { check_hull_and_diameter(points); }
  }
  check_hull_and_diameter(support::points_as<float>(support::scaled_grid(1, 200, -149)));
}

BOOST_AUTO_TEST_CASE(a_polygon_from_a_ring_undoes_it) {
  constexpr double step = 0x1p-1070;
  const support::DoublePoints ring{{0, 0}, {4 * step, -step}, {step, 3 * step}};
  const auto polygon = under(FE_TONEAREST, [&] { return ConvexPolygon(ring); });
  BOOST_TEST(polygon.greatest_corner() == 1U);
  BOOST_TEST((locate(polygon, Point{3 * step, 0.0}) == Location::inside));
}

BOOST_AUTO_TEST_CASE(rounding_undoes_it) {
  for (const int exponent : {0, -1060}) {
    const Rational value = oracle::power_of_two(exponent) / 10;
    for (const int rounding : directions) {
      BOOST_TEST(oracle::is_nearest(under(rounding, [&] { return to_double(value); }), value));
      const double root = under(rounding, [&] { return sqrt_to_double(value); });
      BOOST_TEST(oracle::is_nearest_root(root, value));
    }
  }
}

BOOST_AUTO_TEST_CASE(epsilon_gives_the_same_results) {
  const support::DoublePoints points{{0.1, 0.2}, {0.7, 1.3}, {0.5, 0.3}};
  const auto length = [&] { return diameter(convex_hull(points, policy::Epsilon{})).length(); };
  for (const int rounding : directions) BOOST_TEST(under(rounding, length) == length());
}

BOOST_AUTO_TEST_CASE(an_error_restores_it) {
  const support::DoublePoints points{{0, HUGE_VAL}};
  under(FE_UPWARD, [&] {
    BOOST_CHECK_THROW(convex_hull(points), Error);
    return 0;
  });
}

BOOST_AUTO_TEST_SUITE_END()
