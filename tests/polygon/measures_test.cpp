// Area, centroid, winding, convexity and location.

#include <cfenv>
#include <list>
#include <numbers>
#include <utility>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/hull.hpp"
#include "oracle/rings.hpp"
#include "oracle/rounding.hpp"
#include "support/data.hpp"
#include "support/jts.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"
#include "support/rings.hpp"
#include "support/targets.hpp"

BOOST_AUTO_TEST_SUITE(polygon_measures)

using namespace vernier;
using support::DoublePoints;
using support::WholePoints;
namespace rings = oracle::rings;
template <class T>
using Parts = std::vector<std::vector<std::vector<Point<T>>>>;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

template <class T>
rings::Polygons exact_parts(const Parts<T>& parts) {
  rings::Polygons result;
  for (const auto& part : parts) {
    result.emplace_back();
    for (const auto& ring : part) result.back().push_back(oracle::exact_points(ring));
  }
  return result;
}

int side_of(Location location) { return 1 - static_cast<int>(location); }

auto at_index(std::size_t index) {
  return [index](const Error& error) { return error.index() == index; };
}

template <class T, class P = ExactPolicyOf<T>>
void check_measures(const Parts<T>& parts, const P& policy = {}) {
  const rings::Polygons exact = exact_parts(parts);
  oracle::Number as_wound;
  for (const auto& part : exact) {
    as_wound += rings::area({part}) * (rings::signed_area(part[0]) < 0 ? -1 : 1);
  }
  BOOST_TEST(oracle::is_nearest(area(parts, policy), rings::area(exact)));
  BOOST_TEST(oracle::is_nearest(signed_area(parts, policy), as_wound));
  const auto expected = rings::centroid(exact);
  const auto centre = centroid(parts, policy);
  BOOST_REQUIRE(centre.has_value() == expected.has_value());
  if constexpr (P::is_exact) {
    BOOST_TEST(exact_area(parts, policy) == rings::area(exact));
    BOOST_TEST(exact_signed_area(parts, policy) == as_wound);
    BOOST_TEST(exact_centroid(parts, policy).has_value() == expected.has_value());
    if (!expected) return;
    BOOST_TEST(oracle::is_nearest(*centre, *expected));
    BOOST_TEST(oracle::exact_point(*exact_centroid(parts, policy)) == *expected);
  } else if (expected) {
    BOOST_TEST(oracle::squared_distance(oracle::exact_point(*centre), *expected) <
               oracle::exact(1e-20));
  }
}

template <class T, class P = ExactPolicyOf<T>>
void check_decisions(const std::vector<Point<T>>& ring, const std::vector<Point<T>>& queries,
                     const P& policy = {}) {
  const oracle::Points exact = oracle::exact_points(ring);
  BOOST_TEST(static_cast<int>(winding(ring, policy)) == rings::signed_area(exact).sign());
  BOOST_TEST(static_cast<int>(convex_winding(ring, policy)) == rings::convex_winding(exact));
  for (const auto& query : queries) {
    BOOST_TEST(side_of(locate(ring, query, policy)) ==
               rings::side({{exact}}, oracle::exact_point(query)));
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(any_ring_on_a_small_grid, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    auto ring = Case::points(support::random_whole_points(seed, seed % 9, 2));
    if (seed % 2 == 1 && !ring.empty()) ring.push_back(ring.front());
    check_decisions(ring, Case::points(support::random_whole_points(~seed, 6, 2)), Case::policy);
    check_measures<typename Case::Coordinate>({{ring}}, Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(holes_and_parts_in_any_winding, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 32; ++seed) {
    const auto ring = [&](unsigned number, int scale, int shift) {
      WholePoints points = support::star_ring((seed * 4) + number, 3);
      for (auto& p : points) p = {(p.x * scale) + shift, p.y * scale};
      if (((seed >> number) & 1U) != 0) std::ranges::reverse(points);
      return Case::points(points);
    };
    const Parts<typename Case::Coordinate> parts{{ring(0, 12, 0), ring(1, 1, 0)},
                                                 {ring(2, 12, 80), ring(3, 1, 80)}};
    check_measures(parts, Case::policy);
    const rings::Polygons exact = exact_parts(parts);
    for (auto query : Case::points(support::random_whole_points(seed, 20, 4))) {
      if (seed % 3 == 0) query.x += 80;
      BOOST_TEST(side_of(locate(parts, query, Case::policy)) ==
                 rings::side(exact, oracle::exact_point(query)));
    }

    auto turned = parts;
    BOOST_TEST(make_counter_clockwise(turned, Case::policy) == (seed % 16 != 0b1010));
    for (std::size_t i = 0; i < 4; ++i) {
      const auto& before = parts[i / 2][i % 2];
      const auto& after = turned[i / 2][i % 2];
      BOOST_TEST(after.front() == before.front());
      BOOST_TEST(rings::signed_area(oracle::exact_points(after)) ==
                 abs(rings::signed_area(oracle::exact_points(before))) * (i % 2 == 0 ? 1 : -1));
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_doubles) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const auto& [family, points] : support::hard_families(seed, 3 + seed)) {
      BOOST_TEST_CONTEXT(family << ", seed " << seed) {
        check_measures<double>({{points}});
        DoublePoints hull;
        for (const auto i : oracle::hull(oracle::exact_points(points))) hull.push_back(points[i]);
        support::on_each_target([&, all = points] {
          check_decisions(hull, all);
          check_decisions(DoublePoints(all.begin() + 1, all.end()), {all[0], all[1]});
        });
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(quadrilaterals_at_the_edge_of_their_filter) {
  support::Random random(9);
  for (int trial = 0; trial < 3000; ++trial) {
    // Some of the points lie within a few ulp of a line, at a scale where squares may not fit.
    const int exponent = std::array{0, 0, 0, -1070, -530, -480, 495, 511, 1018}[trial % 9];
    DoublePoints ring;
    for (int i = 0; i < 5; ++i) {
      const double along = random.between(-100'000, 100'000) / 30'011.0;
      const double off = random.between(-9, 9) * (random.between(0, 2) == 0 ? 0.125 : 0x1p-53);
      ring.push_back({std::ldexp(0.1 + (0.7 * along), exponent),
                      std::ldexp(0.3 + (0.9 * along) + off, exponent)});
    }
    const Point<double> query = std::exchange(ring.back(), ring.front());
    if (trial % 2 == 0) ring.pop_back();
    check_decisions(ring, {query, {query.x, ring[1].y}});
  }
}

BOOST_AUTO_TEST_CASE(ends_of_the_integer_range) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const auto ring = support::integer_ends<std::int64_t>(seed, 3 + (seed % 4));
    check_decisions(ring, support::integer_ends<std::int64_t>(~seed, 5));
    check_measures<std::int64_t>({{ring}});
  }
}

DoublePoints regular_polygon(std::size_t size, std::size_t stride = 1) {
  DoublePoints ring;
  for (std::size_t i = 0; i < size; ++i) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(i * stride % size) / static_cast<double>(size);
    ring.push_back({std::cos(angle), std::sin(angle)});
  }
  return ring;
}

BOOST_AUTO_TEST_CASE(a_repeat_dent_or_bad_value_is_seen_at_every_position) {
  support::on_each_target([] {
    for (const std::size_t size : {3, 4, 5, 6, 7, 8, 9, 10, 11, 160, 161, 162, 163}) {
      const DoublePoints convex = regular_polygon(size);
      BOOST_TEST(is_strictly_convex(convex));
      for (std::size_t i = 0; i < size; ++i) {
        DoublePoints ring = convex;
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i), convex[i]);
        BOOST_TEST(is_strictly_convex(ring));
        ring = convex;
        BOOST_TEST((locate(ring, ring[i]) == Location::boundary));
        BOOST_TEST((locate(ring, Point{ring[i].x * 0.999, ring[i].y * 0.999}) == Location::inside));
        BOOST_TEST((locate(ring, Point{ring[i].x * 1.001, ring[i].y}) != Location::inside));
        ring[i] = {ring[i].x * -0.1, ring[i].y * -0.1};
        BOOST_TEST(is_convex(ring) == (size == 3));
        (i % 2 == 0 ? ring[i].x : ring[i].y) = i % 3 == 0 ? not_a_number : infinity;
        BOOST_CHECK_EXCEPTION(winding(ring), Error, at_index(i));
        BOOST_CHECK_EXCEPTION(is_convex(ring), Error, at_index(i));
        BOOST_CHECK_EXCEPTION(locate(ring, Point{0.0, 5.0}), Error, at_index(i));
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(a_bad_value_is_seen_after_a_dent) {
  support::on_each_target([] {
    for (const std::size_t size : {40, 41, 42, 43}) {
      DoublePoints dented = regular_polygon(size);
      dented[2] = {0, 0};
      BOOST_TEST(!is_convex(dented));
      for (std::size_t i = 0; i < 2 * size; ++i) {
        DoublePoints ring = dented;
        (i % 2 == 0 ? ring[i / 2].x : ring[i / 2].y) = i % 3 == 0 ? not_a_number : -infinity;
        BOOST_CHECK_EXCEPTION(is_convex(ring), Error, at_index(i / 2));
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(rings_with_level_and_upright_edges) {
  support::on_each_target([] {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      // Hulls with their collinear points, and walks that run over themselves.
      const DoublePoints cloud =
          support::points_as<double>(support::random_whole_points(seed, 25, 2));
      DoublePoints ring;
      for (const auto i : oracle::hull(oracle::exact_points(cloud), true)) ring.push_back(cloud[i]);
      if (seed % 3 == 0) std::swap(ring[seed % ring.size()], ring[(seed + 1) % ring.size()]);
      if (seed % 5 == 0)
        ring = support::points_as<double>(support::random_whole_points(seed, seed + 3, 2));
      check_decisions(ring, {cloud[0], cloud[1], {cloud[2].x + 0.5, cloud[2].y}, {3, cloud[3].y}});
    }
  });
}

BOOST_AUTO_TEST_CASE(long_rings) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const auto ring = support::points_as<double>(support::star_ring(seed, 80));
    BOOST_REQUIRE(ring.size() > 130);
    check_measures<double>({{ring}});
    support::on_each_target([&] {
      check_decisions(ring, support::points_as<double>(support::random_whole_points(seed, 25, 40)));
    });
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(convexity_of_odd_rings, Case, support::AllPolicies) {
  const auto convex = [](const WholePoints& ring) {
    return is_convex(Case::points(ring), Case::policy);
  };
  const auto strict = [](const WholePoints& ring) {
    return is_strictly_convex(Case::points(ring), Case::policy);
  };
  BOOST_TEST(convex({{0, 0}, {1, 0}, {2, 0}, {0, 2}}));
  BOOST_TEST(!strict({{0, 0}, {1, 0}, {2, 0}, {0, 2}}));
  BOOST_TEST(strict({{0, 0}, {0, 0}, {0, 2}, {2, 0}, {2, 0}, {0, 0}, {0, 0}}));
  BOOST_TEST(!convex({{0, 0}, {2, 0}, {0, 2}, {0, 0}, {2, 0}, {0, 2}}));  // twice round
  BOOST_TEST(!convex({{0, 0}, {2, 0}, {1, 0}, {3, 0}, {0, 3}}));          // back along an edge
  BOOST_TEST(!convex({{0, 0}, {3, 0}, {2, 0}, {0, 2}}));                  // a spike
  BOOST_TEST(!convex({{0, 0}, {1, 1}, {2, 2}}));
  BOOST_TEST(!convex({}));
}

BOOST_AUTO_TEST_CASE(stars_turn_one_way_but_are_not_convex) {
  support::on_each_target([] {
    for (const std::size_t size : {5, 7, 9, 11, 101}) {
      BOOST_TEST(!is_convex(regular_polygon(size, 2)));
      BOOST_TEST(convex_winding(regular_polygon(size, size - 1)) == Sign::negative);
    }
  });
}

BOOST_AUTO_TEST_CASE(every_form_of_polygon) {
  // A stray point, a square with a hole, and a triangle.
  const DoublePoints points{{9, 9}, {0, 0}, {0, 4}, {4, 4}, {4, 0}, {1, 1},
                            {2, 1}, {2, 2}, {5, 0}, {7, 0}, {5, 1}};
  const std::vector<std::int32_t> ring_offsets{1, 5, 8, 11};
  const std::vector<std::int32_t> part_offsets{0, 2, 3};
  const PolygonView both(points, ring_offsets, part_offsets);
  BOOST_TEST(area(both) == 16.5);
  BOOST_TEST(signed_area(both) == -14.5);
  BOOST_TEST((locate(both, Point{1.75, 1.25}) == Location::outside));
  BOOST_TEST((locate(both, Point{5.5, 0.5}) == Location::inside));
  BOOST_TEST(area(PolygonView(points, ring_offsets, std::span(part_offsets).last(2))) == 1);
  BOOST_TEST(area(PolygonView<Point<double>>()) == 0);
  BOOST_TEST(!centroid(Parts<double>{{}, {{}}}).has_value());

  for (const std::vector<std::int32_t>& bad : {std::vector{1, 5, 4, 11}, {1, 5, 12, 12}}) {
    BOOST_CHECK_EXCEPTION(PolygonView(points, bad, part_offsets), Error, at_index(2));
  }
  BOOST_CHECK_EXCEPTION(PolygonView(points, ring_offsets, std::array{-1, 2}), Error, at_index(0));
  BOOST_CHECK_EXCEPTION(PolygonView(points, ring_offsets, std::array{0, 4}), Error, at_index(1));

  std::list<std::pair<double, double>> closed{{0, 0}, {0, 2}, {3, 0}, {0, 0}};
  BOOST_TEST(make_counter_clockwise(closed));
  BOOST_TEST((closed == decltype(closed){{0, 0}, {3, 0}, {0, 2}, {0, 0}}));
  BOOST_TEST(area(closed) == 3);
  const auto made_on_demand = std::views::iota(0, 2) | std::views::transform([](int i) {
                                return DoublePoints{{0, 0}, {4.0 - i, 0}, {0, 2}};
                              });
  BOOST_TEST(area(made_on_demand) == 1);
}

BOOST_AUTO_TEST_CASE(a_crossing_of_an_edge_is_on_the_boundary) {
  const DoublePoints ring{{0, 0}, {0.7, 0.1}, {0.3, 0.9}};
  for (const double y : {0.2, 0.3, 0.4, 0.5}) {
    const auto point = crossing_point(Segment{ring[1], ring[2]}, Segment<double>{{0, y}, {1, 0.6}});
    BOOST_TEST((locate(ring, point.value()) == Location::boundary));
  }
}

BOOST_AUTO_TEST_CASE(epsilon_has_a_thick_boundary) {
  const DoublePoints square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  for (const Point<double> near : {Point{0.5, -1e-10}, Point{1 + 1e-10, 0.5}}) {
    BOOST_TEST((locate(square, near, policy::Epsilon{}) == Location::boundary));
    BOOST_TEST((locate(square, near) == Location::outside));
  }
}

using DoublePolicies = boost::mpl::list<support::ExactCase, support::EpsilonCase>;

BOOST_AUTO_TEST_CASE_TEMPLATE(bad_values_are_named_across_rings, Case, DoublePolicies) {
  Parts<double> parts{{{{0, 0}, {0, 1}, {1, 0}}}, {{{not_a_number, 0}}}};
  BOOST_CHECK_EXCEPTION(area(parts, Case::policy), Error, at_index(3));
  BOOST_CHECK_EXCEPTION(centroid(parts, Case::policy), Error, at_index(3));
  BOOST_CHECK_EXCEPTION(area(parts[1][0], Case::policy), Error, at_index(0));
  BOOST_CHECK_EXCEPTION(centroid(parts[1][0], Case::policy), Error, at_index(0));
  BOOST_CHECK_EXCEPTION(locate(parts, Point{0.0, 0.0}, Case::policy), Error, at_index(3));
  BOOST_CHECK_THROW(locate(parts[0][0], Point{infinity, 0.0}, Case::policy), Error);
  BOOST_CHECK_EXCEPTION(make_counter_clockwise(parts, Case::policy), Error, at_index(3));
  BOOST_TEST(parts[0][0][1] == (Point{0.0, 1.0}));
}

BOOST_AUTO_TEST_CASE(the_hosts_environment_changes_nothing) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (const auto& family : support::hard_families(seed, 4 + (seed % 4))) {
      const DoublePoints ring(family.points.begin() + 1, family.points.end());
      const auto answers = [&] {
        return std::tuple(area(ring), centroid(ring), winding(ring), convex_winding(ring),
                          locate(ring, family.points[0]),
                          locate(ring, Point{ring[0].x, ring[1].y}));
      };
      const auto expected = answers();
      std::fenv_t saved;
      std::fegetenv(&saved);
      std::fesetround(
          std::array{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[seed / 4 % 4]);
#ifdef __x86_64__
      if (seed % 3 != 0)
        __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040U);  // flush subnormals
#endif
      const auto found = answers();
      std::fesetenv(&saved);
      BOOST_TEST((found == expected), family.name << ", seed " << seed);
    }
  }
}

// https://github.com/libgeos/geos/issues/581: the rounded terms of this flat ring do not cancel.
BOOST_AUTO_TEST_CASE(a_ring_that_retraces_itself_has_no_area) {
  DoublePoints ring{{29.262792863298348, 71.22115103790775},
                    {29.26598031986849, 71.22202978558047},
                    {29.275379947735576, 71.22044935739267},
                    {29.29461024331857, 71.22741507590429}};
  ring.insert(ring.end(), {ring[2], ring[1], ring[0]});
  BOOST_TEST(area(ring) == 0);
  BOOST_TEST(exact_area(ring) == 0);
  BOOST_TEST(winding(ring) == Sign::zero);
  BOOST_TEST(!centroid(ring).has_value());
}

// https://github.com/locationtech/jts/issues/119
BOOST_AUTO_TEST_CASE(a_corner_just_off_an_edge_is_outside) {
  const DoublePoints ring{{2.152214146946829, 50.470470727186765},
                          {18.381941666723034, 19.567250592139274},
                          {2.390837642830135, 49.228045261718165},
                          {2.152214146946829, 50.470470727186765}};
  BOOST_TEST((locate(ring, Point{3.166572116932842, 48.5390194687463}) == Location::outside));
}

void collect_polygons(const support::Wkt& geometry, bool is_polygon, Parts<double>& parts) {
  if (is_polygon || geometry.type == "POLYGON") {
    if (!geometry.parts.empty()) parts.emplace_back();
    for (const auto& ring : geometry.parts) parts.back().push_back(ring.points);
    return;
  }
  for (const auto& part : geometry.parts)
    collect_polygons(part, geometry.type == "MULTIPOLYGON", parts);
}

BOOST_AUTO_TEST_CASE(jts_centroids, *support::needs_data("jts")) {
  int with_area = 0;
  for (const auto& test : support::read_jts_cases("jts/TestCentroid.xml")) {
    BOOST_TEST_CONTEXT(test.description) {
      Parts<double> parts;
      collect_polygons(test.a, false, parts);
      check_measures(parts);
      if (const auto centre = centroid(parts)) {
        ++with_area;
        // JTS's own answers are rounded.
        const Point<double> expected = support::parse_wkt(test.expected).points.at(0);
        BOOST_TEST(std::hypot(centre->x - expected.x, centre->y - expected.y) < 1e-9);
      }
    }
  }
  BOOST_TEST(with_area == 11);
}

BOOST_AUTO_TEST_SUITE_END()
