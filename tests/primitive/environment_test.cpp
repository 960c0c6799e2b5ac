// Single predicates under directed rounding and flush-to-zero, against the rational oracle.
#include <cfloat>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/rounding.hpp"
#include "oracle/segment_pair.hpp"
#include "support/environments.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

BOOST_AUTO_TEST_SUITE(any_environment)

using namespace vernier;

void check_in_each_environment(const auto& compute, const auto& expected) {
  for (const auto& actual : support::in_each_environment(compute)) BOOST_TEST(actual == expected);
}

int to_int(Sign sign) { return static_cast<int>(sign); }

template <class T>
void check_predicates(const Point<T>& a, const Point<T>& b, const Point<T>& c, const Point<T>& d) {
  const auto [p, q, r, s] = std::array{oracle::exact_point(a), oracle::exact_point(b),
                                       oracle::exact_point(c), oracle::exact_point(d)};
  const oracle::SegmentPair pair = oracle::segment_pair(p, q, r, s);
  const auto lift = [&](const oracle::Point& x) { return oracle::squared_distance(x, s); };
  const oracle::Number circle =
      lift(p) * cross(q - s, r - s) + lift(q) * cross(r - s, p - s) + lift(r) * cross(p - s, q - s);
  const oracle::Number gap = oracle::squared_gap(p, q, r, s);
  const std::vector<int> expected{
      oracle::orientation(p, q, r),
      dot(q - p, s - r).sign(),
      circle.sign(),
      (oracle::squared_distance(p, q) - oracle::squared_distance(r, s)).sign(),
      int{q < p} - int{p < q},
      p == q,
      p == q,
      is_on_segment(r, p, q),
      pair.kind,
      pair.kind == 0,
      !pair.common.empty(),
      true,
      true};
  const Segment<T> first{a, b};
  const Segment<T> second{c, d};
  const auto find_common_points = [&] {
    const auto found = classify(first, second);
    if (const auto point = found.point()) return std::vector{point->exact()};
    const auto overlap = found.overlap();
    if (!overlap) return std::vector<Point<Rational>>{};
    return std::vector{SegmentPoint<T>(overlap->a).exact(), SegmentPoint<T>(overlap->b).exact()};
  };
  const auto compute = [&] {
    return std::vector<int>{to_int(orientation(a, b, c)),
                            to_int(dot_sign(a, b, c, d)),
                            to_int(in_circle(a, b, c, d)),
                            to_int(compare_distances(a, b, c, d)),
                            to_int(compare_xy(a, b)),
                            equal(a, b),
                            a == b,
                            on_segment(c, first),
                            static_cast<int>(segment_case(first, second)),
                            crosses(first, second),
                            intersects(first, second),
                            oracle::exact_points(find_common_points()) == pair.common,
                            distance(first, second).exact_squared_length() == gap};
  };
  for (const std::vector<int>& actual : support::in_each_environment(compute)) {
    BOOST_TEST_REQUIRE(actual == expected, p << q << r << s);
  }
  for (const double length :
       support::in_each_environment([&] { return distance(first, second).length(); })) {
    BOOST_TEST_REQUIRE(oracle::is_nearest_root(length, gap), p << q << r << s);
  }
}

template <class T>
void check_consecutive(const std::vector<Point<T>>& points) {
  for (std::size_t i = 3; i < points.size(); ++i) {
    check_predicates(points[i - 3], points[i - 2], points[i - 1], points[i]);
  }
}

/// Each coordinate is a small multiple of one of two powers of two.
template <class T>
std::vector<Point<T>> draw_two_scales(std::uint64_t seed, int first, int second) {
  support::Random random(seed);
  const auto draw = [&] {
    const int exponent = random.between(0, 1) == 0 ? first : second;
    return std::ldexp(static_cast<T>(random.between(-3, 3)), exponent);
  };
  std::vector<Point<T>> points(120);
  for (Point<T>& point : points) point = {draw(), draw()};
  return points;
}

BOOST_AUTO_TEST_CASE(a_subnormal_height_is_not_zero) {
  check_in_each_environment(
      [] { return orientation(Point{0.0, 0.0}, Point{1.0, 0.0}, Point{0.0, 1e-310}); },
      Sign::positive);
  check_in_each_environment([] { return sgn(-1e-45F); }, Sign::negative);
}

BOOST_AUTO_TEST_CASE(a_two_sum_runs_under_rounding_to_nearest) {
  check_in_each_environment(
      [] { return orientation(Point{-2.0, 2.0}, Point{0.0, 1.0}, Point{2.0, -0x1p-679}); },
      Sign::negative);
}

// The flushed product is 2^-30, and the other 2^-40.
BOOST_AUTO_TEST_CASE(a_flushed_factor_decides_nothing) {
  check_in_each_environment(
      [] { return cross_sign(Point{0x1p1000, 0x1p-20}, Point{0x1p-20, 0x1p-1030}); },
      Sign::positive);
}

// Rounding towards zero gives DBL_MAX for each overflow, at any depth of the formula.
BOOST_AUTO_TEST_CASE(a_saturated_overflow_decides_nothing) {
  const auto in_difference = [] {
    return orientation(Point{-DBL_MAX, 0.0}, Point{DBL_MAX, 0x1.8p-600}, Point{0.0, 0x1p-600});
  };
  check_in_each_environment(in_difference, Sign::positive);
  const auto nested = [](auto a, auto b, auto c) { return a * a * b * b - c; };
  check_in_each_environment([&] { return exact_sign(nested, 0x1p600, 0x1p-350, 0x1p400); },
                            Sign::positive);
  const auto flat = [](auto a, auto b, auto c) { return (a + a) * b - c; };
  check_in_each_environment([&] { return exact_sign(flat, DBL_MAX, 0x1p-390, 0x1.8p634); },
                            Sign::positive);
}

BOOST_AUTO_TEST_CASE(hard_families_of_doubles) {
  for (const auto& [name, points] : support::hard_families(3, 40)) check_consecutive(points);
}

BOOST_AUTO_TEST_CASE(grids_at_the_ends_of_the_range) {
  for (const auto& [first, second] :
       {std::pair{-1074, -1074}, {-1023, -1022}, {-1074, 0}, {-1050, 1022}, {1022, -500}}) {
    check_consecutive(draw_two_scales<double>(1, first, second));
  }
  for (const auto& [first, second] : {std::pair{-149, -149}, {-127, -126}, {-140, 126}}) {
    check_consecutive(draw_two_scales<float>(2, first, second));
  }
}

BOOST_AUTO_TEST_CASE(integers_that_doubles_round) {
  check_consecutive(support::integer_ends<std::int64_t>(4, 100));
}

BOOST_AUTO_TEST_CASE(subnormal_directions_and_divisors_are_not_zero) {
  const Point tiny{-5e-324, 0.0};
  check_in_each_environment([&] { return Line(Point{0.0, 0.0}, tiny).b() == tiny; }, true);
  check_in_each_environment([&] { return divided(tiny, 5e-324).rounded(); }, Point{-1.0, 0.0});
  check_in_each_environment([&] { return projection_length(tiny, Point{1.0, 0.0}).value(); },
                            -5e-324);
  check_in_each_environment([&] { return length(tiny) > 0.0 && length(tiny) < 1e-323; }, true);
}

BOOST_AUTO_TEST_SUITE_END()
