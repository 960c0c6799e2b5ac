// Decimal coordinates give ties, zeros and near misses of both, which no error bound settles.

#include <functional>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/rings.hpp"
#include "oracle/rounding.hpp"
#include "oracle/segment_pair.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(decimal_rounding)

using namespace vernier;

/// Passes on an operand, and counts how often it enters the last stage.
template <class T>
struct Watched {
  using IsOperand = void;
  const T& operand;
  int& count;

  template <class Convert>
  auto lift(const Convert& convert) const {
    count += std::same_as<Convert, formula::ToExact> && detail::has_fma() ? 1 : 0;
    return formula::lift(operand, convert);
  }
};

/// An exact policy that counts the results that were rounded by big integers.
struct Watching : policy::Exact {
  int* slow;

  template <class F, class First, class... Rest>
  auto evaluate(const F& formula, const First& first, const Rest&... rest) const {
    return Exact::evaluate(formula, Watched<First>{first, *slow}, rest...);
  }
};

/// Checks each construction on points from `coordinate`, and returns how many were slow.
int check_constructions(const std::function<double(int)>& coordinate) {
  int slow = 0;
  const Watching policy{{}, &slow};
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    support::DoublePoints p;
    for (const auto [x, y] : support::random_whole_points(seed, 4, 5)) {
      p.push_back({coordinate(static_cast<int>(x)), coordinate(static_cast<int>(y))});
    }
    if (p[0].x == p[1].x || p[0].y == p[1].y) continue;
    const support::DoublePoints box{p[0], {p[1].x, p[0].y}, p[1], {p[0].x, p[1].y}};
    for (const auto& ring : {box, p}) {
      const oracle::Points e = oracle::exact_points(ring);
      BOOST_REQUIRE(oracle::is_nearest(area(ring, policy), oracle::rings::area({{e}})));
      if (const auto centre = oracle::rings::centroid({{e}})) {
        BOOST_REQUIRE(oracle::is_nearest(centroid(ring, policy).value(), *centre));
      }
      if (const auto crossing = oracle::segment_pair(e[0], e[2], e[1], e[3]).crossing) {
        const auto found = crossing_point(Line(ring[0], ring[2]), Line(ring[1], ring[3]), policy);
        BOOST_REQUIRE(oracle::is_nearest(found.value().rounded(), *crossing));
      }
      const Line line(ring[0], ring[1]);
      const oracle::Point from = oracle::exact_point(p[2]);
      const oracle::Point base = oracle::foot_on_line(from, e[0], e[1]);
      BOOST_REQUIRE(oracle::is_nearest(foot(p[2], line, policy).rounded(), base));
      BOOST_REQUIRE(
          oracle::is_nearest(reflection(p[2], line, policy).rounded(), base + base - from));
      BOOST_REQUIRE(oracle::is_nearest_root(distance(p[2], line, policy).length(),
                                            oracle::squared_distance(from, base)));
      BOOST_REQUIRE(oracle::is_nearest_root(distance(ring[0], ring[1], policy).length(),
                                            oracle::squared_distance(e[0], e[1])));
    }
  }
  return slow;
}

BOOST_AUTO_TEST_CASE(needs_no_big_integers) {
  BOOST_TEST(check_constructions([](int k) { return k / 10.0; }) == 0);
  BOOST_TEST(check_constructions([](int k) { return (k * 173) / 100.0; }) == 0);
  BOOST_TEST(check_constructions([](int k) { return 500'000 + (0.1 * k); }) == 0);
  BOOST_TEST(check_constructions([](int k) { return (605'000'000 + (k * 37)) / 1e7; }) == 0);
}

BOOST_AUTO_TEST_CASE(is_right_where_the_bits_do_not_meet) {
  int slow = 0;
  for (const int scale : {-420, -250, 250, 330}) {
    slow += check_constructions([=](int k) { return std::ldexp(k / 10.0, scale); });
  }
  for (const int spread : {3, 8, 20}) {
    slow += check_constructions([=](int k) { return std::ldexp(k / 10.0, spread * (k % 3)); });
  }
  BOOST_TEST((slow > 0) == detail::has_fma());
}

/// (a b + c) / b, where a is a midpoint and c is far too small for a double word to see.
BOOST_AUTO_TEST_CASE(tells_a_tie_from_a_near_miss) {
  const auto quotient = [](auto a, auto half, auto b, auto c) { return ((a + half) * b + c) / b; };
  const auto root = [](auto a, auto half, auto b, auto c) {
    return sqrt(((a + half) * (a + half) * b + c) / b);
  };
  int slow = 0;
  const Watching policy{{}, &slow};
  for (const double a : {0.7, std::nextafter(0.7, 1.0), -0.7, std::nextafter(1.0, 0.0)}) {
    for (const double b : {0.3, -0.3}) {
      for (const double c : {0.0, 0x1p-130, -0x1p-130}) {
        const oracle::Number midpoint = oracle::exact(a) + oracle::exact(0x1p-54);
        const oracle::Number miss = oracle::exact(c) / oracle::exact(b);
        BOOST_TEST(
            oracle::is_nearest(policy.evaluate(quotient, a, 0x1p-54, b, c), midpoint + miss));
        BOOST_TEST(oracle::is_nearest_root(policy.evaluate(root, a, 0x1p-54, b, c),
                                           midpoint * midpoint + miss));
      }
    }
  }
  BOOST_TEST(slow == 0);
}

BOOST_AUTO_TEST_SUITE_END()
