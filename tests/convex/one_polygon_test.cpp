// Calipers on one polygon, the smallest circle and the closest pair. One file, so that each is
// compiled once for each policy.

#include <cfenv>
#include <filesystem>
#include <list>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include <vernier/audit/generate.hpp>

#include "convex/one_polygon_checks.hpp"
#include "support/data.hpp"
#include "support/families.hpp"
#include "support/jts.hpp"
#include "support/policies.hpp"

namespace one_polygon {
namespace {

using support::DoublePoints;
using support::nudged;
using support::WholePoints;
using vernier::Collinear;
using vernier::convex_hull;
using vernier::Error;
using vernier::Point;
using vernier::Rational;

/// Every convex polygon, segment and point of the 4 by 4 grid.
const std::vector<WholePoints>& grid_polygons() {
  static const std::vector<WholePoints> all = [] {
    std::vector<WholePoints> polygons;
    std::vector<bool> is_convex(1U << 16U, true);
    for (unsigned mask = 1; mask < is_convex.size(); ++mask) {
      const WholePoints points = support::grid_subset(mask);
      is_convex[mask] = is_convex[mask & (mask - 1)] &&
                        oracle::hull(exact_points(points)).size() == points.size();
      if (is_convex[mask]) polygons.push_back(points);
    }
    return polygons;
  }();
  return all;
}

DoublePoints ellipse(int count, double x_radius, double y_radius, double phase = 0) {
  DoublePoints points;
  for (int i = 0; i < count; ++i) {
    const double angle = phase + (2 * std::numbers::pi * i / count);
    points.push_back({x_radius * std::cos(angle), y_radius * std::sin(angle)});
  }
  return points;
}

/// The 36 whole points at distance 65 from the origin.
WholePoints lattice_circle() {
  WholePoints points;
  for (int x = -65; x <= 65; ++x) {
    for (int y = -65; y <= 65; ++y) {
      if ((x * x) + (y * y) == 65 * 65) points.push_back({x, y});
    }
  }
  return points;
}

/// Regular polygons, slivers, shapes whose distances have several peaks, and the hard families.
std::vector<DoublePoints> hard_inputs() {
  std::vector<DoublePoints> inputs;
  for (const int count : {3, 4, 5, 6, 8, 12, 17, 32}) {
    for (const double phase : {0.0, 0.3}) {
      for (const double height : {1.0, 0.6, 1e-9, 1e-300}) {
        inputs.push_back(ellipse(count, 1, height, phase));
      }
    }
  }
  // Seen from the origin, the far side is alternately nearer and farther.
  DoublePoints fan{{0, 0}};
  for (int i = 0; i < 11; ++i) {
    const double reach = 1 + (i % 2 * 1e-3) + (i == 7 ? 1e-9 : 0);
    fan.push_back({reach * std::cos(0.1 * i), reach * std::sin(0.1 * i)});
  }
  inputs.push_back(fan);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (auto& family : support::hard_families(seed, 2 + (seed % 10))) {
      inputs.push_back(std::move(family.points));
    }
  }
  return inputs;
}

/// The coordinates of each GeoJSON geometry.
std::vector<DoublePoints> outlines_in(const std::string& text) {
  std::vector<DoublePoints> outlines;
  for (std::size_t at = 0; (at = text.find("\"coordinates\"", at)) != std::string::npos;) {
    at = text.find(':', at) + 1;
    std::string numbers = text.substr(at, text.find_first_of("\"}", at) - at);
    std::ranges::replace_if(numbers, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
    std::istringstream in(numbers);
    DoublePoints outline;
    for (Point<double> p; in >> p.x >> p.y;) outline.push_back(p);
    if (!outline.empty()) outlines.push_back(outline);
  }
  return outlines;
}

void check_covering_forms(const DoublePoints& input) {
  const oracle::Points points = exact_points(input);
  const auto hull = convex_hull(input);
  for (const auto& rectangle : {min_area_rectangle(hull), min_perimeter_rectangle(hull)}) {
    oracle::Points corners;
    for (const auto& corner : rectangle.corners()) corners.push_back(exact_point(corner.exact()));
    const oracle::Points covering = exact_points(rectangle.covering_corners());
    expect_no_fault(
        oracle::covering_fault(oracle::select(points, hull.indices()), corners, covering), points);
  }
  check_circle(hull.vertices(), hull.policy());
}

DoublePoints points_in(const std::string& wkt) { return support::parse_wkt(wkt).all_points(); }

BOOST_AUTO_TEST_SUITE(calipers)

BOOST_AUTO_TEST_CASE_TEMPLATE(every_polygon_of_a_grid, Case, support::AllPolicies) {
  BOOST_TEST(grid_polygons().size() == 16U + 120U + 2719U);
  for (const WholePoints& polygon : grid_polygons()) {
    check_enclosures(Case::points(polygon), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(whole_coordinates_up_to_100, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto points =
        Case::points(support::random_whole_points(seed, 1 + (seed % 40), seed % 2 == 0 ? 100 : 4));
    check_enclosures(points, Case::policy);
    check_calipers(convex_hull(points, Collinear::keep, Case::policy));
    check_closest_pair(points, Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(parallel_edges_and_tied_optima, Case, support::AllPolicies) {
  check_enclosures(Case::points(lattice_circle()), Case::policy);
  for (std::int64_t x = -4; x <= 4; ++x) {
    for (std::int64_t y = 1; y <= 4; ++y) {
      for (const std::int64_t k : {1, 2, 7}) {
        check_enclosures(
            Case::points({{0, 0}, {k * x, k * y}, {(k * x) - y, (k * y) + x}, {-y, x}}),
            Case::policy);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_doubles) {
  for (const DoublePoints& points : hard_inputs()) {
    check_enclosures(points);
    check_closest_pair(points, vernier::policy::Exact{});
  }
}

BOOST_AUTO_TEST_CASE(epsilon_ends_and_names_input_points) {
  for (const DoublePoints& points : hard_inputs()) {
    for (const double tolerance : {0.0, 1e-8, 1.0}) {
      const vernier::policy::Epsilon policy{tolerance};
      const auto hull = convex_hull(points, policy);
      BOOST_TEST(antipodal_pairs(hull).size() <= 3 * hull.size());
      BOOST_TEST(diameter(hull).positions()[1] < hull.size());
      BOOST_TEST(width(hull).vertex().position < hull.size());
      for (const auto& rectangle : {min_area_rectangle(hull), min_perimeter_rectangle(hull)}) {
        for (const auto& vertex : rectangle.supports()) {
          BOOST_TEST(points.at(vertex.index) == vertex.point);
        }
        BOOST_CHECK_NO_THROW(std::ignore = rectangle.covering_corners());
      }
      const auto circle = min_enclosing_circle(points, policy);
      BOOST_TEST(points.at(circle.indices().back()) == circle.support().back());
      BOOST_CHECK_NO_THROW(std::ignore = circle.covering());
      BOOST_TEST(closest_pair(points, policy).has_value());
    }
  }
}

BOOST_AUTO_TEST_CASE(shapes_of_a_few_ulps_where_the_spacing_changes) {
  support::Random random(1);
  for (const double base : {0.0, DBL_MIN, 2 * DBL_MIN, 4 * DBL_MIN, 1.0, -1.0, 1.5, 0x1p1023}) {
    for (int trial = 0; trial < 100; ++trial) {
      DoublePoints points(random.between(2, 5));
      for (auto& p : points) {
        p = {nudged(base, random.between(-12, 4)), nudged(base, random.between(-12, 4))};
      }
      check_enclosures(points);
    }
  }
}

BOOST_AUTO_TEST_CASE(integers_and_fractions_that_are_no_doubles) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const WholePoints ends = support::integer_ends<std::int64_t>(seed, 1 + (seed % 6));
    check_enclosures(ends);
    check_closest_pair(ends, vernier::policy::Integer{});

    WholePoints near = support::random_whole_points(seed, 1 + (seed % 5), 1 << (seed % 14));
    std::vector<Point<Rational>> fractions;
    const Rational unit = oracle::power_of_two(std::array{0, -1074, -1200, 1009, 1030}[seed / 20]);
    for (auto& [x, y] : near) {
      fractions.push_back({unit * x / 3, unit * y / 7});
      x += INT64_MAX - 8192;
      y += std::int64_t{1} << 62;
    }
    check_enclosures(near);
    check_enclosures(fractions);
    check_closest_pair(fractions, vernier::policy::Rational{});
  }
}

BOOST_AUTO_TEST_CASE(the_end_of_the_double_range) {
  constexpr double most = DBL_MAX;
  const double less = nudged(most, -1);
  for (const DoublePoints& points : std::vector<DoublePoints>{
           {{-most, -most}, {most, -most}, {most, most}, {-most, most}},
           {{-most, -most}, {most, most}},
           {{-most, -most}, {most, -less}, {less, most}, {-less, less}},
           {{most, 1}, {0, 3e307}, {1e307, -1e306}},
           {{most, 0}, {most / 2, most / 4}, {most / 2, most / 5}, {most / 3, most / 3.1}}}) {
    check_enclosures(points);
    BOOST_CHECK_NO_THROW(std::ignore = min_area_rectangle(convex_hull(points)).covering_corners());
  }
  const DoublePoints overhanging{{-most, -most}, {most, most}, {-most / 2, most / 2}};
  const auto rectangle = min_perimeter_rectangle(convex_hull(DoublePoints{
      {0, -most}, {most, 0}, {most, most / 2}, {most / 2, most}, {0, most}, {-most, 0}}));
  BOOST_TEST(std::isinf(rectangle.area()));
  BOOST_CHECK_THROW(std::ignore = rectangle.covering_corners(), Error);
  BOOST_CHECK_THROW(std::ignore = min_enclosing_circle(overhanging).covering(), Error);

  for (const DoublePoints& ends :
       {DoublePoints{{-most, 0}, {most, 0}}, {{-most, 0.1}, {less, 0.7}}}) {
    check_enclosures(ends);
    BOOST_TEST(min_enclosing_circle(ends).covering().radius == most);
  }
  support::Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    DoublePoints points(4);
    for (auto& p : points) {
      p = {nudged(most, -random.between(0, 9)), nudged(-most, random.between(0, 9))};
    }
    check_enclosures(points);
  }
}

BOOST_AUTO_TEST_CASE(a_circle_of_doubles_comes_back_unchanged) {
  using Disk = vernier::Disk<double>;
  const auto covering = [](const DoublePoints& points) {
    return min_enclosing_circle(points).covering();
  };
  BOOST_CHECK((covering({{0.1, 0.2}}) == Disk{{0.1, 0.2}, 0}));
  BOOST_CHECK((covering({{0, 0}, {6, 8}}) == Disk{{3, 4}, 5}));
  BOOST_CHECK((covering({{5, 0}, {-3, 4}, {-3, -4}}) == Disk{{0, 0}, 5}));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_support_depends_on_the_points_alone, Case, support::AllPolicies) {
  const WholePoints ring = lattice_circle();
  support::Random random(3);
  for (int trial = 0; trial < 60; ++trial) {
    WholePoints points(random.between(3, 12));
    for (auto& p : points) p = ring[random.between(0, 35)];
    const auto expected =
        oracle::select(exact_points(points), check_circle(points, vernier::policy::Integer{}));
    // Repeats of them, and enough to be culled.
    for (int i = 0; i < (trial % 20 == 0 ? 1500 : 5); ++i) {
      points.push_back(points[random.between(0, static_cast<int>(points.size()) - 1)]);
    }
    std::ranges::reverse(points);
    const auto indices = check_circle(Case::points(points), Case::policy);
    BOOST_CHECK(oracle::select(exact_points(points), indices) == expected);
  }
}

// Doubles take a shorter way to the covering corners than rationals do.
BOOST_AUTO_TEST_CASE(covering_forms_are_the_same_for_every_policy) {
  std::vector<DoublePoints> inputs = hard_inputs();
  for (const vernier::Family family : vernier::all_families()) {
    for (std::uint64_t seed = 0; seed < 100; ++seed)
      inputs.push_back(vernier::generate(family, 7, seed));
  }
  const auto covering = [](const auto& points) {
    try {
      return std::optional(std::pair{min_area_rectangle(convex_hull(points)).covering_corners(),
                                     min_enclosing_circle(points).covering()});
    } catch (const Error&) {
      return std::optional<std::pair<std::array<Point<double>, 4>, vernier::Disk<double>>>();
    }
  };
  for (const DoublePoints& points : inputs) {
    BOOST_CHECK(covering(points) == covering(support::points_as<Rational>(points)));
  }
}

BOOST_AUTO_TEST_CASE(a_far_point_moves_the_circle_off_that_of_a_sample) {
  // The flat side of a half disk is well inside its own circle, but not inside the final one.
  DoublePoints points = vernier::generate(vernier::Family::disk, 5000);
  for (const double far : {1.5, 10.0, 1e9}) {
    for (auto& p : points) p.y = std::fabs(p.y);
    points[2500] = {0, far};
    check_circle(points, vernier::policy::Exact{});
  }
}

BOOST_AUTO_TEST_CASE(a_circle_of_enough_points_for_a_second_sample) {
  DoublePoints points = vernier::generate(vernier::Family::disk, (1 << 18) + 5);
  // An acute triangle on a circle about the unit disk, at places that the samples pass over.
  for (const double scale : {0x1.9ap-3, 0x1p-1}) {
    points[100] = {-4 * scale, -3 * scale};
    points[200'000] = {4 * scale, -3 * scale};
    points.back() = {0, 5 * scale};
    const auto circle = min_enclosing_circle(points);
    BOOST_TEST(circle.radius() == 5 * scale);
    BOOST_TEST(circle.indices() == (std::vector<std::size_t>{100, 200'000, points.size() - 1}));
  }
  points[1024].y = std::nan("");
  BOOST_CHECK_THROW(min_enclosing_circle(points), vernier::Error);
}

BOOST_AUTO_TEST_CASE(circles_of_large_families) {
  for (const vernier::Family family : vernier::all_families()) {
    for (const std::size_t count : {100, 6000}) {
      const DoublePoints points = vernier::generate(family, count);
      const auto indices = check_circle(points, vernier::policy::Exact{});
      BOOST_TEST(min_enclosing_circle(convex_hull(points)).indices() == indices);
    }
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(closest_pairs_that_defeat_a_sweep, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    // Three full columns, and a few points between them.
    WholePoints points = support::random_whole_points(seed, seed % 4, 90);
    for (int i = 0; i < 120; ++i) points.push_back({(i % 3 * 5) + 1, ((i * 7 % 120) / 3 * 5) - 99});
    std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(9 * seed));
    check_closest_pair(Case::points(points), Case::policy);

    support::Random random(seed);
    for (int i = 0; i < 120; ++i)
      points[i] = {random.between(0, 5), (i * 7) + random.between(0, 4)};
    check_closest_pair(Case::points(points), Case::policy);
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(no_points, Case, support::AllPolicies) {
  const typename Case::Points none;
  const auto hull = convex_hull(none, Case::policy);
  const auto strip = width(hull);
  const auto rectangle = min_area_rectangle(hull);
  const auto circle = min_enclosing_circle(none, Case::policy);
  BOOST_TEST((strip.empty() && rectangle.empty() && circle.empty()));
  BOOST_TEST(strip.length() + rectangle.area() + rectangle.perimeter() + circle.radius() == 0);
  BOOST_TEST((antipodal_pairs(hull).empty() && circle.support().empty()));
  BOOST_TEST(!closest_pair(none, Case::policy).has_value());
  BOOST_CHECK_THROW(std::ignore = strip.edge(), Error);
  BOOST_CHECK_THROW(std::ignore = strip.foot(), Error);
  BOOST_CHECK_THROW(std::ignore = rectangle.corners(), Error);
  BOOST_CHECK_THROW(std::ignore = rectangle.covering_corners(), Error);
  BOOST_CHECK_THROW(std::ignore = circle.covering(), Error);
}

BOOST_AUTO_TEST_CASE(the_first_point_that_is_not_finite_is_named) {
  for (const std::size_t count : {1, 10, 5000}) {
    DoublePoints points = vernier::generate(vernier::Family::disk, count);
    points.back().x = HUGE_VAL;
    points[count / 2].y = std::nan("");
    const auto is_first = [&](const Error& error) { return error.index() == count / 2; };
    BOOST_CHECK_EXCEPTION(min_enclosing_circle(points), Error, is_first);
    BOOST_CHECK_EXCEPTION(closest_pair(points), Error, is_first);
  }
}

BOOST_AUTO_TEST_CASE(any_range_of_the_users_points) {
  const std::list<std::pair<float, float>> points{{0, 0}, {6, 8}, {3, 3}, {3, 4}};
  BOOST_TEST(vernier::min_enclosing_circle(points).covering().radius == 5);
  BOOST_TEST(vernier::closest_pair(points).value().length() == 1);  // NOLINT(*-optional-access)
}

BOOST_AUTO_TEST_CASE(the_hosts_rounding_mode_changes_nothing) {
  const auto hull = convex_hull(support::map_offsets(1, 9));
  const auto corners = min_area_rectangle(hull).covering_corners();
  const auto disk = min_enclosing_circle(hull).covering();
  std::fesetround(FE_DOWNWARD);
  const bool same = min_area_rectangle(hull).covering_corners() == corners &&
                    min_enclosing_circle(hull).covering() == disk;
  std::fesetround(FE_TONEAREST);
  BOOST_TEST(same);
}

BOOST_AUTO_TEST_CASE(inputs_that_broke_other_libraries) {
  const auto check = [](const std::string& wkt) {
    check_enclosures(points_in(wkt));
    return convex_hull(points_in(wkt));
  };
  // https://github.com/shapely/shapely/issues/2315
  auto hull = check(
      "MULTILINESTRING ((1418998483.493762 4185936458.970139, 1419000750.412936 "
      "4185935752.893123), (1418991903.483397 4185938508.444688, 1418995834.961524 "
      "4185937283.90729), (1418996025.913674 4185937224.432286, 1418998292.548948 "
      "4185936518.443695), (1418998292.548684 4185936518.443163, 1418998483.500807 "
      "4185936458.968069), (1418995834.96857 4185937283.930183, 1418996025.920693 "
      "4185937224.455089))");
  BOOST_TEST(min_area_rectangle(hull).area() == 228.330896404903);
  // https://github.com/opencv/opencv/issues/11915
  hull = check(
      "MULTIPOINT ((7826 5663), (4190 5685), (882 5699), (879 5390), (871 2696), (865 "
      "558), (870 140), (7369 119), (7797 119), (7825 5314), (7826 5598))");
  BOOST_TEST(min_area_rectangle(hull).area() == 38614116.3732844);
  // https://github.com/opencv/opencv/issues/21482
  hull = check(
      "MULTIPOINT ((188.8991 12.400669), (80.64467 -49.644814), (469.59897 173.28242), "
      "(690.4597 299.86768))");
  BOOST_TEST(min_area_rectangle(hull).area() == 0.009555497185116666);
  // https://github.com/NyaanNyaan/library/issues/115
  hull = check("MULTIPOINT ((-2 2), (-1 -1), (0 -2), (2 -2), (2 0), (0 2))");
  BOOST_TEST(diameter(hull).length() == 5.656854249492381);
  // https://github.com/opencv/opencv/issues/16051
  hull = check("MULTIPOINT ((2085 1415), (2087 1415), (2089 1414), (2089 1414), (2087 1412))");
  BOOST_TEST(min_enclosing_circle(hull).radius() == 2.1023796041628637);
  // Collinear as decimals, with an apex.
  hull = check("MULTIPOINT ((2.1 1.2), (27.3 23.7), (30.1 26.2), (4.9 3.7), (7.7 1.7))");
  BOOST_TEST(min_area_rectangle(hull).area() == 126.0);
  // The same for the width.
  hull = check("MULTIPOINT ((17.6 11.3), (35.6 22.7), (2.6 1.8), (11.6 7.5), (9.2 3.5))");
  BOOST_TEST(width(hull).length() == 2.0951513073744867);
  // Collinear as decimals alone.
  hull = check("MULTIPOINT ((4.4 5.2), (5.6 6.2), (2.6 3.7), (2.0 3.2))");
  BOOST_TEST(min_area_rectangle(hull).area() == 1.7763568394002505e-15);
  // Cubes of these overflow.
  hull = check("MULTIPOINT ((0.0 0.0), (-4e+110 -6e+110), (9e+110 2e+110), (-9e+110 4e+110))");
  BOOST_TEST(min_enclosing_circle(hull).radius() == 9.090566995765351e+110);
}

BOOST_AUTO_TEST_CASE(every_real_outline_is_covered, *support::needs_data("natural-earth")) {
  std::size_t count = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(support::data_path(""))) {
    if (file.path().extension() != ".geojson") continue;
    for (const DoublePoints& outline : outlines_in(support::read_data(file.path().string()))) {
      check_covering_forms(outline);
      ++count;
    }
  }
  const std::string europe = support::read_data("jts/europe.wkt");
  for (std::size_t at = 0, end = 0; end != std::string::npos; at = end, ++count) {
    end = europe.find_first_of("MP", europe.find('(', at));
    check_covering_forms(points_in(europe.substr(at, end - at)));
  }
  BOOST_TEST_MESSAGE(count << " outlines");
  BOOST_TEST(count > 5000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace one_polygon
