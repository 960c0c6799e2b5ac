// Correct rounding, by every route that leads to a double.
#include <boost/test/unit_test.hpp>

#include "oracle/rounding.hpp"

#include <cfloat>

#include <vernier/rational.hpp>

#include "support/families.hpp"

namespace {

using namespace vernier;
using oracle::exact;
using oracle::is_nearest;
using oracle::is_nearest_root;
using oracle::power_of_two;

/// Calls each stage on its own, so that a later one cannot be hidden by an earlier one.
std::array<double, 3> by_each_stage(const auto& f, const auto&... operands) {
  const double last = formula::round_by_big_integers(f, operands...)[0];
  if (!detail::has_fma()) return {last, last, last};
  return {formula::round_by_double_words<false>(f, operands...)[0],
          formula::round_by_double_words<true>(f, operands...)[0], last};
}

/// Doubles, and the midpoints above them, each also missed by a little at several distances.
std::vector<Rational> near_rounding_boundaries() {
  std::vector<double> sizes{0, 5e-324, 1e-323, DBL_MIN, 1, 2, 0x1p53, 0x1p-790, 0x1p791};
  for (const double size : std::vector(sizes)) sizes.push_back(std::nextafter(size, 0.0));
  sizes.insert(sizes.end(), {support::nudged(DBL_MAX, -1), DBL_MAX});
  support::Random random(1);
  for (int i = 0; i < 60; ++i) {
    sizes.push_back(std::fabs(i % 2 == 0 ? random.of_size(-1074, 1023) : random.of_size(-9, 70)));
  }
  std::vector<Rational> values;
  for (const double size : sizes) {
    const Rational ulp = power_of_two(std::max(std::ilogb(size), -1022) - 52);
    const Rational midpoint = exact(size) + ulp / 2;
    values.insert(values.end(), {exact(size), midpoint});
    for (const int distance : {2, 11, 44, 48, 52, 53, 54, 76, 300}) {
      for (const int divisor : {1, -1, 3, -3}) {
        values.push_back(midpoint + ulp * power_of_two(-distance) / divisor);
      }
    }
  }
  return values;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rounding)

BOOST_AUTO_TEST_CASE(the_oracle_accepts_one_double_only) {
  const Rational tie = 1 + power_of_two(-53);
  BOOST_TEST(is_nearest(1.0, tie));
  BOOST_TEST(!is_nearest(1 + DBL_EPSILON, tie));
  BOOST_TEST(!is_nearest(-1.0, tie));
  BOOST_TEST(is_nearest(HUGE_VAL, power_of_two(1024) - power_of_two(970)));
  BOOST_TEST(!is_nearest(HUGE_VAL, power_of_two(1024) - power_of_two(970) - 1));
  BOOST_TEST(!is_nearest(5e-324, power_of_two(-1075)));
  for (int steps = -1; steps <= 1; ++steps) {
    BOOST_TEST(is_nearest(support::nudged(0.1, steps), Rational(1) / 10) == (steps == 0));
    BOOST_TEST(is_nearest_root(support::nudged(std::sqrt(2.0), steps), 2) == (steps == 0));
  }
}

BOOST_AUTO_TEST_CASE(rationals_and_their_roots_at_every_kind_of_boundary) {
  for (const Rational& value : near_rounding_boundaries()) {
    BOOST_TEST_REQUIRE(is_nearest(to_double(value), value), value);
    BOOST_TEST_REQUIRE(to_double(-value) == -to_double(value), value);
    const Rational square = value * value;
    BOOST_TEST_REQUIRE(is_nearest_root(sqrt_to_double(square), square), value);
    BOOST_TEST_REQUIRE(is_nearest_root(sqrt_to_double(value), value), value);
    for (const double result : by_each_stage(formula::Identity{}, value)) {
      BOOST_TEST_REQUIRE(is_nearest(result, value), value);
    }
    for (const double result : by_each_stage([](auto x) { return sqrt(x); }, square)) {
      BOOST_TEST_REQUIRE(is_nearest_root(result, square), value);
    }
  }
}

BOOST_AUTO_TEST_CASE(beyond_the_range) {
  BOOST_TEST(to_double(power_of_two(5000)) == HUGE_VAL);
  BOOST_TEST(to_double(BigInt(-1) << 1024) == -HUGE_VAL);
  BOOST_TEST(to_double(power_of_two(-5000)) == 0);
  BOOST_TEST(sqrt_to_double(power_of_two(2048)) == HUGE_VAL);
  BOOST_TEST(sqrt_to_double(power_of_two(-2148)) == 5e-324);
  BOOST_CHECK_THROW(sqrt_to_double(-power_of_two(-5000)), Error);
}

BOOST_AUTO_TEST_CASE(big_integers_around_ties) {
  for (const unsigned shift : {0U, 10U, 11U, 52U, 53U, 74U, 75U, 139U, 800U, 970U, 971U}) {
    for (const int odd : {1, 3, -1}) {
      for (int miss = -1; miss <= 1; ++miss) {
        const BigInt value = (((BigInt(1) << 53U) + odd) << shift) + miss;
        BOOST_TEST(is_nearest(to_double(value), exact(value)), value);
        BOOST_TEST(is_nearest(to_double(-value), exact(-value)), value);
      }
    }
  }
}

// (a + b + c) * d / d, where b is half an ulp of a, and c decides the tie if it is not zero.
BOOST_AUTO_TEST_CASE(quotients_at_and_near_ties) {
  const auto f = [](auto a, auto b, auto c, auto d) { return (a * d + b * d + c * d) / d; };
  support::Random random(2);
  for (int i = 0; i < 3000; ++i) {
    const double a = i % 3 == 0 ? random.of_size(-1021, 1023) : random.of_size(-3, 3);
    const double b = std::ldexp(1, std::ilogb(a) - 53);
    const double c = b * random.between(-1, 1) * std::ldexp(1, -random.between(30, 70));
    const double d = i % 2 == 0 ? random.of_size(-1074, 1023) : random.between(1, 9);
    for (const double result : by_each_stage(f, a, b, c, d)) {
      BOOST_TEST_REQUIRE(is_nearest(result, exact(a) + exact(b) + exact(c)), "case " << i);
    }
  }
}

// The hardware rounds single operations correctly, subnormal and infinite results included.
BOOST_AUTO_TEST_CASE(single_operations_agree_with_the_hardware) {
  for (const auto& [a, b] : support::mixed_magnitudes(3, 2000)) {
    const auto check = [x = a, y = b](const auto& f, double expected) {
      for (const double result : by_each_stage(f, x, y)) BOOST_TEST_REQUIRE(result == expected);
    };
    check([](auto x, auto y) { return x - y; }, a - b);
    check([](auto x, auto y) { return x * y; }, a * b);
    if (b != 0) check([](auto x, auto y) { return x / y; }, a / b);
    if (a >= 0) check([](auto x, auto /*y*/) { return sqrt(x); }, std::sqrt(a));
  }
}

BOOST_AUTO_TEST_CASE(distances_on_hard_points) {
  for (const auto& [name, points] : support::hard_families(4, 100)) {
    const oracle::Points truth = oracle::exact_points(points);
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Rational square = oracle::squared_distance(truth[i - 1], truth[i]);
      for (const double result : by_each_stage(formula::Distance{}, points[i - 1], points[i])) {
        BOOST_TEST_REQUIRE(is_nearest_root(result, square), name << ' ' << i);
      }
    }
  }
}

// The hypotenuse m^2 + n^2 is odd and has 54 bits, while both legs are doubles.
BOOST_AUTO_TEST_CASE(distances_halfway_between_two_doubles) {
  for (std::int64_t m = 90'000'000; m < 90'000'040; ++m) {
    const std::int64_t n = m - 40'000'001;
    const Point leg{static_cast<double>((m * m) - (n * n)), static_cast<double>(2 * m * n)};
    const auto hypotenuse = static_cast<double>((m * m) + (n * n));
    for (const double result : by_each_stage(formula::Distance{}, Point{0.0, 0.0}, leg)) {
      BOOST_TEST(result == hypotenuse);
    }
  }
}

BOOST_AUTO_TEST_CASE(an_exact_zero_is_positive) {
  for (const double result : by_each_stage([](auto x, auto y) { return x / y; }, -0.0, 3.0)) {
    BOOST_TEST((result == 0 && !std::signbit(result)));
  }
}

BOOST_AUTO_TEST_SUITE_END()
