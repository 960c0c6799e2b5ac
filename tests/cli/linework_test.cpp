#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "oracle/noding.hpp"
#include "run.hpp"
#include "support/data.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(intersections_and_node)

namespace {

const Arguments policies{"exact", "integer", "rational", "eps"};
const std::string slanting_cross = "LINESTRING (0 0, 3 1)\nLINESTRING (0 1, 1 0)";

/// The innermost lists of points in WKT.
std::vector<oracle::DoubleLine> lines_in(const std::string& wkt) {
  std::vector<oracle::DoubleLine> lines;
  for (std::size_t at = wkt.find('('); at != std::string::npos; at = wkt.find('(', at + 1)) {
    if (wkt[at + 1] == '(') continue;
    oracle::DoubleLine& line = lines.emplace_back();
    for (char* end = nullptr; wkt[at] != ')'; at = end - wkt.data()) {
      const double x = std::strtod(&wkt[at + 1], &end);
      line.emplace_back(x, std::strtod(end, &end));
    }
  }
  return lines;
}

}  // namespace

BOOST_AUTO_TEST_CASE(segments_count_over_the_whole_input) {
  const std::string input =
      "POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))\nLINESTRING EMPTY\nLINESTRING (4 1, 4 2, 4 2, 9 9)";
  for (const std::string& policy : policies) {
    BOOST_TEST(output_of({"intersections", "--policy", policy}, input) ==
               "segments,records,case,name,wkt\n"
               "\"[0,2]\",\"[0,0]\",0,proper,POINT (2 2)\n"
               "\"[1,4]\",\"[0,2]\",9,collinear_overlap,\"LINESTRING (4 1, 4 2)\"\n"
               "\"[1,6]\",\"[0,2]\",2,second_ends_on_first,POINT (4 2)\n");
  }
}

BOOST_AUTO_TEST_CASE(a_simple_ring_has_no_pairs_and_a_spike_has_one) {
  BOOST_TEST(output_of({"intersections", "--to", "json", "POLYGON ((0 0, 1 0, 0 1, 0 0))"}) == "");
  const std::string spike =
      output_of({"intersections", "--to", "json", "LINESTRING (0 0, 4 0, 1 0)"});
  BOOST_TEST(json_value(spike, "wkt") == "\"LINESTRING (1 0, 4 0)\"");
}

BOOST_AUTO_TEST_CASE(a_crossing_is_exact_under_the_rational_policy) {
  const std::string pair = output_of({"intersections", "--policy", "rational", "--to", "json"},
                                     "MULTILINESTRING ((0 0, 2 1), (0 1, 1 0))");
  BOOST_TEST(pair.contains(R"([["2/3","1/3"]])"));
}

BOOST_AUTO_TEST_CASE(records_are_noded_against_each_other) {
  for (const std::string& policy : policies) {
    BOOST_TEST(output_of({"node", "--grid", "0.1", "--policy", policy}, slanting_cross) ==
               "MULTILINESTRING ((0 0, 0.8 0.3), (0.8 0.3, 3 1))\n"
               "MULTILINESTRING ((0 1, 0.8 0.3), (0.8 0.3, 1 0))\n");
  }
}

BOOST_AUTO_TEST_CASE(what_is_left_out_is_told) {
  const Outcome outcome = run({"node", "--grid", "1"}, "LINESTRING (0.1 0, 0.2 0)\nPOINT (3 3)");
  BOOST_TEST(outcome.out == "MULTILINESTRING EMPTY\nMULTILINESTRING EMPTY\n");
  BOOST_TEST(outcome.err.contains("points have no segments; 1"));
  BOOST_TEST(outcome.err.contains("within one cell"));
}

BOOST_AUTO_TEST_CASE(bad_grids_and_mixed_systems_are_refused) {
  check_refused({"node"}, "--grid", slanting_cross);
  for (const char* size : {"0", "-1", "fine", "1e999"}) {
    check_refused({"node", std::string("--grid=") + size}, "--grid", slanting_cross);
  }
  check_refused({"node", "--grid", "1e-16"}, "the finest that works is 9e-16", slanting_cross);
  check_refused({"intersections"}, "3857",
                "SRID=4326;LINESTRING (0 0, 1 1)\nSRID=3857;LINESTRING (0 1, 1 0)");
  // An unknown system at the start excuses no later pair.
  for (const Arguments& asked :
       {Arguments{"intersections"}, {"node", "--grid", "1"}, {"hull", "--merge"}}) {
    for (const std::string unknown : {"0", "-1"}) {
      check_refused(asked, "SRID 4326 and SRID 3857",
                    "SRID=" + unknown +
                        ";LINESTRING (0 0, 2 1)\n"
                        "SRID=4326;LINESTRING (0 0, 1 1)\nSRID=3857;LINESTRING (0 1, 1 0)");
    }
  }
}

BOOST_AUTO_TEST_CASE(pictures_say_what_they_show) {
  const std::string pairs = output_of({"intersections", "--to", "svg"}, slanting_cross);
  BOOST_TEST(pairs.contains("pairs 1"));
  const std::string pieces = output_of({"node", "--grid", "0.1", "--to", "svg"}, slanting_cross);
  BOOST_TEST(pieces.contains("pieces 4"));
}

BOOST_AUTO_TEST_CASE(borders_coasts_and_rivers_node_for_good,
                     *support::needs_data("natural-earth")) {
  Arguments arguments{"node", "--grid", "0.001", "--to", "wkt"};
  for (const std::string layer : {"admin_0_countries", "coastline", "rivers_lake_centerlines"}) {
    arguments.push_back(support::data_path("natural-earth/ne_50m_" + layer + ".geojson").string());
  }
  const std::string noded = output_of(arguments);
  const std::vector<oracle::DoubleLine> lines = lines_in(noded);
  BOOST_TEST(lines.size() > 4000U);
  BOOST_TEST(oracle::noding_fault(lines) == "");
  BOOST_TEST((output_of({"node", "--grid", "0.001"}, noded) == noded));
}

BOOST_AUTO_TEST_SUITE_END()
