// The vector code for a few points, on near ties of every size down to the last bit.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/convex/clear_winner.hpp>
#include <vernier/convex/hull.hpp>
#include <vernier/rational.hpp>

#include "oracle/calipers.hpp"
#include "oracle/hull.hpp"
#include "support/families.hpp"
#include "support/print.hpp"
#include "support/targets.hpp"

namespace few_points {
namespace {

using support::DoublePoints;
using support::Random;
namespace detail = vernier::detail;

/// Turned at random, then shaken by 2^-40 to 2^-55 of its size, and now and then scaled to where
/// products underflow or overflow.
DoublePoints shaken(const DoublePoints& shape, Random& random) {
  constexpr std::array exponents{0, 0, 0, 0, 0, -195, 195, -265, -530, 260, 511};
  const int exponent = exponents.at(random.below(exponents.size()));
  const double angle = 7 * random.real();
  const int noise = -static_cast<int>(random.between(40, 55));
  const auto place = [&](double value) {
    return std::ldexp(value + std::ldexp(random.real(), noise), exponent);
  };
  DoublePoints points;
  for (const auto [x, y] : shape) {
    points.push_back({place((x * std::cos(angle)) - (y * std::sin(angle))),
                      place((x * std::sin(angle)) + (y * std::cos(angle)))});
  }
  return points;
}

DoublePoints regular_polygon(std::size_t count) {
  DoublePoints corners;
  for (std::size_t k = 0; k < count; ++k) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(count);
    corners.push_back({std::cos(angle), std::sin(angle)});
  }
  return corners;
}

/// Shapes whose best candidates tie, and two with a best edge on which supports tie.
std::vector<DoublePoints> tied_shapes() {
  std::vector<DoublePoints> shapes{{{0, 0}, {9, 0}, {9, 1}, {4, 2}, {0, 1}},
                                   {{0, 0}, {9, 0}, {8, 1}, {1, 1}},
                                   {{0, 0}, {1, 0}, {1, 1e-6}, {0, 1e-6}}};
  for (const std::size_t count : {3, 4, 5, 6, 7, 9}) shapes.push_back(regular_polygon(count));
  return shapes;
}

/// The contest may pass, but must not name a loser. Returns whether it named anyone.
bool check_contest(detail::Contest& contest, const DoublePoints& points,
                   const std::vector<std::size_t>& expected) {
  bool is_decided = false;
  support::on_each_target([&] {
    std::vector<std::size_t> winner(expected.size());
    is_decided = detail::find_clear_winner<vernier::policy::Exact>(contest, points, winner);
    if (is_decided && winner != expected) BOOST_TEST(winner == expected);
  });
  return is_decided;
}

/// How many of the three contests are decided.
int check_contests(const DoublePoints& corners) {
  const oracle::Points exact = oracle::exact_points(corners);
  const auto [near_a, near_b] = oracle::closest_pair(exact);
  const auto [far_a, far_b] = oracle::diameter(exact).positions;
  const auto [base, right, top, left] =
      std::ranges::min(oracle::boxes(exact), {}, &oracle::Box::area).supports;
  return int{check_contest(detail::clearly_nearest_pair, corners, {near_a, near_b})} +
         int{check_contest(detail::clearly_farthest_pair, corners, {far_a, far_b})} +
         int{check_contest(detail::clearly_least_area, corners,
                           {base, (base + 1) % corners.size(), right, top, left})};
}

BOOST_AUTO_TEST_SUITE(few_points)

BOOST_AUTO_TEST_CASE(no_contest_names_a_loser_of_a_near_tie) {
  Random random(1);
  int decided = 0;
  for (const DoublePoints& shape : tied_shapes()) {
    for (int trial = 0; trial < 100; ++trial) decided += check_contests(shaken(shape, random));
  }
  BOOST_TEST(decided > 300);
}

// In least subnormals, 1.27^2 = 1.61 rounds to 2, and 1.22^2 + 0.7^2 = 1.49 + 0.49 rounds to 1.
BOOST_AUTO_TEST_CASE(no_contest_trusts_subnormal_squares) {
  for (DoublePoints corners : {DoublePoints{{0, 0}, {1.27, 0}, {1.22, 0.7}},
                               DoublePoints{{0, 0}, {1.27, 0}, {1.22, 10.7}, {0, 10}}}) {
    for (auto& p : corners) p = {p.x * 0x1p-537, p.y * 0x1p-537};
    BOOST_TEST(check_contests(corners) == 0);
  }
}

BOOST_AUTO_TEST_CASE(contests_of_every_size_are_decided_without_a_tie) {
  Random random(2);
  for (std::size_t count = 4; count <= detail::most_few_points; ++count) {
    DoublePoints corners = regular_polygon(count);
    for (auto& [x, y] : corners) {
      x = 500'000 + x + (1e-3 * random.real());
      y = 4'000'000 + y + (1e-3 * random.real());
    }
    BOOST_TEST(check_contests(corners) == 3);
  }
}

BOOST_AUTO_TEST_CASE(hulls_of_open_and_closed_rings_with_nearly_straight_corners) {
  Random random(3);
  for (int trial = 0; trial < 400; ++trial) {
    DoublePoints shape = regular_polygon(random.between(2, 8));
    const double along = random.real();
    shape.push_back({1 + (along * (shape[1].x - 1)), along * shape[1].y});
    DoublePoints ring = shaken(shape, random);
    if (trial % 2 == 0) ring.push_back(ring[0]);
    const oracle::Indices expected = oracle::hull(oracle::exact_points(ring));
    support::on_each_target([&] { BOOST_TEST(vernier::convex_hull(ring).indices() == expected); });
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace few_points
