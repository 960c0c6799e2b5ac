#include <boost/test/unit_test.hpp>

#include "oracle/hull.hpp"

#include <deque>
#include <forward_list>
#include <random>
#include <set>

#include <vernier/rational.hpp>

#include "support/data.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"
#include "support/jts.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"
#include "support/stride.hpp"

namespace {

using namespace vernier;
using oracle::Indices;
using support::DoublePoints;

template <class T, class P = ExactPolicyOf<T>>
void check_hull(const std::vector<Point<T>>& points, const P& policy = {}) {
  const oracle::Points truth = oracle::exact_points(points);
  const Indices corners = oracle::hull(truth);
  for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
    const Indices expected = collinear == Collinear::keep ? oracle::hull(truth, true) : corners;
    const auto hull = convex_hull(points, collinear, policy);
    BOOST_TEST_REQUIRE(hull.indices() == expected);
    BOOST_TEST_REQUIRE(monotone_chain(points, collinear, policy).indices() == expected);
    BOOST_TEST_REQUIRE(oracle::exact_points(hull.vertices()) == oracle::select(truth, expected));
    BOOST_TEST_REQUIRE(oracle::exact_points(hull.corners()) == oracle::select(truth, corners));
    for (std::size_t i = 0; i < corners.size(); ++i) {
      BOOST_TEST_REQUIRE(expected.at(hull.corner_position(i)) == corners[i]);
    }
  }
}

/// Hulls of subsets of the 4 by 4 grid, from a table of what the oracle says of each three cells.
class GridHulls {
 public:
  GridHulls() {
    const oracle::Points p = oracle::exact_points(support::grid_subset(0xFFFF));
    for (unsigned triple = 0; triple < 16 * 16 * 16; ++triple) {
      const auto [from, to, other] = std::array{triple / 256, triple / 16 % 16, triple % 16};
      if (oracle::orientation(p[from], p[to], p[other]) <= 0 &&
          !oracle::is_on_segment(p[other], p[from], p[to])) {
        forbidden_[from][to] |= 1U << other;
      }
    }
  }

  [[nodiscard]] Indices of(unsigned mask) const {
    Indices ring;
    if (mask == 0) return ring;
    unsigned least = 0;
    for (unsigned rank = 1; !has(mask, least); ++rank) least = (rank % 4 * 4) + (rank / 4);
    unsigned from = least;
    do {
      ring.push_back(std::popcount(mask & ((1U << from) - 1)));
      unsigned to = 0;
      while (!has(mask, to) || (forbidden_[from][to] & mask) != 0) ++to;
      from = to;
    } while (from != least);
    return ring;
  }

 private:
  static bool has(unsigned mask, unsigned cell) { return ((mask >> cell) & 1U) != 0; }

  /// The cells that cannot be in a subset whose hull has this edge.
  std::array<std::array<unsigned, 16>, 16> forbidden_{};
};

std::set<std::size_t> as_set(const Indices& indices) { return {indices.begin(), indices.end()}; }

Indices hull_of_wkt(const std::string& wkt) {
  return convex_hull(support::parse_wkt(wkt).all_points()).indices();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hulls)

BOOST_AUTO_TEST_CASE_TEMPLATE(every_subset_of_a_grid, Case, support::AllPolicies) {
  const GridHulls expected;
  const auto grid = Case::points(support::grid_subset(0xFFFF));
  typename Case::Points points;
  for (unsigned mask = 0; mask <= 0xFFFF; mask += support::exhaustive_stride) {
    points.resize(std::popcount(mask));
    auto* next = points.data();
    for (unsigned rest = mask; rest != 0; rest &= rest - 1) *next++ = grid[std::countr_zero(rest)];
    if (convex_hull(points, Case::policy).indices() != expected.of(mask)) BOOST_FAIL(mask);
    if (mask % 509 == 0) check_hull(points, Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(random_whole_coordinates, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 45; ++seed) {
    const int size = std::array{1, 3, 100}[seed % 3];
    check_hull(Case::points(support::random_whole_points(seed, seed, size)), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(degenerate_input, Case, support::AllPolicies) {
  const auto indices = [](const support::WholePoints& points, Collinear collinear) {
    return convex_hull(Case::points(points), collinear, Case::policy).indices();
  };
  BOOST_TEST(indices({}, Collinear::keep).empty());
  BOOST_TEST(indices({{1, 2}, {1, 2}, {1, 2}}, Collinear::keep) == Indices{0});
  for (const auto& [x, y] : support::WholePoints{{1, 0}, {0, 1}, {1, 1}, {2, -1}}) {
    const support::WholePoints line{{x, y}, {3 * x, 3 * y}, {0, 0}, {2 * x, 2 * y}, {0, 0}, {x, y}};
    BOOST_TEST(indices(line, Collinear::drop) == (Indices{2, 1}));
    BOOST_TEST(indices(line, Collinear::keep) == (Indices{2, 0, 3, 1}));
  }
}

BOOST_AUTO_TEST_CASE(three_or_four_points_in_every_order) {
  for (int code = 0; code < 9 * 9 * 9 * 10; ++code) {
    std::vector<Point<int>> points;
    for (const int cell : {code % 9, code / 9 % 9, code / 81 % 9, code / 729}) {
      if (cell < 9) points.push_back({cell % 3, cell / 3});
    }
    const auto hull = convex_hull(points);
    BOOST_TEST(hull.indices() == oracle::hull(oracle::exact_points(points)));
    const auto greatest =
        std::ranges::max(points, {}, [](const auto& p) { return (3 * p.x) + p.y; });
    BOOST_TEST((hull.corners()[hull.greatest_corner()] == greatest));
  }
}

BOOST_AUTO_TEST_CASE(both_zeros_are_one_coordinate) {
  check_hull(DoublePoints{{0.0, 1}, {-0.0, 2}, {0.0, -0.0}, {-0.0, 0.0}, {1, -0.0}, {2, 0.0}});
}

BOOST_AUTO_TEST_CASE(hard_doubles_and_the_same_as_rationals) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    for (const auto& [name, points] : support::hard_families(seed, 5 + (10 * seed))) {
      BOOST_TEST_CONTEXT(name << ", seed " << seed) {
        check_hull(points);
        BOOST_TEST(convex_hull(support::points_as<Rational>(points)).indices() ==
                   convex_hull(points).indices());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(ends_of_integer_types) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    check_hull(support::integer_ends<std::int32_t>(seed, 25));
    check_hull(support::integer_ends<std::int64_t>(seed, 25));
    check_hull(support::integer_ends<std::uint64_t>(seed, 25));
  }
}

// The sort and the chain see such numbers through their nearest doubles.
BOOST_AUTO_TEST_CASE(rationals_that_share_a_double_or_have_none) {
  const Rational tiny = Rational(1) / pow(BigInt(7), 237);
  const Rational midpoint = 1 + Rational(0x1p-53);
  const std::vector<std::pair<Rational, Rational>> grids{{Rational(1) / 3, tiny},
                                                         {midpoint, tiny},
                                                         {midpoint, Rational(0x1p-54)},
                                                         {0, tiny * tiny},
                                                         {0, 1 / (tiny * tiny)}};
  std::uint64_t seed = 0;
  for (const auto& [origin, step] : grids) {
    std::vector<Point<Rational>> points;
    for (const auto [x, y] : support::random_whole_points(++seed, 40, 4)) {
      points.push_back({origin + (step * x), origin + (step * y)});
    }
    check_hull(points);
  }
}

BOOST_AUTO_TEST_CASE(rationals_that_boost_left_unreduced) {
  const std::vector<Point<Rational>> points{
      {Rational("2/4"), 1}, {Rational("1/2"), 0}, {Rational("3/6"), 2}, {Rational("4/8"), 0}};
  BOOST_TEST(convex_hull(points, Collinear::keep).indices() == (Indices{1, 0, 2}));
}

BOOST_AUTO_TEST_CASE(permutation_reflection_and_scaling) {
  for (const DoublePoints& points :
       {support::decimal_collinear(1, 300), support::map_offsets(1, 300),
        support::nearly_collinear(1, 300)}) {
    const auto hull = convex_hull(points);
    const auto mapped = [&](const auto& map) {
      DoublePoints image;
      for (const Point<double>& p : points) image.push_back(map(p.x, p.y));
      return convex_hull(image).indices();
    };
    DoublePoints shuffled = points;
    std::ranges::shuffle(shuffled, std::mt19937(1));
    BOOST_TEST(convex_hull(shuffled).vertices() == hull.vertices());

    const auto corners = as_set(hull.indices());
    BOOST_TEST(as_set(mapped([](double x, double y) { return Point{-x, y}; })) == corners);
    BOOST_TEST(as_set(mapped([](double x, double y) { return Point{x, -y}; })) == corners);
    BOOST_TEST(as_set(mapped([](double x, double y) { return Point{y, x}; })) == corners);
    for (const double sx : {0x1p-950, 0x1p-500, 0x1p990}) {
      for (const double sy : {0x1p-950, 1.0, 0x1p990}) {
        BOOST_TEST(mapped([&](double x, double y) { return Point{x * sx, y * sy}; }) ==
                   hull.indices());
      }
    }
  }
}

// Enough points to be culled, which reads memory directly where its layout allows.
BOOST_AUTO_TEST_CASE(each_kind_of_range) {
  struct Swapped {
    double y;
    double x;
  };
  const DoublePoints points = support::points_as<double>(support::random_whole_points(1, 400, 100));
  const Indices expected = oracle::large_hull(oracle::exact_points(points));
  const auto by_value =
      std::views::transform(points, [](const Point<double>& p) { return Swapped{p.y, p.x}; });
  BOOST_TEST(convex_hull(by_value).indices() == expected);
  BOOST_TEST(convex_hull(std::vector(by_value.begin(), by_value.end())).indices() == expected);
  BOOST_TEST(convex_hull(std::deque(points.begin(), points.end())).indices() == expected);
  BOOST_TEST(convex_hull(std::forward_list(points.begin(), points.end())).indices() == expected);
  BOOST_TEST(convex_hull(std::views::filter(points, [](auto) { return true; })).indices() ==
             expected);
  const double plain[3][2] = {{1, 0}, {0, 1}, {0, 0}};
  BOOST_TEST(convex_hull(plain).indices() == (Indices{2, 0, 1}));
}

BOOST_AUTO_TEST_CASE(the_first_nan_or_infinity_is_named) {
  for (const double bad : {std::nan(""), HUGE_VAL, -HUGE_VAL}) {
    for (std::size_t index = 0; index < 4; ++index) {
      DoublePoints points(index + 1);
      points[index].y = bad;
      BOOST_TEST((support::index_of_error([&] { convex_hull(points); }) == index));
      points.push_back({bad, 0});
      BOOST_TEST(
          (support::index_of_error([&] { convex_hull(points, policy::Epsilon{}); }) == index));
    }
  }
}

BOOST_AUTO_TEST_CASE(reported_failures_of_other_libraries) {
  // https://github.com/libgeos/geos/issues/722
  BOOST_TEST(hull_of_wkt("(-0.2 -0.1, 1.38777878e-17 -0.1, 0.2 -0.1, -1.38777878e-17 -0.1,"
                         "-0.2 0.1, 1.38777878e-17 0.1, 0.2 0.1, -1.38777878e-17 0.1)") ==
             (Indices{0, 2, 6, 4}));
  // https://github.com/boostorg/geometry/issues/1208
  BOOST_TEST(hull_of_wkt("(0.028509555869901827 0.028509555869901813,"
                         "0.02850955586990183 0.017233466136418303,"
                         "0.02850955586990183 0, 0.046947276053091694 0)") == (Indices{0, 2, 3}));
  // https://github.com/scipy/scipy/issues/14185
  BOOST_TEST(hull_of_wkt("(0 1, 1 1e4, 2 1e8, 2 -1, 0 -1)") == (Indices{4, 3, 2, 0}));
  // https://github.com/opencv/opencv/issues/14521
  const std::vector<Point<std::int32_t>> pixels{
      {14763, 2890}, {14388, 72088}, {62810, 72274}, {63166, 3945}, {56782, 3945},
      {56763, 3077}, {34666, 2965},  {34547, 2953},  {34508, 2866}, {34429, 2965}};
  BOOST_TEST(convex_hull(pixels).indices() == (Indices{1, 0, 8, 5, 3, 2}));
}

BOOST_AUTO_TEST_CASE(a_fat_triangle_whose_products_underflow) {
  BOOST_TEST(hull_of_wkt("(4e-170 8e-170, 0 -7e-170, 0 -6e-170, -2e-170 3e-170, 0 3e-170)") ==
             (Indices{3, 1, 0}));
}

BOOST_AUTO_TEST_CASE(jts_cases, *support::needs_data("jts")) {
  const auto corners = [](const DoublePoints& points) {
    const oracle::Points exact = oracle::exact_points(points);
    return std::set(exact.begin(), exact.end());
  };
  int count = 0;
  for (const char* file : {"jts/TestConvexHull.xml", "jts/TestConvexHull-big.xml"}) {
    for (const support::JtsCase& test : support::read_jts_cases(file)) {
      BOOST_TEST(corners(convex_hull(test.a.all_points()).vertices()) ==
                     corners(support::parse_wkt(test.expected).all_points()),
                 test.description);
      ++count;
    }
  }
  BOOST_TEST(count == 14);
}

BOOST_AUTO_TEST_CASE(a_point_may_store_y_first) {
  struct Northing {
    double y, x;
  };
  const std::vector<Northing> points{{3, 0}, {0, 4}, {1, 1}, {0, 0}};
  BOOST_TEST(vernier::convex_hull(points).indices() == (std::vector<std::size_t>{3, 1, 0}));
}

BOOST_AUTO_TEST_SUITE_END()
