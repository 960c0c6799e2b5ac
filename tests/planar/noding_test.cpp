#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/planar/node.hpp>
#include <vernier/planar/split.hpp>
#include <vernier/rational.hpp>

#include "oracle/noding.hpp"
#include "oracle/rounding.hpp"
#include "oracle/segment_pair.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

using namespace vernier;
using support::ExactCase;

namespace {

using Points = ExactCase::Points;

/// Lines of `length` points each.
template <class T>
Linework<T> linework_of(const std::vector<Point<T>>& points, std::size_t length) {
  Linework<T> lines;
  for (std::size_t i = 0; i + length <= points.size(); i += length) {
    lines.add_line(std::span(points).subspan(i, length));
  }
  return lines;
}

std::vector<oracle::DoubleLine> pieces_of(const NodedLines& noded) {
  std::vector<oracle::DoubleLine> pieces(noded.piece_count());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    for (const auto [x, y] : noded.piece(i)) pieces[i].emplace_back(x, y);
  }
  return pieces;
}

void check_noded_for_good(const NodedLines& noded) {
  BOOST_TEST(oracle::noding_fault(pieces_of(noded)) == "");
  Linework<double> again;
  for (std::size_t i = 0; i < noded.piece_count(); ++i) again.add_line(noded.piece(i));
  BOOST_TEST((pieces_of(node(again, noded.grid())) == pieces_of(noded)));
}

template <class T>
void check_against_oracle(const std::vector<Point<T>>& points, const Grid& grid,
                          const oracle::Number& size) {
  constexpr std::size_t length = 4;
  std::vector<oracle::Points> lines;
  for (std::size_t i = 0; i < points.size(); i += length) {
    lines.push_back(oracle::exact_points(std::span(points).subspan(i, length)));
  }
  const std::vector<oracle::Points> expected = oracle::snap_rounded(lines, size);
  const NodedLines noded = node(linework_of(points, length), grid);
  BOOST_REQUIRE(noded.line_count() == lines.size());
  for (std::size_t line = 0; line < lines.size(); ++line) {
    oracle::Points joined;
    for (std::size_t i = noded.first_piece(line); i < noded.first_piece(line + 1); ++i) {
      const oracle::Points piece = oracle::exact_points(noded.multiples(i));
      BOOST_TEST(oracle::is_nearest(noded.piece(i).back(), piece.back() * size));
      joined.insert(joined.end(), piece.begin() + (joined.empty() ? 0 : 1), piece.end());
    }
    BOOST_TEST((joined == (expected[line].size() > 1 ? expected[line] : oracle::Points{})));
  }
  check_noded_for_good(noded);
}

double magnitude_of(const Points& points) {
  double most = 0;
  for (const auto [x, y] : points) most = std::max({most, std::fabs(x), std::fabs(y)});
  return most;
}

std::string refusal(const Points& line, double size) {
  try {
    node(linework_of(line, line.size()), Grid(size));
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(noding)

BOOST_AUTO_TEST_CASE(the_oracle_finds_each_fault) {
  using oracle::noding_fault;
  BOOST_TEST(noding_fault({{{0, 0}, {2, 2}}, {{2, 2}, {0, 0}}, {{0, 0}, {1, 0}}}) == "");
  BOOST_TEST(noding_fault({{{0, 0}, {2, 2}}, {{0, 2}, {2, 0}}}) != "");
  BOOST_TEST(noding_fault({{{0, 0}, {2, 2}}, {{1, 1}, {2, 0}}}) != "");
  BOOST_TEST(noding_fault({{{0, 0}, {2, 2}}, {{0, 0}, {1, 1}}}) != "");
  BOOST_TEST(noding_fault({{{0, 0}, {1, 1}, {2, 2}}, {{1, 1}, {2, 0}}}) != "");
}

// Even sizes put vertices and crossings on the sides and corners of cells.
BOOST_AUTO_TEST_CASE_TEMPLATE(whole_points_follow_the_definition, Case, support::ExactPolicies) {
  for (int seed = 0; seed < 16; ++seed) {
    BOOST_TEST_CONTEXT("seed " << seed) {
      const int size = 1 + (seed % 4);
      const auto points = support::random_whole_points(seed, 8 + (4 * (seed % 3)), 2 + seed);
      check_against_oracle(Case::points(points), Grid(size), size);
    }
  }
}

BOOST_AUTO_TEST_CASE(decimal_grids_follow_the_definition) {
  for (int seed = 0; seed < 12; ++seed) {
    BOOST_TEST_CONTEXT("seed " << seed) {
      Points points = ExactCase::points(support::random_whole_points(seed, 16, 20));
      const double offset = seed % 2 == 0 ? 0 : 4e6;
      for (auto& [x, y] : points) std::tie(x, y) = std::pair(offset + (x / 2000), y / 2000);
      check_against_oracle(points, Grid(0.001), oracle::Number(1, 1000));
      check_against_oracle(points, Grid(1, 300), oracle::Number(1, 300));
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_families_node_on_their_finest_grids) {
  for (const auto& [name, points] : support::hard_families(6, 18)) {
    const double finest = Grid::finest_for(magnitude_of(points)).size();
    for (const double size : {finest, finest * 1e7}) {
      BOOST_TEST_CONTEXT(name << " on " << size) {
        if (!Grid(size).suits(magnitude_of(points))) continue;  // it would overflow
        check_noded_for_good(node(linework_of(points, 3), Grid(size)));
        const NodedLines loose = node(linework_of(points, 3), Grid(size), policy::Epsilon{});
        BOOST_TEST(loose.line_count() == 6U);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(crowded_cells_node_for_good) {
  support::Random random(9);
  Points points(120);
  for (auto& p : points) p = {random.real(), random.real() / 8};
  for (const double size : {0.1, 0.007, 0.001}) {
    check_noded_for_good(node(linework_of(points, 2), Grid(size)));
  }
}

BOOST_AUTO_TEST_CASE(a_touch_off_the_grid_stays_a_node) {
  // Rounding the ends first would move the lines apart: the first down, the second up.
  const Points points{{0, 0.375}, {16, 1.375}, {2, 0.5}, {2, 5}};
  const std::vector<oracle::DoubleLine> expected{
      {{0, 0}, {2, 1}}, {{2, 1}, {16, 1}}, {{2, 1}, {2, 5}}};
  BOOST_TEST((pieces_of(node(linework_of(points, 2), Grid(1))) == expected));
}

BOOST_AUTO_TEST_CASE(lines_that_collapse) {
  Linework<double> lines;
  lines.add_line(Points{{0.1, 0.1}, {0.2, 0.3}});
  lines.add_line(Points{});
  lines.add_ring(Points{{5, 0}, {9, 0.1}, {9, -0.1}});
  const NodedLines noded = node(lines, Grid(1));
  BOOST_TEST(noded.first_piece(2) == 0U);
  const std::vector<oracle::DoubleLine> there_and_back{{{5, 0}, {9, 0}}, {{9, 0}, {5, 0}}};
  BOOST_TEST((pieces_of(noded) == there_and_back));
  BOOST_TEST(node(Linework<double>{}, Grid(1)).piece_count() == 0U);
}

BOOST_AUTO_TEST_CASE(a_grid_that_is_too_fine_names_the_finest) {
  // Doubles near 4e6 are 2^-31 = 4.7e-10 apart, and near 180 they are 2^-45 = 2.8e-14 apart.
  BOOST_TEST(refusal({{0, 0}, {1, -4e6}}, 9e-10).ends_with("the finest that works is 1e-09"));
  BOOST_TEST(refusal({{0, 0}, {1, -4e6}}, 1e-9) == "");
  BOOST_TEST(refusal({{180, 0}, {1, 1}}, 1e-200).ends_with("the finest that works is 6e-14"));
  BOOST_TEST(refusal({{180, 0}, {1, 1}}, 6e-14) == "");
  BOOST_TEST(refusal({{1.7e308, 0}, {1, 1}}, 1e308).ends_with("beyond the range of doubles"));
  for (const double size : {0.0, -1.0, HUGE_VAL, std::nan(""), 5e-324}) {
    BOOST_CHECK_THROW(Grid{size}, Error);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_exact_split_matches_brute_force, Case, support::ExactPolicies) {
  using oracle::exact_point;
  for (int seed = 0; seed < 6; ++seed) {
    const auto lines =
        linework_of(Case::points(support::random_whole_points(seed, 36, 1 + seed)), 3);
    std::vector<std::tuple<std::size_t, oracle::Point, oracle::Point>> expected;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const oracle::Point a = exact_point(lines[i].a);
      const oracle::Point b = exact_point(lines[i].b);
      std::set<oracle::Point> cuts;
      for (const auto& other : lines.segments()) {
        const auto pair = oracle::segment_pair(a, b, exact_point(other.a), exact_point(other.b));
        cuts.insert(pair.common.begin(), pair.common.end());
      }
      oracle::Points along(cuts.begin(), cuts.end());
      if (b < a) std::ranges::reverse(along);
      for (std::size_t k = 1; k < along.size(); ++k)
        expected.emplace_back(i, along[k - 1], along[k]);
    }
    decltype(expected) found;
    for (const auto& [segment, from, to] : split_at_intersections(lines)) {
      found.emplace_back(segment, exact_point(from.exact()), exact_point(to.exact()));
    }
    BOOST_TEST((found == expected), "seed " << seed);
  }
}

BOOST_AUTO_TEST_CASE(epsilon_splits_into_pieces_that_join_up) {
  for (const auto& [name, points] : support::hard_families(2, 30)) {
    const Linework<double> lines = linework_of(points, 2);
    const auto pieces = split_at_intersections(lines, policy::Epsilon{});
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const bool goes_on = i > 0 && pieces[i - 1].segment == pieces[i].segment;
      const Point<double> start = goes_on ? pieces[i - 1].to.rounded() : lines[pieces[i].segment].a;
      BOOST_TEST((pieces[i].from.rounded() == start), name);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
