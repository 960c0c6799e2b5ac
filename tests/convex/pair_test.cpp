#include <numbers>

#include <boost/test/unit_test.hpp>

#include "convex/grid_polygons.hpp"
#include "convex/pair_check.hpp"
#include "oracle/rounding.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

using namespace vernier;
using support::DoublePoints;

namespace {

struct Plane {
  using Point = oracle::Point;
  static oracle::Number number(const auto& value) { return oracle::exact(value); }
  static bool is_nearest(double candidate, const oracle::Number& value) {
    return oracle::is_nearest(candidate, value);
  }
  static bool is_nearest_root(double candidate, const oracle::Number& square) {
    return oracle::is_nearest_root(candidate, square);
  }
};

/// In both orders. Under `Epsilon` all that is asked is an end, or an Error for an overflow.
void check_hulls(const DoublePoints& some, const DoublePoints& others) {
  pair_check::check<Plane>(convex_hull(some), convex_hull(others));
  pair_check::check<Plane>(convex_hull(others), convex_hull(some));
  for (const policy::Epsilon loose : {policy::Epsilon{}, policy::Epsilon{0}}) {
    try {
      BOOST_TEST(
          !pair_check::answers(convex_hull(some, loose), convex_hull(others, loose)).empty());
    } catch (const Error& error) {
      BOOST_TEST(error.cause() == "a vertex is beyond the floating-point range");
    }
  }
}

DoublePoints ellipse(int count, Point<double> centre, double width, double height) {
  DoublePoints points;
  for (int k = 0; k < count; ++k) {
    const double angle = 2 * std::numbers::pi * k / count;
    points.push_back({centre.x + (width * std::cos(angle)), centre.y + (height * std::sin(angle))});
  }
  return points;
}

ConvexPolygon<double> box(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

/// Plain floating point that counts its decisions. If it claims to be exact, it gets short cuts.
template <bool IsExact = false>
struct Counting : policy::Epsilon {
  static constexpr bool is_exact = IsExact;
  explicit Counting(std::size_t* count = nullptr) : Epsilon(0), count_(count) {}
  Sign sign(const auto& formula, const auto&... operands) const {
    return compare(formula, operands...);
  }
  Sign compare(const auto& formula, const auto&... operands) const {
    ++*count_;
    return Epsilon::compare(formula, operands...);
  }

 private:
  std::size_t* count_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(convex_pairs)

BOOST_AUTO_TEST_CASE(boxes_that_are_apart_need_no_sweep) {
  std::size_t count = 0;
  const auto around = [&](double x, double y) {
    return convex_hull(ellipse(400, {x, y}, 1, 1), Counting<true>(&count));
  };
  const auto middle = around(0, 0);
  for (const auto& other : {around(0, 3), around(0, -3), around(3, 0), around(-3, 0)}) {
    count = 0;
    BOOST_TEST(!intersects(middle, other));
    BOOST_TEST(count == 0U);
  }
  const auto disk = convex_hull(ellipse(400, {0, 0}, 1, 1));
  for (const auto& touching : {box(-1, 1, 1, 2), box(-1, -2, 1, -1), box(0, 1, 1, 1)}) {
    BOOST_TEST(intersects(disk, touching));
    BOOST_TEST(intersects(touching, disk));
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(policies_agree_on_whole_coordinates, Case, support::AllPolicies) {
  const auto grid = support::convex_grid_polygons(4);
  support::Random random(1);
  for (int round = 0; round < 400; ++round) {
    const auto draw = [&] {
      if (round % 2 == 0) return grid[random.bits() % grid.size()];
      auto points = support::random_whole_points(random.bits(), random.between(1, 12), 50);
      const int shift = random.between(-50, 50);
      for (auto& p : points) p.x += shift;
      return points;
    };
    const support::WholePoints some = draw();
    const support::WholePoints others = draw();
    const auto first = convex_hull(Case::points(some), Case::policy);
    const auto second = convex_hull(Case::points(others), Case::policy);
    if constexpr (Case::is_exact) pair_check::check<Plane>(first, second);
    BOOST_TEST(
        pair_check::agree(pair_check::answers(first, second),
                          pair_check::answers(convex_hull(support::points_as<double>(some)),
                                              convex_hull(support::points_as<double>(others)))));
  }
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const auto& [name, points] : support::hard_families(seed, 12)) {
      BOOST_TEST_CONTEXT(name << ", seed " << seed) {
        // The two share some points.
        check_hulls({points.begin(), points.begin() + 7}, {points.begin() + 5, points.end()});
        check_hulls({points.begin(), points.begin() + 2}, {points.begin() + 2, points.end()});
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_ends_of_the_integer_range) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    pair_check::check<Plane>(convex_hull(support::integer_ends<std::int64_t>(seed, 1 + (seed % 5))),
                             convex_hull(support::integer_ends<std::int64_t>(~seed, 3)));
  }
}

BOOST_AUTO_TEST_CASE(regular_polygons_and_slivers) {
  for (const int count : {3, 4, 6, 12}) {
    for (const double x : {0.0, 0.3, 2.0, 5.0}) {
      check_hulls(ellipse(count, {0, 0}, 1, 1), ellipse(count, {x, 0}, 1, 1));
      check_hulls(ellipse(count, {0, 0}, 1, 1), ellipse(8, {x, 0}, 1, 1e-17));
      check_hulls(ellipse(count, {5e5, 4e6}, 1, 1e-9), ellipse(5, {5e5 + x, 4e6}, 1e-9, 3));
    }
  }
}

BOOST_AUTO_TEST_CASE(polygons_too_large_for_the_code_for_few_points) {
  check_hulls(ellipse(17, {0, 0}, 1, 2), ellipse(20, {0.5, 0}, 2, 1));
  check_hulls(ellipse(40, {0, 0}, 1, 1), {{1, 0}, {3, 0}});
}

// Long stretches of one boundary hide the other, touch it, or coincide with it.
BOOST_AUTO_TEST_CASE(the_common_part_of_long_boundaries) {
  const auto lens = [](int reach, int step, Point<std::int64_t> centre) {
    support::WholePoints points;
    for (int x = -reach; x <= reach; x += step) {
      const int height = (reach * reach) - (x * x);
      points.insert(points.end(),
                    {{centre.x + x, centre.y - height}, {centre.x + x, centre.y + height}});
    }
    return convex_hull(points);
  };
  const auto fine = lens(20, 1, {0, 0});
  for (const auto& other : {lens(20, 1, {0, 1}), lens(20, 1, {3, 50}), lens(20, 20, {0, 0}),
                            lens(24, 8, {0, 176}), lens(24, 8, {0, 180}), lens(30, 2, {-9, 450}),
                            lens(30, 15, {25, 0}), lens(40, 40, {0, 0})}) {
    const auto expected = oracle::convex::intersection(oracle::exact_points(fine.vertices()),
                                                       oracle::exact_points(other.vertices()));
    BOOST_TEST((oracle::exact_points(intersection(fine, other).exact()) == expected));
    BOOST_TEST((oracle::exact_points(intersection(other, fine).exact()) == expected));
  }
}

BOOST_AUTO_TEST_CASE(the_distance_from_a_vertex_has_several_peaks) {
  DoublePoints fan{{0, 0}};
  for (int k = 0; k < 12; ++k) {
    const double radius = 100 + (0.1 * (k % 2)) + (0.001 * (k % 5));
    fan.push_back({radius * std::cos(0.1 * k), radius * std::sin(0.1 * k)});
  }
  BOOST_TEST(convex_hull(fan).size() == fan.size());
  check_hulls(fan, {{0, 0}});
  check_hulls(fan, ellipse(5, {0, 0}, 0.01, 0.02));
}

BOOST_AUTO_TEST_CASE(kept_collinear_points_only_shift_positions) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    auto others = support::random_whole_points(~seed, 1 + (seed % 9), 2);
    for (auto& p : others) p.x += static_cast<int>(seed % 7);
    pair_check::check<Plane>(
        convex_hull(support::random_whole_points(seed, 12, 2), Collinear::keep),
        convex_hull(others, Collinear::keep));
  }
}

BOOST_AUTO_TEST_CASE(equal_depths_go_to_the_first_edge) {
  const auto same = *clearance(box(0, 0, 4, 4), box(0, 0, 4, 4));
  BOOST_TEST(same.translation().rounded() == (Point{0.0, -4.0}));
  const auto corner = *clearance(box(0, 0, 4, 4), box(3, 3, 5, 5));
  BOOST_TEST(corner.translation().rounded() == (Point{1.0, 0.0}));
  const auto centre = *clearance(ConvexPolygon<double>{{2, 2}}, box(0, 0, 4, 4));
  BOOST_TEST((centre.second_feature() == std::array<std::size_t, 2>{0, 1}));
}

BOOST_AUTO_TEST_CASE(an_empty_polygon) {
  const ConvexPolygon<double> nothing;
  const ConvexPolygon<double> square = box(0, 0, 1, 1);
  for (const auto& [a, b] : {std::pair{nothing, square}, {square, nothing}, {nothing, nothing}}) {
    BOOST_TEST((!distance(a, b) && !max_distance(a, b) && !clearance(a, b) && !intersects(a, b)));
    BOOST_TEST((!inner_tangents(a, b) && outer_tangents(a, b).empty()));
    BOOST_TEST((intersection(a, b).rounded().empty() && minkowski_sum(a, b).empty()));
    BOOST_TEST((convex_hull(a, b).vertices() == (a.empty() ? b : a).vertices()));
    BOOST_TEST(convex_hull(a, b).indices() == (a.empty() ? b : a).indices());
  }
}

// From https://github.com/georust/geo/issues/555, where the calipers hung in one order only.
BOOST_AUTO_TEST_CASE(polygons_that_hung_float_calipers) {
  const DoublePoints some{{-1.5350399, -0.18596762}, {-0.33726108, 0.2206358},
                          {-0.13836576, 0.42173427}, {-0.33946428, 0.6206298},
                          {-1.1405537, 0.8162205},   {-1.3405507, 0.81511897},
                          {-1.5372429, 0.21402647}};
  const DoublePoints others{{0.6649223, -0.17384565},
                            {0.8649193, -0.1727441},
                            {1.0616114, 0.4283484},
                            {0.8616146, 0.4272468},
                            {0.66271913, 0.22614834}};
  check_hulls(some, others);
  const auto gap = *distance(ConvexPolygon(some), ConvexPolygon(others));
  BOOST_TEST(gap.length() == 0.824615581347016);
  BOOST_TEST(to_string(gap.exact_squared_length()) ==
             "13791853088417749684893592753969/20282409603651670423947251286016");
}

// From https://github.com/libgeos/geos/pull/209.
BOOST_AUTO_TEST_CASE(separate_segments_that_are_nearly_collinear) {
  const DoublePoints some{{0, 0}, {9.9, 1.4}};
  const DoublePoints others{{11.88, 1.68}, {21.78, 3.08}};
  check_hulls(some, others);
  const auto gap = *distance(ConvexPolygon(some), ConvexPolygon(others));
  BOOST_TEST(gap.length() == 1.9996999774966249);
  BOOST_TEST(to_string(gap.exact_squared_length()) ==
             "81105299523082334235690850225177/20282409603651670423947251286016");
}

BOOST_AUTO_TEST_CASE(the_number_of_decisions_is_linear) {
  for (const int size : {100, 3000}) {
    // Nearly equal, crossing and apart.
    for (const double x : {1e-9, 1.0, 3.0}) {
      std::size_t count = 0;
      const auto first = convex_hull(ellipse(size, {0, 0}, 1, 1), Counting<>(&count));
      const auto second = convex_hull(ellipse(size + 1, {x, 0}, 1, 1), Counting<>(&count));
      count = 0;
      pair_check::answers(first, second);
      BOOST_TEST(count < 40U * (first.size() + second.size()));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
