#include <boost/test/unit_test.hpp>

#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(classify_command)

namespace {

std::string classified(const std::string& a, const std::string& b,
                       const std::string& policy = "exact") {
  return output_of({"classify", "LINESTRING (" + a + ")", "LINESTRING (" + b + ")", "--policy",
                    policy, "--to", "json"});
}

}  // namespace

BOOST_AUTO_TEST_CASE(names_the_ten_cases_under_every_policy) {
  const std::string others =
      "LINESTRING (1 -1, 2 1)\nLINESTRING (0 -1, 0 1)\nLINESTRING (2 0, 2 1)\n"
      "LINESTRING (4 0, 5 1)\nLINESTRING (2 1, 2 2)\nLINESTRING (5 -1, 5 1)\n"
      "LINESTRING (5 1, 5 2)\nLINESTRING (0 1, 4 1)\nLINESTRING (5 0, 6 0)\n"
      "LINESTRING (6 0, 3 0)\nLINESTRING (6 0, 4 0)\nPOINT (1 0)\nLINESTRING EMPTY\n";
  for (const char* policy : {"exact", "integer", "rational", "eps", "eps=0"}) {
    BOOST_TEST(output_of({"classify", "LINESTRING (0 0, 4 0)", "-", "--policy", policy}, others) ==
               "case,name,wkt\n0,proper,POINT (1.5 0)\n1,first_ends_on_second,POINT (0 0)\n"
               "2,second_ends_on_first,POINT (2 0)\n3,shared_endpoint,POINT (4 0)\n"
               "4,first_meets_extension,\n5,second_meets_extension,\n6,extensions_meet,\n"
               "7,parallel,\n8,collinear_disjoint,\n"
               "9,collinear_overlap,\"LINESTRING (3 0, 4 0)\"\n9,collinear_overlap,POINT (4 0)\n"
               "9,collinear_overlap,POINT (1 0)\n\"\",,\n");
  }
  BOOST_TEST(json_value(classified("0 0, 1 0", "0 1, 1 1"), "wkt") == "null");
}

BOOST_AUTO_TEST_CASE(keeps_exact_values) {
  const std::string third = classified("0 0, 3 1", "1 0, 1 5", "integer");
  BOOST_TEST(json_value(third, "wkt") == "\"POINT (1 0.3333333333333333)\"");
  BOOST_TEST(third.contains("\"1/3\""));
  const std::string odd = "9007199254740993";
  BOOST_TEST(json_value(classified("0 0, " + odd + " 1", odd + " 0, " + odd + " 5", "integer"),
                        "wkt") == "\"POINT (" + odd + " 1)\"");
}

BOOST_AUTO_TEST_CASE(decimals_and_their_doubles_differ) {
  BOOST_TEST(json_value(classified("3.3 9.4, 1.5 1.3", "2.3 4.9, 2.1 4.0"), "case") == "0");
  BOOST_TEST(json_value(classified("3.3 9.4, 1.5 1.3", "2.3 4.9, 2.1 4.0", "rational"), "wkt") ==
             "\"LINESTRING (2.1 4, 2.3 4.9)\"");
}

BOOST_AUTO_TEST_CASE(refuses_what_is_no_segment) {
  check_refused({"classify", "POINT (0 0)", "LINESTRING (0 0, 1 1, 2 0)"}, "B has 3 points");
}

BOOST_AUTO_TEST_SUITE_END()
