// What only large inputs reach: the culling, the vector sort and its ties, and HullBuilder.
#include <map>
#include <numeric>

#include <boost/test/unit_test.hpp>

#include <vernier/convex/hull_builder.hpp>
#include <vernier/rational.hpp>

#include "convex/sieve.hpp"
#include "oracle/hull.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"
#include "support/targets.hpp"

namespace {

using namespace vernier;
using oracle::Indices;
using support::DoublePoints;
using support::on_each_target;
using support::Random;

/// Enough for a core shape to be fitted, and no multiple of a vector's or a block's size.
constexpr std::size_t many = 4203;

/// Checks the hull on each target, and returns the most points that culling left on any.
template <class T>
std::size_t check_large_hull(const std::vector<Point<T>>& points) {
  const Indices boundary = oracle::large_hull(oracle::exact_points(points), true);
  BOOST_TEST(convex_hull(points, Collinear::keep).indices() == boundary);
  std::size_t most_left = 0;
  on_each_target([&] {
    const auto left = detail::hull_candidates(detail::point_source(points));
    most_left = std::max(most_left, left ? left->size() : points.size());
    if (!left) return;
    BOOST_TEST(std::ranges::is_sorted(*left));
    BOOST_TEST(std::ranges::all_of(boundary,
                                   [&](auto i) { return std::ranges::binary_search(*left, i); }));
  });
  return most_left;
}

enum class Shape { square, disk, slanted };

DoublePoints filled(Shape shape, std::size_t count) {
  Random random(count);
  DoublePoints points;
  while (points.size() < count) {
    const Point p{random.real(), random.real()};
    if (shape == Shape::disk && (p.x * p.x) + (p.y * p.y) > 1) continue;
    points.push_back({p.x, shape == Shape::slanted ? p.x + (p.y / 64) : p.y});
  }
  return points;
}

/// Whole points in a polygon. A third are its corners, so that the sample's hull is the polygon
/// itself and only the margin protects the third that lie on its edges.
support::WholePoints crowded_edges(const support::WholePoints& corners, std::size_t count) {
  constexpr std::int64_t steps = 1 << 20;
  Random random(count);
  const auto between = [&](const auto& a, const auto& b, std::int64_t step) {
    return Point{a.x + ((b.x - a.x) / steps * step), a.y + ((b.y - a.y) / steps * step)};
  };
  support::WholePoints points;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t edge = random.bits() % corners.size();
    const auto corner = [&](std::size_t k) {
      const auto& p = corners[(edge + k) % corners.size()];
      return Point{p.x * steps, p.y * steps};
    };
    const auto on_edge = between(corner(0), corner(1), random.between(1, steps - 1));
    const auto inside = between(on_edge, corner(2), random.between(steps / 4, steps / 2));
    points.push_back(std::array{corner(0), on_edge, inside}[i % 3]);
  }
  return points;
}

const support::WholePoints pentagon{{-900, -7}, {301, -555}, {877, 13}, {877, 400}, {-333, 701}};

/// Against a map, which keeps the first index of each point.
template <class T>
void check_sort(const std::vector<Point<T>>& points) {
  std::map<std::pair<T, T>, std::size_t> first_seen;
  for (std::size_t i = 0; i < points.size(); ++i)
    first_seen.try_emplace({points[i].x, points[i].y}, i);
  on_each_target([&] {
    Indices order(points.size());
    std::iota(order.begin(), order.end(), 0);
    BOOST_TEST(std::ranges::equal(detail::sort_distinct_xy(points, order),
                                  std::views::values(first_seen)));
  });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(large_hulls)

BOOST_AUTO_TEST_CASE(the_two_oracles_agree) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const auto points = oracle::exact_points(support::random_whole_points(seed, seed % 20, 2));
    BOOST_TEST(oracle::large_hull(points, seed % 3 == 0) == oracle::hull(points, seed % 3 == 0));
  }
}

BOOST_AUTO_TEST_CASE(filled_shapes_lose_most_of_their_points) {
  for (const Shape shape : {Shape::square, Shape::disk, Shape::slanted}) {
    check_large_hull(filled(shape, detail::least_worth_culling));
    BOOST_TEST(check_large_hull(filled(shape, many)) < many / 3);
  }
}

BOOST_AUTO_TEST_CASE(points_that_come_in_order) {
  support::WholePoints points;
  for (std::int64_t x = -60; x <= 60; ++x)
    points.push_back({x, x % 2 == 0 ? x * x : 7200 - (x * x)});
  for (int round = 0; round < 6; ++round) {
    if (round == 4) points.insert(points.begin() + 41, Point(points[41]));
    if (round == 2) points.insert(points.begin() + 30, {points[30].x, points[30].y - 1});
    std::ranges::reverse(points);
    const oracle::Points exact = oracle::exact_points(points);
    BOOST_TEST(convex_hull(points).indices() == oracle::large_hull(exact));
    BOOST_TEST(convex_hull(points, Collinear::keep).indices() == oracle::large_hull(exact, true));
  }
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (const auto& [name, points] : support::hard_families(1, 500)) {
    BOOST_TEST_CONTEXT(name) { check_large_hull(points); }
  }
}

BOOST_AUTO_TEST_CASE(points_on_edges_survive_at_any_scale_and_offset) {
  const DoublePoints whole = support::points_as<double>(crowded_edges(pentagon, 600));
  for (const double scale : {0x1p-980, 1.0, 0x1p890}) {
    for (const double offset : {0.0, 0x1p52}) {
      DoublePoints points;
      for (const auto& p : whole) points.push_back({(p.x + offset) * scale, p.y * scale});
      BOOST_TEST(check_large_hull(points) < points.size());
    }
  }
}

BOOST_AUTO_TEST_CASE(points_within_ulps_of_edges) {
  const support::WholePoints box{{-3, -5}, {7, -5}, {7, 11}, {-3, 11}};
  Random random(2);
  for (const auto& corners : {pentagon, box}) {
    DoublePoints points = support::points_as<double>(crowded_edges(corners, many));
    for (std::size_t i = 1; i < points.size(); i += 30) {
      points[i] = {support::nudged(points[i].x, random.between(-2, 2)),
                   support::nudged(points[i].y, random.between(-2, 2))};
    }
    BOOST_TEST(check_large_hull(points) < many);
  }
}

// Called directly, since an input cannot dictate which core is chosen for it.
BOOST_AUTO_TEST_CASE(no_core_reaches_an_edge) {
  const auto points = support::points_as<double>(crowded_edges(pentagon, detail::sieve_block));
  const DoublePoints polygon = convex_hull(points).vertices();
  const auto slabs = detail::Slabs::inside(polygon, 1024, {}).value();
  for (const bool is_round : {false, true}) {
    for (const double slope : {0.0, 0.3, -1.0}) {
      const detail::Core core = detail::fit_core(slabs, polygon, is_round, slope).value();
      on_each_target([&] {
        std::vector<std::uint32_t> left(points.size() + 4);
        left.resize(detail::sieve(&points[0].x, points.size(), &core, nullptr, left.data()));
        const auto inner = std::ranges::count_if(left, [](auto i) { return i % 3 == 2; });
        BOOST_TEST(left.size() - inner == points.size() - (points.size() / 3));
        BOOST_TEST(left.size() < points.size());
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(the_shear_keeps_its_error_bound) {
  const detail::Shear shear{false, 0.3, -0.7};
  const Rational u = oracle::power_of_two(-53);
  Random random(1);
  on_each_target([&] {
    for (int i = 0; i < 100; ++i) {
      const double x = random.of_size(-9, 9);
      std::array xy{x, shear.offset + (shear.slope * x)};
      const Rational drop = oracle::exact(shear.slope) * oracle::exact(x);
      const Rational offset = oracle::exact(shear.offset);
      const Rational truth = oracle::exact(xy[1]) - drop - offset;
      detail::apply_shear(xy.data(), 1, shear, xy.data());
      BOOST_TEST_REQUIRE(abs(oracle::exact(xy[1]) - truth) <=
                         2 * u * (abs(truth) + u * (abs(truth) + abs(offset) + abs(drop))));
    }
  });
}

// No double holds these coordinates, so points of an edge fall on either side of its approximation.
BOOST_AUTO_TEST_CASE(approximated_coordinates) {
  const support::WholePoints whole = crowded_edges(pentagon, 600);
  const auto check = [&](const auto& map) {
    std::vector<Point<decltype(map(0))>> points;
    for (const auto& p : whole) points.push_back({map(p.x), map(p.y)});
    return check_large_hull(points);
  };
  BOOST_TEST(check([](std::int64_t x) { return (x * 1'000'003) + (INT64_MAX / 3 * 2); }) < 600);
  BOOST_TEST(check([](std::int64_t x) { return Rational(x) / 7 + Rational(1) / 3; }) < 600);
  BOOST_TEST(check([](std::int64_t x) { return BigInt(x) * pow(BigInt(3), 200) + 1; }) < 600);
  // Too close together for doubles, and partly beyond what is approximated at all.
  check([](std::int64_t x) { return INT64_MIN + 1'000'000 + (x / 4096); });
  check([](std::int64_t x) { return BigInt(x) * pow(BigInt(2), 762); });
}

BOOST_AUTO_TEST_CASE(slivers_are_culled_after_a_shear) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    DoublePoints points = support::nearly_collinear(seed, seed == 0 ? many : 900);
    for (auto& p : points) {
      if (seed % 2 == 1) std::swap(p.x, p.y);
    }
    BOOST_TEST(check_large_hull(points) < points.size() / 2);
  }
}

// The shear of these is inexact, and a third of them lie exactly on edges.
BOOST_AUTO_TEST_CASE(points_on_the_edges_of_a_sliver_survive) {
  support::WholePoints whole = crowded_edges({{-9, 0}, {3, -2}, {10, 1}, {-2, 3}}, 900);
  for (auto& p : whole) p = {(p.x * 700'000'001) + (p.y >> 18), p.x * 300'000'007};
  BOOST_TEST(check_large_hull(support::points_as<double>(whole)) < whole.size());
}

BOOST_AUTO_TEST_CASE(whole_slivers_are_sheared_only_if_doubles_hold_them) {
  Random random(4);
  support::WholePoints points(900);
  for (auto& p : points) {
    const auto along = static_cast<std::int64_t>(random.below(std::uint64_t{1} << 49U));
    p = {(7 * along) + random.between(0, 9), (9 * along) + random.between(0, 9)};
  }
  BOOST_TEST(check_large_hull(points) < points.size() / 2);
  for (auto& p : points) p.x += std::int64_t{1} << 57U;
  check_large_hull(points);
}

BOOST_AUTO_TEST_CASE(one_odd_point_is_found_wherever_it_is) {
  for (DoublePoints points : {filled(Shape::square, many), filled(Shape::disk, many),
                              support::nearly_collinear(1, 300), filled(Shape::disk, 161)}) {
    const std::size_t last = points.size() - 1;
    const std::array odd{Point{std::nan(""), 0.0}, Point{0.0, std::nan("")}, Point{HUGE_VAL, 0.0},
                         Point{0.0, -HUGE_VAL}, Point{-HUGE_VAL, HUGE_VAL}};
    Random random(3);
    on_each_target([&] {
      for (const std::size_t index :
           Indices{0, 63, 64, last / 4, last - 43, last, random.bits() % last}) {
        const Point<double> saved = std::exchange(points[index], odd.at(random.between(0, 4)));
        BOOST_TEST((support::index_of_error([&] { convex_hull(points); }) == index));
        points[index] = saved;
      }
      const std::size_t index = random.bits() % last;
      const Point<double> saved = std::exchange(points[index], {0, 1e308});
      BOOST_TEST(std::ranges::count(convex_hull(points).indices(), index) == 1);
      points[index] = saved;
    });
  }
}

BOOST_AUTO_TEST_CASE(culling_keeps_every_nan) {
  DoublePoints points = filled(Shape::square, many);
  for (std::size_t i = 5; i < many; i += 7) (i % 2 == 0 ? points[i].x : points[i].y) = std::nan("");
  on_each_target([&] {
    const Indices left = detail::hull_candidates(detail::point_source(points)).value();
    BOOST_TEST(std::ranges::count_if(left, [](std::size_t i) { return i % 7 == 5; }) == many / 7);
  });
  const DoublePoints nothing_else(many, {std::nan(""), 0});
  BOOST_TEST((support::index_of_error([&] { convex_hull(nothing_else); }) == 0));
}

// Coordinates that differ in their last bits only, or not at all once they are doubles.
BOOST_AUTO_TEST_CASE(the_sort_resolves_ties) {
  for (const std::size_t count : {2, 7, 8, 9, 63, 64, 65, 700}) {
    for (const int spread : {0, 2, 3000}) {
      const support::WholePoints steps = support::random_whole_points(count, count, 3000);
      DoublePoints doubles;
      support::WholePoints wholes;
      std::vector<Point<Rational>> rationals;
      for (const auto& [x, y] : steps) {
        const std::int64_t dx = x % (spread + 1);
        const double sign = x % 5 == 0 ? -1 : 1;
        doubles.push_back(
            {sign * static_cast<double>(dx) * 5e-324, 1 + (static_cast<double>(y % 40) * 0x1p-52)});
        wholes.push_back({INT64_MAX - 3000 + dx, INT64_MIN + 3000 + y});
        rationals.push_back(
            {1 + dx * oracle::power_of_two(-60), y % 9 * oracle::power_of_two(1100)});
      }
      check_sort(doubles);
      check_sort(wholes);
      if (count < 100) check_sort(rationals);
    }
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_builder_gives_the_hull_of_all_its_chunks, Case,
                              support::ExactPolicies) {
  using Builder = HullBuilder<typename Case::Coordinate>;
  const auto points = Case::points(support::random_whole_points(4, 1500, 12));
  const oracle::Points truth = oracle::exact_points(points);
  for (const Collinear collinear : {Collinear::drop, Collinear::keep}) {
    const Indices expected = oracle::large_hull(truth, collinear == Collinear::keep);
    for (const std::size_t chunk : {1, 7, 400}) {
      std::array parts{Builder(collinear), Builder(Collinear::keep)};
      for (std::size_t first = 0; first < points.size(); first += chunk) {
        const auto begin = points.begin() + static_cast<std::ptrdiff_t>(first);
        const auto size = static_cast<std::ptrdiff_t>(std::min(chunk, points.size() - first));
        parts.at(first < 1200 ? 0 : 1).add(typename Case::Points(begin, begin + size));
      }
      parts[0].add(typename Case::Points{});
      parts[0].merge(parts[1]);
      parts[0].merge(parts[0]);
      BOOST_TEST(parts[0].count() == 2 * points.size());
      BOOST_TEST(parts[0].hull().indices() == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_builder_is_unchanged_by_an_error) {
  HullBuilder<double> builder(Collinear::keep);
  BOOST_TEST(builder.hull().empty());
  builder.add(DoublePoints{{0, 0}, {2, 0}});
  const DoublePoints spoilt{{9, 9}, {HUGE_VAL, 0}};
  BOOST_TEST((support::index_of_error([&] { builder.add(spoilt); }) == 3));
  BOOST_CHECK_THROW(builder.merge(HullBuilder<double>(Collinear::drop)), Error);
  builder.add(DoublePoints{{1, 0}});
  BOOST_TEST(builder.hull().indices() == (Indices{0, 2, 1}));
}

BOOST_AUTO_TEST_SUITE_END()
