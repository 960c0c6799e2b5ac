#include <sstream>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/plane.hpp"
#include "support/data.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

namespace {

using namespace vernier;
using oracle::exact;
using oracle::exact_point;
using Row = std::vector<Rational>;

Sign sign_of(const Rational& value) { return static_cast<Sign>(value.sign()); }

/// By expansion along the first column.
Rational determinant(const std::vector<Row>& rows) {
  Rational total = rows.empty() ? 1 : 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::vector<Row> minor;
    for (std::size_t j = 0; j < rows.size(); ++j) {
      if (j != i) minor.emplace_back(rows[j].begin() + 1, rows[j].end());
    }
    total += (i % 2 == 0 ? 1 : -1) * rows[i][0] * determinant(minor);
  }
  return total;
}

/// The determinant of the points as seen from the last. With one more point than a simplex has,
/// they are first lifted to the paraboloid.
Sign determinant_sign(std::vector<Row> points) {
  const Row origin = points.back();
  points.pop_back();
  for (Row& row : points) {
    std::ranges::transform(row, origin, row.begin(), std::minus{});
    if (row.size() < points.size()) {
      row.push_back(std::inner_product(row.begin(), row.end(), row.begin(), Rational()));
    }
  }
  return sign_of(determinant(points));
}

/// Every predicate of the plane, on each four consecutive points.
template <class T, class P = ExactPolicyOf<T>>
void check_in_the_plane(const std::vector<Point<T>>& points, const P& policy = {}) {
  const oracle::Points truth = oracle::exact_points(points);
  for (std::size_t i = 3; i < points.size(); ++i) {
    const auto [a, b, c, d] = std::tie(points[i - 3], points[i - 2], points[i - 1], points[i]);
    const auto [p, q, r, s] = std::tie(truth[i - 3], truth[i - 2], truth[i - 1], truth[i]);
    const Sign turn = sign_of(cross(q - p, r - p));
    const Sign circle = determinant_sign({{p.x, p.y}, {q.x, q.y}, {r.x, r.y}, {s.x, s.y}});
    BOOST_TEST_REQUIRE(sgn(a.x, policy) == sign_of(p.x));
    BOOST_TEST_REQUIRE(orientation(a, b, c, policy) == turn);
    BOOST_TEST_REQUIRE(orientation(b, c, a, policy) == turn);
    BOOST_TEST_REQUIRE(orientation(b, a, c, policy) == -turn);
    BOOST_TEST_REQUIRE(orientation(a, b, a, policy) == Sign::zero);
    BOOST_TEST_REQUIRE(cross_sign(a, b, policy) == sign_of(cross(p, q)));
    BOOST_TEST_REQUIRE(cross_sign(a, b, c, d, policy) == sign_of(cross(q - p, s - r)));
    BOOST_TEST_REQUIRE(dot_sign(a, b, policy) == sign_of(dot(p, q)));
    BOOST_TEST_REQUIRE(dot_sign(a, b, c, d, policy) == sign_of(dot(q - p, s - r)));
    BOOST_TEST_REQUIRE(compare_x(a, b, policy) == sign_of(p.x - q.x));
    BOOST_TEST_REQUIRE(compare_y(a, b, policy) == sign_of(p.y - q.y));
    BOOST_TEST_REQUIRE(compare_xy(a, b, policy) == sign_of(p.x == q.x ? p.y - q.y : p.x - q.x));
    BOOST_TEST_REQUIRE(equal(a, b, policy) == (p == q));
    BOOST_TEST_REQUIRE(compare_distances(a, b, c, d, policy) ==
                       sign_of(squared_distance(p, q) - squared_distance(r, s)));
    BOOST_TEST_REQUIRE(in_circle(a, b, c, d, policy) == circle);
    BOOST_TEST_REQUIRE(in_circle(a, b, d, c, policy) == -circle);
  }
}

/// The x of each next point serves as z.
template <class T, class P = ExactPolicyOf<T>>
void check_in_space(const std::vector<Point<T>>& points, const P& policy = {}) {
  for (std::size_t first = 0; first + 5 < points.size(); ++first) {
    std::vector<std::array<T, 3>> p;
    std::vector<Row> rows;
    for (std::size_t i = first; i < first + 5; ++i) {
      p.push_back({points[i].x, points[i].y, points[i + 1].x});
      rows.push_back({exact(points[i].x), exact(points[i].y), exact(points[i + 1].x)});
    }
    BOOST_TEST_REQUIRE(in_sphere(p[0], p[1], p[2], p[3], p[4], policy) == determinant_sign(rows));
    rows.pop_back();
    BOOST_TEST_REQUIRE(orientation_3d(p[0], p[1], p[2], p[3], policy) == determinant_sign(rows));
  }
}

/// Each line holds an index, `count` points and the sign.
template <std::size_t Dimension>
void check_file(const std::string& name, std::size_t count, const auto& predicate) {
  std::istringstream text(support::read_data("predicates/" + name));
  std::vector<std::array<double, Dimension>> points(count);
  int lines = 0;
  for (int index = 0, sign = 0; text >> index; ++lines) {
    for (auto& point : points) {
      for (double& coordinate : point) text >> coordinate;
    }
    text >> sign;
    BOOST_TEST_REQUIRE(static_cast<int>(predicate(points)) == sign, name << ':' << index);
  }
  BOOST_TEST(lines == 1000);
}

using Integers = boost::mpl::list<std::int8_t, std::uint16_t, std::int32_t, std::uint32_t,
                                  std::int64_t, std::uint64_t>;

}  // namespace

BOOST_AUTO_TEST_SUITE(predicates)

BOOST_AUTO_TEST_CASE_TEMPLATE(small_whole_coordinates, Case, support::AllPolicies) {
  for (const int size : {1, 2, 100}) {
    const auto points = Case::points(support::random_whole_points(1, 40, size));
    check_in_the_plane(points, Case::policy);
    check_in_space(points, Case::policy);
  }
}

BOOST_AUTO_TEST_CASE(signs_mean_what_the_contracts_say) {
  using P = Point<double>;
  BOOST_TEST(orientation(P{0, 0}, P{1, 0}, P{0, 1}) == Sign::positive);
  BOOST_TEST(in_circle(P{5, 0}, P{0, 5}, P{-5, 0}, P{0, 0}) == Sign::positive);
  BOOST_TEST(in_circle(P{5, 0}, P{0, 5}, P{-5, 0}, P{3, -4}) == Sign::zero);
  using Q = std::array<double, 3>;
  const auto [a, b, c, below] = std::array{Q{3, 0, 0}, Q{0, 3, 0}, Q{-3, 0, 0}, Q{0, 0, -3}};
  BOOST_TEST(orientation_3d(a, b, c, below) == Sign::positive);
  BOOST_TEST(in_sphere(a, b, c, below, Q{0, 0, 0}) == Sign::positive);
  BOOST_TEST(in_sphere(a, b, c, below, Q{1, 2, 2}) == Sign::zero);
}

// Kettner, Mehlhorn, Pion, Schirra and Yap, "Classroom examples of robustness problems in geometric
// computations". The other two points are on y = x, so the sign is that of y - x.
BOOST_AUTO_TEST_CASE(neighbouring_doubles_around_a_collinear_triple) {
  int wrong = 0;
  int wrong_if_naive = 0;
  for (int i = 0; i < 256; ++i) {
    for (int j = 0; j < 256; ++j) {
      const Point p{0.5 + (i * 0x1p-53), 0.5 + (j * 0x1p-53)};
      const Point q{12.0, 12.0};
      const Point r{24.0, 24.0};
      const auto expected = static_cast<Sign>(std::clamp(j - i, -1, 1));
      wrong += orientation(p, q, r) != expected || orientation(q, r, p) != expected ? 1 : 0;
      wrong_if_naive += orientation(p, q, r, policy::Epsilon{0}) != expected ? 1 : 0;
    }
  }
  BOOST_TEST(wrong == 0);
  BOOST_TEST(wrong_if_naive > 1000);
}

BOOST_AUTO_TEST_CASE(collinear_in_decimal_but_not_in_binary) {
  const auto decimal = [](const char* x, const char* y) {
    return Point{parse_rational(x), parse_rational(y)};
  };
  BOOST_TEST(orientation(decimal("0.1", "0.3"), decimal("0.2", "0.6"), decimal("0.3", "0.9")) ==
             Sign::zero);
  const oracle::Points binary =
      oracle::exact_points(support::DoublePoints{{.1, .3}, {.2, .6}, {.3, .9}});
  const int turn = oracle::orientation(binary[0], binary[1], binary[2]);
  BOOST_TEST(turn != 0);
  BOOST_TEST(static_cast<int>(orientation(Point{.1, .3}, Point{.2, .6}, Point{.3, .9})) == turn);
}

BOOST_AUTO_TEST_CASE(hard_doubles_and_the_same_as_rationals) {
  for (const auto& [name, points] : support::hard_families(1, 40)) {
    BOOST_TEST_CONTEXT(name) {
      check_in_the_plane(points);
      check_in_the_plane(support::points_as<Rational>(points));
      check_in_space(support::DoublePoints(points.begin(), points.begin() + 12));
    }
  }
}

BOOST_AUTO_TEST_CASE(nearly_cocircular_doubles) {
  support::Random random(2);
  support::DoublePoints points;
  for (int i = 0; i < 200; ++i) {
    const double angle = 3 * random.real();
    points.push_back({std::cos(angle), std::sin(angle)});
  }
  check_in_the_plane(points);
}

// These three formulas fall on both sides of each width at which the integer type changes.
BOOST_AUTO_TEST_CASE_TEMPLATE(ends_of_each_integer_type, T, Integers) {
  const auto v = support::integer_ends<T>(1, 150);
  const oracle::Points p = oracle::exact_points(v);
  for (std::size_t i = 0; i + 3 < v.size(); ++i) {
    const auto [a, b, c, d] = std::tie(p[i], p[i + 1], p[i + 2], p[i + 3]);
    BOOST_TEST_REQUIRE(orientation(v[i], v[i + 1], v[i + 2]) == sign_of(cross(b - a, c - a)));
    BOOST_TEST_REQUIRE(dot_sign(v[i], v[i + 1]) == sign_of(dot(a, b)));
    BOOST_TEST_REQUIRE(in_circle(v[i], v[i + 1], v[i + 2], v[i + 3]) ==
                       determinant_sign({{a.x, a.y}, {b.x, b.y}, {c.x, c.y}, {d.x, d.y}}));
  }
}

BOOST_AUTO_TEST_CASE(int64_around_the_limit_of_the_wide_stage) {
  for (const int divisor : {1, 2, 4}) {
    auto points = support::integer_ends<std::int64_t>(2, 80);
    for (auto& p : points) p = {(p.x / divisor) ^ (p.y & 1), p.y / divisor};
    check_in_the_plane(points);
  }
  check_in_space(support::integer_ends<std::int64_t>(3, 40));
}

BOOST_AUTO_TEST_CASE(integers_beyond_64_bits) {
  const auto check = [](const auto& most) {
    using P = Point<std::remove_cvref_t<decltype(most)>>;
    // The cross product is most * (most - 2) - (most - 1)^2 = -1.
    BOOST_TEST(orientation(P{0, 0}, P{most, most - 1}, P{most - 1, most - 2}) == Sign::negative);
    BOOST_TEST(orientation(P{0, 0}, P{most, most}, P{most - 1, most - 1}) == Sign::zero);
  };
  check(~formula::Uint128{0});
  check(static_cast<formula::Int128>(formula::Uint128{1} << 127U) + 2);
  for (const unsigned bits : {64U, 106U, 500U, 791U, 5000U}) check(BigInt(1) << bits);
}

BOOST_AUTO_TEST_CASE(reported_failures_of_other_libraries) {
  // https://github.com/libgeos/geos/issues/1425
  BOOST_TEST(orientation(Point{17.422075702665087, 69.11091383235977},
                         Point{17.42207545158684, 69.11091383590066},
                         Point{17.42207570266477, 69.11091383235974}) == Sign::positive);
}

BOOST_AUTO_TEST_CASE(a_thin_triangle_across_nineteen_decades) {
  BOOST_TEST(orientation(Point{604801.1822718813, 406226.78401125665},
                         Point{2.7587775232202898e-11, 1.852987980034281e-11},
                         Point{8.950759292512529e-14, 6.011956107952344e-14}) == Sign::positive);
}

BOOST_AUTO_TEST_CASE(nan_and_infinity_are_errors_in_every_position) {
  const auto check = [](const support::DoublePoints& p, const auto& policy) {
    BOOST_CHECK_THROW(orientation(p[0], p[1], p[2], policy), Error);
    BOOST_CHECK_THROW(dot_sign(p[0], p[1], p[2], p[2], policy), Error);
    BOOST_CHECK_THROW(in_circle(p[0], p[1], p[2], p[2], policy), Error);
    BOOST_CHECK_THROW(compare_distances(p[0], p[1], p[2], p[0], policy), Error);
  };
  for (const double bad : {std::nan(""), HUGE_VAL, -HUGE_VAL}) {
    BOOST_CHECK_THROW(sgn(bad), Error);
    for (std::size_t slot = 0; slot < 6; ++slot) {
      support::DoublePoints p{{0, 0}, {1, 0}, {0, 1}};
      Point<double>& spoilt = p[slot / 2];
      (slot % 2 == 0 ? spoilt.x : spoilt.y) = bad;
      check(p, policy::Exact{});
      check(p, policy::Epsilon{});
      BOOST_CHECK_THROW(equal(spoilt, Point{7.0, 7.0}), Error);
      BOOST_CHECK_THROW(equal(spoilt, Point{7.0, 7.0}, policy::Epsilon{}), Error);
    }
  }
}

// Nanevski, Blelloch and Harper's cases, as distributed with mourner/robust-predicates.
BOOST_AUTO_TEST_CASE(published_cases, *support::needs_data("predicates")) {
  check_file<2>("orient2d.txt", 3, [](auto& p) { return orientation(p[0], p[1], p[2]); });
  check_file<2>("incircle.txt", 4, [](auto& p) { return in_circle(p[0], p[1], p[2], p[3]); });
  check_file<3>("orient3d.txt", 4, [](auto& p) { return orientation_3d(p[0], p[1], p[2], p[3]); });
  check_file<3>("insphere.txt", 5, [](auto& p) { return in_sphere(p[0], p[1], p[2], p[3], p[4]); });
}

BOOST_AUTO_TEST_SUITE_END()
