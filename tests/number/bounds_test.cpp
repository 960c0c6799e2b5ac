// The error bounds of docs/exactness.md, held against true errors. A sign shows a bound that is too
// small only if the value also lies in the gap, so these tests look at the errors themselves.
#include <cfloat>

#include <boost/test/unit_test.hpp>

#include <vernier/number/low_bits.hpp>
#include <vernier/number/sum.hpp>
#include <vernier/primitive/sharp_cross.hpp>
#include <vernier/rational.hpp>

#include "oracle/rounding.hpp"
#include "support/environments.hpp"
#include "support/families.hpp"

namespace {

using namespace vernier;
using formula::Environment;
using formula::Estimate;
using formula::underflow_guard;
using formula::unit_roundoff;
using formula::Verdict;
using oracle::exact;
using oracle::power_of_two;
using ToStandardFiltered = formula::ToFilteredIn<Environment::standard>;

/// Whether the estimate is unknown, or holds a value whose `power` is `truth`.
bool encloses(const Estimate& estimate, const Rational& truth, int power = 1) {
  if (!std::isfinite(estimate.high + estimate.low + estimate.error)) return true;
  const Rational centre = exact(estimate.high) + exact(estimate.low);
  const Rational least = centre - exact(estimate.error);
  const Rational most = centre + exact(estimate.error);
  if (power == 1) return least <= truth && truth <= most;
  return (least <= 0 || least * least <= truth) && truth <= most * most;
}

/// Each error as a share of its bound. Results that overflowed claim nothing. No error may pass for
/// a sign, as it would if the true value were zero.
struct Shares {
  double filter = 0;
  double any_filter = 0;
  double double_word = 0;
  int error_free = 0;

  template <int R, bool U, Environment E>
  void add(const formula::Filtered<R, U, E>& result, const Rational& truth) {
    constexpr bool is_any = E == Environment::any;
    const double magnitude = is_any && U ? result.magnitude : result.magnitude_as_factor();
    if (!std::isfinite(magnitude)) return;
    if (is_any && !(magnitude + result.nested_magnitude < formula::range_limit)) return;
    const Rational bound = exact(result.relative_error) * exact(magnitude);
    const Rational error = exact(result.value) - truth;
    double& greatest = is_any ? any_filter : filter;
    greatest = std::max(greatest, share(error, bound));
    const formula::Filtered<R, U, E> noise{error.convert_to<double>(), result.magnitude};
    BOOST_TEST_REQUIRE((noise.sign() == Verdict::undecided));
    if (result.sign() != Verdict::undecided) {
      BOOST_TEST_REQUIRE(static_cast<int>(result.sign()) == truth.sign());
    }
  }

  template <int R, bool U>
  void add(const formula::DoubleWord<R, U>& result, const Rational& truth) {
    if (!std::isfinite(result.high.magnitude_as_factor() + result.low)) return;
    const Rational error = exact(result.high.value) + exact(result.low) - truth;
    const Rational bound = exact(result.relative_error) * exact(result.high.magnitude_as_factor());
    double_word = std::max(double_word, share(error, bound));
    const formula::DoubleWord<R, U> noise{{0, result.high.magnitude}, error.convert_to<double>()};
    BOOST_TEST_REQUIRE((noise.sign() == Verdict::undecided));
    BOOST_TEST_REQUIRE(encloses(result.estimate(false), truth));
    if (result.lost == 0) BOOST_TEST_REQUIRE(error == 0);
    error_free += result.lost == 0 ? 1 : 0;
  }

  void run(const auto& f, const auto&... operands) {
    const Rational truth = f(exact(operands)...);
    add(formula::value_in(ToStandardFiltered{}, f, operands...), truth);
    const auto filter_value = [&] {
      return formula::value_in(formula::ToFiltered{}, f, operands...);
    };
    for (const auto& result : support::in_each_environment(filter_value)) add(result, truth);
    BOOST_TEST_REQUIRE(any_filter <= 1);
    add(formula::value_in(formula::ToDoubleWord{}, f, operands...), truth);
    const auto last = formula::value_in(formula::ToExact{}, f, operands...);
    BOOST_TEST_REQUIRE(to_rational(formula::to_fraction(last)) == truth);
  }

  static double share(const Rational& error, const Rational& bound) {
    return error == 0 ? 0 : Rational(abs(error) / bound).convert_to<double>();
  }
};

constexpr auto product_of_sums = [](auto a, auto b, auto c, auto d) { return (a + b) * (c + d); };
constexpr auto sum_in_order = [](auto a, auto b, auto c, auto d) { return a + b + c + d; };
constexpr auto sum_of_sums = [](auto a, auto b, auto c, auto d) { return (a + b) + (c + d); };
constexpr auto nested = [](auto a, auto b, auto c, auto d) {
  return (a * b - c * d) * (a - d) + (b + c + d) * c;
};

/// An estimate, and a true value at one end of its interval.
std::pair<Estimate, Rational> draw_estimate(support::Random& random, bool any_size) {
  const double high = any_size ? random.of_size(-1074, 1022) : random.of_size(-2, 2);
  const double low = high * unit_roundoff * random.real();
  const double size =
      std::fabs(std::ldexp(high * random.real(), -random.between(0, 120))) + underflow_guard;
  const int end = random.between(-1, 1);
  const double error = end == 0 ? 0 : size;
  return {Estimate::of_sum(high, low, error), exact(high) + exact(low) + exact(end * error)};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(bounds)

// Just above a power of two, with half an ulp added, each rounding costs a whole unit roundoff.
BOOST_AUTO_TEST_CASE(hold_where_they_are_tightest) {
  support::Random random(1);
  const auto near_one = [&] { return 1 + std::ldexp(std::fabs(random.real()), -12); };
  const auto near_half_ulp = [&] { return unit_roundoff * (1 - std::fabs(random.real()) / 64); };
  Shares shares;
  for (int i = 0; i < 2000; ++i) {
    shares.run(product_of_sums, near_one(), near_half_ulp(), near_one(), near_half_ulp());
  }
  BOOST_TEST(shares.filter <= 1);
  BOOST_TEST(shares.filter > 0.95);
  BOOST_TEST(shares.double_word <= 1);
  BOOST_TEST(shares.double_word > 0.25);

  Shares of_sums;
  of_sums.run(sum_in_order, near_one(), near_half_ulp(), near_half_ulp(), near_half_ulp());
  BOOST_TEST(of_sums.filter <= 1);
  BOOST_TEST(of_sums.filter > 0.95);
}

// Rounding upwards, any small addend costs a whole ulp.
BOOST_AUTO_TEST_CASE(hold_where_directed_rounding_is_worst) {
  Shares shares;
  shares.run(sum_in_order, 1.0, 1e-30, 1e-30, 1e-30);
  BOOST_TEST(shares.any_filter > 0.95);
}

BOOST_AUTO_TEST_CASE(hold_for_squares_and_cross_products_of_every_size) {
  const auto squares = [](auto a, auto b, auto c, auto d) {
    return squared_length(vec(a, b) - vec(c, d));
  };
  const auto turn = [](auto a, auto b, auto c, auto d) {
    return cross(vec(a, b) - vec(c, d), vec(d, a) - vec(b, c));
  };
  Shares shares;
  for (const auto& [name, p] : support::hard_families(9, 30)) {
    for (std::size_t i = 1; i < p.size(); ++i) {
      const auto [a, b] = oracle::exact_point(p[i]);
      const auto [c, d] = oracle::exact_point(p[i - 1]);
      const auto check = [&](const auto& f, const Rational& truth) {
        for (const auto& result : support::in_each_environment([&] {
               return value_in(formula::ToFiltered{}, f, p[i].x, p[i].y, p[i - 1].x, p[i - 1].y);
             })) {
          shares.add(result, truth);
        }
      };
      check(squares, oracle::squared_distance({a, b}, {c, d}));
      check(turn, oracle::cross({a - c, b - d}, {d - b, a - c}));
    }
    BOOST_TEST(shares.any_filter <= 1, name);
  }
}

BOOST_AUTO_TEST_CASE(leave_room_for_higher_orders) {
  // R roundings can compound to R u / (1 - R u).
  const double first_order = 128 * unit_roundoff;
  const formula::Filtered<128, false> noise{first_order / (1 - first_order), 1};
  BOOST_TEST((noise.sign() == Verdict::undecided));
}

// Fused into a sum, a product can overflow although the sum of the rounded sizes does not.
BOOST_AUTO_TEST_CASE(an_overflowed_factor_decides_nothing) {
  const formula::Filtered<2, true> fused{HUGE_VAL, DBL_MAX};
  BOOST_TEST(((fused * 1e-300 - 1e100).sign() == Verdict::undecided));
}

BOOST_AUTO_TEST_CASE(hold_where_products_underflow) {
  const auto f = [](auto a, auto b, auto c, auto d) { return (a * a + b * b) - c * d; };
  support::Random random(6);
  const auto tiny = [&] { return random.of_size(-538, -537); };
  Shares shares;
  for (int i = 0; i < 200; ++i) shares.run(f, tiny(), tiny(), tiny(), tiny());
  BOOST_TEST(shares.filter <= 1);
  BOOST_TEST(shares.double_word <= 1);
}

// Two words hold some sums of four powers of two, and lose a bit of others at either addition.
BOOST_AUTO_TEST_CASE(only_exact_sums_are_error_free) {
  support::Random random(7);
  const auto power = [&] { return std::ldexp(1.0, random.between(-130, 0)); };
  Shares shares;
  for (int i = 0; i < 500; ++i) shares.run(sum_of_sums, power(), power(), power(), power());
  BOOST_TEST(shares.error_free > 100);
  BOOST_TEST(shares.error_free < 500);
}

// Two points on a line through the origin, seen from a speck beside it.
BOOST_AUTO_TEST_CASE(hold_for_a_cross_product_that_cancels) {
  support::Random random(8);
  const auto sharp = [](auto px, auto py, auto ax, auto ay, auto bx, auto by) {
    return sharp_cross(vec(ax - px, ay - py), vec(bx - px, by - py));
  };
  Shares shares;
  for (int i = 0; i < 300; ++i) {
    const auto whole = [&] { return static_cast<double>(random.below(1U << 26U)); };
    const std::array k{whole(), whole(), whole(), whole()};
    const int size = random.between(-70, 30);
    const double px = random.of_size(size, size);
    const double py = random.of_size(size, size);
    const oracle::Point p{exact(px), exact(py)};
    const oracle::Point step{exact(k[0]), exact(k[1])};
    shares.add(formula::value_in(formula::ToDoubleWord{}, sharp, px, py, k[0] * k[2], k[1] * k[2],
                                 k[0] * k[3], k[1] * k[3]),
               oracle::cross(step * exact(k[2]) - p, step * exact(k[3]) - p));
  }
  BOOST_TEST(shares.double_word <= 1);
}

BOOST_AUTO_TEST_CASE(hold_for_doubles_of_every_size) {
  Shares shares;
  for (const auto& [name, p] : support::hard_families(2, 150)) {
    for (std::size_t i = 1; i < p.size(); ++i) {
      shares.run(product_of_sums, p[i].x, p[i].y, p[i - 1].x, p[i - 1].y);
      shares.run(nested, p[i].x, p[i].y, p[i - 1].x, p[i - 1].y);
    }
    BOOST_TEST(shares.filter <= 1, name);
    BOOST_TEST(shares.double_word <= 1, name);
  }
  BOOST_TEST(shares.error_free > 100);
}

BOOST_AUTO_TEST_CASE(hold_for_approximated_inputs) {
  support::Random random(3);
  const auto word = [&] { return random.bits() >> random.between(0, 12); };
  const auto big = [&] { return (BigInt(word()) << random.between(0, 150)) - word(); };
  const auto fraction = [&] {
    return random.between(0, 1) == 0 ? Rational(word()) / word() : exact(big()) / exact(big() | 1);
  };
  Shares shares;
  for (int i = 0; i < 500; ++i) {
    shares.run(formula::Identity{}, fraction() * power_of_two(i % 2 * random.between(-1070, 1070)));
    shares.run(formula::Identity{}, word());
    shares.run(formula::Identity{}, big());
    shares.run(nested, word(), static_cast<std::int64_t>(random.bits()), big(), fraction());
  }
  BOOST_TEST(shares.filter <= 1);
  BOOST_TEST(shares.double_word <= 1);
}

// Every small term is lost against the first, so the error grows with the depth of the sum.
BOOST_AUTO_TEST_CASE(hold_for_sums_of_any_length) {
  support::Random random(4);
  for (const std::size_t count : {0, 1, 63, 64, 65, 128, 129, 449, 5000}) {
    std::vector<double> terms;
    Rational truth;
    for (std::size_t i = 0; i < count; ++i) {
      terms.push_back(i == 0 ? 1 : unit_roundoff * (1 - (std::fabs(random.real()) / 64)));
      truth += exact(terms.back());
    }
    const auto total = [&](auto convert) {
      return formula::sum(count, [&](std::size_t i) { return convert(terms[i]); });
    };
    Shares shares;
    shares.add(total(ToStandardFiltered{}), truth);
    shares.add(total(formula::ToDoubleWord{}), truth);
    BOOST_TEST(shares.filter <= 1);
    BOOST_TEST(shares.double_word <= 1);
    BOOST_TEST(to_rational(formula::to_fraction(total(formula::ToExact{}))) == truth);
  }
}

BOOST_AUTO_TEST_CASE(quotients_and_roots_enclose_the_ends_of_their_operands) {
  support::Random random(5);
  int settled = 0;
  for (int i = 0; i < 4000; ++i) {
    const auto [a, true_a] = draw_estimate(random, i % 2 == 0);
    const auto [b, true_b] = draw_estimate(random, i % 4 < 2);
    const Estimate ratio = quotient(a, b);
    BOOST_TEST_REQUIRE(encloses(ratio, true_a / true_b), "case " << i);
    BOOST_TEST_REQUIRE(encloses(square_root(a), true_a, 2), "case " << i);
    if (const double nearest = ratio.nearest(); !std::isnan(nearest)) {
      BOOST_TEST_REQUIRE(oracle::is_nearest(nearest, true_a / true_b), "case " << i);
      ++settled;
    }
  }
  BOOST_TEST(settled > 1000);
}

BOOST_AUTO_TEST_CASE(a_remainder_that_underflows_is_not_zero) {
  const Estimate a{0x1.4p-1000, 5e-324, 0};
  BOOST_TEST(encloses(quotient(a, {1.25, 0, 0}), (exact(a.high) + exact(a.low)) / exact(1.25)));
}

BOOST_AUTO_TEST_CASE(low_bits_are_read_only_if_they_are_the_whole_value) {
  const auto rounded = [](int length, int exponent) {
    const double size = std::ldexp(1.0, length + exponent);
    const Estimate vague{size, 0, (size / 1024) + underflow_guard};
    const formula::LowBits bits{length < 128 ? formula::Uint128{1} << length : 0, exponent};
    const double nearest = nearest_by_low_bits({vague, {1, 0, 0}}, bits, formula::LowBits{1, 0});
    BOOST_TEST((std::isnan(nearest) || nearest == size), length << " bits at " << exponent);
    return !std::isnan(nearest);
  };
  if (!detail::has_fma()) return;
  for (int length = 120; length < 132; ++length) BOOST_TEST(rounded(length, 0) == (length < 126));
  for (int exponent = -1030; exponent < -1015; ++exponent) rounded(0, exponent);
}

BOOST_AUTO_TEST_CASE(nearest_declines_when_the_interval_passes_a_midpoint) {
  // Below a power of two the doubles are twice as dense.
  for (const double to_midpoint : {0x1p-53, -0x1p-54}) {
    const double low = to_midpoint * (1 - 0x1p-40);
    const double gap = std::fabs(to_midpoint) * 0x1p-40;
    BOOST_TEST((Estimate{1, low, gap * 0.99}.nearest() == 1.0));
    BOOST_TEST(std::isnan(Estimate{1, low, support::nudged(gap, 1)}.nearest()));
    BOOST_TEST((Estimate{1, to_midpoint, 0}.nearest() == 1.0));
    BOOST_TEST(std::isnan(Estimate{1, to_midpoint, underflow_guard}.nearest()));
  }
  BOOST_TEST(std::isnan(Estimate::unknown().nearest()));
}

BOOST_AUTO_TEST_SUITE_END()
