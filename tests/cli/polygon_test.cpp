#include <boost/test/unit_test.hpp>

#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(area_and_lattice)

BOOST_AUTO_TEST_CASE(holes_and_parts_under_every_policy) {
  // A square with a hole of the same winding, and a clockwise triangle.
  const std::string parts =
      "MULTIPOLYGON (((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 2 1, 2 2, 1 1)), ((5 0, 5 2, 7 0, 5 0)))";
  for (const std::string policy : {"exact", "integer", "rational", "eps"}) {
    BOOST_TEST(output_of({"area", parts, "--policy", policy, "--to", "json"}) ==
               std::string("{\"value\":17.5,\"exact\":") + (policy == "eps" ? "null" : "\"35/2\"") +
                   "}\n");
    BOOST_TEST(output_of({"lattice", parts, "--policy", policy, "--to", "json"}) ==
               "{\"interior\":\"6\",\"boundary\":\"25\"}\n");
  }
}

BOOST_AUTO_TEST_CASE(numbers_beyond_doubles) {
  BOOST_TEST(output_of({"area", "POLYGON ((0 0, 0.1 0, 0 0.3, 0 0))", "--exact", "--policy",
                        "rational"}) == "area,exact_area\n0.015,3/200\n");
  const std::string huge = "POLYGON ((0 0, 1e200 0, 0 2e200, 0 0))";
  BOOST_TEST(output_of({"area", huge, "--exact", "--policy", "integer"}) ==
             "area,exact_area\n,1" + std::string(400, '0') + "\n");
  BOOST_TEST(json_value(output_of({"lattice", huge, "--policy", "integer", "--to", "json"}),
                        "boundary") == "\"4" + std::string(200, '0') + "\"");
}

// https://github.com/libgeos/geos/issues/581
BOOST_AUTO_TEST_CASE(a_ring_that_retraces_itself) {
  BOOST_TEST(output_of({"area", "--planar"},
                       "POLYGON ((29.262792863298348 71.22115103790775, 29.26598031986849 "
                       "71.22202978558047, 29.275379947735576 71.22044935739267, 29.29461024331857 "
                       "71.22741507590429, 29.275379947735576 71.22044935739267, 29.26598031986849 "
                       "71.22202978558047, 29.262792863298348 71.22115103790775))") == "area\n0\n");
}

BOOST_AUTO_TEST_CASE(records_without_a_polygon) {
  const Outcome outcome = run({"area"},
                              "POLYGON EMPTY\nLINESTRING (0 0, 1 0, 0 1, 0 0)\n"
                              "GEOMETRYCOLLECTION (POINT (9 9), POLYGON ((0 0, 2 0, 0 1, 0 0)))");
  BOOST_TEST(outcome.out == "area\n\"\"\n0\n1\n");
  BOOST_TEST(outcome.err.ends_with("records with no polygon: 1\n"));
  BOOST_TEST(output_of({"lattice", "POLYGON EMPTY"}) == "interior,boundary\n\"\",\n");
  check_refused({"lattice", "POINT (1 1)"}, "needs polygons");
}

BOOST_AUTO_TEST_CASE(lattice_refuses_what_it_cannot_count) {
  check_refused({"lattice", "POLYGON ((0 0, 4 0, 0 2.5, 0 0))"}, "not a whole number");
  check_refused({"lattice", "POLYGON ((0 0, 5 4, 5 0, 0 2, 0 0))"}, "cross");
}

BOOST_AUTO_TEST_SUITE_END()
