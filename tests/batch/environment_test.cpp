// Input is prepared in the default floating-point environment too, whatever the caller's is.
#include <boost/test/unit_test.hpp>
#include <vernier/audit/verify.hpp>
#include <vernier/batch.hpp>

#include "support/environments.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(batch_environment)

namespace batch = vernier::batch;
using batch::Key;
using batch::Shape;
using support::DoublePoints;

constexpr double tiny = 1e-310;
const batch::Options rational{.policy = batch::PolicyChoice::parse("rational")};

void check_in_each_environment(const auto& compute, const auto& expected) {
  for (const auto& actual : support::in_each_environment(compute)) BOOST_TEST((actual == expected));
}

BOOST_AUTO_TEST_CASE(a_subnormal_step_is_no_repeated_vertex) {
  const std::array lines{make_geometry(Shape::line_string,
                                       DoublePoints{{-1, 0}, {0, 0}, {0, 2 * tiny}, {1, 2 * tiny}}),
                         make_geometry(Shape::line_string, DoublePoints{{-1, tiny}, {1, tiny}})};
  const auto count_in_linework = [&] {
    vernier::Linework<double> linework;
    for (const batch::Geometry& line : lines) linework.add_line(line.points);
    return vernier::intersections(linework).size();
  };
  check_in_each_environment(count_in_linework, 1U);
  check_in_each_environment(
      [&] { return intersections(batch::Geometries(lines), rational).size(); }, 1U);
}

BOOST_AUTO_TEST_CASE(a_geometry_that_is_prepared_once_keeps_its_subnormals) {
  const DoublePoints one{{0, tiny}};
  const DoublePoints two{{0, 0}, {0, 0}};
  const batch::Geometries a(Shape::point, one, {});
  const batch::Geometries b(Shape::point, two, {});
  for (const auto operation : {batch::distance, batch::hull_distance}) {
    check_in_each_environment(
        [&] { return operation(a, b, rational).template get<batch::Numbers>(Key::value)[1]; },
        tiny);
  }
  const std::array triangle{
      make_geometry(Shape::polygon, DoublePoints{{-1, tiny}, {1, tiny}, {0, 1}})};
  const auto locate = [&] {
    const batch::Locator locator(batch::Geometries(triangle), rational.policy);
    return locator.locate(b).get<batch::Words>(Key::location)[0];
  };
  check_in_each_environment(locate, "outside");
  const auto is_refused_as_integer = [&] {
    try {
      return diameter(a, {.policy = batch::PolicyChoice::parse("integer")}).size() == 0;
    } catch (const vernier::Error&) {
      return true;
    }
  };
  check_in_each_environment(is_refused_as_integer, true);
}

BOOST_AUTO_TEST_CASE(verifiers_convert_subnormals_exactly) {
  using Floats = std::vector<vernier::Point<float>>;
  const Floats points{{0, 0}, {1, 0}, {0, 1e-40F}};
  check_in_each_environment([&] { return verify_hull(points, Floats{{0, 0}, {1, 0}}).verdict; },
                            vernier::Verdict::wrong);
  const vernier::Segment<float> low{{0, 0}, {1, 0}};
  const vernier::Segment<float> high{{0, 1e-40F}, {1, 1e-40F}};
  check_in_each_environment([&] { return verify_classification(low, high, {.value = 7}).verdict; },
                            vernier::Verdict::exact);
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_points) {
  for (const vernier::Family family : vernier::all_families()) {
    check_in_each_environment([&] { return generate(family, 50); }, generate(family, 50));
  }
}

BOOST_AUTO_TEST_SUITE_END()
