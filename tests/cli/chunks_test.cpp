#include <algorithm>
#include <chrono>
#include <future>
#include <sstream>
#include <streambuf>
#include <string>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "cli/progress.hpp"
#include "run.hpp"

BOOST_AUTO_TEST_SUITE(long_inputs)

using program::output_of;

/// More records than a chunk holds.
constexpr int many = 6000;

std::string lines_of(const auto& line) {
  std::string text;
  for (int i = 0; i < many; ++i) text += line(std::to_string(i)) + "\n";
  return text;
}

std::string point_at(const std::string& x) { return "POINT (" + x + " 0)"; }

BOOST_AUTO_TEST_CASE(results_keep_their_order_on_any_number_of_threads) {
  const std::string input = lines_of([](auto i) { return "MULTIPOINT (" + i + " 2, -1 2, -1 2)"; });
  const std::string hulls = lines_of([](auto i) { return "LINESTRING (-1 2, " + i + " 2)"; });
  BOOST_TEST((output_of({"hull", "--threads", "1"}, input) == hulls));
  BOOST_TEST((output_of({"hull", "--threads", "2"}, input) == hulls));
  program::check_refused({"hull", "--threads", "0"}, "--threads", input);
}

BOOST_AUTO_TEST_CASE(pairs_stay_in_step_across_chunks) {
  const program::Folder folder;
  const std::string points = folder.write("points.wkt", lines_of(point_at));
  const auto gaps = [](const std::string& a, const std::string& b) {
    return output_of({"distance", a, b, "--to", "wkt"});
  };
  BOOST_TEST((gaps("POINT (0 1)", points) ==
              lines_of([](auto i) { return "LINESTRING (0 1, " + i + " 0)"; })));
  BOOST_TEST((gaps(points, "POINT (0 1)") ==
              lines_of([](auto i) { return "LINESTRING (" + i + " 0, 0 1)"; })));
  BOOST_TEST((gaps(points, points) ==
              lines_of([](auto i) { return "LINESTRING (" + i + " 0, " + i + " 0)"; })));
}

BOOST_AUTO_TEST_CASE(the_first_fault_of_the_input_is_named) {
  const std::string input =
      lines_of([](auto) { return std::string("POLYGON EMPTY"); }) + "POINT (1 1)\nPOINT (oops)\n";
  const program::Outcome outcome = program::run({"lattice"}, input);
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.err.contains("line 6001: lattice needs polygons"), outcome.err);
}

BOOST_AUTO_TEST_CASE(a_long_table_among_records_keeps_its_indices) {
  const program::Folder folder;
  std::string table = "x,y\n";
  for (int i = 0; i < 70000; ++i) table += i == 5 ? "-3,1\n" : i == 69000 ? "9,1\n" : "1,1\n";
  const std::string path = folder.write("long.csv", table);
  std::istringstream out(
      output_of({"diameter", "LINESTRING (0 0, 1 1)", path, "POINT (1 1)", "--to", "json"}));
  std::string indices;
  for (std::string line; std::getline(out, line);) indices += program::json_value(line, "indices");
  BOOST_TEST(indices == "[0,1][5,69000][0,0]");
}

BOOST_AUTO_TEST_CASE(members_after_many_features_are_kept) {
  const std::string features =
      lines_of([](auto) { return std::string(R"({"type":"Feature","geometry":null},)"); });
  const std::string input = R"({"type":"FeatureCollection","features":[)" + features +
                            R"({"type":"Feature","geometry":null}],"name":"late"})";
  BOOST_TEST(program::json_value(output_of({"hull"}, input), "name") == "\"late\"");
}

BOOST_AUTO_TEST_CASE(rows_of_empty_cells_keep_later_rows_in_place) {
  BOOST_TEST(
      output_of({"hull", "--to", "csv"}, "wkt,n\n,\nPOINT (0 0),a\n,\n,\nPOINT (1 1),c\n,\n") ==
      "wkt,n\nPOLYGON EMPTY,\nPOINT (0 0),a\nPOLYGON EMPTY,\nPOLYGON EMPTY,\nPOINT (1 1),c\n");
  const std::string places =
      output_of({"locate", "POLYGON ((0 0, 9 0, 0 9, 0 0))", "-"}, "x;y\n1;2\n;\n30;4\n");
  BOOST_TEST(std::ranges::count(places, '\n') == 4);
  BOOST_TEST(output_of({"hull", "--group", "n"}, "n,x,y\na,1,2\n,,\nb,3,4\n") ==
             "n,wkt\na,POINT (1 2)\nb,POINT (3 4)\n");
}

/// Tells when something has been shown.
class Terminal : public std::stringbuf {
 public:
  std::promise<void> shown;

 private:
  int sync() override {
    if (!std::exchange(has_shown_, true)) shown.set_value();
    return 0;
  }
  bool has_shown_ = false;
};

BOOST_AUTO_TEST_CASE(progress_is_shown_and_then_erased) {
  Terminal terminal;
  std::ostream stream(&terminal);
  vernier::cli::Progress progress(stream, std::chrono::milliseconds(0));
  progress.add(0, 30);
  terminal.shown.get_future().wait();
  progress.stop();
  BOOST_TEST(terminal.str().starts_with("\r\x1b[Kvernier: 0 records and 30 points read, "));
  BOOST_TEST(terminal.str().ends_with(" s\r\x1b[K"));
}

BOOST_AUTO_TEST_SUITE_END()
