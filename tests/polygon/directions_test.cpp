// The order by angle, and the line transversal.

#include <boost/test/unit_test.hpp>

#include <vernier/convex/transversal.hpp>
#include <vernier/polygon/angular_order.hpp>

#include "oracle/rings.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

BOOST_AUTO_TEST_SUITE(directions)

using namespace vernier;

/// The quarter turn, and the slope once the direction is turned back into the first one.
std::pair<int, oracle::Number> angle_of(oracle::Point direction) {
  if (direction == oracle::Point{}) return {-1, 0};
  int quarter = 0;
  for (; direction.x <= 0 || direction.y < 0; ++quarter) direction = {direction.y, -direction.x};
  return {quarter, direction.y / direction.x};
}

template <class T, class P = ExactPolicyOf<T>>
void check_order(const std::vector<Point<T>>& points, const Point<T>& centre,
                 const P& policy = {}) {
  std::vector<std::tuple<std::pair<int, oracle::Number>, oracle::Number, std::size_t>> keys;
  for (const auto& p : points) {
    const oracle::Point direction = oracle::exact_point(p) - oracle::exact_point(centre);
    keys.emplace_back(angle_of(direction), oracle::dot(direction, direction), keys.size());
  }
  for (std::size_t i = 1; i < points.size(); ++i) {
    const auto& before = std::get<0>(keys[i - 1]);
    const auto& after = std::get<0>(keys[i]);
    BOOST_TEST(static_cast<int>(compare_angles(centre, points[i - 1], points[i], policy)) ==
               (before == after ? 0 : (before < after ? -1 : 1)));
  }
  std::sort(keys.begin(), keys.end());
  const std::vector<std::size_t> order = angular_order(points, centre, policy);
  auto sorted = points;
  sort_by_angle(sorted, centre, policy);
  BOOST_REQUIRE(order.size() == points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    BOOST_TEST(order[i] == std::get<2>(keys[i]));
    BOOST_TEST(sorted[i] == points[std::get<2>(keys[i])]);
  }
}

template <class T>
std::vector<Segment<T>> paired(const std::vector<Point<T>>& ends) {
  std::vector<Segment<T>> segments;
  for (std::size_t i = 1; i < ends.size(); i += 2) segments.push_back({ends[i - 1], ends[i]});
  return segments;
}

template <class T>
oracle::rings::Segments exact_segments(const std::vector<Segment<T>>& segments) {
  oracle::rings::Segments exact;
  for (const auto& [a, b] : segments)
    exact.push_back({oracle::exact_point(a), oracle::exact_point(b)});
  return exact;
}

/// Returns whether there is a transversal.
template <class T, class P = ExactPolicyOf<T>>
bool check_transversal(const std::vector<Segment<T>>& segments, const P& policy = {}) {
  const auto line = line_transversal(segments, policy);
  const auto exact = exact_segments(segments);
  if (line) {
    BOOST_TEST(oracle::rings::meets_all(oracle::exact_point(line->a()),
                                        oracle::exact_point(line->b()), exact));
  } else {
    BOOST_TEST(!oracle::rings::has_transversal(exact));
  }
  return line.has_value();
}

BOOST_AUTO_TEST_CASE_TEMPLATE(order_on_a_grid, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 100; seed += 3) {
    check_order(Case::points(support::random_whole_points(seed, seed, 4)),
                Case::point(static_cast<int>(seed % 4), -1), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(transversals_on_a_grid, Case, support::AllPolicies) {
  int found = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const int size = 1 + static_cast<int>(seed % 5);
    auto segments = paired(Case::points(support::random_whole_points(seed, 2 * (seed % 11), size)));
    if (seed % 4 == 0 && !segments.empty()) segments[0].b = segments[0].a;
    found += check_transversal(segments, Case::policy) ? 1 : 0;
  }
  BOOST_TEST(found > 200);
  BOOST_TEST(found < 900);
}

BOOST_AUTO_TEST_CASE(the_only_transversal_of_many_segments) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    support::Random random(seed);
    const Point<std::int64_t> along{random.between(0, 3), (2 * random.between(-2, 2)) + 1};
    std::vector<Segment<std::int64_t>> segments;
    // Each ends on the line through the origin, from either side.
    for (const auto& offset : support::random_whole_points(seed, 500, 50)) {
      const int step = random.between(-100, 100);
      const Point end{along.x * step, along.y * step};
      segments.push_back({end, {end.x + offset.x, end.y + offset.y}});
    }
    BOOST_TEST(check_transversal(segments));
    segments.push_back({{1, 0}, {1, 0}});
    BOOST_TEST(!line_transversal(segments).has_value());
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(vertical_transversals, Case, support::AllPolicies) {
  for (const support::WholePoints& ends : std::vector<support::WholePoints>{
           {{3, 4}, {3, 4}, {3, 4}, {3, 4}}, {{0, 0}, {3, 0}, {3, 5}, {7, 5}, {0, 9}, {3, 9}}}) {
    const auto line = line_transversal(paired(Case::points(ends)), Case::policy);
    BOOST_TEST(line.value().a() == Case::point(3, 0));
    BOOST_TEST(line.value().b() == Case::point(3, 1));
  }
}

BOOST_AUTO_TEST_CASE(hard_doubles) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const auto& [family, points] : support::hard_families(seed, 6 + (2 * seed))) {
      BOOST_TEST_CONTEXT(family << ", seed " << seed) {
        check_order(points, points[0]);
        check_order(points, {0, 0});
        check_transversal(paired(points));
        // Epsilon may be wrong, but it ends and loses no point.
        auto order = angular_order(points, points[0], policy::Epsilon{});
        std::ranges::sort(order);
        BOOST_TEST(std::ranges::equal(order, std::views::iota(std::size_t{0}, points.size())));
        BOOST_CHECK_NO_THROW(line_transversal(paired(points), policy::Epsilon{}));
      }
    }
  }
}

// The rounded keys change at this direction, and not in the true order.
BOOST_AUTO_TEST_CASE(directions_a_few_ulps_apart) {
  support::Random random(1);
  support::DoublePoints points(200);
  for (auto& p : points) {
    const double x = 1 + random.unit();
    p = {x, support::nudged(3 * x, random.between(-8, 8))};
  }
  const auto order = vernier::angular_order(points, vernier::Point{0.0, 0.0});
  const oracle::Points exact = oracle::exact_points(points);
  for (std::size_t i = 1; i < order.size(); ++i) {
    BOOST_TEST_REQUIRE(oracle::cross(exact[order[i - 1]], exact[order[i]]) >= 0);
  }
}

BOOST_AUTO_TEST_CASE(numbers_that_are_not_doubles) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto points = support::integer_ends<std::int64_t>(seed, 12);
    check_order(points, points[0]);
    check_transversal(paired(points));
  }
  const Rational tiny = oracle::power_of_two(-2000);
  check_order<Rational>({{1, -tiny}, {1, tiny}, {1, 0}, {-1, -tiny}, {-1, 0}, {-1, tiny}}, {0, 0});
  check_order<Rational>({{0, 1}, {-tiny, 0}, {0, 0}, {tiny, -tiny}}, {0, 0});
}

BOOST_AUTO_TEST_CASE(the_centre_may_be_among_the_sorted_points) {
  support::DoublePoints points{{1, 0}, {1, 1}, {0, 1}, {2, 1}};
  sort_by_angle(points, points[1]);
  BOOST_TEST((points == support::DoublePoints{{1, 1}, {2, 1}, {0, 1}, {1, 0}}));
}

BOOST_AUTO_TEST_CASE(bad_values_are_named) {
  const support::DoublePoints points{{0, 0}, {1, 0}, {1, 1}, {HUGE_VAL, 1}};
  BOOST_CHECK_EXCEPTION(angular_order(points, points[0]), Error,
                        [](const Error& error) { return error.index() == 3U; });
  BOOST_CHECK_THROW(angular_order(support::DoublePoints{}, points[3]), Error);
  BOOST_CHECK_EXCEPTION(line_transversal(paired(points)), Error,
                        [](const Error& error) { return error.index() == 1U; });
}

BOOST_AUTO_TEST_SUITE_END()
