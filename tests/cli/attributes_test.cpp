// What the program keeps of its input, and the columns that it adds.

#include <sys/wait.h>

#include <cstdlib>
#include <format>

#include <boost/test/unit_test.hpp>

#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(attributes)

const std::string right_triangle = "POLYGON ((0 0, 4 0, 0 3, 0 0))";

std::string get_header(const std::string& table) { return table.substr(0, table.find('\n')); }

/// Pipes the triangle through the commands, as GeoJSON and in the last step as `format`.
std::string run_pipeline(const std::vector<Arguments>& commands, const std::string& format) {
  std::string text = right_triangle;
  for (std::size_t i = 0; i < commands.size(); ++i) {
    Arguments arguments = commands[i];
    arguments.append_range(
        Arguments{"--planar", "--to", i + 1 < commands.size() ? "geojson" : format});
    text = output_of(arguments, text);
  }
  return text;
}

BOOST_AUTO_TEST_CASE(columns_are_named_for_their_measure) {
  const std::tuple<Arguments, std::string, std::string> cases[] = {
      {{"area"}, "area", "area,exact_area"},
      {{"diameter"}, "diameter,wkt", "diameter,exact_squared_diameter,wkt"},
      {{"width"}, "width,wkt", "width,exact_squared_width,wkt"},
      {{"rect"}, "area,length,width,angle,wkt", "area,exact_area,length,width,angle,wkt"},
      {{"rect", "--by", "perimeter"},
       "perimeter,length,width,angle,wkt",
       "perimeter,exact_squared_perimeter,length,width,angle,wkt"},
      {{"circle"}, "radius,wkt", "exact_squared_radius,radius,wkt"},
      {{"distance", "POINT (4 3)"}, "distance,wkt", "distance,exact_squared_distance,wkt"},
      {{"clearance", "POINT (4 3)"},
       "relation,clearance,wkt",
       "relation,clearance,exact_squared_clearance,wkt"}};
  for (auto [arguments, plain, exact] : cases) {
    arguments.push_back(right_triangle);
    BOOST_TEST(get_header(output_of(arguments)) == plain);
    const std::string json = json_of(arguments);
    BOOST_TEST((json.contains("\"value\":") && json.contains("\"exact")), json);
    arguments.emplace_back("--exact");
    BOOST_TEST(get_header(output_of(arguments)) == exact);
    BOOST_TEST(json_of(arguments) == json);
  }
  BOOST_TEST(output_of({"circle", right_triangle, "--exact"}) ==
             "exact_squared_radius,radius,wkt\n25/4,2.5,POINT (2 1.5)\n");
}

BOOST_AUTO_TEST_CASE(pipelines_leave_no_misleading_column) {
  BOOST_TEST(json_value(run_pipeline({{"area"}, {"rect"}, {"circle"}}, "geojson"), "input_area") ==
             "6");
  const std::vector<Arguments> repeated{
      {"area"}, {"hull"}, {"area"}, {"area", "--exact"}, {"area"}};
  BOOST_TEST(run_pipeline(repeated, "csv") ==
             "input_area,input_area_2,input_area_3,input_exact_area_3,area\n6,6,6,6,6\n");
  BOOST_TEST(run_pipeline(repeated, "geojson")
                 .contains(R"({"input_area":6,"input_area_2":6,"input_area_3":6,)"
                           R"("input_exact_area_3":"6","area":6})"));
  BOOST_TEST(get_header(run_pipeline({{"rect", "--exact"}, {"width"}}, "csv")) ==
             "area,exact_area,length,input_width,angle,width,wkt");
}

BOOST_AUTO_TEST_CASE(check_reads_both_spellings) {
  const Folder folder;
  // The input's own `value` is not the result.
  const std::string input = folder.write("in.csv", "value,wkt\n999,\"" + right_triangle + "\"\n");
  const auto check = [&](Arguments operation, const std::string& results) {
    operation.insert(operation.begin(), "check");
    operation.append_range(Arguments{input, "--against", "-"});
    return run(operation, results).status;
  };
  for (const Arguments& operation : std::vector<Arguments>{{"area"},
                                                           {"diameter"},
                                                           {"width"},
                                                           {"circle"},
                                                           {"rect"},
                                                           {"rect", "--by", "perimeter"}}) {
    for (const char* format : {"csv", "geojson", "json"}) {
      Arguments arguments = operation;
      arguments.append_range(Arguments{input, "--exact", "--to", format});
      BOOST_TEST(check(operation, output_of(arguments)) == 0, operation[0] << ' ' << format);
    }
  }
  BOOST_TEST(check({"area"}, "area,exact_area\n7,6\n") == 1);
  BOOST_TEST(check({"area"}, "area,exact_area\n6,7\n") == 1);
  BOOST_TEST(check({"diameter"}, "diameter,exact_squared_diameter\n5,26\n") == 1);
  BOOST_TEST(check({"area"}, "AREA,area\n999,6\n") == 0);
  BOOST_TEST(check({"area"}, "area,value,exact\n999,6,6\n") == 0);
  BOOST_TEST(check({"area"}, "value,exact\n6,7\n") == 1);
}

BOOST_AUTO_TEST_CASE(groups_show_their_names_by_default) {
  const std::string table = "species,x,y\nelk,0,0\nfox,5,5\nelk,3,4\n";
  BOOST_TEST(output_of({"hull", "--group", "species"}, table) ==
             "species,wkt\nelk,\"LINESTRING (0 0, 3 4)\"\nfox,POINT (5 5)\n");
  BOOST_TEST(output_of({"hull", "--group", "species", "--to", "wkt"}, table) ==
             "LINESTRING (0 0, 3 4)\nPOINT (5 5)\n");
}

BOOST_AUTO_TEST_CASE(validate_adds_its_verdict_to_the_layer) {
  const std::string layer =
      "name,wkt\na,\"POLYGON Z ((0 0 1, 0 3 2, 4 0 3, 0 0 1))\"\n"
      "b,\"POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))\"\nc,\"LINESTRING (0 0, NaN 1)\"\n";
  BOOST_TEST(run({"validate"}, layer).out ==
             "name,valid,simple,reason,witness,wkt\n"
             "a,true,true,,,\"POLYGON Z ((0 0 1, 0 3 2, 4 0 3, 0 0 1))\"\n"
             "b,false,false,self_intersection,POINT (2 2),\"POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))\"\n"
             "c,false,,not_finite,,\"LINESTRING (0 0, NaN 1)\"\n");
  const Outcome outcome = run({"validate", "--to", "geojson"}, layer);
  BOOST_TEST(outcome.status == 1);
  for (const char* part :
       {R"("witness":null},"geometry":{"type":"Polygon")", "[[[0,0,1],[0,3,2],[4,0,3],[0,0,1]]]",
        R"-("witness":"POINT (2 2)")-", "[[[0,0],[4,4],[4,0],[0,4],[0,0]]]", "[[0,0],[null,1]]"}) {
    BOOST_TEST(outcome.out.contains(part), part);
  }
}

BOOST_AUTO_TEST_CASE(z_and_m_pass_through_area_and_locate) {
  // The shell is clockwise, and so is reversed.
  BOOST_TEST(json_value(output_of({"area", "POLYGON ZM ((0 0 1 5, 0 3 2 6, 4 0 3 7, 0 0 1 5))",
                                   "--to", "geojson"}),
                        "coordinates") == "[[[0,0,1,5],[4,0,3,7],[0,3,2,6],[0,0,1,5]]]");
  BOOST_TEST(output_of({"locate", right_triangle, "POINT M (1 1 7) MULTIPOINT Z (1 1 8, 9 9 9)"}) ==
             "location,record,wkt\ninside,0,POINT M (1 1 7)\ninside,0,POINT Z (1 1 8)\n"
             "outside,,POINT Z (9 9 9)\n");
}

BOOST_AUTO_TEST_CASE(hull_vertices_keep_z_and_m) {
  for (const char* policy : {"exact", "integer", "rational", "eps"}) {
    BOOST_TEST(output_of({"hull", "MULTIPOINT ZM (4 0 1 5, 1 1 2 6, 0 3 3 7, 0 0 4 8, 4 0 9 9)",
                          "--policy", policy}) ==
               "POLYGON ZM ((0 0 4 8, 4 0 1 5, 0 3 3 7, 0 0 4 8))\n");
  }
  // These x have the same nearest double.
  BOOST_TEST(output_of({"hull", "MULTIPOINT Z (9007199254740993 0 1, 9007199254740992 0 2)",
                        "--policy", "integer"}) ==
             "LINESTRING Z (9007199254740992 0 2, 9007199254740993 0 1)\n");
}

BOOST_AUTO_TEST_CASE(hull_vertices_keep_z_across_pieces) {
  std::string interior;
  for (int i = 0; i < 40'000; ++i) interior += "POINT Z (1 1 0)\n";
  const std::string input = "POINT Z (0 9 1)\nPOINT Z (2 2 0)\n" + interior + "POINT Z (9 0 2)\n" +
                            interior + "POINT Z (0 0 3)\n";
  for (const char* policy : {"exact", "integer"}) {
    BOOST_TEST(output_of({"hull", "--merge", "--policy", policy}, input) ==
               "POLYGON Z ((0 0 3, 9 0 2, 0 9 1, 0 0 3))\n");
  }
}

BOOST_AUTO_TEST_CASE(a_table_that_is_replaced_keeps_its_geometry) {
  const Folder folder;
  const std::string shape = "\"POLYGON Z ((0 0 1, 4 0 2, 0 3 3, 0 0 1))\"";
  const std::string path = folder.write("parcels.csv", "name,wkt\nyard," + shape + '\n');
  output_of({"area", path, "-o", path});
  BOOST_TEST(folder.read("parcels.csv") == "name,area,wkt\nyard,6," + shape + '\n');
}

BOOST_AUTO_TEST_CASE(csv_keeps_longitude_and_latitude_geographic) {
  for (const char* input :
       {"lon,lat\n24,60\n25,61\n", R"({"type":"LineString","coordinates":[[24,60],[25,61]]})"}) {
    BOOST_TEST(output_of({"hull", "--to", "csv"}, input) ==
               "wkt,srid\n\"LINESTRING (24 60, 25 61)\",4326\n");
  }
}

BOOST_AUTO_TEST_CASE(csv_has_plain_wkt_and_a_column_for_the_srid) {
  const std::string table = output_of({"hull", "SRID=3067;POINT (1 2)", "--to", "csv"});
  BOOST_TEST(table == "wkt,srid\nPOINT (1 2),3067\n");
  BOOST_TEST(output_of({"hull"}, table) == "SRID=3067;POINT (1 2)\n");
  BOOST_TEST(output_of({"hull", "--to", "csv"}, table) == table);
  BOOST_TEST(output_of({"area"}, table) == "area,srid\n0,3067\n");
  check_refused({"hull"}, "line 2: the column \"srid\" has 3067, but the geometry has SRID 3857",
                "wkt,srid\nSRID=3857;POINT (1 2),3067\n");
  BOOST_TEST(output_of({"hull", "--to", "csv"}, "wkt,srid\nPOINT (1 2),local\n") ==
             "input_srid,wkt\nlocal,POINT (1 2)\n");
  BOOST_TEST(output_of({"hull", "--to", "csv"},
                       R"({"type":"Feature","properties":{"SRID":7,"WKT":"a"},"geometry":null})") ==
             "input_SRID,input_WKT,wkt\n7,a,POLYGON EMPTY\n");
}

BOOST_AUTO_TEST_CASE(csv_without_rows_has_its_header) {
  const std::string empty = "name,wkt\n";
  const std::string full = empty + "a,POINT (1 1)\n";
  for (Arguments arguments : std::vector<Arguments>{{"area"},
                                                    {"hull"},
                                                    {"hull", "--group", "name"},
                                                    {"rect", "--exact"},
                                                    {"validate"},
                                                    {"node", "--grid", "1"},
                                                    {"check", "rect", "--shrink"},
                                                    {"distance", "-", right_triangle},
                                                    {"locate", right_triangle, "-"}}) {
    arguments.append_range(Arguments{"--to", "csv"});
    BOOST_TEST(output_of(arguments, empty) == get_header(output_of(arguments, full)) + '\n');
  }
  BOOST_TEST(output_of({"area"}, empty) == "name,area\n");
  BOOST_TEST(output_of({"intersections"}, full) == "segments,records,case,name,wkt\n");
}

BOOST_AUTO_TEST_CASE(validate_does_not_replace_its_input_with_witnesses) {
  const Folder directory;
  const std::string input = directory.write("a.wkt", right_triangle);
  check_refused({"validate", input, "-o", input}, "would lose its geometry");
  BOOST_TEST(directory.read("a.wkt") == right_triangle);
}

BOOST_AUTO_TEST_CASE(appending_to_an_input_is_refused) {
  const Folder folder;
  const std::string input = folder.write("a.wkt", "POINT (1 2)\n");
  std::filesystem::create_hard_link(input, folder.path("link.wkt"));
  const auto run_in_shell = [&](const std::string& arguments) {
    const int status = std::system(
        std::format("cd '{}' && '{}' {} 2>err", folder.path(""), VERNIER_PROGRAM, arguments)
            .c_str());
    return WEXITSTATUS(status);
  };
  for (const char* arguments :
       {"hull a.wkt >>a.wkt", "hull <a.wkt >>a.wkt", "hull 'POINT (0 0)' link.wkt -o - >>a.wkt",
        "check hull 'POINT (1 2)' --against a.wkt >>a.wkt"}) {
    BOOST_TEST(run_in_shell(arguments) == 2, arguments);
    BOOST_TEST(folder.read("err").contains("is also the standard output"));
    BOOST_TEST(folder.read("a.wkt") == "POINT (1 2)\n");
  }
  BOOST_TEST(run_in_shell("hull 'POINT (3 4)' >>a.wkt") == 0);
  BOOST_TEST(folder.read("a.wkt") == "POINT (1 2)\nPOINT (3 4)\n");
}

BOOST_AUTO_TEST_SUITE_END()
