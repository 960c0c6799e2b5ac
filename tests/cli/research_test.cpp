#include <algorithm>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include <vernier/audit/generate.hpp>

#include "run.hpp"

BOOST_AUTO_TEST_SUITE(precision_research)

using namespace program;

constexpr const char* classroom = "MULTIPOINT (0.5 0.5, 12 12, 24 24)";

BOOST_AUTO_TEST_CASE(the_classroom_map_has_the_published_count) {
  const Outcome outcome = run({"map", classroom});
  BOOST_TEST(outcome.status == 0);
  // The tolerance calls every cell zero, which is right on the diagonal only.
  BOOST_TEST(outcome.err ==
             "vernier: naive: 11972 of 65536 signs wrong\n"
             "vernier: tolerance 1e-08: 65280 of 65536 signs wrong\n");
  BOOST_TEST(std::ranges::count(outcome.out, '\n') == 65'537);
}

BOOST_AUTO_TEST_CASE(a_map_moves_the_first_point_by_ulps) {
  BOOST_TEST(output_of({"map", classroom, "--size", "2"}) ==
             "i,j,x,y,naive,tolerant,exact\n0,0,0.5,0.5,0,0,0\n1,0,0.5000000000000001,0.5,0,0,-1\n"
             "0,1,0.5,0.5000000000000001,0,0,1\n1,1,0.5000000000000001,0.5000000000000001,0,0,0\n");
}

BOOST_AUTO_TEST_CASE(four_points_map_in_circle) {
  // Moving (3, 4) outward takes the fourth point into the circle of the first three.
  const std::string table = output_of({"map", "MULTIPOINT (3 4, -5 0, 0 -5, 5 0)", "--size", "2"});
  BOOST_TEST(table.contains("0,0,3,4,0,0,0\n"));
  BOOST_TEST(table.ends_with(",0,1\n"));
}

BOOST_AUTO_TEST_CASE(a_picture_has_a_stroke_for_each_run) {
  const std::string svg = output_of({"map", classroom, "--size", "2", "--to", "svg"});
  BOOST_TEST(svg.contains("d=\"M0 1.5h2M0 0.5h2\""));
  BOOST_TEST(svg.contains("d=\"M0 1.5h1M1 0.5h1\""));
  BOOST_TEST(svg.ends_with("</svg>\n"));
}

BOOST_AUTO_TEST_CASE(generated_points_read_back_as_the_library_makes_them) {
  for (const vernier::Family family : vernier::all_families()) {
    const std::string family_name(name(family));
    std::istringstream table(output_of({"generate", family_name, "-n", "9", "--seed", "4"}));
    std::string line;
    std::getline(table, line);
    for (const auto& point : vernier::generate(family, 9, 4)) {
      std::getline(table, line);
      BOOST_TEST(std::strtod(line.c_str(), nullptr) == point.x);
      BOOST_TEST(std::strtod(line.c_str() + line.find(',') + 1, nullptr) == point.y);
    }
    BOOST_TEST(output_of({"hull"}, table.str()) ==
               output_of({"hull"}, output_of({"generate", family_name, "-n", "9", "--seed", "4",
                                              "--to", "wkt"})));
  }
}

BOOST_AUTO_TEST_CASE(a_sweep_names_the_least_precision) {
  // Twice the area is (2^k + 1)(2^k - 1) - 2^2k = -1, which takes 2k bits to see.
  for (const auto& [k, bits] : {std::pair{10, 24}, {20, 53}, {30, 64}, {50, 113}}) {
    const auto near = [power = 1LL << k](int offset) { return std::to_string(power + offset); };
    const std::string sliver =
        "MULTIPOINT (0 0, " + near(1) + " " + near(0) + ", " + near(0) + " " + near(-1) + ")";
    const Outcome outcome = run({"sweep", "hull", sliver, "--tolerances", "2,0"});
    BOOST_TEST(outcome.status == 0);
    const std::string row = "\n" + std::to_string(bits);
    BOOST_TEST(outcome.out.contains(row + ",0,2,0,1,0,0" + row + ",2,2,2,0,0,1\n"), outcome.out);
    BOOST_TEST(outcome.err.find("result right is " + std::to_string(bits) +
                                " bits, at tolerance 0") != std::string::npos,
               outcome.err);
  }
}

BOOST_AUTO_TEST_CASE(a_sweep_runs_every_kind_of_operation) {
  const std::string triangle = "POLYGON ((0 0, 4 0, 0 3, 0 0))";
  for (const char* operation : {"diameter", "width", "rect", "circle", "area", "validate"}) {
    const std::string rows = output_of({"sweep", operation, triangle, "--to", "json"});
    BOOST_TEST(std::ranges::count(rows, '\n') == 15);
    BOOST_TEST(rows.ends_with("\"wrong\":0}\n"), operation);
  }
  BOOST_TEST(output_of({"sweep", "distance", triangle, "POINT (7 4)"}).ends_with(",0,1,0,0\n"));
}

BOOST_AUTO_TEST_CASE(input_beyond_float_is_a_wrong_result_at_24_bits) {
  const Outcome outcome =
      run({"sweep", "hull", "MULTIPOINT (0 0, 1e100 0, 0 1e100)", "--tolerances", "0"});
  BOOST_TEST(outcome.err.contains("result right is 53 bits"), outcome.err);
  BOOST_TEST(outcome.err.contains("decision right is 53 bits"), outcome.err);
}

BOOST_AUTO_TEST_CASE(bad_usage_is_refused) {
  check_refused({"map", "MULTIPOINT (0 0, 1 1)"}, "3 points for orientation or 4");
  check_refused({"map", classroom, "--size", "0"}, "--size is from 1");
  check_refused({"map", classroom, "--to", "wkt"}, "csv or svg");
  check_refused({"map", classroom, "--policy", "exact"}, "sets its tolerance");
  check_refused({"sweep", "hull", classroom, "--tolerances", "0,x"}, "--tolerances: the tolerance");
  check_refused({"sweep", "classify", classroom}, "needs two inputs");
  check_refused({"generate", "sphere"}, "sphere");
  check_refused({"generate", "disk", "-n", "2.5"}, "-n needs a whole number");
  check_refused({"generate", "disk", "100"}, "-n sets the number");
}

BOOST_AUTO_TEST_SUITE_END()
