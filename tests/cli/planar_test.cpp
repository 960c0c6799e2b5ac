#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "run.hpp"
#include "support/data.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(validate_locate_and_distance)

const Arguments policies{"exact", "integer", "rational", "eps"};
const std::string frame = "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (2 2, 7 2, 7 7, 2 7, 2 2))";
const std::string bowtie = "POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))";

std::string json_with_any_status(Arguments arguments, const std::string& input = "") {
  arguments.insert(arguments.end(), {"--to", "json"});
  return run(arguments, input).out;
}

BOOST_AUTO_TEST_CASE(validate_goes_on_after_each_defect) {
  const std::string input =
      "POLYGON ((0 0, 4 0, 0 3))\nLINESTRING (0 0, NaN 1)\n" + bowtie +
      "\nLINESTRING (0 0, 4 4, 4 0, 0 4)\nLINEARRING (0 0, 4 4, 4 0, 0 4, 0 0)\n"
      "POINT EMPTY\n" +
      frame;
  for (const std::string& policy : policies) {
    const Outcome outcome = run({"validate", "--policy", policy}, input);
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(
        outcome.out ==
        "valid,simple,reason,witness,wkt\n"
        "false,true,unclosed_ring,POINT (0 0),\"POLYGON ((0 0, 4 0, 0 3))\"\n"
        "false,,not_finite,,\"LINESTRING (0 0, NaN 1)\"\n"
        "false,false,self_intersection,POINT (2 2),\"" +
            bowtie +
            "\"\n"
            "true,false,self_intersection,POINT (2 2),\"LINESTRING (0 0, 4 4, 4 0, 0 4)\"\n"
            "false,false,self_intersection,POINT (2 2),\"LINESTRING (0 0, 4 4, 4 0, 0 4, 0 0)\"\n"
            "true,true,,,POINT EMPTY\ntrue,true,,,\"" +
            frame + "\"\n");
  }
  BOOST_TEST(run({"validate", "MULTIPOINT (1 1, 1 1)"}).status == 0);
}

BOOST_AUTO_TEST_CASE(validate_reads_nan_in_every_format) {
  for (const char* input :
       {"LINESTRING (0 0, 1 -inf)", R"({"type":"LineString","coordinates":[[0,0],[NaN,1]]})",
        R"({"type":"LineString","coordinates":[[0,0],[null,1]]})", "x,y\n0,0\nNaN,1\n",
        "01020000000200000000000000000000000000000000000000000000000000F87F0000000000000000"}) {
    BOOST_TEST(
        json_with_any_status({"validate"}, input) ==
        "{\"valid\":false,\"simple\":null,\"reason\":\"not_finite\",\"wkt\":null,\"index\":1}\n");
    BOOST_TEST(run({"validate", "--to", "svg"}, input).status == 1);
    BOOST_TEST(run({"distance", "-", frame}, input).status == 2);
  }
}

BOOST_AUTO_TEST_CASE(members_of_a_collection_may_overlap) {
  const std::string part = "((0 0, 4 0, 0 3, 0 0))";
  BOOST_TEST(run({"validate", "GEOMETRYCOLLECTION (MULTIPOINT (1 1, 2 2), POLYGON " + part +
                                  ", GEOMETRYCOLLECTION (MULTIPOLYGON (EMPTY, " + part + ")))"})
                 .status == 0);
  BOOST_TEST(
      json_value(json_with_any_status({"validate", "MULTIPOLYGON (" + part + ", " + part + ")"}),
                 "reason") == "\"overlapping_parts\"");
}

BOOST_AUTO_TEST_CASE(locate_keeps_columns_and_takes_one) {
  const Folder folder;
  const std::string zones =
      folder.write("zones.csv", "zone,wkt\nframe,\"" + frame +
                                    "\"\ncore,\"POLYGON ((1 1, 4 1, 4 4, 1 4, 1 1))\"\n");
  const std::string points = "name,x,y\na,1,8\nb,2,3\nc,3,3\nd,6,6\n";
  for (const std::string& policy : policies) {
    BOOST_TEST(output_of({"locate", zones, "-", "--take", "zone", "--policy", policy}, points) ==
               "name,x,y,location,record,zone,wkt\na,1,8,inside,0,frame,POINT (1 8)\n"
               "b,2,3,boundary,0,frame,POINT (2 3)\nc,3,3,inside,1,core,POINT (3 3)\n"
               "d,6,6,outside,,,POINT (6 6)\n");
  }
  BOOST_TEST(json_value(json_with_any_status({"locate", zones, "-"}, points), "name") == "\"a\"");
  BOOST_TEST(output_of({"locate", bowtie, "-"}, "MULTIPOINT (1 2, 2 1)\nPOINT EMPTY") ==
             "location,record,wkt\ninside,0,POINT (1 2)\noutside,,POINT (2 1)\n,,POINT EMPTY\n");
  check_refused({"locate", zones, "POINT (1 1)", "--take", "name"}, "no column or property");
  check_refused({"locate", "POINT (1 1)", zones}, "the polygons come first");
  check_refused({"locate", zones, bowtie}, "must hold points");
}

BOOST_AUTO_TEST_CASE(decimals_decide_a_boundary) {
  const Arguments asked{"locate", "POLYGON ((0.1 0.2, 0.3 0.4, 0 1, 0.1 0.2))", "POINT (0.2 0.3)"};
  BOOST_TEST(!output_of(asked).contains("boundary"));
  for (const char* policy : {"rational", "eps"}) {
    BOOST_TEST(output_of({asked[0], asked[1], asked[2], "--policy", policy}).contains("boundary"));
  }
}

BOOST_AUTO_TEST_CASE(distance_takes_any_shapes) {
  const std::string others = "POINT (3 4)\nLINESTRING (12 13, 20 20)\nPOINT (1 1)\nPOINT EMPTY";
  for (const char* policy : {"exact", "integer", "rational"}) {
    BOOST_TEST(output_of({"distance", frame, "-", "--exact", "--policy", policy}, others) ==
               "distance,exact_squared_distance,wkt\n"
               "1,1,\"LINESTRING (2 4, 3 4)\"\n5,25,\"LINESTRING (9 9, 12 13)\"\n"
               "0,0,\"LINESTRING (1 1, 1 1)\"\n,,LINESTRING EMPTY\n");
    BOOST_TEST(
        output_of({"distance", "-", frame, "--policy", policy}, others).contains("(3 4, 2 4)"));
  }
  BOOST_TEST(json_value(json_with_any_status({"distance", frame, "POINT (3 4)", "--hull"}),
                        "value") == "0");
}

// The inputs are from georust/geo issue 555 and GEOS pull request 209.
BOOST_AUTO_TEST_CASE(distances_that_others_got_wrong) {
  const std::string a =
      "POLYGON ((-1.5350399 -0.18596762, -0.33726108 0.2206358, -0.13836576 0.42173427, "
      "-0.33946428 0.6206298, -1.1405537 0.8162205, -1.3405507 0.81511897, -1.5372429 0.21402647, "
      "-1.5350399 -0.18596762))";
  const std::string b =
      "POLYGON ((0.6649223 -0.17384565, 0.8649193 -0.1727441, 1.0616114 0.4283484, "
      "0.8616146 0.4272468, 0.66271913 0.22614834, 0.6649223 -0.17384565))";
  for (const std::string& result :
       {json_with_any_status({"distance", a, b}), json_with_any_status({"distance", b, a})}) {
    BOOST_TEST(json_value(result, "exact_squared") ==
               "\"13791853088417749684893592753969/20282409603651670423947251286016\"");
  }
  BOOST_TEST(json_value(json_with_any_status({"distance", "LINESTRING (0.0 0.0, 9.9 1.4)",
                                              "LINESTRING (11.88 1.68, 21.78 3.08)"}),
                        "value") == "1.9996999774966249");
}

BOOST_AUTO_TEST_CASE(each_draws_its_witness) {
  for (const Arguments& asked : {Arguments{"validate", bowtie, "--to", "svg"},
                                 {"locate", frame, "MULTIPOINT (1 1, 2 2, 3 3)", "--to", "svg"},
                                 {"distance", frame, "POINT (3 4)", "--to", "svg"}}) {
    const std::string picture = run(asked).out;
    BOOST_TEST((picture.contains(">input<") && picture.contains(">witness<")), asked[0]);
  }
}

// Shapely counts the same.
BOOST_AUTO_TEST_CASE(towns_in_countries, *support::needs_data("natural-earth")) {
  const std::string countries =
      support::data_path("natural-earth/ne_50m_admin_0_countries.geojson");
  const std::string towns = support::data_path("points/geonames_cities1000.csv");
  const std::string rows = output_of({"locate", countries, towns, "--to", "csv"});
  std::size_t outside = 0;
  for (std::size_t at = 0; (at = rows.find(",outside,", at + 1)) != std::string::npos;) ++outside;
  BOOST_TEST(outside == 4329U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(check_validate_locate_and_distance)

using validate_locate_and_distance::bowtie, validate_locate_and_distance::frame;

/// The first letters of the verdicts.
std::string verdicts(Arguments arguments, const std::string& results = "") {
  arguments.insert(arguments.begin(), "check");
  arguments.insert(arguments.end(), {"--to", "json"});
  if (!results.empty()) arguments.insert(arguments.end(), {"--against", "-"});
  const Outcome outcome = run(arguments, results);
  const std::string key = "{\"verdict\":\"";
  std::string letters;
  for (auto at = outcome.out.find(key); at != std::string::npos;
       at = outcome.out.find(key, at + 1)) {
    letters += outcome.out[at + key.size()];
  }
  BOOST_TEST(outcome.status == (letters.contains("w") ? 1 : 0), outcome.err);
  return letters;
}

BOOST_AUTO_TEST_CASE(easy_input_is_exact) {
  for (const char* policy : {"eps=0", "eps", "exact", "integer", "rational"}) {
    BOOST_TEST(verdicts({"locate", frame, "MULTIPOINT (1 1, 2 2, 3 3)", "--policy", policy}) ==
               "eee");
    BOOST_TEST(verdicts({"locate", frame, "POINT EMPTY", "--policy", policy}) == "e");
    BOOST_TEST(verdicts({"validate", frame, bowtie, "POINT (NaN 1)", "--policy", policy}) == "eee");
    BOOST_TEST(verdicts({"distance", frame, "POINT (3 4)", "--policy", policy}) == "e");
  }
}

// Plain doubles take (0.5000000000000001, 0.5), (12, 12) and (24, 24) for collinear.
BOOST_AUTO_TEST_CASE(floating_point_is_caught) {
  const std::string shape =
      "POLYGON ((0.5000000000000001 0.5, 24 24, 30 9, 30 0, 0.5000000000000001 0.5))";
  BOOST_TEST(verdicts({"locate", shape, "MULTIPOINT (12 12, 20 5)"}) == "we");
  const Outcome shrunk = run({"check", "locate", shape, "POINT (12 12)", "--shrink"});
  BOOST_TEST((shrunk.err.contains("boundary, not outside") && shrunk.err.contains("it shrinks to")),
             shrunk.err);
  BOOST_TEST(
      run({"check", "locate", shape, "POINT (12 12)", "--to", "svg"}).out.contains("magnified"));
  BOOST_TEST(verdicts({"validate",
                       "POLYGON ((0.5000000000000001 0.5, 24 24, 0 24, 12 12, 0 9, "
                       "0.5000000000000001 0.5))"}) == "w");
}

BOOST_AUTO_TEST_CASE(other_programs_are_judged) {
  const Arguments points{"locate", frame, "MULTIPOINT (1 1, 2 2, 3 3)"};
  BOOST_TEST(verdicts(points, output_of(points)) == "eee");
  BOOST_TEST(verdicts(points, "inside\ninside\noutside\n") == "ewe");
  BOOST_TEST(verdicts(points, "within\nTrue\nFalse\nTrue\n") == "eew");
  BOOST_TEST(verdicts(points, "location,record\ninside,1\nboundary,0\noutside,\n") == "wee");
  BOOST_TEST(verdicts({"validate", frame, bowtie}, "t\nt\n") == "ew");
  BOOST_TEST(verdicts({"validate", frame, bowtie}, "valid,simple\ntrue,false\nfalse,false\n") ==
             "we");
  const Arguments gap{"distance", frame, "POINT (3 3)"};
  BOOST_TEST(verdicts(gap, "LINESTRING (3 2, 3 3)") == "e");
  BOOST_TEST(verdicts(gap, "LINESTRING (3 3, 2 3)") == "e");
  BOOST_TEST(verdicts(gap, "LINESTRING (3 3, 4 3)") == "w");
  BOOST_TEST(verdicts(gap, "1.0000000000000002") == "r");
  BOOST_TEST(verdicts(gap, "0") == "w");
}

BOOST_AUTO_TEST_CASE(an_answer_that_hangs_on_decimals_is_pointed_out) {
  const std::string shape = "POLYGON ((0.1 0.2, 0.3 0.4, 0 1, 0.1 0.2))";
  for (const Arguments& asked :
       {Arguments{"check", "locate", shape, "MULTIPOINT (5 5, 0.2 0.3)"},
        {"check", "validate", "POLYGON ((0.1 0.2, 0.2 0.3, 0.3 0.4, 0.1 0.2))"},
        {"check", "distance", "LINESTRING (0.1 0.2, 0.3 0.4)", "POINT (0.2 0.3)"}}) {
    BOOST_TEST(run(asked).err.contains("depends on reading decimals"), asked[1]);
  }
}

BOOST_AUTO_TEST_SUITE_END()
