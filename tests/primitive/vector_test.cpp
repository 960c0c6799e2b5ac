#include <limits>
#include <numbers>

#include <boost/test/unit_test.hpp>

#include <vernier/primitive/approximate_angle.hpp>
#include <vernier/primitive/point_operators.hpp>
#include <vernier/primitive/vector.hpp>
#include <vernier/rational.hpp>

#include "oracle/segment_pair.hpp"
#include "primitive/quads.hpp"

namespace {

using namespace vernier;
using quads::is_number;
using quads::is_point;
using quads::is_root;
using std::numbers::pi;

constexpr double infinity = std::numeric_limits<double>::infinity();

template <class V, class Number>
concept Multiplies = requires(V v, Number number) { v * number; };
template <class V, class Number>
concept Divides = requires(V v, Number number) { v / number; };

// Either would truncate.
static_assert(!Multiplies<Point<int>, double> && Multiplies<Point<double>, int>);
static_assert(!Divides<Point<int>, int> && Divides<Point<double>, int>);

}  // namespace

BOOST_AUTO_TEST_SUITE(vectors)

BOOST_AUTO_TEST_CASE_TEMPLATE(match_the_oracle, Case, support::AllPolicies) {
  constexpr auto policy = Case::policy;
  const oracle::Point origin{0, 0};
  for (const auto& q : quads::for_policy<Case>()) {
    const auto& [u, v] = q.s;
    const auto& w = q.t.a;
    const auto& [a, b, c, d] = q.exact;
    REQUIRE_ON(q, is_point<Case>(sum(u, v, policy), a + b));
    REQUIRE_ON(q, is_point<Case>(difference(u, v, policy), a - b));
    REQUIRE_ON(q, is_point<Case>(scaled(u, w.x, policy), a * c.x));
    REQUIRE_ON(q, c.x == 0 || is_point<Case>(divided(u, w.x, policy), a * (1 / c.x)));
    REQUIRE_ON(q, equal(u, v, policy) == (a == b));
    REQUIRE_ON(q, is_number<Case>(dot(u, v, policy), oracle::dot(a, b)));
    REQUIRE_ON(q, is_number<Case>(cross(u, v, policy), oracle::cross(a, b)));
    REQUIRE_ON(q, is_root<Case>(length(u, policy), oracle::dot(a, a)));
    REQUIRE_ON(q, is_root<Case>(distance(u, v, policy), oracle::squared_distance(a, b)));
    const oracle::Number area = oracle::cross(b - a, c - a) / 2;
    REQUIRE_ON(q, is_number<Case>(signed_triangle_area(u, v, w, policy), area));
    REQUIRE_ON(q, is_number<Case>(triangle_area(u, v, w, policy), abs(area)));
    if (b == origin) {
      BOOST_CHECK_THROW(projection(u, v, policy), Error);
      BOOST_CHECK_THROW(projection_length(u, v, policy), Error);
      BOOST_CHECK_THROW(reflection(u, v, policy), Error);
      BOOST_CHECK_THROW(divided(u, v.x, policy), Error);
      continue;
    }
    const oracle::Point shadow = oracle::foot_on_line(a, origin, b);
    REQUIRE_ON(q, is_point<Case>(projection(u, v, policy), shadow));
    REQUIRE_ON(q, is_point<Case>(reflection(u, v, policy), shadow + shadow - a));
    const auto reach = projection_length(u, v, policy);
    REQUIRE_ON(q, is_root<Case>(reach, oracle::dot(shadow, shadow)));
    REQUIRE_ON(q, reach.sign() == quads::order(oracle::dot(a, b), oracle::Number(0)));
    REQUIRE_ON(q, std::signbit(reach.value()) == (oracle::dot(a, b) < 0));
  }
}

BOOST_AUTO_TEST_CASE(results_nest_without_rounding) {
  const Point<double> u{0.1, 1e20};
  const Point<double> v{1e20, 0.3};
  BOOST_TEST((difference(sum(u, v), v).rounded() == u));
  BOOST_TEST(equal(scaled(divided(u, 3), 3), u));
}

BOOST_AUTO_TEST_CASE(operators_stay_in_the_coordinate_type) {
  using Whole = Point<std::int64_t>;
  BOOST_TEST((Whole{1, 2} + Whole{30, 50} == Whole{31, 52}));
  BOOST_TEST((Whole{1, 2} - Whole{30, 50} == Whole{-29, -48}));
  BOOST_TEST((3 * -Whole{1, 2} == Whole{-3, -6}));
  BOOST_TEST((Point{1.0, 2.0} / 3 == Point{1.0 / 3, 2.0 / 3}));
  BOOST_TEST((Point{1e308, 0.5} * 4.0 == Point{infinity, 2.0}));
  BOOST_TEST((Point<Rational>{1, 2} / 3 * 3 + Point<Rational>{1, 1} == Point<Rational>{2, 3}));

  constexpr auto most = std::numeric_limits<std::int64_t>::max();
  BOOST_CHECK_THROW((Whole{most, 0} + Whole{1, 0}), Error);
  BOOST_CHECK_THROW((Whole{0, -most} - Whole{0, 2}), Error);
  BOOST_CHECK_THROW((-Whole{-most - 1, 0}), Error);
  BOOST_CHECK_THROW((Whole{0, most} * 2), Error);
  BOOST_CHECK_THROW((Point<unsigned>{1, 1} - Point<unsigned>{2, 0}), Error);
  BOOST_CHECK_THROW((Point<std::int8_t>{1, 1} * 257), Error);
  BOOST_CHECK_THROW((Point{1.0, 2.0} / 0), Error);
  BOOST_CHECK_THROW((Point{1.0, 2.0} + Point{infinity, 0.0}), Error);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(angles_of_the_eight_directions, Case, support::AllPolicies) {
  const std::array<std::array<int, 2>, 8> directions{
      {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
  const auto east = Case::point(5, 0);
  int eighths = -3;
  for (const auto [x, y] : directions) {
    const double angle = eighths++ * pi / 4;
    const auto v = Case::point(x, y);
    BOOST_TEST(std::abs(approximate_signed_angle(east, v, Case::policy) - angle) < 1e-15);
    BOOST_TEST(std::abs(approximate_angle(v, east, Case::policy) - std::abs(angle)) < 1e-15);
    const auto turned =
        approximate_rotation(Case::point(8, 2), Case::point(7, 2), angle, Case::policy);
    BOOST_TEST(std::abs(turned.x - (7 + x / std::hypot(x, y))) < 1e-14);
    BOOST_TEST(std::abs(turned.y - (2 + y / std::hypot(x, y))) < 1e-14);
  }
  BOOST_TEST(approximate_angle(east, Case::point(0, 0), Case::policy) == 0);
  BOOST_CHECK_THROW(approximate_rotation(east, east, infinity, Case::policy), Error);
}

BOOST_AUTO_TEST_CASE(angles_are_within_two_ulp_at_any_scale) {
  for (const auto& q : quads::for_policy<support::ExactCase>()) {
    const oracle::Number sine = oracle::cross(q.exact.a, q.exact.b);
    const oracle::Number cosine = oracle::dot(q.exact.a, q.exact.b);
    using Wide = boost::multiprecision::mpf_float_50;
    const auto wide = [](const oracle::Number& x) { return static_cast<long double>(Wide(x)); };
    const auto expected = static_cast<double>(std::atan2(wide(sine), wide(cosine)));
    const double angle = approximate_signed_angle(q.s.a, q.s.b);
    BOOST_REQUIRE(angle >= support::nudged(expected, -2) && angle <= support::nudged(expected, 2));
    BOOST_REQUIRE(!std::isnan(approximate_angle(q.s.a, q.s.b, policy::Epsilon{})));
  }
}

BOOST_AUTO_TEST_CASE(rotation_does_not_overflow_on_the_way) {
  const Point<double> p{1.5e308, 1};
  BOOST_TEST((approximate_rotation(p, Point{-1.5e308, 0.0}, 0) == p));
}

BOOST_AUTO_TEST_SUITE_END()
