#include <limits>
#include <set>

#include <boost/test/unit_test.hpp>

#include <vernier/primitive/intersect.hpp>
#include <vernier/rational.hpp>

#include "oracle/segment_pair.hpp"
#include "primitive/quads.hpp"

namespace {

using namespace vernier;
using quads::is_point;
using quads::is_root;
using quads::order;
using quads::Quad;

int swapped(int kind) { return std::array{0, 2, 1, 3, 5, 4, 6, 7, 8, 9}.at(kind); }

oracle::SegmentPair solve_pair(const quads::Exact& e) {
  return oracle::segment_pair(e.a, e.b, e.c, e.d);
}

template <class Case, class T>
void check_classification(const Quad<T>& q, const oracle::SegmentPair& expected) {
  const auto& [s, t, e] = q;
  const auto kind = [](const Segment<T>& u, const Segment<T>& v) {
    return static_cast<int>(segment_case(u, v, Case::policy));
  };
  const auto found = classify(s, t, Case::policy);
  REQUIRE_ON(q, static_cast<int>(found.kind()) == expected.kind);
  REQUIRE_ON(q, kind(reversed(s), t) == expected.kind && kind(s, reversed(t)) == expected.kind);
  REQUIRE_ON(q, kind(t, s) == swapped(expected.kind));
  REQUIRE_ON(q, found.meets() == !expected.common.empty());
  REQUIRE_ON(q, crosses(s, t, Case::policy) == (expected.kind == 0));
  REQUIRE_ON(q, crosses_or_touches(s, t, Case::policy) == (expected.kind <= 3));
  REQUIRE_ON(q, intersects(s, t, Case::policy) == found.meets());

  const auto point = found.point();
  REQUIRE_ON(q, point.has_value() == (expected.common.size() == 1));
  if (point) {
    REQUIRE_ON(q, is_point<Case>(*point, expected.common[0]));
    REQUIRE_ON(q, point->is_endpoint() == (expected.kind != 0));
    REQUIRE_ON(q,
               expected.kind == 0 || oracle::exact_point(point->endpoint()) == expected.common[0]);
  }
  const auto overlap = found.overlap();
  REQUIRE_ON(q, overlap.has_value() == (expected.kind == 9));
  if (overlap) {
    REQUIRE_ON(q, oracle::exact_point(overlap->a) == expected.common.front());
    REQUIRE_ON(q, oracle::exact_point(overlap->b) == expected.common.back());
  }
}

/// Every four points of a 4 by 4 grid, solved once for all policies.
const std::vector<oracle::SegmentPair>& grid_answers() {
  static const auto answers = [] {
    const oracle::Points p = oracle::exact_points(support::grid_subset(0xFFFF));
    std::vector<oracle::SegmentPair> all;
    for (unsigned i = 0; i < 0x10000; ++i) {
      all.push_back(oracle::segment_pair(p[i & 15], p[i >> 4 & 15], p[i >> 8 & 15], p[i >> 12]));
    }
    return all;
  }();
  return answers;
}

/// An exact policy that counts the signs that needed big integers.
struct CountingSigns : policy::Exact {
  int* slow;

  template <class F, class... Operands>
  [[nodiscard]] Sign sign(const F& formula, const Operands&... operands) const {
    const Decision decision = decide(formula, operands...);
    *slow += decision.stage == Stage::big_integer ? 1 : 0;
    return decision.sign;
  }
  template <class F, class... Operands>
  [[nodiscard]] Sign compare(const F& formula, const Operands&... operands) const {
    return sign(formula, operands...);
  }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(segments)

BOOST_AUTO_TEST_CASE_TEMPLATE(classifies_every_pair_of_a_grid, Case, support::AllPolicies) {
  const auto p = Case::points(support::grid_subset(0xFFFF));
  const oracle::Points e = oracle::exact_points(p);
  std::set<int> kinds;
  for (unsigned i = 0; i < 0x10000; ++i) {
    const auto [a, b, c, d] = std::array{i & 15, i >> 4 & 15, i >> 8 & 15, i >> 12};
    const Quad<typename Case::Coordinate> q{{p[a], p[b]}, {p[c], p[d]}, {e[a], e[b], e[c], e[d]}};
    check_classification<Case>(q, grid_answers()[i]);
    kinds.insert(grid_answers()[i].kind);
  }
  BOOST_TEST(kinds.size() == 10U);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(classifies_hard_input, Case, support::ExactPolicies) {
  int proper = 0;
  for (const auto& q : quads::for_policy<Case>()) {
    const oracle::SegmentPair expected = solve_pair(q.exact);
    check_classification<Case>(q, expected);
    proper += expected.kind == 0 ? 1 : 0;
  }
  BOOST_TEST(proper > 50);
}

BOOST_AUTO_TEST_CASE(classifies_reported_failures_of_other_libraries) {
  const auto check = [](int kind, const support::DoublePoints& points) {
    std::vector<Quad<double>> one;
    quads::add_runs(one, points);
    const oracle::SegmentPair expected = solve_pair(one[0].exact);
    BOOST_TEST(expected.kind == kind);
    check_classification<support::ExactCase>(one[0], expected);
  };
  // https://github.com/locationtech/jts/issues/270: a crossing within an ulp of an endpoint.
  check(0, {{0, 0},
            {-10, 1.2246467991473533E-15},
            {-9.999143275740073, -0.13089595571333978},
            {-10, 1.0535676356486768E-13}});
  // https://github.com/CGAL/cgal/issues/9016: a shared endpoint was computed anew.
  check(3, {{-9.0940291, -20.8188387}, {-10, -19.8005205}, {-10, -19.8005205}, {-10, -19}});
  // Collinear as decimals, but crossing as doubles.
  check(0, {{3.3, 9.4}, {1.5, 1.3}, {2.3, 4.9}, {2.1, 4.0}});
}

BOOST_AUTO_TEST_CASE(an_endpoint_keeps_its_bits) {
  constexpr std::int64_t odd = (std::int64_t{1} << 62) + 1;
  const Segment<std::int64_t> s{{odd, -odd}, {odd, odd}};
  const Segment<std::int64_t> t{{0, 0}, {odd, 3}};
  BOOST_TEST((crossing_point(s, t).value().endpoint() == t.b));

  const auto zero =
      crossing_point(Segment<double>{{-0.0, 1}, {2, 2}}, Segment<double>{{-1, 1}, {1, 1}});
  BOOST_TEST(std::signbit(zero.value().rounded().x));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(predicates_take_points_unrounded, Case, support::ExactPolicies) {
  using T = typename Case::Coordinate;
  for (const auto& q : quads::for_policy<Case>()) {
    const auto& [s, t, e] = q;
    if (s.a == s.b || t.a == t.b) continue;
    std::vector<std::pair<SegmentPoint<T>, oracle::Point>> points{
        {SegmentPoint<T>(s.b), e.b},
        {SegmentPoint<T>::foot(t.a, s), oracle::foot_on_line(e.c, e.a, e.b)}};
    if (const auto crossing = solve_pair(e).crossing) {
      points.emplace_back(SegmentPoint<T>::crossing(s, t), *crossing);
      points.emplace_back(SegmentPoint<T>::crossing(reversed(t), s), *crossing);
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto& [x, exact_x] = points[i];
      const auto& [y, exact_y] = points[(i + 1) % points.size()];
      const auto turn = [](const auto&... p) { return Sign{oracle::orientation(p...)}; };
      REQUIRE_ON(q, on_segment(x, s) == oracle::is_on_segment(exact_x, e.a, e.b));
      REQUIRE_ON(q, on_segment(x, reversed(t)) == oracle::is_on_segment(exact_x, e.c, e.d));
      REQUIRE_ON(q, orientation(s.a, t.b, x) == turn(e.a, e.d, exact_x));
      REQUIRE_ON(q, orientation(x, y, s.a) == turn(exact_x, exact_y, e.a));
      REQUIRE_ON(q, orientation(x, y, t.a) == turn(exact_x, exact_y, e.c));
      REQUIRE_ON(q, compare_xy(x, y) == order(exact_x, exact_y));
      REQUIRE_ON(q, compare_y(y, x) == order(exact_y.y, exact_x.y));
      REQUIRE_ON(q, compare_xy(t.a, x) == order(e.c, exact_x));
    }
  }
  BOOST_TEST(sizeof(SegmentPoint<double>) <= 72U);
}

BOOST_AUTO_TEST_CASE(a_crossing_is_on_both_segments_without_big_integers) {
  int slow = 0;
  const CountingSigns policy{{}, &slow};
  support::Random random(1);
  const auto draw = [&] { return Point{random.real() / 3, random.real() / 3}; };
  int crossings = 0;
  int rounded_on_both = 0;
  for (int i = 0; i < 1000; ++i) {
    const Segment s{draw(), draw()};
    const Segment t{draw(), draw()};
    BOOST_REQUIRE(segment_case(s, {t.a, s.b}, policy) == SegmentCase::shared_endpoint);
    const auto x = crossing_point(s, t, policy);
    if (!x) continue;
    ++crossings;
    BOOST_REQUIRE(on_segment(*x, s, policy) && on_segment(*x, reversed(t), policy));
    BOOST_REQUIRE(compare_xy(*x, crossing_point(t, s, policy).value(), policy) == Sign::zero);
    rounded_on_both += on_segment(x->rounded(), s) && on_segment(x->rounded(), t) ? 1 : 0;
  }
  BOOST_TEST(crossings > 150);
  BOOST_TEST(rounded_on_both == 0);
  BOOST_TEST(slow == 0);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(distances_match_the_oracle, Case, support::AllPolicies) {
  for (const auto& q : quads::for_policy<Case>()) {
    const auto& [s, t, e] = q;
    REQUIRE_ON(q, on_segment(t.a, s, Case::policy) == oracle::is_on_segment(e.c, e.a, e.b));

    const oracle::Point closest = oracle::closest_on_segment(e.c, e.a, e.b);
    const oracle::Number square = oracle::squared_distance(e.c, closest);
    const auto to_s = distance(t.a, s, Case::policy);
    REQUIRE_ON(q, is_root<Case>(to_s, square));
    REQUIRE_ON(q, is_point<Case>(to_s.nearest(), closest));
    REQUIRE_ON(
        q, to_s.nearest().is_endpoint() == (closest == e.a || closest == e.b || closest == e.c));

    const oracle::Number gap = oracle::squared_gap(e.a, e.b, e.c, e.d);
    const auto between = distance(s, t, Case::policy);
    REQUIRE_ON(q, is_root<Case>(between, gap) && between.meets() == (gap == 0));
    if constexpr (Case::is_exact) {
      const oracle::Point first = oracle::exact_point(between.first().exact());
      const oracle::Point second = oracle::exact_point(between.second().exact());
      REQUIRE_ON(q, oracle::is_on_segment(first, e.a, e.b));
      REQUIRE_ON(q, oracle::is_on_segment(second, e.c, e.d));
      REQUIRE_ON(q, oracle::squared_distance(first, second) == gap);

      const auto to = [](const auto& p, const auto& a, const auto& b) {
        return oracle::squared_distance(p, oracle::closest_on_segment(p, a, b));
      };
      const std::array starts{
          std::pair{to(e.a, e.c, e.d), first == e.a}, std::pair{to(e.b, e.c, e.d), first == e.b},
          std::pair{square, second == e.c}, std::pair{to(e.d, e.a, e.b), second == e.d}};
      const auto least = std::ranges::min(starts, {}, [](const auto& x) { return x.first; });
      REQUIRE_ON(q, gap == 0 || least.second);

      REQUIRE_ON(q, compare_distances(to_s, distance(t.b, s)) == order(square, starts[3].first));
      REQUIRE_ON(q, compare_distances(to_s, distance(s.a, t)) == order(square, starts[0].first));
      REQUIRE_ON(q, compare_distances(to_s, distance(t.a, Segment{s.b, t.b})) ==
                        order(square, to(e.c, e.b, e.d)));
      REQUIRE_ON(q,
                 compare_distances(between, distance(s, Segment{t.a, t.a})) == order(gap, square));
    }
  }
  BOOST_TEST(
      distance(Case::point(2, 3), Segment{Case::point(0, 0), Case::point(5, 0)}, Case::policy)
          .length() == 3);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(lines_match_the_oracle, Case, support::AllPolicies) {
  constexpr auto policy = Case::policy;
  int crossings = 0;
  for (const auto& q : quads::for_policy<Case>()) {
    const auto& [s, t, e] = q;
    if (s.a == s.b) continue;
    const Line line(s);
    const oracle::SegmentPair expected = solve_pair(e);
    const bool holds_t = expected.kind >= 8;
    const oracle::Number& along = expected.along_second;
    const bool meets_t = expected.crossing && along >= 0 && along <= 1;
    REQUIRE_ON(q, side_of_line(t.a, line, policy) == Sign{oracle::orientation(e.a, e.b, e.c)});
    REQUIRE_ON(q, crosses(line, t, policy) == (meets_t && along != 0 && along != 1));
    REQUIRE_ON(q, crosses_or_touches(t, line, policy) == meets_t);
    REQUIRE_ON(q, intersects(line, t, policy) == (meets_t || holds_t));
    const auto on_t = crossing_point(line, t, policy);
    REQUIRE_ON(q, on_t.has_value() == (meets_t || (holds_t && t.a == t.b)));
    REQUIRE_ON(q, !on_t || is_point<Case>(*on_t, expected.crossing.value_or(e.c)));

    const oracle::Point base = oracle::foot_on_line(e.c, e.a, e.b);
    REQUIRE_ON(q, is_point<Case>(foot(t.a, line, policy), base));
    REQUIRE_ON(q, is_point<Case>(reflection(t.a, line, policy), base + base - e.c));
    REQUIRE_ON(q, is_root<Case>(distance(t.a, line, policy), oracle::squared_distance(e.c, base)));

    const auto normal = perpendicular_through(t.a, line);
    REQUIRE_ON(q,
               is_point<Case>(normal.b(policy), e.c + oracle::Point{e.a.y - e.b.y, e.b.x - e.a.x}));
    REQUIRE_ON(q, is_point<Case>(crossing_point(normal, line, policy).value(), base));
    REQUIRE_ON(q, side_of_line(t.b, normal, policy) ==
                      order(oracle::Number(0), oracle::dot(e.d - e.c, e.b - e.a)));
    const oracle::Point far = e.c + oracle::Point{e.a.y - e.b.y, e.b.x - e.a.x};
    const oracle::Point shadow = oracle::foot_on_line(e.d, e.c, far);
    const auto gap = distance(t.b, normal, policy);
    REQUIRE_ON(q, is_root<Case>(gap, oracle::squared_distance(e.d, shadow)));
    REQUIRE_ON(q, is_point<Case>(gap.nearest(), shadow));
    REQUIRE_ON(q, is_point<Case>(foot(t.b, normal, policy), shadow));
    REQUIRE_ON(q, is_point<Case>(reflection(t.b, normal, policy), shadow + shadow - e.d));
    const int side_a = oracle::orientation(e.c, far, e.a);
    const int side_d = oracle::orientation(e.c, far, e.d);
    const auto cut = crossing_point(normal, Segment{s.a, t.b}, policy);
    REQUIRE_ON(q, cut.has_value() == (side_a != side_d || (side_a == 0 && e.a == e.d)));
    REQUIRE_ON(
        q, !cut || is_point<Case>(*cut,
                                  oracle::segment_pair(e.a, e.d, e.c, far).crossing.value_or(e.a)));

    const auto beside = parallel_through(t.a, line);
    REQUIRE_ON(q, !crossing_point(beside, line, policy));
    REQUIRE_ON(q, intersects(beside, line, policy) == (base == e.c));

    if (t.a == t.b) continue;
    const Line other(t);
    const auto point = crossing_point(line, other, policy);
    REQUIRE_ON(q, point.has_value() == expected.crossing.has_value());
    REQUIRE_ON(q, crosses(line, other, policy) == point.has_value());
    REQUIRE_ON(q, crosses_or_touches(line, other, policy) == point.has_value());
    REQUIRE_ON(q, intersects(line, other, policy) == (point || holds_t));
    if (!point) continue;
    ++crossings;
    const oracle::Point& x = expected.crossing.value();
    REQUIRE_ON(q, is_point<Case>(*point, x));
    REQUIRE_ON(q, point->is_endpoint() == (x == e.a || x == e.b || x == e.c || x == e.d));
  }
  BOOST_TEST(crossings > 200);
}

BOOST_AUTO_TEST_CASE(nearly_parallel_lines_round_correctly_without_big_integers) {
  support::Random random(2);
  int unsettled = 0;
  for (int i = 0; i < 4000; ++i) {
    // Ends of unlike size make every difference inexact. The angle is from 2^-10 down to rounding.
    const double slope = random.real();
    const double noise = std::ldexp(1.0, -random.between(10, 60));
    const int scale = i % 4 == 0 ? random.between(-560, 500) : 0;
    support::DoublePoints points(4);
    for (auto& p : points) {
      const double x = random.of_size(scale - 8, scale);
      p = {x, x * slope * (1 + noise * random.real())};
    }
    std::vector<Quad<double>> one;
    quads::add_runs(one, points);
    const auto& [s, t, e] = one[0];
    const auto expected = solve_pair(e).crossing;
    if (!expected) continue;
    const auto x = SegmentPoint<double>::crossing(s, t);
    REQUIRE_ON(one[0], oracle::is_nearest(x.rounded(), *expected));
    REQUIRE_ON(one[0],
               compare_xy(x, x.rounded()) == order(*expected, oracle::exact_point(x.rounded())));
    const oracle::Number height =
        oracle::squared_distance(e.c, oracle::foot_on_line(e.c, e.a, e.b));
    REQUIRE_ON(one[0], oracle::is_nearest_root(distance(t.a, Line(s)), height));
    if (scale != 0) continue;

    const auto estimate = formula::estimate_result(x_of(x.lift(formula::ToDoubleWord{})), false);
    unsettled += std::isnan(estimate.nearest()) ? 1 : 0;
    const oracle::Number miss =
        oracle::exact(estimate.high) + oracle::exact(estimate.low) - expected->x;
    REQUIRE_ON(one[0], abs(miss) <= oracle::exact(estimate.error));
  }
  BOOST_TEST(unsettled == 0);
}

BOOST_AUTO_TEST_CASE(epsilon_applies_its_tolerance_to_tests_only) {
  const Segment<double> s{{0, 0}, {1, 0}};
  const Segment<double> t{{0.5, 1e-10}, {0.5, 1}};
  const policy::Epsilon loose;
  BOOST_TEST(name(segment_case(s, t)) == "first_meets_extension");
  BOOST_TEST(name(segment_case(s, t, loose)) == "second_ends_on_first");
  BOOST_TEST(name(segment_case(s, t, policy::Epsilon{0})) == "first_meets_extension");
  BOOST_TEST((on_segment(t.a, s, loose) && !on_segment(t.a, s)));
  BOOST_TEST(distance(t.a, s, loose).length() == 1e-10, boost::test_tools::tolerance(1e-15));
}

BOOST_AUTO_TEST_CASE(epsilon_gives_a_common_part_whenever_it_finds_one) {
  for (const auto& q : quads::for_policy<support::ExactCase>()) {
    for (const policy::Epsilon policy : {policy::Epsilon{}, policy::Epsilon{0}}) {
      const auto found = classify(q.s, q.t, policy);
      BOOST_REQUIRE(found.meets() == (found.point() || found.overlap()));
      BOOST_REQUIRE(found.meets() == intersects(q.s, q.t, policy));
    }
  }
}

BOOST_AUTO_TEST_CASE(refuses_what_is_not_finite) {
  using Limits = std::numeric_limits<double>;
  for (const double bad : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()}) {
    // Each subset of the coordinates, so that equal points cannot hide one.
    for (unsigned mask = 1; mask < 256; ++mask) {
      const auto at = [&](unsigned i) { return (mask >> i & 1) != 0 ? bad : i % 3; };
      const Segment<double> s{{at(0), at(1)}, {at(2), at(3)}};
      const Segment<double> t{{at(4), at(5)}, {at(6), at(7)}};
      BOOST_CHECK_THROW(segment_case(s, t), Error);
      BOOST_CHECK_THROW(classify(s, t, policy::Epsilon{}), Error);
      BOOST_CHECK_THROW(intersects(s, t), Error);
      BOOST_CHECK_THROW(crosses(s, t), Error);
      BOOST_CHECK_THROW(crossing_point(s, t), Error);
      BOOST_CHECK_THROW(distance(s, t), Error);
      BOOST_CHECK_THROW(intersects(Line(s), t), Error);
      if (mask >= 64) continue;
      BOOST_CHECK_THROW(on_segment(t.a, s), Error);
      BOOST_CHECK_THROW(distance(t.a, s), Error);
      BOOST_CHECK_THROW(distance(t.a, Line(s)), Error);
      BOOST_CHECK_THROW(perpendicular_through(t.a, Line(s)), Error);
    }
  }
}

BOOST_AUTO_TEST_CASE(takes_users_points_and_refuses_misuse) {
  struct Site {
    double x, y;
  };
  const Segment s = to_segment(Site{0, 0}, Site{3, 1});
  const Line line(Site{1, 0}, Site{1, 5});
  const SegmentPoint<double> x = crossing_point(s, line).value();
  BOOST_TEST(x.rounded().y == 1.0 / 3);
  BOOST_TEST((compare_x(x, Site{1, 9}) == Sign::zero));
  BOOST_TEST((on_segment(Site{1.5, 0.5}, s) && on_line(x, line)));
  BOOST_TEST(distance(Site{4, 9}, line).length() == 3);
  BOOST_TEST(distance(Site{4, 9}, Site{1, 5}).length() == 5);
  BOOST_TEST(distance(Site{4, 9}, Site{1, 5}).exact_squared_length() == 25);
  BOOST_TEST(distance(Site{4, 9}, perpendicular_through(Site{0, 2}, line)).length() == 7);
  BOOST_CHECK_THROW(std::ignore = x.endpoint(), Error);
  BOOST_CHECK_THROW(Line(Site{1, 2}, Site{1, 2}), Error);
}

BOOST_AUTO_TEST_SUITE_END()
