#include <cmath>
#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>
#include <vernier/batch.hpp>
#include <vernier/policy/audited.hpp>
#include <vernier/vernier.hpp>

#include "support/errors.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(batch_check)

namespace batch = vernier::batch;
using batch::Answers;
using batch::audit;
using batch::check;
using batch::Geometries;
using batch::Key;
using batch::Shape;
using batch::sweep;
using support::DoublePoints;
using vernier::AuditLog;
using vernier::Error;
using vernier::Rational;
using Shapes = std::vector<batch::Geometry>;
using Values = std::vector<double>;

const batch::PolicyChoice exact_choice{};

// Plain doubles take these for collinear: the cross product is -12 * 2^-53 of 11.5 * 23.5.
const DoublePoints bent_points{{0.5000000000000001, 0.5}, {12, 12}, {24, 24}};
const DoublePoints right_triangle{{0, 0}, {4, 0}, {0, 3}};

batch::Geometry dots(const DoublePoints& points) {
  return make_geometry(Shape::multi_point, points);
}
batch::Geometry ring(const DoublePoints& points) { return make_geometry(Shape::polygon, points); }
batch::Geometry line(const DoublePoints& points) {
  return make_geometry(Shape::line_string, points);
}
batch::Geometry dot(double x, double y) {
  return make_geometry(Shape::point, DoublePoints{{x, y}});
}

/// The first letter of each verdict.
std::string verdicts_in(const batch::Table& table) {
  std::string letters;
  for (const std::string_view word : table.get<batch::Words>(Key::verdict)) letters += word[0];
  return letters;
}

std::string judged(const batch::Task& task, batch::Inputs inputs, const Answers& answers,
                   const vernier::Leeway& leeway = {}) {
  return verdicts_in(check(task, inputs, {.against = answers, .leeway = leeway}));
}

Shapes hard_shapes(Shape shape, std::size_t points, std::uint64_t seed) {
  Shapes shapes;
  for (std::uint64_t i = 0; i < 40; ++i) {
    shapes.push_back(make_geometry(shape, support::decimal_collinear(seed + i, points)));
  }
  return shapes;
}

BOOST_AUTO_TEST_CASE(plain_doubles_lose_a_vertex_and_the_input_shrinks) {
  DoublePoints more = bent_points;
  more.insert(more.end(), {{3.25, 1.125}, {30.123, -7}});
  const Shapes shapes{dots(right_triangle), dots(bent_points), {}, dots(more)};
  const batch::Table table = check({"hull"}, Geometries(shapes), {.shrink = true});
  BOOST_TEST(verdicts_in(table) == "ewew");
  BOOST_TEST(table.get<batch::Counts>(Key::wrong_decisions)[0] == 0);
  BOOST_TEST(table.get<batch::Counts>(Key::wrong_decisions)[1] > 0);
  BOOST_TEST((table.get<batch::Flags>(Key::covers)[1] == false));
  // The cross product over the length of the edge.
  BOOST_TEST(table.get<batch::Numbers>(Key::outside_by)[1] == 12 * 0x1p-53 / std::hypot(23.5, 23.5),
             boost::test_tools::tolerance(1e-9));
  BOOST_TEST(table.get<batch::Texts>(Key::reason)[1]->find("first wrong decision") !=
             std::string::npos);
  BOOST_TEST(!table.get<batch::Texts>(Key::cpp)[0]);
  BOOST_TEST(table.get<batch::Texts>(Key::cpp)[3]->starts_with("const std::vector"));
  const Shapes shrunk{table.get<batch::Pictures>(Key::figures)[3].at(0).geometry};
  BOOST_TEST(shrunk[0].points.size() == 3U);
  BOOST_TEST(verdicts_in(check({"hull"}, Geometries(shrunk))) == "w");
  BOOST_TEST(verdicts_in(check({"hull"}, Geometries(shapes), {.policy = exact_choice})) == "eeee");
}

BOOST_AUTO_TEST_CASE(numbers_of_another_program) {
  const Shapes three(3, ring(right_triangle));
  const Geometries input(three);
  const auto near = [](double truth) {
    return Values{truth, std::nextafter(truth, 99), truth + 1};
  };
  BOOST_TEST(judged({"area"}, input, {.numbers = near(6)}) == "erw");
  BOOST_TEST(judged({"area"}, input, {.numbers = near(6)}, {.ulps = 0}) == "eww");
  BOOST_TEST(judged({"area"}, input, {.numbers = Values{NAN, 6, 6}}) == "wee");
  BOOST_TEST(judged({"diameter"}, input, {.numbers = near(5)}) == "erw");
  BOOST_TEST(judged({"width"}, input, {.numbers = near(2.4)}) == "erw");
  BOOST_TEST(judged({"circle"}, input, {.numbers = near(2.5)}) == "erw");
  BOOST_TEST(judged({"rect"}, input, {.numbers = near(12)}) == "erw");
  BOOST_TEST(judged({"rect", vernier::Least::perimeter}, input, {.numbers = near(14)}) == "erw");

  const Shapes pair{dots({{-3, -4}, {-3, 7}})};
  const Geometries other(pair);
  BOOST_TEST(judged({"distance"}, {input, other}, {.numbers = near(5)}) == "erw");
  BOOST_TEST(judged({.operation = "distance", .hull = true}, {input, other},
                    {.numbers = near(3)}) == "erw");
  BOOST_TEST(judged({.operation = "distance", .max = true}, {other, input},
                    {.numbers = near(std::sqrt(98.0))}) == "erw");
}

BOOST_AUTO_TEST_CASE(geometries_of_another_program) {
  const Shapes three(3, ring(right_triangle));
  const Geometries input(three);
  const Shapes hulls{ring(right_triangle), line({{0, 0}, {4, 0}}),
                     ring({{0, 0}, {4, 0}, {NAN, 3}})};
  const Geometries hull_answers(hulls);
  BOOST_TEST(judged({"hull"}, input, {&hull_answers}) == "eww");

  const Shapes centres(3, dot(2, 1.5));
  const Geometries centre_answers(centres);
  const Values radii{2.5, std::nextafter(2.5, 0), 2};
  BOOST_TEST(judged({"circle"}, input, {&centre_answers, radii}) == "erw");
  BOOST_TEST(judged({"circle"}, input, {&centre_answers, radii}, {.require_cover = true}) == "eww");
  BOOST_TEST(judged({"circle"}, input, {&input}) == "eee");

  const Shapes rising{line({{0, 0}, {2, 2}})};
  const Shapes falling(2, line({{0, 2}, {2, 0}}));
  const Shapes crossings{dot(1, 1), dot(1, 1.5)};
  const Geometries crossing_answers(crossings);
  BOOST_TEST(judged({"classify"}, {Geometries(rising), Geometries(falling)}, {&crossing_answers}) ==
             "ew");
}

BOOST_AUTO_TEST_CASE(locations_and_validity_have_second_numbers) {
  const Shapes polygons{ring({{5, 5}, {6, 5}, {5, 6}}), ring(right_triangle)};
  const Shapes points{dot(1, 1), dot(1, 1), dot(2, 0), dot(9, 9), dot(9, 9)};
  const auto code = [](std::string_view word) { return batch::number_for("locate", word).value(); };
  const Values places{code("Inside"), code("inside"), code("false"), code("outside"), code("true")};
  BOOST_TEST(judged({"locate"}, {Geometries(polygons), Geometries(points)},
                    {.numbers = places, .second_numbers = Values{1, 0, NAN, -1, -1}}) == "eweew");
  BOOST_TEST(!batch::number_for("validate", "inside"));

  const Shapes shapes{ring({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), ring(right_triangle),
                      line({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), dot(NAN, 1)};
  BOOST_TEST(judged({"validate"}, Geometries(shapes),
                    {.numbers = Values{1, 1, 1, 0}, .second_numbers = Values{0, 1, 1, NAN}}) ==
             "wewe");
}

BOOST_AUTO_TEST_CASE(exact_coordinates_count_unless_the_run_is_in_doubles) {
  // A segment as written, and a triangle in doubles.
  const std::vector<vernier::Point<Rational>> tenths{{Rational(1, 10), Rational(3, 10)},
                                                     {Rational(2, 10), Rational(6, 10)},
                                                     {Rational(3, 10), Rational(9, 10)}};
  const Shapes written{make_geometry(Shape::multi_point, tenths)};
  const Shapes ends{make_geometry(Shape::line_string, std::vector{tenths[0], tenths[2]})};
  const Shapes rounded{dots(written[0].points)};
  const Shapes rounded_ends{line(ends[0].points)};
  const Geometries answer(ends);
  const Geometries rounded_answer(rounded_ends);
  BOOST_TEST(judged({"hull"}, Geometries(written), {&answer}) == "e");
  BOOST_TEST(judged({"hull"}, Geometries(rounded), {&rounded_answer}) == "w");
  BOOST_TEST(verdicts_in(check({"hull"}, Geometries(written), {.policy = exact_choice})) == "e");
  BOOST_TEST((check({"hull"}, Geometries(written)).get<batch::Texts>(Key::reason) ==
              check({"hull"}, Geometries(rounded)).get<batch::Texts>(Key::reason)));
}

BOOST_AUTO_TEST_CASE(every_operation_is_the_same_on_any_number_of_threads) {
  const Shapes rings = hard_shapes(Shape::polygon, 5, 1);
  const Shapes segments = hard_shapes(Shape::line_string, 2, 1);
  const Shapes others = hard_shapes(Shape::line_string, 2, 100);
  const Shapes points = hard_shapes(Shape::point, 1, 1);
  BOOST_TEST(batch::checked_operations().size() == 10U);
  for (const std::string_view name : batch::checked_operations()) {
    BOOST_TEST_CONTEXT(name) {
      const Geometries a(name == "classify" ? segments : rings);
      const Geometries b(name == "locate" ? points : others);
      const bool takes_two = name == "classify" || name == "distance" || name == "locate";
      const batch::Inputs inputs = takes_two ? batch::Inputs(a, b) : batch::Inputs(a);
      const batch::Table one = check({name}, inputs, {.control = {.threads = 1}});
      const batch::Table many = check({name}, inputs, {.control = {.threads = 4}});
      BOOST_TEST((one.get<batch::Texts>(Key::reason) == many.get<batch::Texts>(Key::reason)));
      BOOST_TEST(verdicts_in(check({name}, inputs, {.policy = exact_choice})) ==
                 std::string(40, 'e'));

      const AuditLog log = audit({name}, inputs, {.control = {.threads = 1}});
      BOOST_TEST(to_string(log) == to_string(audit({name}, inputs, {.control = {.threads = 4}})));
      std::size_t wrong = 0;
      for (const auto count : many.get<batch::Counts>(Key::wrong_decisions)) wrong += count;
      BOOST_TEST(log.wrong() == wrong);

      const AuditLog staged = audit({name}, inputs, {.policy = exact_choice});
      BOOST_TEST(staged.wrong() == 0U);
      std::size_t settled = 0;
      for (const vernier::Tally& tally : staged.tallies()) {
        for (const std::size_t count : tally.stages) settled += count;
      }
      BOOST_TEST(settled == staged.calls());
    }
  }
}

BOOST_AUTO_TEST_CASE(an_audit_is_that_of_the_rows_one_after_another) {
  const Shapes shapes = hard_shapes(Shape::multi_point, 8, 7);
  AuditLog expected(20);
  for (const batch::Geometry& shape : shapes) {
    vernier::convex_hull(shape.points,
                         vernier::policy::Audited{vernier::policy::Epsilon{0}, expected});
  }
  BOOST_TEST(expected.wrong() > 20U);
  const AuditLog log = audit({"hull"}, Geometries(shapes), {.most_mistakes = 20});
  BOOST_TEST(to_string(log) == to_string(expected));
  BOOST_TEST(log.calls() == expected.calls());
}

BOOST_AUTO_TEST_CASE(a_sweep_finds_the_width_that_suffices) {
  const Shapes shapes{dots(bent_points), dots(right_triangle),
                      dots({{0, 0}, {1e60, 0}, {0, 1e60}})};
  const auto rows = sweep({"hull"}, Geometries(shapes), {.tolerances = {1e-8, 0}});
  BOOST_REQUIRE(rows.size() == 10U);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const batch::SweepRow& row = rows[i];
    BOOST_TEST(row.tolerance == (i % 2 == 0 ? 0 : 1e-8));
    BOOST_TEST(row.broken_off == (row.bits == 24 ? 1U : 0U));
    const bool sees_bend = row.bits >= 64 && row.tolerance == 0;
    BOOST_TEST(row.wrong == row.broken_off + (sees_bend ? 0 : 1));
    BOOST_TEST(row.exact + row.wrong == 3U);
  }
  // The middle point is above the first edge, and doubles put it on it.
  const Shapes polygon{ring({bent_points[0], {30, 0}, bent_points[2]})};
  const Shapes point{dot(12, 12)};
  const auto places =
      sweep({"locate"}, {Geometries(polygon), Geometries(point)}, {.tolerances = {0}});
  BOOST_TEST(places.front().wrong == 1U);
  BOOST_TEST(places.back().exact == 1U);
}

BOOST_AUTO_TEST_CASE(faults_of_the_caller_are_errors) {
  Shapes shapes(100, dots(right_triangle));
  const Geometries input(shapes);
  const Values few(99, 1);
  BOOST_CHECK_THROW(check({"hul"}, input), Error);
  BOOST_CHECK_THROW(check({"distance"}, input), Error);
  BOOST_CHECK_THROW(check({"hull"}, {input, input}), Error);
  BOOST_CHECK_THROW(check({.operation = "hull", .max = true}, input), Error);
  BOOST_CHECK_THROW(check({"hull"}, input, {.leeway = {.ulps = -1}}), Error);
  BOOST_CHECK_THROW(check({"hull"}, input, {.against = Answers{&input}, .shrink = true}), Error);
  BOOST_CHECK_THROW(judged({"width"}, input, {.numbers = few}), Error);
  BOOST_CHECK_THROW(judged({"width"}, input, {}), Error);
  BOOST_CHECK_THROW(judged({"area"}, input, {&input}), Error);
  BOOST_CHECK_THROW(check({"locate"}, {input, input}), batch::RowError);
  BOOST_CHECK_THROW(sweep({"hull"}, input, {.tolerances = {NAN}}), Error);
  BOOST_CHECK_THROW(audit({"hull"}, input, {.policy = batch::PolicyChoice::parse("rational")}),
                    Error);

  std::stop_source source;
  source.request_stop();
  BOOST_CHECK_THROW(check({"hull"}, input, {.control = {.stop = source.get_token()}}), Error);

  shapes[90].points[1].x = shapes[41].points[2].y = NAN;
  BOOST_TEST((support::index_of_error([&] { check({"rect"}, input); }) == 41U));
  BOOST_TEST((support::index_of_error([&] { sweep({"rect"}, input); }) == 41U));
  BOOST_TEST((support::index_of_error([&] { audit({"rect"}, input); }) == 41U));
}

BOOST_AUTO_TEST_SUITE_END()
