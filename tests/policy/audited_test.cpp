#include <boost/test/unit_test.hpp>

#include <vernier/audit/precision.hpp>
#include <vernier/rational.hpp>

#include "support/families.hpp"
#include "support/print.hpp"

BOOST_AUTO_TEST_SUITE(audits)

using namespace vernier;
using P = Point<double>;

constexpr P near{12, 12};
constexpr P far{24, 24};

/// A neighbour of (0.5, 0.5). Its true orientation with `near` and `far` is the sign of j - i.
P neighbour(int i, int j) { return {0.5 + (i * 0x1p-53), 0.5 + (j * 0x1p-53)}; }

BOOST_AUTO_TEST_CASE(counts_the_wrong_signs_of_the_classroom_grid) {
  AuditLog log(3);
  const policy::Audited audited{policy::Epsilon{0}, log};
  std::size_t changed = 0;
  for (int cell = 0; cell < 256 * 256; ++cell) {
    const P p = neighbour(cell % 256, cell / 256);
    changed += orientation(p, near, far, audited) != orientation(p, near, far, policy::Epsilon{0});
  }
  BOOST_TEST(changed == 0U);
  BOOST_TEST(log.calls() == 65'536U);
  BOOST_TEST(log.wrong() == 11'972U);
  BOOST_REQUIRE(log.mistakes().size() == 3U);

  const Mistake& first = log.mistakes()[0];
  BOOST_TEST(first.call == 1U);
  BOOST_CHECK(
      (first.inputs == std::vector<std::vector<double>>{{0.5 + 0x1p-53, 0.5}, {12, 12}, {24, 24}}));
  BOOST_TEST(first.computed_value == 0);
  BOOST_TEST(first.exact_value == -12 * 0x1p-53);
  BOOST_TEST(to_string(first) ==
             "orientation((0.5000000000000001 0.5), (12 12), (24 24)) came out 0 (zero), but is "
             "-1.3322676295501878e-15 (negative)");
}

BOOST_AUTO_TEST_CASE(keeps_a_tally_for_each_predicate) {
  AuditLog log;
  const policy::Audited audited{policy::Epsilon{1e-3}, log};
  BOOST_TEST(sgn(1e-4, audited) == Sign::zero);
  BOOST_TEST(orientation(P{0, 0}, P{1, 0}, P{0, 1}, audited) == Sign::positive);
  BOOST_TEST(sgn(2.0, audited) == Sign::positive);
  BOOST_TEST(audited.compare([](auto a) { return a * a; }, 1e-200) == Sign::zero);
  BOOST_TEST(to_string(log) ==
             "sgn: 2 calls, 1 wrong\norientation: 1 calls, 0 wrong\nformula: 1 calls, 1 wrong\n"
             "call 0: sgn(1e-04) came out 1e-04 (zero), but is 1e-04 (positive)\n"
             "call 3: formula(1e-200) came out 0 (zero), but is 0 (positive)\n");
}

BOOST_AUTO_TEST_CASE(reports_the_stages_of_an_exact_policy) {
  AuditLog log;
  const policy::Audited audited{policy::Exact{}, log};
  BOOST_TEST(orientation(P{0, 1}, near, far, audited) == Sign::positive);
  BOOST_TEST(orientation(neighbour(0, 1), near, far, audited) == Sign::positive);
  BOOST_TEST(orientation(neighbour(0, 0), near, far, audited) == Sign::zero);
  BOOST_TEST(orientation(P{0, 0}, P{1e-200, 0}, P{0, 1e-200}, audited) == Sign::positive);
  BOOST_TEST(to_string(log) ==
             "orientation: 4 calls, 0 wrong, 1 by filter, 1 by double-double, 1 by error-free, "
             "1 by big integer\n");
}

/// Claims to be exact, and is not.
struct Liar : policy::Epsilon {
  static constexpr bool is_exact = true;
};

BOOST_AUTO_TEST_CASE(catches_a_policy_that_only_claims_to_be_exact) {
  AuditLog log;
  BOOST_TEST(orientation(neighbour(0, 1), near, far, policy::Audited{Liar{}, log}) == Sign::zero);
  BOOST_TEST(log.wrong() == 1U);
}

BOOST_AUTO_TEST_CASE(a_true_division_by_zero_is_a_mistake_and_not_an_error) {
  AuditLog log;
  const auto formula = [](auto a, auto b) { return a / (((a + b) - a) - b); };
  BOOST_TEST((policy::Audited{policy::Epsilon{0}, log}.sign(formula, 1.0, 1e-30)) ==
             Sign::negative);
  BOOST_TEST(to_string(log.mistakes().at(0)).ends_with("divides by zero"));
}

BOOST_AUTO_TEST_CASE(an_audited_hull_is_the_hull_of_the_policy_inside) {
  std::size_t wrong = 0;
  for (const auto& [name, points] : support::hard_families(5, 300)) {
    AuditLog log;
    const auto hull = convex_hull(points, policy::Audited{policy::Epsilon{0}, log});
    BOOST_TEST(hull.indices() == convex_hull(points, policy::Epsilon{0}).indices(), name);
    if (log.wrong() == 0) BOOST_TEST(hull.indices() == convex_hull(points).indices(), name);
    wrong += log.wrong();
  }
  BOOST_TEST(wrong > 0U);
}

BOOST_AUTO_TEST_CASE(rounding_noise_leaves_the_smallest_circle_linear) {
  const auto points = generate(Family::circle, 1000);
  AuditLog log(0);
  const auto circle = min_enclosing_circle(points, policy::Audited{policy::Epsilon{0}, log});
  BOOST_TEST(log.calls() < 220 * points.size());
  BOOST_TEST(std::fabs(circle.radius() - 1) < 1e-6);
}

template <class T>
void check_wide_float(int digits) {
  using std::ldexp;
  for (const int exponent : {0, -3000, 3001}) {
    // (1 + e)(1 - e) - 1 is -e^2, which the type rounds to zero.
    const T one = ldexp(T(1), exponent);
    const T e = ldexp(one, 1 - digits);
    AuditLog log;
    const policy::Audited audited{policy::Epsilon{0}, log};
    const Point<T> origin{0, 0};
    BOOST_TEST(orientation(origin, Point<T>{one + e, one}, Point<T>{one, one - e}, audited) ==
               Sign::zero);
    BOOST_TEST(orientation(origin, Point<T>{-one - e, one}, Point<T>{one + e, -one}, audited) ==
               Sign::zero);
    BOOST_TEST(log.wrong() == 1U);
    BOOST_TEST(log.mistakes().at(0).exact_sign == Sign::negative);
  }
}

BOOST_AUTO_TEST_CASE(wide_floats_are_audited_to_their_last_bit) {
  check_wide_float<long double>(std::numeric_limits<long double>::digits);
  check_wide_float<BinaryFloat<113>>(113);
}

BOOST_AUTO_TEST_CASE(precision_has_the_bits_that_it_names) {
  const auto survives = [](auto one, auto small) { return (one + small) - one; };
  for (const int bits : significand_widths) {
    const policy::Precision precision(bits);
    BOOST_TEST(precision.evaluate(survives, 1.0, std::ldexp(1, 1 - bits)) ==
               std::ldexp(1, 1 - bits));
    BOOST_TEST(precision.sign(survives, 1.0, std::ldexp(1, -bits)) == Sign::zero);
  }
  BOOST_TEST(policy::Precision(113, 0.5).sign(survives, 1.0, 0.25) == Sign::zero);
  BOOST_TEST(policy::Precision(113, 0.5).compare(survives, 1.0, 0.25) == Sign::positive);
  BOOST_CHECK_THROW(policy::Precision(52), Error);
}

BOOST_AUTO_TEST_SUITE_END()
