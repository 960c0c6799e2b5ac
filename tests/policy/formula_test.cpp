// Formulas of the user's own, and the stages that settle them.
#include <boost/test/unit_test.hpp>

#include <vernier/number/sum.hpp>
#include <vernier/rational.hpp>

#include "oracle/rounding.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

namespace {

using namespace vernier;
using oracle::exact;

template <class T>
struct SumOfSquares {
  using IsOperand = void;
  using Coordinate = T;
  std::span<const T> values;

  auto lift(const auto& convert) const {
    return formula::sum(values.size(),
                        [&](std::size_t i) { return convert(values[i]) * convert(values[i]); });
  }
};

constexpr auto subtract = [](auto a, auto b) { return a - b; };

template <class T>
void check_stage(Point<T> p, Point<T> q, Point<T> r, Stage stage) {
  const Decision decision = ExactPolicyOf<T>::decide(formula::Orientation{}, p, q, r);
  using oracle::exact_point;
  BOOST_TEST(static_cast<int>(decision.sign) ==
             oracle::orientation(exact_point(p), exact_point(q), exact_point(r)));
  const bool needs_fma = stage == Stage::double_word || stage == Stage::error_free;
  BOOST_TEST(decision.stage == (needs_fma && !detail::has_fma() ? Stage::big_integer : stage));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(formulas)

BOOST_AUTO_TEST_CASE(doubles_reach_each_stage) {
  check_stage<double>({0, 0}, {1, 0}, {0, 1}, Stage::filter);
  check_stage<double>({385123.456, 6672987.654}, {385123.457, 6672987.654},
                      {385123.456, 6672987.655}, Stage::filter);
  check_stage<double>({0.5, support::nudged(0.5, 1)}, {12, 12}, {24, 24}, Stage::double_word);
  check_stage<double>({0, 0}, {1, 2}, {2, 4}, Stage::error_free);
  check_stage<double>({0.1, 0.7}, {12.3, 0.7}, {1e9, 0.7}, Stage::filter);
  check_stage<double>({0.1, 0.1}, {12.3, 12.3}, {1e9, 1e9}, Stage::big_integer);
  check_stage<double>({0, 0}, {5e-324, 0}, {0, 5e-324}, Stage::big_integer);
  check_stage<double>({-1e308, 0}, {1e308, 0}, {0, 1e308}, Stage::big_integer);
}

BOOST_AUTO_TEST_CASE(integers_reach_each_stage) {
  constexpr std::int64_t edge = std::int64_t{1} << 61;
  constexpr std::int64_t most = INT64_MAX;
  using T = std::int64_t;
  check_stage<T>({-edge, -edge}, {edge - 1, -edge}, {-edge, edge - 1}, Stage::wide_integer);
  check_stage<T>({0, 0}, {edge, 0}, {0, 1}, Stage::filter);
  check_stage<T>({0, 0}, {most, most}, {most - 5000, most - 4999}, Stage::double_word);
  check_stage<T>({0, 0}, {edge, edge}, {2 * edge, 2 * edge}, Stage::error_free);
  check_stage<T>({0, 0}, {most, most - 1}, {most - 1, most - 2}, Stage::big_integer);
}

BOOST_AUTO_TEST_CASE(rationals_reach_each_stage) {
  const Rational third = Rational(1) / 3;
  const Rational tiny = oracle::power_of_two(-70);
  check_stage<Rational>({0, 0}, {third, 0}, {0, third}, Stage::filter);
  check_stage<Rational>({0, 0}, {third, third}, {1, 1 + tiny}, Stage::double_word);
  check_stage<Rational>({0, 0}, {1, 2}, {2, 4}, Stage::error_free);
  check_stage<Rational>({0, 0}, {third, 1}, {1, 3}, Stage::big_integer);
}

BOOST_AUTO_TEST_CASE(a_later_factor_does_not_amplify_underflow) {
  const auto f = [](auto a, auto b, auto c, auto d) { return (a * b) * c - d; };
  BOOST_TEST(exact_sign(f, 1e-200, 1e-200, 1e300, 1e-150) == Sign::positive);
  BOOST_TEST(exact_sign(f, 1e200, 1e200, 1e-300, 1e150) == Sign::negative);
  support::Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double a = random.of_size(-600, -420);
    const double b = random.of_size(-600, -420);
    const double c = random.of_size(100, 1023);
    const double d = support::nudged(i % 2 == 0 ? a * b * c : a * (b * c), random.between(-1, 1));
    BOOST_TEST_REQUIRE(static_cast<int>(exact_sign(f, a, b, c, d)) ==
                       f(exact(a), exact(b), exact(c), exact(d)).sign());
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(constants_and_division, Case, support::AllPolicies) {
  using T = typename Case::Coordinate;
  const auto f = [](auto a, auto b) { return (1 - a * 3) / b + 0.5 - (-a) / 4; };
  for (int a = -4; a <= 4; ++a) {
    for (const int b : {-8, -1, 2, 4}) {
      const Rational truth = (Rational(1 - (a * 3)) / b) + (Rational(2 + a) / 4);
      BOOST_TEST(static_cast<int>(Case::policy.sign(f, T(a), T(b))) == truth.sign());
      BOOST_TEST(exact(Case::policy.evaluate(f, T(a), T(b))) == truth);
    }
  }
  if constexpr (Case::is_exact) {
    BOOST_CHECK_THROW(Case::policy.sign(f, T(1), T(0)), Error);
    BOOST_CHECK_THROW(Case::policy.evaluate(f, T(1), T(0)), Error);
  }
}

BOOST_AUTO_TEST_CASE(a_vanishing_factor_hides_neither_bad_input_nor_a_small_term) {
  const auto f = [](auto a, auto b, auto c, auto d) { return (a - b) * c + (d - a) * (d - b); };
  BOOST_TEST(exact_sign(f, 0.1, 0.1, 1e308, 0.1) == Sign::zero);
  BOOST_TEST(exact_sign(f, 0.0, 0.0, 1.0, 1e-200) == Sign::positive);
  BOOST_CHECK_THROW(exact_sign(f, 0.1, 0.1, HUGE_VAL, 0.1), Error);
  BOOST_CHECK_THROW(exact_sign(f, HUGE_VAL, HUGE_VAL, 0.0, HUGE_VAL), Error);
  BOOST_TEST(exact_sign(subtract, INT64_MAX, INT64_MAX - 1) == Sign::positive);
}

BOOST_AUTO_TEST_CASE(division_does_not_round) {
  const auto f = [](auto a, auto b, auto c) { return a / b - c; };
  BOOST_TEST(exact_sign(f, 1.0, 3.0, 1.0 / 3) == Sign::positive);
  BOOST_TEST(exact_sign(f, 1.0, -3.0, -1.0 / 3) == Sign::negative);
  BOOST_CHECK_THROW(exact_sign(f, 0.0, 0.0, 1.0), Error);
}

BOOST_AUTO_TEST_CASE(operands_of_different_types_are_not_converted) {
  BOOST_TEST(exact_sign(subtract, INT64_MAX, 0x1p63) == Sign::negative);
  BOOST_TEST(exact_sign(subtract, 0.1, Rational(1) / 10) == Sign::positive);
  BOOST_TEST(exact_sign(subtract, UINT64_MAX, -1) == Sign::positive);
  BOOST_TEST(exact_sign(subtract, 0.1F, 0.1) == Sign::positive);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(sums_of_run_time_length, Case, support::ExactPolicies) {
  using T = typename Case::Coordinate;
  support::Random random(2);
  for (const std::size_t count : {0, 1, 64, 65, 700}) {
    std::vector<T> values;
    Rational truth;
    for (std::size_t i = 0; i < count; ++i) {
      values.push_back(static_cast<T>(random.bits() >> 1U) / T(random.between(1, 30)));
      truth += exact(values.back()) * exact(values.back());
    }
    const SumOfSquares<T> sum{values};
    const auto total = measure<formula::Identity>(Case::policy, sum);
    BOOST_TEST(total.exact() == truth);
    BOOST_TEST(oracle::is_nearest(total.value(), truth));

    const std::vector<T> reversed(values.rbegin(), values.rend());
    BOOST_TEST(exact_sign(subtract, sum, SumOfSquares<T>{reversed}) == Sign::zero);
    std::vector<T> longer = reversed;
    longer.push_back(1);
    BOOST_TEST(exact_sign(subtract, sum, SumOfSquares<T>{longer}) == Sign::negative);
  }
}

BOOST_AUTO_TEST_SUITE_END()
