#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <tuple>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/planar/intersections.hpp>
#include <vernier/rational.hpp>

#include "oracle/rounding.hpp"
#include "oracle/segment_pair.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

using namespace vernier;
using detail::Pairs;
using support::ExactCase;

namespace {

/// The two indices and the case.
using Found = std::vector<std::tuple<std::size_t, std::size_t, int>>;
using Segments = std::vector<Segment<double>>;

template <class T>
std::vector<Segment<T>> paired(const std::vector<Point<T>>& points) {
  std::vector<Segment<T>> segments;
  for (std::size_t i = 1; i < points.size(); i += 2) segments.push_back({points[i - 1], points[i]});
  return segments;
}

oracle::SegmentPair solve(const auto& s, const auto& t) {
  using oracle::exact_point;
  return oracle::segment_pair(exact_point(s.a), exact_point(s.b), exact_point(t.a),
                              exact_point(t.b));
}

Found brute_force(const auto& first, const auto& second) {
  Found all;
  for (std::size_t i = 0; i < first.size(); ++i) {
    for (std::size_t j = &first == &second ? i + 1 : 0; j < second.size(); ++j) {
      const oracle::SegmentPair pair = solve(first[i], second[j]);
      if (!pair.common.empty()) all.emplace_back(i, j, pair.kind);
    }
  }
  return all;
}

template <class Case>
Found search(detail::SearchOptions options, const auto& first, const auto& second) {
  Found all;
  const auto keep = [&](const auto& found) {
    all.emplace_back(found.first, found.second, static_cast<int>(found.kind()));
  };
  auto pairs = detail::search_for<typename Case::Coordinate>(keep, Case::policy, options);
  const auto list = detail::segment_list(first);
  BOOST_TEST(
      (&first == &second ? pairs.within(list) : pairs.between(list, detail::segment_list(second))));
  std::ranges::sort(all);
  return all;
}

/// By the sweep alone, by the tree and then the sweep, and by the tree alone.
template <class Case>
void check_every_way(const auto& first, const auto& second, const Found& expected) {
  for (const std::size_t cost : {0, 1, 1'000'000}) {
    BOOST_TEST_INFO("sweep cost " << cost);
    BOOST_TEST((search<Case>({.sweep_cost = cost}, first, second) == expected));
  }
}

/// Counts the signs that the search asks of its policy. It hides that it is exact, so that no pair
/// is dropped unseen.
struct Counting : policy::Exact {
  static constexpr bool is_exact = false;
  std::size_t* signs;

  Sign sign(const auto& formula, const auto&... operands) const {
    ++*signs;
    return policy::Exact::sign(formula, operands...);
  }
};

Segments diagonals(int count, double offset) {
  Segments segments;
  for (int i = 0; i < count; ++i) segments.push_back({{i + offset, 0}, {i + offset + 1e6, 1e6}});
  return segments;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(intersections_of_segments)

BOOST_AUTO_TEST_CASE_TEMPLATE(small_grids_match_brute_force, Case, support::AllPolicies) {
  for (int seed = 0; seed < 24; ++seed) {
    BOOST_TEST_CONTEXT("seed " << seed) {
      const int size = 1 + (seed % 6);
      const auto first = paired(Case::points(support::random_whole_points(seed, 4 * seed, size)));
      const auto second = paired(Case::points(support::random_whole_points(seed + 99, 30, size)));
      check_every_way<Case>(first, first, brute_force(first, first));
      check_every_way<Case>(first, second, brute_force(first, second));
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_families_match_brute_force) {
  for (const auto& [name, points] : support::hard_families(3, 60)) {
    BOOST_TEST_CONTEXT(name) {
      const Segments segments = paired(points);
      check_every_way<ExactCase>(segments, segments, brute_force(segments, segments));
    }
  }
  const auto ends = paired(support::integer_ends<std::int64_t>(5, 90));
  check_every_way<support::IntegerCase>(ends, ends, brute_force(ends, ends));
}

BOOST_AUTO_TEST_CASE(rationals_beyond_the_double_range) {
  auto points = support::RationalCase::points(support::random_whole_points(8, 90, 4));
  for (auto& p : points) p = {p.x * oracle::power_of_two(1100), p.y * oracle::power_of_two(-1100)};
  const auto segments = paired(points);
  check_every_way<support::RationalCase>(segments, segments, brute_force(segments, segments));
}

BOOST_AUTO_TEST_CASE(common_parts_are_exact_and_correctly_rounded) {
  auto points = ExactCase::points(support::random_whole_points(1, 70, 3));
  for (auto& p : points) p.x *= 0.1;
  const Segments segments = paired(points);
  Found listed;
  for (const auto& found : intersections(segments)) {
    listed.emplace_back(found.first, found.second, static_cast<int>(found.kind()));
    const oracle::Points common = solve(segments[found.first], segments[found.second]).common;
    if (const auto point = found.point()) {
      BOOST_TEST((common == oracle::Points{oracle::exact_point(point->exact())}));
      BOOST_TEST(oracle::is_nearest(point->rounded(), common[0]));
    } else {
      const auto [a, b] = found.overlap().value();
      BOOST_TEST((common == oracle::exact_points(std::vector{a, b})));
    }
  }
  BOOST_TEST((listed == brute_force(segments, segments)));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(neighbours_count_only_where_they_overlap, Case,
                              support::AllPolicies) {
  for (int seed = 0; seed < 12; ++seed) {
    support::Random random(seed);
    Linework<typename Case::Coordinate> lines;
    std::set<std::pair<std::size_t, std::size_t>> neighbours;
    std::set<std::size_t> repeats;
    for (int line = 0; line <= seed / 3; ++line) {
      typename Case::Points walk{Case::point(0, 0), Case::point(1, 0)};
      for (int i = random.between(0, 30); i > 0; --i) {
        const auto step = Case::point(random.between(-1, 1 + line), random.between(-1, 1));
        walk.push_back({walk.back().x + step.x, walk.back().y + step.y});
      }
      if (seed % 2 == 0) walk.push_back(walk.front());
      std::vector<std::size_t> moves;
      for (std::size_t i = 0; i + 1 < walk.size(); ++i) {
        if (walk[i] == walk[i + 1]) {
          repeats.insert(lines.size() + i);
        } else {
          moves.push_back(lines.size() + i);
        }
      }
      for (std::size_t i = 1; i < moves.size(); ++i) neighbours.emplace(moves[i - 1], moves[i]);
      if (walk.back() == walk.front()) neighbours.emplace(moves.front(), moves.back());
      lines.add_line(walk);
    }
    Found expected = brute_force(lines, lines);
    std::erase_if(expected, [&](const auto& pair) {
      const auto [i, j, kind] = pair;
      return repeats.contains(i) || repeats.contains(j) ||
             (neighbours.contains({i, j}) && solve(lines[i], lines[j]).common.size() == 1);
    });
    check_every_way<Case>(lines, lines, expected);
  }
}

BOOST_AUTO_TEST_CASE(linework_numbers_its_segments_and_lines) {
  using Points = ExactCase::Points;
  Linework<double> lines;
  lines.add_ring(Points{{0, 0}, {4, 0}, {0, 4}});
  lines.add_line(Points{});
  lines.add_line(Points{{2, 2}});
  lines.add_line(Points{{1, 0}, {1, 0}, {1, 0}});
  const Points bad{{0, 0}, {1, 1}, {NAN, 0}};
  BOOST_TEST((support::index_of_error([&] { lines.add_line(bad); }) == 2U));
  BOOST_TEST(lines.size() == 6U);
  BOOST_TEST(lines.line_count() == 4U);
  BOOST_TEST(lines.line_of(3) == 2U);
  BOOST_TEST(lines.first_segment(3) == 4U);
  check_every_way<ExactCase>(lines, lines, {{0, 4, 9}, {1, 3, 9}});
}

BOOST_AUTO_TEST_CASE(many_segments_through_one_point) {
  Segments star;  // through (1/3, 1/3), which no double spells
  for (int i = -20; i < 20; ++i) star.push_back({{1.0 * i, 1}, {1 - (2.0 * i), -1}});
  star.push_back(star[3]);
  check_every_way<ExactCase>(star, star, brute_force(star, star));
}

BOOST_AUTO_TEST_CASE(linking_pairs_keep_what_each_segment_meets) {
  for (int seed = 0; seed < 8; ++seed) {
    const Segments segments = paired(ExactCase::points(support::random_whole_points(seed, 120, 2)));
    const Found all = brute_force(segments, segments);
    const Found some = search<ExactCase>({Pairs::linking, 0}, segments, segments);
    BOOST_TEST(some.size() < all.size());
    BOOST_TEST(std::ranges::includes(all, some));
    const auto contacts = [&](const Found& pairs) {
      std::set<std::tuple<std::size_t, oracle::Point, bool>> points;
      for (const auto& [i, j, kind] : pairs) {
        for (const oracle::Point& p : solve(segments[i], segments[j]).common) {
          points.insert({{i, p, kind == 0}, {j, p, kind == 0}, {i, p, false}, {j, p, false}});
        }
      }
      return points;
    };
    BOOST_TEST((contacts(some) == contacts(all)));
  }
  Segments fan;
  for (int i = 0; i < 3000; ++i) fan.push_back({{0, 0}, {i - 1500.0, 1}});
  BOOST_TEST(search<ExactCase>({Pairs::linking}, fan, fan).size() < 100 * fan.size());
}

BOOST_AUTO_TEST_CASE(crossing_pairs_are_few_for_a_star_of_copies) {
  Segments star;
  for (int i = 0; i < 1000; ++i) star.push_back({{i % 2 - 1.0, -1}, {1.0 - i % 2, 1}});
  const Found some = search<ExactCase>({Pairs::crossing}, star, star);
  BOOST_TEST(some.size() < 100 * star.size());
  std::set<std::size_t> crossed;
  for (const auto& [i, j, kind] : some) {
    if (kind == 0) crossed.insert({i, j});
  }
  BOOST_TEST(crossed.size() == star.size());
}

BOOST_AUTO_TEST_CASE(the_search_stops_when_told) {
  const Segments segments = paired(ExactCase::points(support::random_whole_points(2, 200, 9)));
  for (const std::size_t cost : {0, 96}) {
    int calls = 0;
    const auto count = [&](const Intersection<double>&) { return ++calls < 5; };
    auto pairs = detail::search_for<double>(count, policy::Exact{}, {.sweep_cost = cost});
    BOOST_TEST(!pairs.within(detail::segment_list(segments)));
    BOOST_TEST(calls == 5);
  }
  const auto witness = any_intersection(segments).value();
  BOOST_TEST(!solve(segments[witness.first], segments[witness.second]).common.empty());
  BOOST_TEST(!any_intersection(Segments{}));
  BOOST_TEST(!any_intersection(segments, Segments{}));
  BOOST_TEST(any_intersection(segments, Segments{segments[0]}).has_value());
}

BOOST_AUTO_TEST_CASE(crowded_boxes_take_linear_work) {
  constexpr int count = 5000;
  std::size_t signs = 0;
  const Counting counting{{}, &signs};
  Segments parallel = diagonals(count, 0);
  BOOST_TEST(!any_intersection(parallel, diagonals(count, 0.5), counting));
  parallel.push_back({{0, 0.25}, {10, 0.25}});
  BOOST_TEST(intersections(parallel, counting).size() == 10U);

  ExactCase::Points turns;
  for (int i = 0; i < count; ++i) {
    const double radius = 1e6 + i;
    turns.push_back(
        {radius * std::array{1, 0, -1, 0}[i % 4], radius * std::array{0, 1, 0, -1}[i % 4]});
  }
  Linework<double> spiral;
  spiral.add_line(turns);
  BOOST_TEST(!any_intersection(spiral, counting));
  BOOST_TEST(signs < 1000U * count);  // all pairs would take 30,000 for each segment
}

BOOST_AUTO_TEST_CASE(two_sets_that_cross_themselves_but_not_each_other) {
  constexpr int count = 2000;
  support::Random random(3);
  std::array<Segments, 2> sets;
  // Thin diagonal strips, of each set in turn, in which all segments cross.
  for (int i = 0; i < 2 * count; ++i) {
    const double height = 1000.0 * (i % 6);
    const double from = random.between(1, 1'000'000) * 1e6;
    const double to = random.between(2'000'000, 3'000'000) * 1e6;
    sets[i % 2].push_back({{from, from + height + random.between(0, 900)},
                           {to, to + height + random.between(0, 900)}});
  }
  sets[0].push_back({{0, 0}, {-1, 0}});
  sets[1].push_back({{0, 0}, {0, -1}});
  std::size_t signs = 0;
  const auto found = intersections(sets[0], sets[1], Counting{{}, &signs});
  BOOST_REQUIRE(found.size() == 1U);
  BOOST_TEST(found[0].first == count + 0U);
  BOOST_TEST(found[0].second == count + 0U);
  BOOST_TEST(signs < 2000U * count);  // all pairs would take 10,000 for each segment
}

BOOST_AUTO_TEST_CASE(bisection_offers_every_pair_that_meets) {
  const auto check = []<class T>(const std::vector<Point<T>>& points) {
    const auto all = paired(points);
    const auto middle = all.begin() + static_cast<std::ptrdiff_t>(all.size() / 2);
    const std::vector first(all.begin(), middle);
    const std::vector second(middle, all.end());
    std::set<std::pair<std::size_t, std::size_t>> offered;
    const auto keep = [&](std::uint32_t i, std::uint32_t j) {
      return offered.emplace(i, j).second;
    };
    BOOST_TEST(detail::SetBisection<T>(first, second, keep).run());
    for (const auto& [i, j, kind] : brute_force(first, second)) {
      BOOST_REQUIRE(offered.contains({i, j}));
    }
  };
  for (const auto& [name, points] : support::hard_families(6, 120)) {
    BOOST_TEST_CONTEXT(name) { check(points); }
  }
  check(support::integer_ends<std::int64_t>(7, 120));
  for (int seed = 0; seed < 12; ++seed) {
    // Short segments, so that hulls are small and many lines only touch them.
    auto points = ExactCase::points(support::random_whole_points(seed, 240, 6));
    for (std::size_t i = 1; i < points.size(); i += 2) {
      points[i] = {points[i - 1].x + std::fmod(points[i].x, 3),
                   points[i - 1].y + std::fmod(points[i].y, 1 + (seed % 3))};
    }
    check(points);
  }
}

BOOST_AUTO_TEST_CASE(long_runs_are_halved) {
  support::Random random(5);
  Linework<double> lines;
  // A staircase up, and one that comes back along it, and crosses and touches it many times.
  ExactCase::Points walk{{0, 0}};
  for (int i = 0; i < 200; ++i) {
    const double way = i < 100 ? 1 : -1;
    const int step = random.between(1, 3);
    walk.push_back({walk.back().x + (way * (step & 1)), walk.back().y + (way * (step >> 1))});
  }
  lines.add_line(walk);
  Found expected = brute_force(lines, lines);
  std::erase_if(expected, [&](const auto& pair) {
    const auto [i, j, kind] = pair;
    return j == i + 1 && solve(lines[i], lines[j]).common.size() == 1;
  });
  BOOST_TEST(expected.size() > 10U);
  // Only a long list has long runs.
  lines.add_line(ExactCase::Points(300'000, {-500, 500}));
  check_every_way<ExactCase>(lines, lines, expected);
}

BOOST_AUTO_TEST_CASE(epsilon_ends_and_reports_each_pair_once) {
  for (const auto& [name, points] : support::hard_families(4, 100)) {
    const Segments segments = paired(points);
    for (const std::size_t cost : {0, 1, 96}) {
      const Found found = search<support::EpsilonCase>({.sweep_cost = cost}, segments, segments);
      BOOST_TEST((std::ranges::adjacent_find(found) == found.end()), name);
    }
  }
  const std::vector<Segment<long double>> wide{{{0, 0}, {2, 2}}, {{0, 2}, {2, 0}}};
  BOOST_TEST(intersections(wide, policy::Epsilon{}).size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_bad_coordinate_names_its_segment) {
  const Segments segments{{{0, 0}, {1, 1}}, {{5, 5}, {HUGE_VAL, 6}}};
  BOOST_TEST((support::index_of_error([&] { intersections(segments); }) == 1U));
}

BOOST_AUTO_TEST_SUITE_END()
