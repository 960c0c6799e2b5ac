// The margins of the culling, held against what they must cover. A hull shows a margin that is too
// small only if the sample is unlucky too, so these tests call each filter on its own.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/convex/covering.hpp>
#include <vernier/convex/hull.hpp>
#include <vernier/convex/min_circle.hpp>
#include <vernier/number/rational.hpp>

#include "convex/interior.hpp"
#include "convex/octagon.hpp"
#include "oracle/hull.hpp"
#include "oracle/segment_pair.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(culling_margins)

using namespace vernier;
using oracle::exact;
using support::DoublePoints;

/// A quadrilateral whose corners are the extremes along the axes, counter-clockwise from the least.
DoublePoints kite(Point<double> scale, Point<double> shift = {}) {
  DoublePoints corners{{-0.91, 0.13}, {0.17, -0.97}, {0.93, -0.11}, {-0.19, 0.89}};
  for (auto& p : corners) p = {(p.x + shift.x) * scale.x, (p.y + shift.y) * scale.y};
  return corners;
}

/// Points of the edges, moved towards the middle by anything from nothing to half the way.
DoublePoints near_edges(const DoublePoints& corners) {
  support::Random random(1);
  const auto between = [](Point<double> a, Point<double> b, double t) {
    return Point{((1 - t) * a.x) + (t * b.x), ((1 - t) * a.y) + (t * b.y)};
  };
  DoublePoints points;
  for (std::size_t i = 0; i < 400; ++i) {
    const auto on_edge = between(corners[i % 4], corners[(i + 1) % 4], random.unit());
    const double depth = std::ldexp(i % 5 == 0 ? -1 : 1, -random.between(1, 56));
    points.push_back(between(on_edge, between(corners[0], corners[2], 0.5), depth));
  }
  return points;
}

/// Whether p stays strictly inside when it moves by as much as approximated coordinates may, and
/// along y by `more`.
bool has_room(Point<double> p, const DoublePoints& corners, double more = 0) {
  oracle::Point room;
  for (const auto& corner : corners) {
    room = {std::max(room.x, exact(std::fabs(corner.x))),
            std::max(room.y, exact(std::fabs(corner.y)))};
  }
  room = room * oracle::power_of_two(-50) + oracle::Point{0, exact(more)};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const oracle::Point from = oracle::exact_point(corners[i]);
    const oracle::Point edge = oracle::exact_point(corners[(i + 1) % corners.size()]) - from;
    const oracle::Number needed = abs(edge.x) * room.y + abs(edge.y) * room.x;
    if (oracle::cross(edge, oracle::exact_point(p) - from) <= needed) return false;
  }
  return true;
}

/// Returns how many points the slabs hold.
int check_slabs(const DoublePoints& corners, const detail::Shear& shear = {}) {
  const auto slabs = detail::Slabs::inside(corners, 64, shear);
  if (!slabs) return 0;
  const double shear_error =
      0x1p-105 * (std::fabs(shear.offset) + std::fabs(shear.slope * corners[2].x));
  int held = 0;
  for (const Point<double>& p : near_edges(corners)) {
    if (!slabs->contains(p.x, p.y)) continue;
    BOOST_TEST_REQUIRE(has_room(p, corners, shear_error + 5e-324));
    ++held;
  }
  return held;
}

int check_octagon(const DoublePoints& corners) {
  // Strictly inside, so that the corners are the extremes in all eight directions.
  DoublePoints points = near_edges(corners);
  std::erase_if(points, [&](Point<double> p) {
    for (std::size_t i = 0; i < 4; ++i) {
      const auto edge = oracle::exact_points(std::array{corners[i], corners[(i + 1) % 4], p});
      if (oracle::orientation(edge[0], edge[1], edge[2]) < 0) return true;
    }
    return false;
  });
  points.insert(points.end(), corners.begin(), corners.end());
  const auto outside = detail::outside_octagon(&points[0].x, points.size());
  if (!outside) return 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    BOOST_TEST_REQUIRE((std::ranges::binary_search(*outside, i) || has_room(points[i], corners)));
  }
  return static_cast<int>(points.size() - outside->size());
}

BOOST_AUTO_TEST_CASE(cover_approximated_coordinates) {
  for (const Point<double> shift : {Point{0.0, 0.0}, {1e6, 0.0}, {0.0, -1e6}}) {
    BOOST_TEST(check_slabs(kite({1, 1}, shift)) > 50);
    BOOST_TEST(check_octagon(kite({1, 1}, shift)) > 50);
  }
}

BOOST_AUTO_TEST_CASE(hold_at_the_ends_of_the_range) {
  for (const Point<double> scale :
       {Point{1.0, 0x1p-1060}, {0x1p-399, 0x1p-670}, {0x1p-530, 0x1p-530}, {1.0, 1.7e308}}) {
    check_slabs(kite(scale));
    check_octagon(kite(scale));
  }
}

BOOST_AUTO_TEST_CASE(slabs_hold_nothing_below_an_edge_whose_height_overflows) {
  const DoublePoints corners{{-1, 1.5e308}, {-0.95, 1e308}, {0.9, -1.5e308}, {1, 1.6e308}};
  const auto slabs = detail::Slabs::inside(corners, 64, {});
  for (int i = -100; i <= 100; ++i) BOOST_TEST(!(slabs && slabs->contains(i / 100.0, -1.6e308)));
}

BOOST_AUTO_TEST_CASE(the_octagon_keeps_the_points_of_its_edges_where_products_underflow) {
  const DoublePoints corners{{-91, 13}, {17, -97}, {93, -11}, {-19, 89}};
  DoublePoints points;
  for (std::size_t i = 0; i < 4; ++i) {
    const Point<double>& next = corners[(i + 1) % 4];
    for (int k = 0; k < 101; ++k) {
      points.push_back({(((101 - k) * corners[i].x) + (k * next.x)) * 0x1p-412,
                        (((101 - k) * corners[i].y) + (k * next.y)) * 0x1p-682});
    }
  }
  const auto outside = detail::outside_octagon(&points[0].x, points.size());
  BOOST_TEST((!outside || outside->size() == points.size()));
}

BOOST_AUTO_TEST_CASE(few_points_that_are_nearly_collinear_or_huge) {
  support::Random random(2);
  const auto check = [](const DoublePoints& points) {
    BOOST_TEST_REQUIRE(convex_hull(points).indices() == oracle::hull(oracle::exact_points(points)));
  };
  for (int i = 0; i < 4000; ++i) {
    const double slope = random.of_size(-1, 2);
    DoublePoints points;
    for (const double x : {random.of_size(-1, 0), random.of_size(-4, -2), random.of_size(-1, 0)}) {
      points.push_back({x, slope * x});
    }
    check(points);
  }
  check({{-8e307, -8e307}, {7e307, 7.5e307}, {8e307, 8e307}});
}

// The point has bits that its differences lose, so its two directions round differently.
BOOST_AUTO_TEST_CASE(a_point_on_an_edge_of_a_triangle_is_no_corner) {
  support::Random random(3);
  for (int i = 0; i < 200; ++i) {
    const auto on_line = [&](double scale) {
      const double x = scale * (1 + (std::floor(random.unit() * 0x1p48) * 0x1p-48));
      return Point{x, 5 * x};
    };
    const DoublePoints points{on_line(-1), on_line(0x1p-10), on_line(1), {0, 20}};
    BOOST_TEST_REQUIRE(convex_hull(points).indices() == (oracle::Indices{0, 2, 3}));
  }
}

// After a shear a sliver can be so thin that the error of the shear is far above its own ulp.
BOOST_AUTO_TEST_CASE(cover_the_error_of_a_shear) {
  const DoublePoints sliver = kite({1, 0x1p-75});
  BOOST_TEST(check_slabs(sliver, {.slope = 0.7, .offset = 0}) > 20);
  BOOST_TEST(check_slabs(sliver, {.slope = 0, .offset = 0.7}) > 20);
}

BOOST_AUTO_TEST_CASE(a_round_core_stays_inside_between_the_corners_of_its_outline) {
  for (int step = 0; step < 8; ++step) {
    // A square, with one corner cut off by an edge that faces between two of those corners.
    const double reach = 0.9 + (step / 4096.0);
    const Point normal{std::cos(std::numbers::pi * 17 / 64), std::sin(std::numbers::pi * 17 / 64)};
    const DoublePoints polygon{{-1, -1},
                               {1, -1},
                               {1, (reach - normal.x) / normal.y},
                               {(reach - normal.y) / normal.x, 1},
                               {-1, 1}};
    const auto slabs = detail::Slabs::inside(polygon, 1024, {}).value();
    const double radius = 1 / detail::fit_core(slabs, polygon, true, 0).value().x_scale;
    BOOST_TEST(radius < reach);
    BOOST_TEST(radius > reach - 0.01);
  }
}

BOOST_AUTO_TEST_CASE(the_short_way_to_a_corner_is_right_or_declines_where_products_underflow) {
  for (const auto& [edge, reach] : {std::pair{0, 0}, {-100, -960}, {-500, -560}}) {
    const Point b{std::ldexp(0.7, edge), std::ldexp(0.3, edge)};
    const Point q{std::ldexp(0.9, reach), std::ldexp(0.1, reach)};
    const auto foot = oracle::foot_on_line(oracle::exact_point(q), {}, oracle::exact_point(b));
    const Point p{scalar_traits<Rational>::nearest(foot.x),
                  scalar_traits<Rational>::nearest(foot.y)};
    detail::Quadrilateral corners;
    if (detail::try_padded({}, b, {}, {q, q, q, q}, corners)) {
      BOOST_CHECK(corners == detail::padded({p, p, p, p}, detail::unit_vector(0.3 / 0.7, false)));
    } else {
      BOOST_TEST((edge != 0 || !detail::has_fma()));
    }
  }
}

// The corner is near the origin, and the points that define it are not.
BOOST_AUTO_TEST_CASE(the_short_way_to_a_corner_is_right_or_declines_where_it_cancels) {
  support::Random random(4);
  int accepted = 0;
  for (int i = 0; i < 400; ++i) {
    const Point b{random.unit() + 1, random.unit() + 1};
    const double shift = std::ldexp(random.unit(), -35 - (i % 20));
    const Point p{(-0.7 * b.x) + shift, -0.7 * b.y};
    const Point q{-0.9 * b.y, (0.9 * b.x) + shift};
    const oracle::Point start = oracle::exact_point(p);
    const auto foot =
        oracle::foot_on_line(oracle::exact_point(q), start, start + oracle::exact_point(b));
    const Point corner{scalar_traits<Rational>::nearest(foot.x),
                       scalar_traits<Rational>::nearest(foot.y)};
    detail::Quadrilateral corners;
    if (!detail::try_padded({}, b, {p, p, p, p}, {q, q, q, q}, corners)) continue;
    ++accepted;
    BOOST_REQUIRE(corners == detail::padded({corner, corner, corner, corner},
                                            detail::unit_vector(b.y / b.x, false)));
  }
  BOOST_TEST((accepted > 0 || !detail::has_fma()));
}

// To hold the rectangle and be convex, a corner must clear each side by over 2 - sqrt(2) ulp,
// wherever the exact corner is within half an ulp of the nearest one.
BOOST_AUTO_TEST_CASE(a_padded_corner_clears_both_of_its_sides) {
  for (const double size : {1.5, support::nudged(2, -1), support::nudged(2, -2), 0x1.8p-1021}) {
    const double ulp = size - support::nudged(size, -1);
    const Point p{size, size};
    double least = HUGE_VAL;
    for (int degrees = 0; degrees < 360; ++degrees) {
      const double angle = degrees * std::numbers::pi / 180;
      const Point along{std::cos(angle), std::sin(angle)};
      const Point<double> moved = detail::padded({p, p, p, p}, along)[2];
      const Point shift{(moved.x - size) / ulp, (moved.y - size) / ulp};
      const double clearance = std::min((shift.x * along.x) + (shift.y * along.y),
                                        (shift.y * along.x) - (shift.x * along.y));
      least = std::min(least, clearance - ((std::fabs(along.x) + std::fabs(along.y)) / 2));
    }
    BOOST_TEST(least > 2 - std::numbers::sqrt2);
  }
}

// The true centre may be half an ulp from the rounded one, which is 2^-23 here.
BOOST_AUTO_TEST_CASE(the_core_of_a_circle_allows_for_a_rounded_centre) {
  const Point centre{0x1p30, 0.0};
  const detail::Rim rim{{}, {centre, 1}};
  BOOST_TEST(!rim.core_is_inside(centre, 1 + 0x1p-24));
  BOOST_TEST(rim.core_is_inside(centre, 1.001));
}

BOOST_AUTO_TEST_SUITE_END()
