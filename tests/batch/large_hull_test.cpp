#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstddef>
#include <functional>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/audit/generate.hpp>
#include <vernier/batch/large_hull.hpp>
#include <vernier/convex/hull.hpp>

#include "oracle/hull.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"
#include "support/targets.hpp"

BOOST_AUTO_TEST_SUITE(hulls_on_threads)

using namespace vernier;
using oracle::Indices;
using support::DoublePoints;

/// Enough to be sorted on threads, and to be culled on them. Neither fills its last stripe.
constexpr std::size_t sorted_size = 40'003;
constexpr std::size_t culled_size = 540'007;

void check_same(const ConvexPolygon<double>& found, const ConvexPolygon<double>& expected) {
  BOOST_TEST((found.indices() == expected.indices()));
  BOOST_TEST((found.vertices() == expected.vertices()));
  BOOST_TEST((found.corners() == expected.corners()));
  BOOST_TEST(found.greatest_corner() == expected.greatest_corner());
}

/// Repeats some points at random. Only their first appearances then need the oracle.
void check_repeats_of(const DoublePoints& distinct) {
  Random random(distinct.size());
  DoublePoints points;
  DoublePoints firsts;
  Indices first_indices;
  std::vector<bool> seen(distinct.size());
  while (points.size() < sorted_size) {
    const std::size_t drawn = random.below(distinct.size());
    if (!seen[drawn]) {
      firsts.push_back(distinct[drawn]);
      first_indices.push_back(points.size());
    }
    seen[drawn] = true;
    points.push_back(distinct[drawn]);
  }
  for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
    Indices expected =
        oracle::large_hull(oracle::exact_points(firsts), collinear == Collinear::keep);
    for (std::size_t& index : expected) index = first_indices[index];
    support::on_each_target(
        [&] { BOOST_TEST((batch::convex_hull(points, collinear).indices() == expected)); });
    check_same(batch::convex_hull(points, collinear), convex_hull(points, collinear));
  }
}

DoublePoints curve(int count, const std::function<Point<double>(double)>& at) {
  DoublePoints points;
  for (int i = 0; i < count; ++i) points.push_back(at(i));
  return points;
}

BOOST_AUTO_TEST_CASE(boundaries_match_the_oracle) {
  check_repeats_of(generate<Point<double>>(Family::circle, 700));
  // The line between the ends is an edge, below or above, with points on it.
  for (const double up : {1, -1}) {
    check_repeats_of(curve(
        401, [&](double t) { return Point{t, std::fmod(t, 4) == 1 ? 0 : up * t * (400 - t)}; }));
  }
  // The edges of a square, two of them vertical.
  check_repeats_of(curve(400, [](double t) {
    const double along = std::fmod(t, 100);
    return t < 200 ? Point{along, t < 100 ? 0.0 : 99.0} : Point{t < 300 ? 0.0 : 99.0, along};
  }));
  // One far point, from which the join drops whole piles.
  for (const Point far : {Point{1.5, -1e3}, Point{-0.9, 1e3}, Point{1e9, 0.0}}) {
    DoublePoints points = generate<Point<double>>(Family::circle, 300);
    points.push_back(far);
    check_repeats_of(points);
  }
}

BOOST_AUTO_TEST_CASE(degenerate_input_matches_the_oracle) {
  check_repeats_of({{1, 2}});
  check_repeats_of({{0.0, 2}, {-0.0, 2}, {3, 1}});
  check_repeats_of(curve(300, [](double t) { return Point{3 * t, -7 * t}; }));
  check_repeats_of(curve(300, [](double t) { return Point{5.0, t}; }));
  check_repeats_of(curve(300, [](double t) { return Point{t * 5e-324, t * t * 5e-324}; }));
  check_repeats_of(curve(300, [](double t) { return Point{(t - 150) * 0x1p1016, t * t}; }));
}

BOOST_AUTO_TEST_CASE(culling_on_threads_matches_the_oracle) {
  // A ring and its repeat, spread thinly among points that are well inside it.
  const DoublePoints ring = generate<Point<double>>(Family::circle, 200);
  DoublePoints points = generate<Point<double>>(Family::square, culled_size);
  for (auto& [x, y] : points) x /= 2, y /= 2;
  constexpr std::size_t spacing = (culled_size - 1) / 399;
  for (std::size_t i = 0; i < 400; ++i) points[i * spacing] = ring[i % 200];
  Indices expected = oracle::large_hull(oracle::exact_points(ring));
  for (std::size_t& index : expected) index *= spacing;
  support::on_each_target([&] { BOOST_TEST((batch::convex_hull(points).indices() == expected)); });
}

BOOST_AUTO_TEST_CASE(threads_change_nothing) {
  using enum Family;
  for (const Family family : {disk, grid, line, sorted, equal, circle, wavy_ring}) {
    BOOST_TEST_CONTEXT(name(family)) {
      DoublePoints points = generate<Point<double>>(family, culled_size);
      // Most are culled, and enough are left to sort on threads.
      for (std::size_t i = 0; family == circle && i < points.size(); ++i) {
        if (i % 8 != 0) points[i] = {points[i].x / 2, points[i].y / 2};
      }
      for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
        std::fesetround(FE_DOWNWARD);
        const auto found = batch::convex_hull(points, collinear);
        std::fesetround(FE_TONEAREST);
        check_same(found, convex_hull(points, collinear));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_first_bad_point_is_named) {
  for (const Family family : {Family::square, Family::circle}) {
    DoublePoints points = generate<Point<double>>(family, culled_size);
    for (const std::size_t index :
         {culled_size - 1, std::size_t{16'384}, std::size_t{16'383}, std::size_t{0}}) {
      points[index].y = index % 2 == 0 ? HUGE_VAL : std::nan("");
      for (const std::size_t threads : {1, 0}) {
        const auto call = [&] { batch::convex_hull(points, Collinear::drop, {threads}); };
        BOOST_TEST(support::index_of_error(call).value_or(1) == index);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
