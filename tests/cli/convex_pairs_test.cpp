#include <boost/test/unit_test.hpp>

#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(convex_pair_commands)

namespace {

const std::string triangle = "POLYGON ((0 0, 4 0, 0 3, 0 0))";
const std::string notched = "POLYGON ((0 0, 6 0, 6 6, 3 1, 0 6, 0 0))";

}  // namespace

BOOST_AUTO_TEST_CASE(the_exact_policies_agree) {
  for (const char* policy : {"exact", "integer", "rational"}) {
    BOOST_TEST(output_of({"distance", triangle, "POINT (4 3)", "--exact", "--policy", policy}) ==
               "distance,exact_squared_distance,wkt\n2.4,144/25,\"LINESTRING (2.56 1.08, 4 3)\"\n");
    BOOST_TEST(output_of({"distance", triangle, "POINT (4 3)", "--max", "--policy", policy}) ==
               "distance,wkt\n5,\"LINESTRING (0 0, 4 3)\"\n");
    BOOST_TEST(output_of({"clearance", triangle, "LINESTRING (1 1, 5 5)", "--policy", policy}) ==
               "relation,clearance,wkt\noverlapping,1,\"LINESTRING (1.6 1.8, 1 1)\"\n");
    const std::string sum = json_of({"minkowski", triangle, "POINT (1 2)", "--policy", policy});
    BOOST_TEST(json_value(sum, "wkt") == "\"POLYGON ((1 2, 5 2, 1 5, 1 2))\"");
    BOOST_TEST(json_value(sum, "exact_coordinates") == R"([["1","2"],["5","2"],["1","5"]])");
  }
}

BOOST_AUTO_TEST_CASE(eps_has_no_exact_values) {
  const std::string gap = json_of({"clearance", triangle, "POINT (6 0)", "--policy", "eps"});
  BOOST_TEST(json_value(gap, "value") == "2");
  BOOST_TEST(json_value(gap, "exact_squared") == "null");
  const std::string moves =
      json_of({"minkowski", "POINT (1 2)", triangle, "--difference", "--policy", "eps"});
  BOOST_TEST(json_value(moves, "wkt") == "\"POLYGON ((-3 2, 1 -1, 1 2, -3 2))\"");
  BOOST_TEST(json_value(moves, "exact_coordinates") == "null");
}

BOOST_AUTO_TEST_CASE(one_shape_against_many) {
  const std::string points = "POINT (5 0)\nPOINT (2 0)\nPOINT (2 0.5)\nPOINT EMPTY";
  BOOST_TEST(output_of({"clearance", triangle, "-", "--exact"}, points) ==
             "relation,clearance,exact_squared_clearance,wkt\napart,1,1,\"LINESTRING (4 0, 5 0)\"\n"
             "touching,0,0,\"LINESTRING (2 0, 2 0)\"\n"
             "overlapping,0.5,1/4,\"LINESTRING (2 0, 2 0.5)\"\n,,,LINESTRING EMPTY\n");
  BOOST_TEST(output_of({"distance", "-", triangle, "--exact"}, points) ==
             "distance,exact_squared_distance,wkt\n1,1,\"LINESTRING (5 0, 4 0)\"\n"
             "0,0,\"LINESTRING (2 0, 2 0)\"\n0,0,\"LINESTRING (2 0.5, 2 0.5)\"\n"
             ",,LINESTRING EMPTY\n");
}

BOOST_AUTO_TEST_CASE(other_shapes_are_never_taken_for_their_hulls) {
  for (const char* command : {"clearance", "minkowski"}) {
    check_refused({command, notched, triangle},
                  "A is not convex: its ring turns the wrong way at index 3");
    check_refused({command, "POLYGON ((0 1, 1 0, 2 0, 3 1, 3 2, 2 3, 1 3, 0 2, 0 1))", triangle,
                   "--policy", "eps=1.5"},
                  "or nowhere by more than the tolerance");
    check_refused({command, triangle, "LINESTRING (0 0, 9 0, 0 9, 0 0)"},
                  "B is not convex: it is a line");
    check_refused({command, triangle, "MULTIPOINT (-1 1, 9 1)"}, "separate points; --hull");
    check_refused({command, triangle, "MULTILINESTRING ((0 0, 1 0), (2 0, 3 0))"}, "several parts");
    check_refused({command, "POLYGON ((0 0, 9 0, 0 9, 0 0), (1 1, 2 1, 1 2, 1 1))", triangle},
                  "a hole");
  }
  BOOST_TEST(json_value(json_of({"distance", notched, "POINT (3 7)", "--hull"}), "value") == "1");
  BOOST_TEST(json_value(json_of({"distance", notched, "POINT (8 6)", "--max"}), "value") == "10");
}

BOOST_AUTO_TEST_CASE(convex_shapes_however_they_are_written) {
  for (const char* shape :
       {"MULTIPOLYGON (((0 0, 0 3, 0 3, 4 0, 2 0, 0 0)))", "LINESTRING (0 0, 4 0, 2 0)",
        "GEOMETRYCOLLECTION (POINT EMPTY, POINT (4 0))", "MULTIPOINT (4 0, 4 0)",
        "POLYGON ((0 0, 2 0, 4 0, 0 0))"}) {
    BOOST_TEST(json_value(json_of({"clearance", shape, "POINT (7 -4)"}), "value") == "5");
  }
}

BOOST_AUTO_TEST_CASE(a_sum_is_exact_where_its_doubles_are_not) {
  const std::string merged = json_of({"minkowski", "LINESTRING (0 0, 0.5 0)", "POINT (1e16 0)"});
  BOOST_TEST(json_value(merged, "wkt").starts_with("\"POINT"));
  BOOST_TEST(json_value(merged, "exact_coordinates") ==
             R"([["10000000000000000","0"],["20000000000000001/2","0"]])");
  const std::string huge = json_of({"minkowski", "POINT (1e308 0)", "POINT (1e308 0)"});
  BOOST_TEST(json_value(huge, "wkt") == "null");
  BOOST_TEST(json_value(huge, "exact_coordinates").starts_with("[[\"2000000000000000"));
  for (const char* format : {"wkt", "wkb", "csv", "geojson"}) {
    check_refused({"minkowski", "POINT (1e308 0)", "POINT (1e308 0)", "--to", format},
                  "beyond the double range");
  }
}

BOOST_AUTO_TEST_CASE(pictures_have_their_layers) {
  const auto check_layers = [](Arguments arguments, const Arguments& layers) {
    arguments.insert(arguments.end(), {"--to", "svg"});
    const std::string picture = output_of(arguments);
    for (const std::string& layer : layers) {
      BOOST_TEST(picture.contains("class=\"" + layer + '"'), layer);
    }
  };
  const Arguments all{"input", "second", "hull", "calipers", "result", "witness"};
  check_layers({"distance", notched, "POINT (3 7)", "--hull"}, all);
  check_layers({"distance", notched, triangle, "--max", "--policy", "integer"}, all);
  check_layers({"clearance", notched, triangle, "--hull", "--policy", "eps"}, all);
  check_layers({"minkowski", triangle, triangle}, {"input", "second", "result"});
}

BOOST_AUTO_TEST_SUITE_END()
