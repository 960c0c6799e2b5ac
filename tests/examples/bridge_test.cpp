// The example on two convex polygons, on its sample and against brute force.

#include <cmath>
#include <iomanip>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include "examples/run_example.hpp"
#include "oracle/convex_pair.hpp"
#include "support/data.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(bridge_example)

BOOST_AUTO_TEST_CASE(poj3608_sample, *support::needs_data("judge")) {
  examples::check_sample("3608");
}

BOOST_AUTO_TEST_CASE(poj3608_on_tenths_in_both_windings) {
  std::ostringstream input;
  std::ostringstream expected;
  input << std::fixed << std::setprecision(1);
  expected << std::fixed << std::setprecision(5);
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    auto points = support::random_whole_points(~seed, 8, 9);
    for (auto& p : points) p.x += 19;
    const auto first =
        oracle::convex::corners(oracle::exact_points(support::random_whole_points(seed, 8, 9)));
    auto second = oracle::convex::corners(oracle::exact_points(points));
    const oracle::Number square = oracle::convex::squared_distance_to_boundary(
        oracle::convex::minkowski(first, second, -1), oracle::Point{0, 0});
    expected << std::sqrt(static_cast<double>(square)) / 10 << '\n';

    if (seed % 2 == 0) std::ranges::reverse(second);
    input << first.size() << ' ' << second.size() << '\n';
    for (const auto& ring : {first, second}) {
      for (const auto& [x, y] : ring) {
        input << static_cast<double>(x) / 10 << ' ' << static_cast<double>(y) / 10 << '\n';
      }
    }
  }
  BOOST_TEST(examples::run("poj3608", input.str() + "0 0\n") == expected.str());
}

BOOST_AUTO_TEST_SUITE_END()
