#include <boost/algorithm/string/erase.hpp>
#include <boost/test/unit_test.hpp>

#include "run.hpp"
#include "support/data.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(hull_and_diameter)

namespace {
const Arguments policies{"exact", "integer", "rational", "eps", "eps=0"};
}

BOOST_AUTO_TEST_CASE(every_policy_agrees_on_small_integers) {
  const std::string points = "MULTIPOINT (4 0, 1 1, 0 3, 2 0, 0 0, 4 0)";
  for (const std::string& policy : policies) {
    BOOST_TEST(output_of({"hull", points, "--policy", policy, "--to", "json"}) ==
               "{\"wkt\":\"POLYGON ((0 0, 4 0, 0 3, 0 0))\",\"indices\":[4,0,2]}\n");
    BOOST_TEST(output_of({"hull", "--keep-collinear", "--policy", policy}, points) ==
               "POLYGON ((0 0, 2 0, 4 0, 0 3, 0 0))\n");
    BOOST_TEST(output_of({"diameter", points, "--exact", "--policy", policy}) ==
               std::string("diameter,exact_squared_diameter,wkt\n5,") +
                   (policy.starts_with("eps") ? "" : "25") + ",\"LINESTRING (4 0, 0 3)\"\n");
  }
}

BOOST_AUTO_TEST_CASE(degenerate_records) {
  const std::string input = "POINT EMPTY\nMULTIPOINT (1 1, 1 1)\nLINESTRING (2 2, 0 0, 1 1)";
  for (const std::string& policy : policies) {
    BOOST_TEST(output_of({"hull", "--policy", policy}, input) ==
               "POLYGON EMPTY\nPOINT (1 1)\nLINESTRING (0 0, 2 2)\n");
  }
  BOOST_TEST(
      output_of({"diameter", "--exact"}, input) ==
      "diameter,exact_squared_diameter,wkt\n,,LINESTRING EMPTY\n0,0,\"LINESTRING (1 1, 1 1)\"\n"
      "2.8284271247461903,8,\"LINESTRING (0 0, 2 2)\"\n");
}

BOOST_AUTO_TEST_CASE(policies_differ_where_they_should) {
  const std::string decimal_line = "MULTIPOINT (0.1 0.2, 0.2 0.3, 0.3 0.4)";
  BOOST_TEST(output_of({"hull", decimal_line}).starts_with("POLYGON"));
  for (const char* policy : {"rational", "eps"}) {
    BOOST_TEST(output_of({"hull", decimal_line, "--policy", policy}) ==
               "LINESTRING (0.1 0.2, 0.3 0.4)\n");
  }
  const std::string sliver = "MULTIPOINT (0 0, 1 0.01, 2 0)";
  BOOST_TEST(output_of({"hull", sliver, "--policy", "eps"}).starts_with("POLYGON"));
  BOOST_TEST(output_of({"hull", sliver, "--policy", "eps=0.1"}).starts_with("LINESTRING"));
}

BOOST_AUTO_TEST_CASE(exact_values) {
  const std::string third =
      output_of({"diameter", "LINESTRING (0 0, 1/3 0)", "--policy", "rational", "--to", "json"});
  BOOST_TEST(json_value(third, "value") == "0.3333333333333333");
  BOOST_TEST(json_value(third, "exact_squared") == "\"1/9\"");
  BOOST_TEST(json_value(third, "exact_coordinates") == R"([["0","0"],["1/3","0"]])");
  const std::string huge =
      output_of({"diameter", "LINESTRING (0 0, 1e400 0)", "--policy", "integer", "--to", "json"});
  BOOST_TEST(json_value(huge, "value") == "null");
  BOOST_TEST(json_value(huge, "exact_squared") == "\"1" + std::string(800, '0') + '"');
  check_refused({"hull", "POINT (9007199254740993 0)", "--policy", "integer", "--to", "wkb"},
                "does not fit the doubles of WKB");
}

BOOST_AUTO_TEST_CASE(indices_count_across_the_pieces_of_a_long_table) {
  std::string filler;
  for (int i = 0; i < 33000; ++i) filler += "1,1\n";
  const std::string table = "x,y\n0,9\n" + filler + "9,0\n0,9\n0,0\n";
  for (const char* policy : {"exact", "integer", "eps"}) {
    BOOST_TEST(json_value(output_of({"hull", "--policy", policy, "--to", "json"}, table),
                          "indices") == "[33003,33001,0]");
  }
}

BOOST_AUTO_TEST_CASE(the_sample_file) {
  BOOST_TEST(output_of({"diameter", VERNIER_SOURCE_DIR "/examples/data/parts.wkt"})
                 .starts_with("diameter,wkt\n150,\"LINESTRING (120 0, 0 90)\"\n"));
}

BOOST_AUTO_TEST_CASE(real_files, *support::needs_data("natural-earth")) {
  const std::string file = support::data_path("natural-earth/ne_110m_admin_0_countries.geojson");
  const std::string hulls = output_of({"hull", file});
  const std::string expected = output_of({"hull", file, "--to", "wkt", "--policy", "exact"});
  BOOST_TEST(std::ranges::count(expected, '\n') == 177);
  // A hull is its own hull, through every format.
  for (const char* format : {"wkt", "wkb", "geojson", "geojsonl", "csv"}) {
    const std::string text =
        output_of({"hull", "--to", "wkt"}, output_of({"hull", "--to", format}, hulls));
    // Only CSV spells out the assumed system.
    BOOST_TEST(text.starts_with("SRID=4326;") == (format == std::string_view("csv")));
    BOOST_TEST(boost::erase_all_copy(text, "SRID=4326;") == expected);
  }
}

BOOST_AUTO_TEST_SUITE_END()
