#include <filesystem>
#include <sstream>

#include <sys/wait.h>

#include <boost/test/unit_test.hpp>

#include "cli/job.hpp"
#include "cli/pairs.hpp"
#include "cli/program.hpp"
#include "run.hpp"

using namespace program;
namespace cli = vernier::cli;
namespace io = vernier::io;
namespace fs = std::filesystem;

BOOST_AUTO_TEST_SUITE(command_line)

namespace {

/// Runs a command that the program does not have.
std::string run_job(cli::Settings settings, const std::function<void(cli::Job&)>& command) {
  std::istringstream in;
  std::ostringstream out;
  cli::Job job(settings, {in, out, out});
  command(job);
  job.finish();
  return out.str();
}

/// The x of the first point of each record, pair by pair.
std::string pairs_of(const std::string& a, const std::string& b) {
  cli::Settings settings;
  settings.command.inputs = cli::Inputs::pair;
  settings.inputs = {a, b};
  return run_job(settings, [](cli::Job& job) {
    for_each_paired_chunk(job, [&](const cli::Pairs& pairs) {
      for (std::size_t row = 0; row < pairs.size(); ++row) {
        io::Result result;
        result.measures = {{"a", io::Value::number(pairs.first(row).geometry.points[0].x)},
                           {"b", io::Value::number(pairs.second(row).geometry.points[0].x)}};
        pairs.write(job, row, result);
      }
    });
  });
}

}  // namespace

BOOST_AUTO_TEST_CASE(help_and_usage) {
  BOOST_TEST(output_of({"--version"}).starts_with("vernier "));
  BOOST_TEST(output_of({"--help"}).contains("Examples:\n  vernier hull"));
  for (const cli::Command& command : cli::all_commands()) {
    const std::string name(command.name);
    BOOST_TEST(output_of({name, "--help"}).contains("Examples:\n  vernier " + name));
  }
  check_refused({}, "--help");
  check_refused({"hul"}, "\"hul\" is not a command");
  check_refused({"hull", "--nonsense"}, "--nonsense");
  check_refused({"hull", "--policy", "fast"}, "\"fast\"");
  check_refused({"hull", "--policy", "eps=-1"}, "tolerance");
  check_refused({"hull", "--merge", "--group", "a"}, "--merge");
  check_refused({"hull", "--x", "a"}, "--y");
  check_refused({"hull", "-", "-"}, "only once");
  check_refused({"hull", "--from", "wkt"}, "expected a geometry type", "1 2\n");
  const Folder folder;
  check_refused({"hull", folder.path("none.wkt")}, "none.wkt: cannot open");
  check_refused({"hull", folder.path("")}, "directory");
  check_refused({"hull", "POINT (1 2)", "-o", folder.path("a.shp")}, "cannot write .shp");
}

BOOST_AUTO_TEST_CASE(merging_and_grouping) {
  BOOST_TEST(
      output_of({"hull", "POINT (0 0)", "-", "--merge", "--to", "json"}, "LINESTRING (1 0, 0 1)") ==
      "{\"wkt\":\"POLYGON ((0 0, 1 0, 0 1, 0 0))\",\"indices\":[0,1,2]}\n");
  const std::string table = "kind,x,y\nb,0,0\na,5,5\nb,3,4\n";
  BOOST_TEST(output_of({"hull", "--group", "kind", "--to", "csv"}, table) ==
             "kind,wkt\nb,\"LINESTRING (0 0, 3 4)\"\na,POINT (5 5)\n");
  check_refused({"hull", "--group", "sort"}, "no column or property is named \"sort\"", table);
  check_refused({"hull", "--merge"}, "line 2: SRID 4326 and SRID 3067",
                "SRID=4326;POINT (0 0)\nSRID=3067;POINT (1 1)");
}

BOOST_AUTO_TEST_CASE(pairing) {
  const std::string two = "POINT (1 0) POINT (2 0)";
  BOOST_TEST(pairs_of("POINT (1 0)", "POINT (7 0)") == "a,b\n1,7\n");
  BOOST_TEST(pairs_of(two, "POINT (7 0) POINT (8 0)") == "a,b\n1,7\n2,8\n");
  BOOST_TEST(pairs_of(two, "POINT (7 0)") == "a,b\n1,7\n2,7\n");
  BOOST_TEST(pairs_of("POINT (7 0)", two) == "a,b\n7,1\n7,2\n");
  BOOST_CHECK_EXCEPTION(pairs_of(two, two + two), vernier::Error, [](const auto& error) {
    return std::string_view(error.what()).contains("has 2 records and the second has 4");
  });
}

BOOST_AUTO_TEST_CASE(geojson_keeps_what_the_input_said) {
  const std::string crs = R"("crs":{"type":"name","properties":{"name":"EPSG:3067"}})";
  BOOST_TEST(output_of({"diameter"}, R"({"type":"FeatureCollection","bbox":[0,0,9,9],)" + crs +
                                         R"(,"features":[
      {"type":"Feature","id":7,"bbox":[0,0,3,4],"properties":{"diameter":"a\"\t"},
       "geometry":{"type":"LineString","coordinates":[[0,0],[3,4]]}},
      {"type":"Feature","properties":null,"geometry":null}],"name":"late"})") ==
             R"({"type":"FeatureCollection",)" + crs +
                 R"(,"name":"late","features":[
{"type":"Feature","id":7,"properties":{"input_diameter":"a\"\u0009","diameter":5},)"
                 R"("geometry":{"type":"LineString","coordinates":[[0,0],[3,4]]}},
{"type":"Feature","properties":{"diameter":null},"geometry":null}
]}
)");
  BOOST_TEST(output_of({"hull", "SRID=3067;POINT (1 2)"}) == "SRID=3067;POINT (1 2)\n");
  BOOST_TEST(
      output_of({"hull", "SRID=3067;POINT (1 2)", "--to", "geojson"}).contains("EPSG::3067"));
}

BOOST_AUTO_TEST_CASE(geojson_turns_the_rings_that_it_repeats) {
  const std::string out = output_of(
      {"area", "POLYGON ((0 0, 0 9, 9 0, 0 0), (1 1, 2 1, 1 2, 1 1))", "--to", "geojson"});
  BOOST_TEST(json_value(out, "coordinates") ==
             "[[[0,0],[9,0],[0,9],[0,0]],[[1,1],[1,2],[2,1],[1,1]]]");
  // The least vertex is the tip of a spike, and makes no turn.
  const std::string spiked = "POLYGON ((0 0, 1 0, 1 9, 9 0, 1 0, 0 0))";
  BOOST_TEST(json_value(output_of({"area", spiked, "--to", "geojson"}), "coordinates") ==
             "[[[0,0],[1,0],[9,0],[1,9],[1,0],[0,0]]]");
}

BOOST_AUTO_TEST_CASE(csv_has_every_property_and_no_formula) {
  const auto feature = [](const std::string& properties) {
    return R"({"type":"Feature","geometry":null,"properties":{)" + properties + "}}\n";
  };
  BOOST_TEST(output_of({"hull", "--to", "csv"}, feature(R"("a":"=1+1","wkt":-5)") +
                                                    feature(R"("b":"x,\"y\"","a":"-1.5")")) ==
             "a,input_wkt,wkt,b\n'=1+1,-5,POLYGON EMPTY,\n-1.5,,POLYGON EMPTY,\"x,\"\"y\"\"\"\n");
  // More than the writer keeps in memory.
  const std::string text(3'000'000, 't');
  const std::string long_row = feature("\"a\":\"" + text + '"');
  const std::string expected = text + ",POLYGON EMPTY\n";
  BOOST_TEST((output_of({"hull", "--to", "csv"}, long_row + long_row + long_row) ==
              "a,wkt\n" + expected + expected + expected));
}

BOOST_AUTO_TEST_CASE(an_output_file_is_replaced_only_after_success) {
  const Folder folder;
  const std::string file = folder.write("out.csv", "earlier");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  std::string many;
  for (int i = 0; i < 10000; ++i) many += "POINT (1 2)\n";
  check_refused({"hull", "--to", "wkt", "-o", file}, "line 10001", many + "POINT (");
  check_refused({"hull", "-o", file}, "is empty");
  BOOST_TEST(folder.read("out.csv") == "earlier");
  BOOST_TEST(folder.count_files() == 1U);

  fs::create_symlink("out.csv", folder.path("link.csv"));
  BOOST_TEST(output_of({"hull", "POINT (1 2)", "-o", folder.path("link.csv")}) == "");
  BOOST_TEST(folder.read("out.csv") == "wkt\nPOINT (1 2)\n");
  BOOST_TEST((fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write)));
  output_of({"hull", file, "--to", "wkt", "-o", file});
  BOOST_TEST(folder.read("out.csv") == "POINT (1 2)\n");
  BOOST_TEST(folder.count_files() == 2U);
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error) {
  const Folder folder;
  check_refused({"hull", "POINT (1 2)", "-o", folder.path("none/out.wkt")}, "cannot write");
  std::istringstream in;
  std::ostream closed(nullptr);
  std::ostringstream err;
  BOOST_TEST(cli::run_program({"hull", "POINT (1 2)"}, {in, closed, err}) == 2);
  BOOST_TEST(err.str().contains("standard output: cannot write"));

  const std::string file = folder.write("out.wkt", "earlier");
  const int status = std::system(
      ("ulimit -f 0; '" VERNIER_PROGRAM "' hull 'POINT (1 2)' -o '" + file + "' 2>&-").c_str());
  BOOST_TEST(WEXITSTATUS(status) == 2);
  BOOST_TEST(folder.read("out.wkt") == "earlier");
  BOOST_TEST(folder.count_files() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
