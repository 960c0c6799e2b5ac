// Results under the policies that read decimals exactly, and `check` on every part of a result.
#include <format>
#include <regex>

#include <boost/test/unit_test.hpp>

#include "cli/run.hpp"
#include "oracle/convex_pair.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(exact_results)

using namespace program;

/// The exact values of the decimals and fractions in a text.
std::vector<oracle::Number> read_numbers(const std::string& text) {
  static const std::regex number(R"((-?)(\d+)(?:\.(\d+))?(?:e([-+]?\d+))?(?:/(\d+))?)");
  const auto read_digits = [](const std::string& digits) {
    return oracle::exact(oracle::Whole("1" + digits) -
                         oracle::Whole("1" + std::string(digits.size(), '0')));
  };
  std::vector<oracle::Number> numbers;
  for (std::sregex_iterator it(text.begin(), text.end(), number), end; it != end; ++it) {
    const auto& match = *it;
    const int exponent =
        (match[4].matched ? std::stoi(match[4]) : 0) - static_cast<int>(match[3].length());
    const oracle::Number power = read_digits("1" + std::string(std::abs(exponent), '0'));
    oracle::Number value = read_digits(match[2].str() + match[3].str());
    value = exponent < 0 ? value / power : value * power;
    if (match[5].matched) value /= read_digits(match[5]);
    numbers.push_back(match[1].length() > 0 ? -value : value);
  }
  return numbers;
}

oracle::Points read_points(const std::string& text) {
  oracle::Points points;
  const auto numbers = read_numbers(text);
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    points.push_back({numbers[i], numbers[i + 1]});
  return points;
}

std::vector<std::string> make_decimal_inputs() {
  std::vector<std::string> inputs{
      "MULTIPOINT (0.29999999999999999 0, 1 0, 1 1, 0.29999999999999999 1)",
      "MULTIPOINT (0.1 0.2)",
      "MULTIPOINT (1/3 2/3)",
      "MULTIPOINT (1/3 0, 2/3 0)",
      "MULTIPOINT (0 0, 0.3 0.4, -0.1 0.7, -0.4 0.3)",
      "MULTIPOINT (0 0, 1e-400 3e-400, 2e-400 1e-400)",
      "MULTIPOINT (0 0, 100000000000000000000001 0, 0 7)"};
  support::Random random(1);
  for (int i = 0; i < 60; ++i) {
    // Each coordinate is next to a short decimal, which is where the shortest spelling falls short.
    const auto draw = [&] {
      constexpr long unit = 300'000'000'000'000'000;
      return std::format("{}/{}", (random.between(-9, 9) * (unit / 10)) + random.between(-1, 1),
                         unit);
    };
    const std::array x{draw(), draw()};
    const std::array y{draw(), draw()};
    inputs.push_back(std::format("MULTIPOINT ({0} {2}, {1} {2}, {1} {3}, {4} {3})", x[0], x[1],
                                 y[0], y[1], i % 2 == 0 ? x[0] : draw()));
  }
  return inputs;
}

std::string get_verdict(Arguments arguments, const std::string& results) {
  arguments.insert(arguments.begin(), "check");
  arguments.insert(arguments.end(), {"--to", "json"});
  if (!results.empty()) arguments.insert(arguments.end(), {"--against", "-"});
  const Outcome outcome = run(arguments, results);
  if (outcome.status == 2) return outcome.err;
  const std::string verdict = json_value(outcome.out, "verdict");
  return verdict.substr(1, verdict.size() - 2);
}

BOOST_AUTO_TEST_CASE(printed_enclosures_cover_as_decimals) {
  for (const std::string& input : make_decimal_inputs()) {
    const oracle::Points ring = oracle::convex::corners(
        read_points(output_of({"rect", input, "--policy", "rational", "--to", "wkt"})));
    const std::string circle = json_of({"circle", input, "--policy", "rational"});
    const oracle::Point centre = read_points(json_value(circle, "wkt")).at(0);
    const oracle::Number radius = read_numbers(json_value(circle, "radius")).at(0);
    for (const oracle::Point& point : read_points(input)) {
      BOOST_TEST(oracle::convex::depth_sign(ring, point) >= 0, input);
      BOOST_TEST(squared_distance(point, centre) <= radius * radius, input);
    }
  }
}

BOOST_AUTO_TEST_CASE(decimal_enclosures_are_printed_exactly) {
  const auto print_rectangle = [](const std::string& input, const std::string& policy) {
    return output_of({"rect", input, "--policy", policy, "--to", "wkt"});
  };
  BOOST_TEST(print_rectangle("POINT (0.1 0.2)", "rational") == "POINT (0.1 0.2)\n");
  for (const auto& [left, policy] :
       {std::pair{"0.29999999999999999", "rational"}, {"-100000000000000000000001", "integer"}}) {
    const std::string box = std::format("POLYGON (({0} 0, 1 0, 1 1, {0} 1, {0} 0))\n", left);
    BOOST_TEST(print_rectangle(box, policy) == box);
  }
  const std::string circle =
      json_of({"circle", "POINT (0.1 0.29999999999999999)", "--policy", "rational"});
  BOOST_TEST(circle.contains(R"("radius":0,)"), circle);
  BOOST_TEST(circle.contains(R"("centre":[0.1,0.29999999999999999])"), circle);
}

BOOST_AUTO_TEST_CASE(check_accepts_the_programs_exact_results) {
  std::vector<std::string> inputs = make_decimal_inputs();
  inputs.resize(20);
  const std::size_t in_range_count = inputs.size();
  inputs.insert(inputs.end(),
                {"LINESTRING (0 0, 1e400 0)", "POLYGON ((0 0, 3e400 1e400, 1 7e399, 0 0))",
                 "POLYGON ((0 0, 1e200 0, 0 1e200, 0 0))"});
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::string& input = inputs[i];
    std::vector<Arguments> commands{{"hull", input},
                                    {"diameter", input},
                                    {"width", input},
                                    {"area", input},
                                    {"distance", input, "LINESTRING (-7 1/3, -5 -9)"},
                                    {"distance", input, "POINT (-1/3 5)", "--max"}};
    if (i < in_range_count) {
      commands.insert(commands.end(),
                      {{"rect", input}, {"rect", input, "--by", "perimeter"}, {"circle", input}});
    }
    for (Arguments command : commands) {
      command.insert(command.end(), {"--policy", "rational"});
      BOOST_TEST_CONTEXT(command[0] << ' ' << input) {
        BOOST_TEST(get_verdict(command, "") == "exact");
        BOOST_TEST(get_verdict(command, json_of(command)) == "exact");
      }
    }
  }
  const Arguments crossing{"classify", "LINESTRING (0 0, 1e400 1e400)", "LINESTRING (0 1, 2 0)",
                           "--policy", "rational"};
  BOOST_TEST(get_verdict(crossing, json_of(crossing)) == "exact");
}

BOOST_AUTO_TEST_CASE(check_rejects_wrong_exact_results) {
  const auto check = [](const char* operation, const char* input, const char* result) {
    return get_verdict({operation, input, "--policy", "rational"}, result);
  };
  const char* const long_line = "LINESTRING (0 0, 1e400 0)";
  BOOST_TEST(check("diameter", long_line, "LINESTRING (0 0, 9e399 0)") == "wrong");
  BOOST_TEST(check("diameter", long_line, "value,wkt\n5,\"LINESTRING (0 0, 1e400 0)\"") == "wrong");
  BOOST_TEST(check("hull", long_line, "LINESTRING (0 0, 9e399 0)") == "wrong");
  BOOST_TEST(check("hull", "POINT (1/3 0)", R"({"wkt":null,"exact_coordinates":[["1/4","0"]]})") ==
             "wrong");
  // These miss the point by less than a rounding.
  BOOST_TEST(check("rect", "POINT (0.5 0)", "POINT (0.50000000000000001 0)") == "rounded");
  BOOST_TEST(check("circle", "LINESTRING (-0.5 0, 0.5 0)", "x,y,radius\n0,0,0.49999999999999999") ==
             "rounded");
}

BOOST_AUTO_TEST_CASE(check_judges_the_value_beside_a_geometry) {
  const Arguments diameter{"diameter", "LINESTRING (0 0, 3 4)"};
  BOOST_TEST(get_verdict(diameter, "value,wkt\n999,\"LINESTRING (0 0, 3 4)\"\n") == "wrong");
  BOOST_TEST(get_verdict(diameter, "value,wkt\n5,\"LINESTRING (0 0, 3 4)\"\n") == "exact");
  BOOST_TEST(get_verdict(diameter,
                         R"({"type":"Feature","properties":{"diameter":6},"geometry":)"
                         R"({"type":"LineString","coordinates":[[0,0],[3,4]]}})") == "wrong");
  BOOST_TEST(get_verdict(diameter, "value,exact_squared\n5,26\n") == "wrong");
  BOOST_TEST(get_verdict(diameter, "value,exact_squared\n5,25\n") == "exact");
}

BOOST_AUTO_TEST_CASE(check_judges_repeated_points_and_sides) {
  const std::string line = "LINESTRING (0 0, 3 4)";
  const std::string circle = R"(,"radius":2.5,"centre":[1.5,2],"exact_coordinates":[["3/2","2"]]})";
  BOOST_TEST(get_verdict({"circle", line}, R"j({"wkt":"POINT (1.5 2)")j" + circle) == "exact");
  BOOST_TEST(get_verdict({"circle", line}, R"j({"wkt":"POINT (9 9)")j" + circle) == "wrong");
  const std::string box = "POLYGON ((0 0, 4 0, 4 2, 0 2, 0 0))";
  const std::string too_long = "wkt,length\n\"" + box + "\",4.1\n";
  BOOST_TEST(get_verdict({"rect", box}, too_long) == "wrong");
  BOOST_TEST(get_verdict({"rect", box, "--ulps", "1e14"}, too_long) == "rounded");
  BOOST_TEST(get_verdict({"rect", box}, "wkt,exact,width\n\"" + box + "\",true,12 m\n") == "exact");
}

BOOST_AUTO_TEST_CASE(check_judges_each_key_of_the_programs_json) {
  const std::string shape = "POLYGON ((3 2, 0 0, 9 1, 11 5, 4 7, 3 2))";
  const std::map<std::string, std::string> wrong_values{
      {"value", "999"},         {"exact", "\"7/3\""}, {"exact_squared", "\"7/3\""},
      {"radius", "1"},          {"length", "999"},    {"width", "999"},
      {"angle", "77"},          {"centre", "[1,1]"},  {"indices", "[0,1,0]"},
      {"name", "\"parallel\""}, {"case", "7"},        {"wkt", "\"POINT (99 99)\""}};
  int changed_count = 0;
  for (const Arguments& command :
       std::vector<Arguments>{{"hull", shape},
                              {"diameter", shape},
                              {"width", shape},
                              {"rect", shape},
                              {"rect", shape, "--by", "perimeter"},
                              {"circle", shape},
                              {"area", shape},
                              {"distance", shape, "POINT (20 3)"},
                              {"distance", shape, "POINT (20 3)", "--max"},
                              {"classify", "LINESTRING (0 0, 4 4)", "LINESTRING (0 4, 4 0)"}}) {
    const std::string result = json_of(command);
    BOOST_TEST(get_verdict(command, result) == "exact", result);
    for (const auto& [key, value] : wrong_values) {
      const std::regex member('"' + key + R"(":("[^"]*"|\[[^\]]*\]|[^,}]*))");
      const std::string changed = std::regex_replace(result, member, '"' + key + "\":" + value);
      if (changed == result) continue;
      ++changed_count;
      BOOST_TEST(get_verdict(command, changed) == "wrong", changed);
    }
  }
  BOOST_TEST(changed_count == 42);
}

// A sanitizer or an emulator needs more address space than the limit leaves.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(VERNIER_EMULATED)
BOOST_AUTO_TEST_CASE(running_out_of_memory_in_gmp_keeps_the_old_output) {
  const Folder folder;
  // Reading these takes about 40 MB, and GMP then needs 30 MB more for their limbs.
  std::string points = "LINESTRING (0 0";
  for (int i = 0; i < 250'000; ++i) points += ", 1 2";
  const std::string input = folder.write("in.wkt", points + ')');
  const std::string output = folder.write("out.wkt", "earlier");
  for (const int kilobytes : {46'000, 54'000, 62'000}) {
    const int status =
        std::system(std::format("ulimit -d {}; '" VERNIER_PROGRAM
                                "' area '{}' --policy rational --threads 1 -o '{}' 2>'{}'",
                                kilobytes, input, output, folder.path("errors.txt"))
                        .c_str());
    BOOST_TEST(WEXITSTATUS(status) == 2);
    BOOST_TEST(folder.read("errors.txt") == "vernier: out of memory\n");
    BOOST_TEST(folder.read("out.wkt") == "earlier");
    BOOST_TEST(folder.count_files() == 3U);
  }
}
#endif

BOOST_AUTO_TEST_SUITE_END()
