#include <boost/test/unit_test.hpp>

#include "run.hpp"
#include "support/data.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(check)

namespace {

// Plain doubles take these for collinear: the cross product is -12 * 2^-53 of 11.5 * 23.5.
const std::string bent = "MULTIPOINT (0.5000000000000001 0.5, 12 12, 24 24)";
const std::string triangle = "POLYGON ((0 0, 4 0, 0 3, 0 0))";

/// Checks the verdict of a single record, and the exit status that goes with it.
Outcome expect(Arguments arguments, const std::string& verdict, const std::string& results = "",
               int line = __builtin_LINE()) {
  arguments.insert(arguments.begin(), "check");
  arguments.insert(arguments.end(), {"--to", "json"});
  if (!results.empty()) arguments.insert(arguments.end(), {"--against", "-"});
  const Outcome outcome = run(arguments, results);
  BOOST_TEST((outcome.out.contains("\"verdict\":\"" + verdict + '"') &&
              outcome.status == (verdict == "wrong" ? 1 : 0)),
             "line " << line << ": " << outcome.out << outcome.err);
  return outcome;
}

}  // namespace

BOOST_AUTO_TEST_CASE(easy_and_degenerate_input_is_exact_under_every_policy) {
  for (const std::string policy : {"eps=0", "eps", "exact", "integer", "rational"}) {
    for (const std::string input : {"POLYGON ((0 0, 4 0, 4 3, 0 3, 0 0))", "POINT (1 2)",
                                    "POINT EMPTY", "LINESTRING (0 0, 0 2)"}) {
      for (const std::string operation : {"hull", "diameter", "width", "rect", "circle", "area"}) {
        expect({operation, input, "--policy", policy}, "exact");
      }
      expect({"rect", input, "--by", "perimeter", "--policy", policy}, "exact");
      expect({"distance", input, "POINT (7 7)", "--policy", policy}, "exact");
    }
    expect({"classify", "LINESTRING (0 0, 4 4)", "LINESTRING (0 4, 4 0)", "--policy", policy},
           "exact");
    expect({"distance", triangle, "POINT (3 4)", "--max", "--policy", policy}, "exact");
    expect({"classify", "LINESTRING (0 0, 4 4)", "POINT EMPTY", "--policy", policy}, "exact");
  }
}

BOOST_AUTO_TEST_CASE(a_result_that_is_not_finite_is_wrong_and_the_audit_goes_on) {
  for (const std::string policy : {"eps=0", "rational"}) {
    for (const std::string operation : {"hull", "diameter", "width", "rect", "circle"}) {
      for (const std::string results :
           {"POLYGON ((0 0, 4 0, NaN 3, 0 0))", "LINESTRING (0 0, inf 3)",
            R"({"type":"LineString","coordinates":[[0,0],[null,3]]})"}) {
        const Outcome outcome = expect({operation, triangle, "--policy", policy}, "wrong", results);
        BOOST_TEST(outcome.out.contains("NaN or infinite"));
      }
    }
  }
  const Outcome outcome =
      run({"check", "hull", triangle, triangle, "--against", "-"}, "POINT (NaN 1)\n" + triangle);
  BOOST_TEST(outcome.err.contains("2 records: 1 exact, 0 rounded, 1 wrong"), outcome.err);
}

BOOST_AUTO_TEST_CASE(the_summary_says_when_validity_depends_on_reading_decimals) {
  // Flat as written, and a thin triangle in doubles.
  const std::string flat = "POLYGON ((0.1 0.3, 0.2 0.6, 0.3 0.9, 0.1 0.3))";
  BOOST_TEST(
      expect({"validate", flat, "--policy", "exact"}, "exact").err.contains("it is not valid"));
  BOOST_TEST(
      !expect({"validate", "POLYGON ((0 0, 0.1 0, 0 0.1, 0 0))"}, "exact").err.contains("written"));
  BOOST_TEST(!expect({"validate", "POLYGON EMPTY"}, "exact").err.contains("written"));
}

BOOST_AUTO_TEST_CASE(a_wrong_run_names_the_point_and_the_first_wrong_decision) {
  const Outcome outcome = expect({"hull", bent}, "wrong");
  BOOST_TEST(outcome.out.contains("point 1 (12 12) is outside by 4.01e-17"));
  BOOST_TEST(outcome.out.contains("first wrong decision: orientation("));
  BOOST_TEST(json_value(outcome.out, "covers") == "false");
  BOOST_TEST(outcome.err.contains("1 record: 0 exact, 0 rounded, 1 wrong"));
  expect({"hull", bent, "--policy", "exact"}, "exact");
  expect({"hull", "MULTIPOINT (0 0, 0.00001 0, 0 0.00001)"}, "exact");
  expect({"hull", "MULTIPOINT (0 0, 0.00001 0, 0 0.00001)", "--policy", "eps"}, "wrong");
  expect({"classify", "LINESTRING (0.5000000000000001 0.5, 24 24)", "LINESTRING (12 12, 12 20)"},
         "wrong");
  BOOST_TEST(expect({"diameter", "MULTIPOINT (0 0, 1e200 0)"}, "wrong")
                 .out.contains("only the arithmetic"));
}

BOOST_AUTO_TEST_CASE(leeway_options) {
  const std::string box = "MULTIPOINT (9 9, 15 9, 15 11, 9 11)";
  const std::string short_one =
      "POLYGON ((9 9, 14.999999999999998 9, 14.999999999999998 11, 9 11, 9 9))";
  expect({"rect", box}, "rounded", short_one);
  expect({"rect", box, "--require-cover"}, "wrong", short_one);
  expect({"rect", box, "--ulps", "0"}, "wrong", short_one);
  expect({"area", triangle, "--ulps", "1e6"}, "rounded", "6.0000000001");
  check_refused({"check", "hull", triangle, "--ulps", "-1"}, "--ulps");
}

BOOST_AUTO_TEST_CASE(results_come_in_any_format) {
  for (const std::string results :
       {"POLYGON ((0 3, 4 0, 2 0, 0 0, 0 3))", "LINESTRING (4 0, 0 3, 0 0)", "x,y\n0,0\n0,3\n4,0\n",
        "0 0\n0 3\n4 0\n", "id,geom\n7,\"POLYGON ((0 0, 4 0, 0 3, 0 0))\"\n",
        R"({"type":"Polygon","coordinates":[[[0,0],[0,3],[4,0],[0,0]]]})"}) {
    expect({"hull", triangle}, "exact", results);
    expect({"hull", triangle, "--policy", "rational"}, "exact", results);
  }
  for (const std::string results :
       {"6", "6.0\r\n", "\357\273\277area\n6\n", "square metres\n6\n", ",0\n0,6.0\n",
        "id;value\n1;6,0\n", R"({"type":"Feature","geometry":null,"properties":{"area":6}})"}) {
    expect({"area", triangle}, "exact", results);
  }
  expect({"area", triangle, "--column", "b"}, "wrong", "a,b\n6,7\n");
  expect({"area", triangle, "--column", "1"}, "exact", "6,7\n");
  expect({"area", triangle}, "wrong", "nan\n");
  expect({"circle", triangle}, "exact", "x,y,radius\n2,1.5,2.5\n");
  expect({"circle", triangle}, "wrong", "center,radius\nPOINT (2 1.5),2.4\n");
  expect({"circle", triangle}, "exact", "POLYGON ((4.5 1.5, 2 4, -0.5 1.5, 2 -1, 4.5 1.5))");
  expect({"classify", "LINESTRING (0 0, 4 4)", "LINESTRING (0 4, 4 0)"}, "wrong", "3");
  expect({"classify", "LINESTRING (0 0, 4 4)", "LINESTRING (0 4, 4 0)"}, "exact", "POINT (2 2)");
  expect({"hull", triangle}, "wrong", "POLYGON ((0 0, 4 0, 0 3, 0 0), (1 1, 2 1, 1 2, 1 1))");
}

BOOST_AUTO_TEST_CASE(the_program_s_own_output_passes) {
  const std::string points = "MULTIPOINT (0.1 0.7, 4.3 0.2, 5.9 3.3, 1.1 2.9, 2 2)";
  for (const std::string operation : {"hull", "diameter", "width", "rect", "circle"}) {
    for (const std::string format : {"csv", "geojson"}) {
      for (const std::string policy : {"exact", "rational"}) {
        expect({operation, points, "--policy", policy}, "exact",
               output_of({operation, points, "--to", format, "--policy", policy}));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(bad_usage_is_not_a_verdict) {
  const auto refused = [](const Arguments& arguments, const std::string& cause,
                          const std::string& input = "") {
    const Outcome outcome = run(arguments, input);
    BOOST_TEST((outcome.status == 2 && outcome.err.contains(cause)), outcome.err);
  };
  refused({"check", "area", triangle, "--against", "-"}, "2 results for 1 record", "6\n6\n");
  refused({"check", "area", "--against", "6"}, "has only 1", triangle + '\n' + triangle);
  refused({"check", "area", triangle, "--against", "-"}, "--column", "a,b\n6,7\n");
  refused({"check", "area", triangle, "--against", "-"}, "line 2", "area\nsix\n");
  refused({"check", "area", triangle, "--against", triangle}, "is a number");
  refused({"check", "hull", triangle, "--against", "6"}, "is a geometry");
  refused({"check", "hull", triangle, "--against", triangle, "--shrink"}, "--shrink");
  refused({"check", "hull", "--against", "-"}, "only once");
  refused({"check", "classify", triangle}, "two inputs");
  refused({"check", "classify", triangle, triangle}, "a segment has two");
  refused({"check", "volume", triangle}, "OPERATION");
}

BOOST_AUTO_TEST_CASE(an_export_with_few_digits_is_pointed_out) {
  const std::string input = "POLYGON ((0.12345678 0, 4 0, 0 3.87654321, 0.12345678 0))";
  const std::string saved = "POLYGON ((0.123457 0, 4 0, 0 3.876543, 0.123457 0))";
  const Outcome outcome = expect({"hull", input}, "wrong", saved);
  BOOST_TEST(outcome.out.contains("only 6 decimal places"));
  BOOST_TEST(outcome.err.contains("fewer digits than the input"));
  BOOST_TEST(expect({"area", input}, "wrong", "7.513794").err.contains("fewer digits"));
  BOOST_TEST(!expect({"area", input}, "wrong", "7.613794").err.contains("fewer digits"));
  BOOST_TEST(!expect({"hull", "MULTIPOINT (0 0, 4 0, 2 -0.25, 0 3)"}, "wrong", triangle)
                  .err.contains("digits"));
}

BOOST_AUTO_TEST_CASE(it_says_when_reading_decimals_as_doubles_matters) {
  const auto says = [](Arguments arguments) {
    arguments.insert(arguments.begin(), "check");
    return run(arguments).err.contains("depends on reading decimals as doubles");
  };
  const std::string collinear = "MULTIPOINT (0.1 0.3, 0.2 0.6, 0.3 0.9)";
  BOOST_TEST(says({"hull", collinear}));
  BOOST_TEST(says({"width", collinear}));
  BOOST_TEST(!says({"diameter", collinear}));
  BOOST_TEST(!says({"hull", collinear, "--policy", "rational"}));
  BOOST_TEST(says({"hull", "MULTIPOINT (0 0, 1 1.00000000000000000001, 2 2)"}));
  BOOST_TEST(!says({"hull", "MULTIPOINT (0.1 0.3, 0.2 0.3, 0.7 0.3, 0.3 0.9, 0.1 0.3)"}));
  BOOST_TEST(!says({"hull", "MULTIPOINT (0.5 0.5, 1 1, 2 2)"}));
  BOOST_TEST(says({"classify", "LINESTRING (0.1 0.3, 0.3 0.9)", "LINESTRING (0.2 0.6, 1 0)"}));
  BOOST_TEST(!says({"classify", "LINESTRING (0.1 0.3, 0.3 0.9)", "LINESTRING (0.2 0.7, 1 0)"}));
  BOOST_TEST(says({"area", "POLYGON ((500000.1 0, 500001.3 0, 500000.1 1, 500000.1 0))"}));
  BOOST_TEST(!says({"area", "POLYGON ((500000.5 0, 500001.25 0, 500000.5 1, 500000.5 0))"}));
}

BOOST_AUTO_TEST_CASE(a_shrunk_input_still_fails) {
  const Outcome outcome = expect(
      {"hull", "MULTIPOINT (0.5000000000000001 0.5, 3.25 1.125, 12 12, 24 24, 30.123 -7, 9 2)",
       "--shrink"},
      "wrong");
  const std::string quoted = json_value(outcome.out, "wkt");
  BOOST_TEST(std::ranges::count(quoted, ',') == 2);
  expect({"hull", quoted.substr(1, quoted.size() - 2)}, "wrong");
  BOOST_TEST(outcome.out.contains("{0x1.0000000000001p-1, 0x1p-1}"));

  const std::string sliver =
      "MULTIPOLYGON (((0.5000000000000001 0.5, 12 12, 24 24, 0.5000000000000001 0.5)), ((1 1, 2 2, "
      "3 3, 1 1)))";
  const std::string area = json_value(expect({"area", sliver, "--shrink"}, "wrong").out, "wkt");
  BOOST_TEST(area.starts_with("\"POLYGON (("));
  expect({"area", area.substr(1, area.size() - 2)}, "wrong");
}

BOOST_AUTO_TEST_CASE(the_programs_own_json_is_a_file_of_results) {
  const std::string other = "POLYGON ((0 0, 5 0, 0 1, 0 0))";
  for (const std::string operation : {"hull", "diameter", "width", "rect", "circle", "area"}) {
    const std::string json = run({operation, triangle, "--to", "json"}).out;
    expect({operation, triangle}, "exact", json);
    expect({operation, other}, "wrong", json);
  }
  const std::string inside = run({"locate", triangle, "POINT (1 1)", "--to", "json"}).out;
  expect({"locate", triangle, "POINT (1 1)"}, "exact", inside);
  expect({"locate", other, "POINT (1 1)"}, "wrong", inside);
  expect({"validate", triangle}, "exact", run({"validate", triangle, "--to", "json"}).out);
  expect({"diameter", triangle}, "exact", "{\"value\": 5}\r\n");
}

BOOST_AUTO_TEST_CASE(validity_is_read_again_only_where_decimals_could_change_it) {
  const auto is_noted = [](const std::string& polygon) {
    return run({"check", "validate", polygon}).err.contains("as they are written, it is not valid");
  };
  BOOST_TEST(!is_noted("POLYGON ((0.1 0.3, 0.2 0.7, 0.3 0.9, 0.1 0.3))"));
  BOOST_TEST(is_noted("POLYGON ((0.1 0.3, 0.2 0.6, 0.3 0.9, 0.1 0.3))"));
  // The hole touches the shell in doubles, and crosses it as written.
  BOOST_TEST(
      is_noted("POLYGON ((0 1, 4 1, 0 5, 0 1), (1 0.99999999999999999999, 2 2, 1 2, 1 "
               "0.99999999999999999999))"));
}

BOOST_AUTO_TEST_CASE(decimals_that_underflow_can_change_validity) {
  for (const char* polygon : {"POLYGON((0 0,3e-310 9e-310,9e-310 0,1e-310 3e-310,0 0))",
                              "POLYGON((0 0,1 0,1 1e-400,0 0))"}) {
    BOOST_TEST(run({"check", "validate", polygon}).err.contains("depends on reading decimals"),
               polygon);
  }
}

BOOST_AUTO_TEST_CASE(a_close_call_is_found_among_many_edges) {
  // The last edge lies on y = 3x as written. In doubles, (0.2 0.6) is off it.
  const auto comb = [](const std::string& tooth) {
    std::string ring = "POLYGON ((0.1 0.3, 0.9 0.3, " + tooth;
    for (int x = 1; x < 600; ++x) ring += ", " + std::to_string(x) + (x % 2 == 0 ? " 0.7" : " 0.8");
    return ring + ", 600 0.9, 0.3 0.9, 0.1 0.3))";
  };
  const auto is_noted = [](const Arguments& asked) {
    return run(asked).err.contains("as they are written");
  };
  BOOST_TEST(is_noted({"check", "locate", comb("0.5 0.6"), "MULTIPOINT (9 9, 0.2 0.6)"}));
  BOOST_TEST(!is_noted({"check", "locate", comb("0.5 0.6"), "MULTIPOINT (0.3 0.9, 0.2 0.5)"}));
  BOOST_TEST(is_noted({"check", "locate", comb("0.5 0.6"), "POINT (0.3 0.90000000000000000001)"}));
  BOOST_TEST(!is_noted({"check", "validate", comb("0.5 0.6")}));
  // The tooth stops short of that edge as written, and is on it in doubles.
  BOOST_TEST(
      is_noted({"check", "validate", comb("0.10000000000000000001 0.30000000000000000001")}));
}

BOOST_AUTO_TEST_CASE(shapes_that_meet_only_in_doubles_are_pointed_out) {
  const auto is_noted = [](const std::string& a, const std::string& b) {
    return run({"check", "distance", a, b})
        .err.contains("as they are written, the distance is 1e-20");
  };
  BOOST_TEST(is_noted("POINT (1 0)", "MULTIPOINT (5 5, 1.00000000000000000001 0)"));
  BOOST_TEST(is_noted("LINESTRING (1 0, 1 2)", "POINT (1.00000000000000000001 1)"));
  BOOST_TEST(!is_noted("LINESTRING (1 0, 1 2)", "LINESTRING (0 1, 1.00000000000000000001 1)"));
}

BOOST_AUTO_TEST_CASE(a_decimal_far_below_the_range_of_doubles_is_zero) {
  const std::string shape = "POLYGON ((1e-9999999 0, 0.1 0, 0.3 0, 0.2 0, 0 1, 1e-9999999 0))";
  expect({"validate", shape}, "exact");
  expect({"locate", shape, "POINT (0.15 0)"}, "exact");
  expect({"distance", shape, "POINT (0.15 0)"}, "exact");
}

BOOST_AUTO_TEST_CASE(a_comma_in_a_result_must_not_be_in_doubt) {
  const Outcome outcome = run({"check", "diameter", "LINESTRING (0 0, 1234 0)", "--against", "-"},
                              "value\n\"1,234\"\n");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.err.contains("--decimal-comma"), outcome.err);
}

BOOST_AUTO_TEST_CASE(a_fault_among_many_records_names_its_line) {
  std::string records;
  for (int i = 0; i < 5000; ++i) records += triangle + '\n';
  const Outcome outcome = run({"check", "area", "-", "--against", "6"}, records);
  BOOST_TEST(outcome.err.contains("line 2: there is no result for it"), outcome.err);
  const Outcome one = run({"check", "hull", "--threads", "1", "--to", "csv"}, records + bent);
  const Outcome two = run({"check", "hull", "--threads", "2", "--to", "csv"}, records + bent);
  BOOST_TEST((one.out == two.out));
  BOOST_TEST(two.err.contains("5000 exact, 0 rounded, 1 wrong"), two.err);
  BOOST_TEST(two.err.contains("line 5001: point 1"), two.err);
}

BOOST_AUTO_TEST_CASE(a_picture_magnifies_the_first_wrong_record) {
  const Outcome outcome = run({"check", "hull", "--to", "svg"}, triangle + '\n' + bent);
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST((outcome.out.starts_with("<svg") && outcome.out.ends_with("</svg>\n")));
  BOOST_TEST(outcome.out.contains("line 2"));
  // The view is 5 times as high as the gap, and centred on it: 210 - 420 / 10.
  BOOST_TEST(outcome.out.contains("2e-16 high"));
  BOOST_TEST(outcome.out.contains("cy=\"168.0\""));
  BOOST_TEST(!run({"check", "hull", triangle, "--to", "svg"}).out.contains("magnified"));
}

BOOST_AUTO_TEST_CASE(real_outlines_are_exact_under_the_exact_policy,
                     *support::needs_data("buildings")) {
  for (const std::string operation : {"hull", "width", "rect", "circle", "area"}) {
    const Outcome outcome =
        run({"check", operation, support::data_path("buildings/osm_helsinki.geojson"), "--policy",
             "exact"});
    BOOST_TEST(outcome.err.contains(" exact, 0 rounded, 0 wrong"), outcome.err);
  }
}

BOOST_AUTO_TEST_SUITE_END()
