// Comparisons and conversions of measures.
#include <format>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/segment_pair.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

BOOST_AUTO_TEST_SUITE(measures)

using namespace vernier;
using Whole = Point<long>;

template <class M>
constexpr bool converts_only_to_double =
    std::convertible_to<M, double> && !std::constructible_from<long, M> &&
    !std::constructible_from<int, M> && !std::constructible_from<Rational, M> &&
    !std::constructible_from<BigInt, M> && !std::is_assignable_v<Rational&, M> &&
    !std::is_assignable_v<long&, M> && !requires(M m, Rational r) { r * m; } &&
    !requires(M m, long total) { total += m; };

static_assert(converts_only_to_double<decltype(dot(Whole{}, Whole{}))>);
static_assert(converts_only_to_double<decltype(distance(Whole{}, Whole{}))>);
static_assert(converts_only_to_double<decltype(projection_length(Whole{}, Whole{}))>);
static_assert(converts_only_to_double<decltype(area(std::vector<Point<Rational>>{}))>);
static_assert(converts_only_to_double<decltype(signed_area(std::vector<Whole>{}))>);
static_assert(converts_only_to_double<decltype(-dot(Whole{}, Whole{}))>);
static_assert(converts_only_to_double<decltype(abs(dot(Whole{}, Whole{})))>);
static_assert(converts_only_to_double<PointDistance<long>>);
static_assert(converts_only_to_double<SegmentDistance<double>>);

BOOST_AUTO_TEST_CASE(measures_with_one_nearest_double_differ) {
  const Whole o{0, 0};
  const Whole p{100'000'000, 1};
  const Whole q{100'000'000, 0};
  BOOST_TEST(distance(o, p).value() == distance(o, q).value());
  BOOST_TEST(distance(o, p) != distance(o, q));
  BOOST_TEST(distance(o, p) > distance(o, q));
  BOOST_TEST(distance(p, Segment<long>{o, {0, -5}}) > distance(q, Line(o, Whole{0, 1})));
  BOOST_TEST(distance(Segment<long>{o, o}, Segment<long>{p, p}) == length(p));
  BOOST_TEST(projection_length(p, Whole{-100'000'000, -1}) < dot(q, Whole{-1, 0}));
  BOOST_TEST(distance(o, q) == dot(q, Whole{1, 0}));
}

BOOST_AUTO_TEST_CASE(thresholds_of_every_type_are_exact) {
  const auto square = dot(Whole{1'000'000'001, 0}, Whole{1'000'000'001, 0});
  BOOST_TEST(square == 1'000'000'002'000'000'001L);
  BOOST_TEST(square > 1'000'000'002'000'000'000L);
  BOOST_TEST(1'000'000'002'000'000'002UL > square);
  BOOST_TEST(square == BigInt(1'000'000'002'000'000'001L));
  BOOST_TEST(square == 1'000'000'002'000'000'001.0L);

  // The double 2.4 is less than 12/5, and the float is greater.
  const auto gap = distance(Whole{0, 0}, Segment<long>{{4, 0}, {0, 3}});
  BOOST_TEST((gap.length() == 2.4 && gap > 2.4 && gap < 2.4F && Rational(12) / 5 == gap));
  BOOST_TEST((gap < HUGE_VAL && gap > -HUGE_VALL && gap != NAN && !(gap <= NAN) && !(gap >= NAN)));

  const auto beyond_range = dot(Point{-1e200, 0.0}, Point{1e200, 0.0});
  BOOST_TEST((beyond_range.value() == -HUGE_VAL && beyond_range > -HUGE_VAL));
  BOOST_TEST(
      (-HUGE_VAL < beyond_range && beyond_range < dot(Point{-1e199, 0.0}, Point{1e200, 0.0})));
  BOOST_TEST(dot(Point{1e-200, 0.0}, Point{1e-200, 0.0}) > 0);
}

BOOST_AUTO_TEST_CASE(the_order_of_distances_is_the_oracles) {
  int rounding_tie_count = 0;
  for (const auto& [name, p] : support::hard_families(5, 60)) {
    const oracle::Points e = oracle::exact_points(p);
    for (std::size_t i = 2; i < p.size(); ++i) {
      const auto to_point = distance(p[i], p[0]);
      const auto to_segment = distance(p[i], Segment{p[0], p[1]});
      const int expected =
          (squared_distance(e[i], e[0]) - oracle::squared_gap(e[i], e[i], e[0], e[1])).sign();
      BOOST_TEST_REQUIRE(((to_point <=> to_segment) == (expected <=> 0)), name << ' ' << i);
      rounding_tie_count += int{expected != 0 && to_point.value() == to_segment.value()};
    }
  }
  BOOST_TEST(rounding_tie_count > 0);
}

BOOST_AUTO_TEST_CASE(an_area_stays_exact_after_its_shape_changes) {
  std::vector<Point<Rational>> ring{{0, 0}, {0, Rational(2) / 3}, {1, 0}};
  const auto third = area(ring);
  const auto clockwise = signed_area(ring);
  BOOST_TEST((-clockwise == third && abs(clockwise) == third && abs(third) == +third));
  BOOST_TEST((-third).exact() == Rational(-1) / 3);
  ring[2].x += oracle::power_of_two(-80);
  BOOST_TEST((third.exact() == Rational(1) / 3 && clockwise.exact() == Rational(-1) / 3));
  BOOST_TEST((third.value() == area(ring).value() && third < area(ring) && third > 1.0 / 3));
  BOOST_TEST(area(convex_hull(ring)) == area(ring));

  using Polygon = std::vector<std::vector<Whole>>;
  const std::vector<Polygon> parts{{{{1, 1}, {1, 9}, {9, 9}, {9, 1}}, {}, {{2, 2}, {2, 3}, {3, 2}}},
                                   {{{20, 5}, {23, 5}, {20, 7}, {20, 5}}}};
  BOOST_TEST(area(parts).exact() == 64 - (Rational(1) / 2) + 3);
  BOOST_TEST(signed_area(parts).exact() == -64 + (Rational(1) / 2) + 3);
  BOOST_TEST(area(std::vector<Whole>{}) == 0);
}

BOOST_AUTO_TEST_CASE(results_give_their_measures_unrounded) {
  constexpr long size = 1L << 30;
  const auto hull =
      convex_hull(std::vector<Whole>{{0, 0}, {size, 1}, {size - 1, size + 1}, {-1, size}});
  const auto box = min_area_rectangle(hull);
  const Rational squared_side = Rational(size) * size + 1;
  BOOST_TEST((box.width() == size && box.unrounded_width() > size));
  BOOST_TEST(box.unrounded_length() == width(hull).unrounded_length());
  BOOST_TEST(box.unrounded_length() == closest_pair(hull.vertices())->unrounded_length());
  BOOST_TEST((box.unrounded_area() == squared_side && box.unrounded_perimeter() > 4 * size));
  BOOST_TEST(diameter(hull).unrounded_length().exact_squared() == 2 * squared_side);
  BOOST_TEST(min_enclosing_circle(hull).unrounded_radius().exact_squared() == squared_side / 2);

  // The gap is 1/10, which is less than the double 0.1 that it rounds to.
  const auto gap =
      clearance(ConvexPolygon<double>{{0, 0}, {8, 6}}, ConvexPolygon<double>{{4, 3.125}});
  BOOST_TEST((gap->length() >= 0.1 && gap->unrounded_length() < 0.1));
}

BOOST_AUTO_TEST_CASE(a_measure_serves_as_its_rounded_value) {
  const auto negative = cross(Point{0.0, 2.0}, Point{4.5, 0.0});
  double total = negative;
  total += negative;
  BOOST_TEST(total == -18);
  BOOST_TEST((2 * negative + negative / negative - 1.0 == -18 && -negative == 9));
  BOOST_TEST((std::abs(negative) == 9 && std::sqrt(-negative) == 3 && std::pow(negative, 2) == 81));
  BOOST_TEST((static_cast<float>(negative) == -9 && std::min<double>(negative, 0) == -9));
  BOOST_TEST((std::ostringstream() << negative).str() == "-9");
  BOOST_TEST(std::format("{:.2f}", negative) == "-9.00");
}

BOOST_AUTO_TEST_CASE(under_epsilon_the_rounded_values_compare) {
  const policy::Epsilon policy{0.5};
  const Point o{0.0, 0.0};
  BOOST_TEST(distance(o, Point{1e8, 1.0}, policy) == distance(o, Point{1e8, 0.0}, policy));
  BOOST_TEST(distance(o, Point{1.0, 0.0}, policy) < distance(o, Point{1.25, 0.0}, policy));
  BOOST_TEST(distance(o, Point{1.0, 1.0}, policy) == std::sqrt(2.0));
}

BOOST_AUTO_TEST_SUITE_END()
