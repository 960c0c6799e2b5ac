// The margins of the indexes, each on its own and on input that leaves it no room.
#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/planar/cell_grid.hpp>
#include <vernier/planar/grid.hpp>

#include "oracle/segment_pair.hpp"
#include "planar/gap_bounds.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(planar_margins)

using namespace vernier;
using oracle::exact;
using support::DoublePoints;

// Edges between lattice points pass through corners of cells, but for rounding.
BOOST_AUTO_TEST_CASE(a_point_of_an_edge_is_in_a_cell_near_an_edge) {
  constexpr int steps = 240;
  const std::array<detail::EdgeBlock, 1> blocks{{{0, 3, 0}}};
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    DoublePoints ring;
    for (const auto [x, y] : support::random_whole_points(seed, 3, 6)) {
      ring.push_back({static_cast<double>(x * steps), static_cast<double>(y * steps)});
    }
    ring.push_back(ring[0]);
    const detail::CellGrid grid(ring, blocks, detail::nearest_box<Point<double>>(ring));
    int missed = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const Point step{(ring[i + 1].x - ring[i].x) / steps, (ring[i + 1].y - ring[i].y) / steps};
      for (int k = 0; k < steps; ++k) {
        missed +=
            grid.at({ring[i].x + (k * step.x), ring[i].y + (k * step.y)}).is_near_edge ? 0 : 1;
      }
    }
    BOOST_TEST_REQUIRE(missed == 0, "seed " << seed);
  }
}

// For two parallel segments side by side, and for two points, the bounds are the distance itself.
BOOST_AUTO_TEST_CASE(a_gap_less_its_margin_is_no_more_than_the_distance) {
  support::Random random(1);
  const std::array<detail::EdgeBlock, 1> blocks{{{0, 1, 0}}};
  for (const int scale : {0, 0, 1000, -530, -1065}) {
    for (int i = 0; i < 60; ++i) {
      const auto any = [&] {
        return Point{std::ldexp(random.real(), scale), std::ldexp(random.real(), scale)};
      };
      const Point a = any();
      const Point u = any();
      const double length = i % 2;
      const DoublePoints first{a, {a.x + (length * u.x), a.y + (length * u.y)}};
      const DoublePoints second{{first[0].x - u.y, first[0].y + u.x},
                                {first[1].x - u.y, first[1].y + u.x}};
      const detail::Box one = detail::nearest_box<Point<double>>(first);
      const detail::Box other = detail::nearest_box<Point<double>>(second);
      const double gap =
          std::max(detail::box_gap(one, other),
                   detail::TurnedBox(first, blocks, one).gap({second, blocks, other}));
      const oracle::Number least = exact(gap - detail::margin_of(united(one, other)));
      const oracle::Points s = oracle::exact_points(first);
      const oracle::Points t = oracle::exact_points(second);
      BOOST_TEST_REQUIRE(least * abs(least) <= oracle::squared_gap(s[0], s[1], t[0], t[1]));
    }
  }
}

// The coordinates are so large that a product rounds by as much as the reach comes to.
BOOST_AUTO_TEST_CASE(a_tree_finds_every_point_within_reach_of_a_segment) {
  support::Random random(2);
  const auto whole = [&] { return std::round((3 + random.unit()) * 0x1p50) - 1; };
  for (int i = 0; i < 20; ++i) {
    const Point end{whole(), whole()};
    const oracle::Point direction = oracle::exact_point(end);
    std::vector<detail::Box> boxes;
    while (boxes.size() < 30) {
      const double t = random.unit();
      const Point p{std::round(t * end.x), std::round(t * end.y) + random.between(-2, 2)};
      if (abs(oracle::cross(direction, oracle::exact_point(p))) <= direction.x + direction.y) {
        boxes.push_back(detail::box_of(p));
      }
    }
    std::vector<std::uint32_t> found;
    detail::BoxTree(boxes).items_along({{-end.x, -end.y}, end}, 1, found);
    BOOST_TEST(found.size() == boxes.size());
  }
}

BOOST_AUTO_TEST_CASE(a_point_within_ulps_of_the_side_of_a_cell) {
  support::Random random(3);
  for (int i = 0; i < 1000; ++i) {
    const Grid grid(random.between(1, 999), 1000);
    const double side = random.between(-1000, 1000) + 0.5;
    const Point p{support::nudged(side * grid.size(), random.between(-1, 1)), 0.0};
    const bool is_before = exact(p.x) * 1000 < exact(side) * exact(grid.numerator());
    const auto cell = detail::cell_of(p, [&] { return SegmentPoint<double>(p); }, grid);
    BOOST_TEST_REQUIRE(cell.x == side + (is_before ? -0.5 : 0.5));
  }
}

BOOST_AUTO_TEST_SUITE_END()
