// Epsilon may be wrong, but it is reproducible and safe.
#include <cfloat>

#include <boost/test/unit_test.hpp>

#include <vernier/vernier.hpp>

#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

using namespace vernier;
using policy::Epsilon;

BOOST_AUTO_TEST_SUITE(epsilon)

BOOST_AUTO_TEST_CASE(the_tolerance_is_inclusive) {
  BOOST_TEST(sgn(1e-8, Epsilon{}) == Sign::zero);
  BOOST_TEST(sgn(-1e-8, Epsilon{}) == Sign::zero);
  BOOST_TEST(sgn(support::nudged(1e-8, 1), Epsilon{}) == Sign::positive);
  BOOST_TEST(sgn(-5e-324, Epsilon{0}) == Sign::negative);
  for (const double bad : {-1e-9, HUGE_VAL, std::nan("")}) BOOST_CHECK_THROW(Epsilon{bad}, Error);
}

BOOST_AUTO_TEST_CASE(equality_is_tolerant_and_order_is_not) {
  const Point p{0.0, 0.0};
  const Point q{1e-9, -1e-9};
  BOOST_TEST(equal(p, q, Epsilon{}));
  BOOST_TEST(!equal(p, Point{0.0, 1e-7}, Epsilon{}));
  BOOST_TEST(compare_xy(p, q, Epsilon{}) == Sign::negative);
  BOOST_TEST(compare_distances(p, q, p, p, Epsilon{}) == Sign::positive);
}

BOOST_AUTO_TEST_CASE(without_tolerance_it_makes_the_mistakes_of_plain_code) {
  const support::DoublePoints points = support::nearly_collinear(1, 2000);
  int mistakes = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    const auto [p, q, r] = std::tie(points[i - 2], points[i - 1], points[i]);
    const volatile double left = (q.x - p.x) * (r.y - p.y);
    const volatile double right = (q.y - p.y) * (r.x - p.x);
    const Sign sign = orientation(p, q, r, Epsilon{0});
    BOOST_TEST_REQUIRE(sign == sgn(left - right));
    mistakes += sign == orientation(p, q, r) ? 0 : 1;
  }
  BOOST_TEST(mistakes > 50);
}

BOOST_AUTO_TEST_CASE(it_computes_in_the_type_of_the_coordinates) {
  const auto lost = [](auto one, auto small) { return (one + small) - one; };
  BOOST_TEST(Epsilon{0}.sign(lost, 1.0F, 1e-10F) == Sign::zero);
  BOOST_TEST(Epsilon{0}.sign(lost, 1.0, 1e-10) == Sign::positive);
  BOOST_TEST(Epsilon{0}.sign(lost, 1.0L, LDBL_EPSILON) == Sign::positive);

  const std::vector<Point<long double>> points{{1 + LDBL_EPSILON, 0}, {1, 1}, {2, 1}};
  const auto hull = convex_hull(points, Epsilon{});
  BOOST_TEST(hull.indices() == (std::vector<std::size_t>{1, 0, 2}));
  static_assert(std::same_as<decltype(diameter(hull).length()), long double>);
}

BOOST_AUTO_TEST_CASE(overflow_counts_as_zero_but_bad_operands_are_errors) {
  const Point origin{0.0, 0.0};
  BOOST_TEST(orientation(origin, Point{1e300, 1e300}, Point{1e300, 2e300}, Epsilon{}) ==
             Sign::zero);
  BOOST_CHECK_THROW(orientation(origin, origin, Point{HUGE_VAL, 0.0}, Epsilon{}), Error);
}

BOOST_AUTO_TEST_CASE(hull_and_diameter_stay_within_their_input) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    for (const auto& [name, points] : support::hard_families(seed, seed == 0 ? 300 : 3 * seed)) {
      for (const double tolerance : {0.0, 1e-14, 1e-5, 30.0, DBL_MAX}) {
        for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
          const auto hull = convex_hull(points, collinear, Epsilon{tolerance});
          BOOST_TEST_REQUIRE(hull.indices() ==
                             monotone_chain(points, collinear, Epsilon{tolerance}).indices());
          BOOST_TEST_REQUIRE(hull.size() <= 2 * points.size(), name);
          const auto span = diameter(hull);
          BOOST_TEST_REQUIRE(points.at(span.indices()[0]) == span.first());
          BOOST_TEST_REQUIRE(hull.vertices().at(span.positions()[1]) == span.second());
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
