// Clearance::separating_translation, against the rational oracle.
#include <cfloat>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/convex_pair.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

BOOST_AUTO_TEST_SUITE(separation)

using namespace vernier;

bool are_apart(const oracle::Points& first, const oracle::Points& second) {
  return oracle::convex::depth_sign(oracle::convex::minkowski(first, second, -1), {0, 0}) < 0;
}

/// Returns whether the nearest translation would have left the polygons meeting.
template <class T>
bool check_separation(const ConvexPolygon<T>& first, const ConvexPolygon<T>& second) {
  using Real = std::conditional_t<std::same_as<T, float>, float, double>;
  const auto found = *clearance(first, second);
  const oracle::Points fixed = oracle::exact_points(first.vertices());
  const auto move_with_rounding = [&](Point<double> move) {
    oracle::Points moved;
    for (const auto& [x, y] : support::points_as<Real>(second.vertices())) {
      moved.push_back(oracle::exact_point(
          Point<Real>{x + static_cast<Real>(move.x), y + static_cast<Real>(move.y)}));
    }
    return moved;
  };
  const Point<double> move = found.separating_translation();
  const oracle::Point exact_move = oracle::exact_point(found.translation().exact());
  oracle::Points moved_exactly;
  oracle::Number largest = 0;
  for (const oracle::Point& vertex : oracle::exact_points(second.vertices())) {
    moved_exactly.push_back(vertex + oracle::exact_point(move));
    largest = std::max({largest, abs(vertex.x), abs(vertex.y)});
  }
  BOOST_TEST_REQUIRE(are_apart(fixed, moved_exactly));
  BOOST_TEST_REQUIRE(are_apart(fixed, move_with_rounding(move)));

  const auto scale =
      static_cast<Real>(to_double(largest + std::max(abs(exact_move.x), abs(exact_move.y))));
  const oracle::Number limit = 8 * oracle::exact(std::nextafter(scale, HUGE_VALF) - scale);
  BOOST_TEST_REQUIRE(squared_distance(oracle::exact_point(move), exact_move) <= limit * limit);
  return !are_apart(fixed, move_with_rounding(found.translation().rounded()));
}

template <class T>
int check_consecutive_hulls(const std::vector<Point<T>>& points) {
  int meeting_count = 0;
  for (std::size_t i = 0; i + 8 <= points.size(); ++i) {
    const std::span rest = std::span(points).subspan(i);
    meeting_count += check_separation(convex_hull(rest.first(1 + (i % 4))),
                                      convex_hull(rest.subspan(4, 1 + (i / 4 % 4))));
  }
  return meeting_count;
}

BOOST_AUTO_TEST_CASE(decimal_parts_separate_where_the_nearest_translation_fails) {
  BOOST_TEST(check_consecutive_hulls(support::map_offsets(1, 150)) > 20);
  BOOST_TEST(check_consecutive_hulls(support::nearly_collinear(2, 100)) > 20);
  BOOST_TEST(check_consecutive_hulls(generate<Point<double>>(Family::square, 150)) > 20);
  const auto floats = support::points_as<float>(generate<Point<double>>(Family::disk, 100));
  BOOST_TEST(check_consecutive_hulls(floats) > 20);
}

// On so small a grid, many pairs touch at a vertex of both, or are collinear segments.
BOOST_AUTO_TEST_CASE(touching_and_degenerate_polygons_separate) {
  BOOST_TEST(check_consecutive_hulls(support::random_whole_points(3, 400, 1)) > 200);
  for (const int exponent : {-1074, 1000}) {
    BOOST_TEST(check_consecutive_hulls(support::scaled_grid(4, 40, exponent)) > 0);
  }
}

BOOST_AUTO_TEST_CASE(a_move_beyond_the_range_is_an_error) {
  const auto found =
      clearance(ConvexPolygon<double>{{-DBL_MAX, 0}}, ConvexPolygon<double>{{DBL_MAX, 0}});
  BOOST_CHECK_THROW((void)found->separating_translation(), Error);
}

BOOST_AUTO_TEST_SUITE_END()
