#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>
#include <vernier/batch.hpp>

#include "oracle/calipers.hpp"
#include "oracle/hull.hpp"
#include "oracle/rounding.hpp"
#include "oracle/segment_pair.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(batch_operations)

namespace batch = vernier::batch;
using batch::Key;
using batch::Shape;
using support::DoublePoints;
using vernier::Collinear;
using vernier::Rational;
using Offsets = std::vector<std::int64_t>;
using Doubles = batch::Outlines<double>;

struct Ragged {
  Shape shape = Shape::multi_point;
  DoublePoints points = {};
  std::vector<Offsets> offsets = {{0}};

  void add(const DoublePoints& more) {
    points.insert(points.end(), more.begin(), more.end());
    offsets[0].push_back(std::ssize(points));
  }
  operator batch::Geometries() const { return {shape, points, {offsets.begin(), offsets.end()}}; }
};

/// Enough small sets of points for many blocks, some of them empty.
Ragged many_sets(std::uint64_t seed, std::size_t count) {
  Ragged sets;
  for (std::size_t i = 0; i < count; ++i) sets.add(support::map_offsets(seed + i, i % 9));
  return sets;
}

template <class T>
std::vector<T> listed(std::span<const T> items) {
  return {items.begin(), items.end()};
}

bool are_same(const batch::Table& a, const batch::Table& b) {
  const auto same_number = [](double x, double y) {
    return x == y || (std::isnan(x) && std::isnan(y));
  };
  const auto& first = a.get<Doubles>(Key::geometry);
  const auto& second = b.get<Doubles>(Key::geometry);
  return a.size() == b.size() && first.shapes == second.shapes &&
         first.points.items == second.points.items &&
         first.points.offsets == second.points.offsets &&
         std::ranges::equal(a.get<batch::Numbers>(Key::value), b.get<batch::Numbers>(Key::value),
                            same_number);
}

BOOST_AUTO_TEST_CASE(hulls_and_measures_match_the_oracle) {
  const auto families = support::hard_families(5, 7);
  Ragged sets;
  for (const auto& family : families) sets.add(family.points);
  for (const char* policy : {"exact", "rational"}) {
    const batch::Options options{
        batch::PolicyChoice::parse(policy),
        {Key::value, Key::exact, Key::exact_squared, Key::indices, Key::exact_geometry}};
    const batch::Table hulls = batch::hull(sets, Collinear::drop, options);
    const batch::Table spans = batch::diameter(sets, options);
    const batch::Table boxes = batch::min_area_rectangle(sets, options);
    const batch::Table circles = batch::min_enclosing_circle(sets, options);
    for (std::size_t row = 0; row < families.size(); ++row) {
      BOOST_TEST_INFO_SCOPE(families[row].name << " under " << policy);
      const oracle::Points points = oracle::exact_points(families[row].points);
      const oracle::Indices hull = oracle::hull(points);
      BOOST_TEST(listed(hulls.get<batch::Indices>(Key::indices)[row]) ==
                 Offsets(hull.begin(), hull.end()));
      const Rational squared = oracle::diameter(points).squared_length;
      BOOST_TEST(spans.get<batch::Exacts>(Key::exact_squared)[row].value() == squared);
      BOOST_TEST(oracle::is_nearest_root(spans.get<batch::Numbers>(Key::value)[row], squared));
      const auto all_boxes = oracle::boxes(oracle::select(points, hull));
      BOOST_TEST(boxes.get<batch::Exacts>(Key::exact)[row].value() ==
                 std::ranges::min(all_boxes, {}, &oracle::Box::area).area);
      const auto centre = circles.get<batch::Outlines<Rational>>(Key::exact_geometry).points[row];
      BOOST_TEST(oracle::exact_point(centre[0]) == oracle::smallest_circle(points).centre);
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_keep_their_places_on_any_number_of_threads) {
  const Ragged sets = many_sets(1, 4000);
  const batch::Keys keys{Key::value, Key::geometry, Key::indices};
  const batch::Options one{.wanted = keys, .control = {.threads = 1}};
  const batch::Options all{.wanted = keys};
  const batch::Table hulls = batch::hull(sets, Collinear::drop, all);
  BOOST_REQUIRE(hulls.size() == 4000U);
  for (std::size_t row = 0; row < hulls.size(); row += 37) {
    const auto hull = oracle::hull(oracle::exact_points(support::map_offsets(1 + row, row % 9)));
    BOOST_TEST(listed(hulls.get<batch::Indices>(Key::indices)[row]) ==
               Offsets(hull.begin(), hull.end()));
  }
  for (const auto operation :
       {batch::diameter, batch::width, batch::min_area_rectangle, batch::min_enclosing_circle}) {
    BOOST_TEST(are_same(operation(sets, one), operation(sets, all)));
  }
  const Ragged line{Shape::line_string, {{0, 0}, {9e5, 9e6}}, {{0, 2}}};
  for (const auto operation : {batch::distance, batch::hull_distance, batch::max_distance}) {
    BOOST_TEST(are_same(operation(line, sets, one), operation(line, sets, all)));
  }
}

BOOST_AUTO_TEST_CASE(the_callers_rounding_mode_does_not_matter) {
  const Ragged sets = many_sets(2, 2000);
  const batch::Options options{batch::PolicyChoice::parse("eps=0"), {Key::value, Key::geometry}};
  const batch::Table usual = batch::width(sets, options);
  std::fesetround(FE_UPWARD);
  const batch::Table upward = batch::width(sets, options);
  std::fesetround(FE_TONEAREST);
  BOOST_TEST(are_same(usual, upward));
}

BOOST_AUTO_TEST_CASE(the_first_faulty_row_is_reported) {
  Ragged sets = many_sets(3, 4000);
  for (std::size_t row = 1507; row < 4000; row += 9) sets.points[sets.offsets[0][row] + 2].y = NAN;
  for (const char* policy : {"exact", "eps", "rational"}) {
    for (const std::size_t threads : {1, 2}) {
      const batch::Options options{batch::PolicyChoice::parse(policy), {}, {.threads = threads}};
      BOOST_CHECK_EXCEPTION(
          batch::hull(sets, Collinear::drop, options), batch::RowError, [](const auto& error) {
            return error.index() == 1507 &&
                   error.fault() == std::string("a coordinate is NaN or infinite at index 2");
          });
    }
  }
  const Ragged halves{Shape::point, {{1, 2}, {3, 4.5}}, {}};
  BOOST_TEST(support::index_of_error([&] {
               batch::area(halves, {batch::PolicyChoice::parse("integer")});
             }).value() == 1U);
}

BOOST_AUTO_TEST_CASE(a_stop_ends_the_batch) {
  std::stop_source source;
  source.request_stop();
  const batch::Options options{.control = {.stop = source.get_token()}};
  BOOST_CHECK_THROW(batch::diameter(many_sets(4, 2000), options), vernier::Error);
}

BOOST_AUTO_TEST_CASE(offsets_give_parts_and_holes) {
  // A square with a hole and a triangle; nothing; a bow tie.
  const Ragged polygons{Shape::multi_polygon,
                        {{0, 0},
                         {4, 0},
                         {4, 4},
                         {0, 4},
                         {0, 0},
                         {1, 1},
                         {1, 2},
                         {2, 1},
                         {1, 1},
                         {5, 0},
                         {7, 0},
                         {5, 3},
                         {5, 0},
                         {10, 0},
                         {13, 1},
                         {13, 0},
                         {10, 1},
                         {10, 0}},
                        {{0, 5, 9, 13, 18}, {0, 2, 3, 4}, {0, 2, 2, 3}}};
  const batch::Table areas = batch::area(polygons);
  BOOST_TEST(areas.get<batch::Exacts>(Key::exact)[0].value() == Rational(37) / 2);
  BOOST_TEST(std::isnan(areas.get<batch::Numbers>(Key::value)[1]));

  const batch::Table validity = batch::validate(polygons);
  BOOST_TEST((validity.get<batch::Flags>(Key::valid) == batch::Flags{true, true, false}));
  BOOST_TEST((validity.get<Doubles>(Key::geometry).points.items == DoublePoints{{11.5, 0.5}}));

  const Ragged points{Shape::point, {{3, 3}, {1.25, 1.25}, {NAN, NAN}, {13, 0.5}}, {}};
  const batch::Table places = batch::Locator(polygons).locate(points);
  BOOST_TEST(places.get<batch::Words>(Key::location) ==
             (batch::Words{"inside", "outside", "", "boundary"}));
  BOOST_TEST(places.get<batch::Counts>(Key::record) == (Offsets{0, -1, -1, 2}));

  const batch::Table pairs = batch::intersections(polygons);
  BOOST_TEST(pairs.get<batch::Indices>(Key::segments).items == (Offsets{10, 12}));
  BOOST_TEST(pairs.get<batch::Indices>(Key::records).items == (Offsets{2, 2}));
}

BOOST_AUTO_TEST_CASE(bad_offsets_and_counts_are_refused) {
  const DoublePoints three(3);
  for (const std::vector<Offsets>& offsets : std::vector<std::vector<Offsets>>{{},
                                                                               {{0, 3}},
                                                                               {{}, {0}},
                                                                               {{-1, 3}, {0, 1}},
                                                                               {{0, 4}, {0, 1}},
                                                                               {{0, 3, 2}, {0, 2}},
                                                                               {{0, 3}, {0, 2}}}) {
    BOOST_CHECK_THROW(batch::area(Ragged{Shape::polygon, three, offsets}), vernier::Error);
  }
  BOOST_CHECK_THROW(batch::distance(many_sets(1, 2), many_sets(1, 3)), vernier::Error);
  BOOST_TEST(batch::distance(many_sets(1, 1), many_sets(1, 0)).size() == 0U);
}

BOOST_AUTO_TEST_CASE(only_wanted_columns_are_computed) {
  // No doubles cover this rectangle, but its area can be had.
  const Ragged huge{
      Shape::multi_point, {{-1.7e308, 0}, {1.7e308, 1.7e308}, {1e308, -1.7e308}}, {{0, 3}}};
  BOOST_CHECK_THROW(batch::min_area_rectangle(huge), batch::RowError);
  const batch::Table table = batch::min_area_rectangle(huge, {.wanted = {Key::value}});
  BOOST_TEST(std::isinf(table.get<batch::Numbers>(Key::value)[0]));
  BOOST_CHECK_THROW((void)table.get<Doubles>(Key::geometry), vernier::Error);
}

BOOST_AUTO_TEST_CASE(exact_coordinates_are_used_by_default) {
  const Rational tenth = Rational(1) / 10;
  const std::vector<vernier::Point<Rational>> line{
      {tenth, 3 * tenth}, {2 * tenth, 6 * tenth}, {3 * tenth, 9 * tenth}};
  const std::vector stored{batch::make_geometry(Shape::multi_point, line), batch::Geometry{}};
  const batch::Table hulls = batch::hull(batch::Geometries(stored), Collinear::drop);
  BOOST_TEST(hulls.get<batch::Indices>(Key::indices).items == (Offsets{0, 2}));
  BOOST_TEST(hulls.get<batch::Indices>(Key::indices).offsets == (Offsets{0, 2, 2}));
}

BOOST_AUTO_TEST_CASE(one_segment_pairs_with_all) {
  const DoublePoints one{{0, -1}, {1, 2}};
  Ragged segments{Shape::line_string};
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    DoublePoints ends;
    for (const auto [x, y] : support::random_whole_points(seed, 2, 2)) {
      ends.push_back({static_cast<double>(x), static_cast<double>(y)});
    }
    segments.add(ends);
  }
  const batch::Table cases = batch::classify(Ragged{Shape::line_string, one, {{0, 2}}}, segments);
  const oracle::Points s = oracle::exact_points(one);
  const oracle::Points t = oracle::exact_points(segments.points);
  for (std::size_t row = 0; row < 200; ++row) {
    const auto expected = oracle::segment_pair(s[0], s[1], t[2 * row], t[(2 * row) + 1]);
    BOOST_TEST(cases.get<batch::Counts>(Key::segment_case)[row] == expected.kind);
    const auto common = cases.get<batch::Outlines<Rational>>(Key::exact_geometry).points[row];
    BOOST_TEST(oracle::exact_points(common) == expected.common);
  }
}

BOOST_AUTO_TEST_SUITE_END()
