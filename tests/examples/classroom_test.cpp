#include <string>

#include <boost/test/unit_test.hpp>

#include "run_example.hpp"

BOOST_AUTO_TEST_CASE(the_classroom_example_meets_every_kind_of_failure) {
  const std::string report = examples::run("classroom", "");
  for (const char* text : {"A1: ", "A2: ", "B1: ", "B2: ", "came out", "does not end"}) {
    BOOST_TEST(report.contains(text), text);
  }
}
