// The commands width, rect and circle, and pictures.

#include <string>

#include <boost/test/unit_test.hpp>

#include "cli/run.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(calipers)

namespace {

using program::json_of;
using program::json_value;
using program::output_of;

/// The drawing without the caption, whose numbers depend on the scale.
std::string drawing_of(program::Arguments arguments, const std::string& input = "") {
  arguments.insert(arguments.end(), {"--to", "svg"});
  const std::string svg = output_of(arguments, input);
  BOOST_TEST((svg.starts_with("<svg ") && svg.ends_with("</svg>\n")));
  BOOST_TEST((!svg.contains("nan") && !svg.contains("inf")));
  return svg.substr(0, svg.find("<text"));
}

bool has_layer(const std::string& svg, const std::string& name) {
  return svg.contains("class=\"" + name + '"');
}

constexpr const char* triangle = "MULTIPOINT (0 0, 4 0, 1 1, 0 3)";
constexpr auto policies = {"exact", "integer", "rational"};
constexpr auto drawing_commands = {"hull", "diameter", "width", "rect", "circle"};

BOOST_AUTO_TEST_CASE(a_width_between_parallel_sides_is_shown_inside_the_shape) {
  for (const char* policy : {"exact", "integer", "rational", "eps"}) {
    const auto witness = [&](const char* points) {
      return json_value(json_of({"width", points, "--policy", policy}), "wkt");
    };
    BOOST_TEST(witness("MULTIPOINT (0 0, 10 0, 14 1, 4 1)") == "\"LINESTRING (10 0, 10 1)\"");
    BOOST_TEST(witness("MULTIPOINT (4 0, 12 0, 10 1, 0 1)") == "\"LINESTRING (4 0, 4 1)\"");
  }
  // The foot of the far vertex is beyond the double range here.
  const std::string json =
      json_of({"width", "MULTIPOINT (0 -1e308, 1.7e308 0.7e308, 1.7e308 0.9e308, 0 -0.8e308)"});
  BOOST_TEST(json_value(json, "wkt").starts_with("\"LINESTRING"));
}

BOOST_AUTO_TEST_CASE(a_fraction_beyond_the_double_range_is_null_beside_its_exact_value) {
  const std::string huge = "1" + std::string(400, '0') + "/3";
  const std::string points = "MULTIPOINT (0 0, " + huge + " 0)";
  for (const char* command : {"hull", "diameter"}) {
    const std::string json = json_of({command, points, "--policy", "rational"});
    BOOST_TEST(json_value(json, "wkt") == "null");
    BOOST_TEST(json_value(json, "exact_coordinates") == R"([["0","0"],[")" + huge + R"(","0"]])");
    program::check_refused({command, points, "--policy", "rational"}, "beyond the double range");
  }
}

BOOST_AUTO_TEST_CASE(width_of_a_right_triangle) {
  for (const char* policy : policies) {
    const std::string json = json_of({"width", triangle, "--policy", policy});
    BOOST_TEST(json_value(json, "value") == "2.4");
    BOOST_TEST(json_value(json, "exact_squared") == "\"144/25\"");
    BOOST_TEST(json_value(json, "wkt") == "\"LINESTRING (1.44 1.92, 0 0)\"");
    BOOST_TEST(json_value(json, "indices") == "[1,3,0]");
  }
  BOOST_TEST(json_value(json_of({"width", triangle, "--policy", "eps"}), "exact_squared") ==
             "null");
}

BOOST_AUTO_TEST_CASE(rectangle_by_area_and_by_perimeter) {
  const char* const tilted = "MULTIPOINT (0 0, 3 4, -5 10, -8 6)";
  for (const char* policy : policies) {
    const std::string json = json_of({"rect", tilted, "--policy", policy});
    BOOST_TEST(json_value(json, "value") == "50");
    BOOST_TEST(json_value(json, "exact") == "\"50\"");
    BOOST_TEST(json_value(json, "length") == "10");
    BOOST_TEST(json_value(json, "width") == "5");
    BOOST_TEST(json_value(json, "angle").starts_with("143.1301023541"));
    BOOST_TEST(json_value(json, "wkt") == "\"POLYGON ((-8 6, 0 0, 3 4, -5 10, -8 6))\"");
  }
  // Both rectangles about this triangle have area 12; their perimeters are 14 and 14.8.
  const std::string json = json_of({"rect", "MULTIPOINT (0 3, 4 0, 4 3)", "--by", "perimeter"});
  BOOST_TEST(json_value(json, "value") == "14");
  BOOST_TEST(json_value(json, "exact_squared") == "\"196\"");
  program::check_refused({"rect", triangle, "--by", "volume"}, "--by");
}

BOOST_AUTO_TEST_CASE(circle_of_a_right_triangle) {
  for (const char* policy : policies) {
    const std::string json = json_of({"circle", triangle, "--policy", policy});
    BOOST_TEST(json_value(json, "value") == "2.5");
    BOOST_TEST(json_value(json, "exact_squared") == "\"25/4\"");
    BOOST_TEST(json_value(json, "centre") == "[2,1.5]");
    BOOST_TEST(json_value(json, "radius") == "2.5");
    BOOST_TEST(json_value(json, "indices") == "[3,1]");
  }
}

BOOST_AUTO_TEST_CASE(degenerate_records) {
  for (const char* command : {"width", "rect", "circle"}) {
    const std::string json = json_of({command, "POLYGON EMPTY"});
    BOOST_TEST(json_value(json, "value") == "null");
    BOOST_TEST(json_value(json, "wkt").ends_with(" EMPTY\""));
    BOOST_TEST(json_value(json_of({command, "POINT (1 2)"}), "value") == "0");
  }
  BOOST_TEST(output_of({"rect", "POINT (1 2)", "--to", "wkt"}) == "POINT (1 2)\n");
  BOOST_TEST(output_of({"rect", "MULTIPOINT (3 1, 0 0.1)", "--to", "wkt"}) ==
             "LINESTRING (0 0.1, 3 1)\n");
}

BOOST_AUTO_TEST_CASE(beyond_the_range_of_doubles) {
  const std::string json = json_of({"rect", "MULTIPOINT (0 0, 1e200 0, 0 1e200)"});
  BOOST_TEST(json_value(json, "value") == "null");
  BOOST_TEST(json_value(json, "exact").size() > 400U);
  program::check_refused({"circle", "MULTIPOINT (-1.7e308 -1.7e308, 1.7e308 1.7e308)"},
                         "beyond the range of doubles");
}

BOOST_AUTO_TEST_CASE(a_picture_is_the_same_at_any_offset_and_scale) {
  const auto shape = [](const std::string& prefix, const std::string& suffix) {
    std::string wkt;
    for (const char digit : std::string("1,1;8,2;9,5;4,7;5,4;2,6")) {
      wkt += digit == ',' ? " " : (digit == ';' ? ", " : prefix + digit + suffix);
    }
    return "MULTIPOINT (" + wkt + ")";
  };
  for (const char* command : drawing_commands) {
    const std::string plain = drawing_of({command, shape("", "")});
    for (const char* layer : {"input", "hull", "result"}) BOOST_TEST(has_layer(plain, layer));
    for (const char* layer : {"calipers", "witness"}) {
      BOOST_TEST(has_layer(plain, layer) == (command != std::string("hull")));
    }
    BOOST_TEST(drawing_of({command, shape("800000000000000", "")}) == plain);
    BOOST_TEST(drawing_of({command, shape("", "e307")}) == plain);
    BOOST_TEST(drawing_of({command, shape("", "e-310")}) == plain);
    BOOST_TEST(drawing_of({command, shape("", "e-500"), "--policy", "rational"}) == plain);
    BOOST_TEST(drawing_of({command, shape(std::string(400, '7'), ""), "--policy", "integer"}) ==
               plain);
    BOOST_TEST(has_layer(drawing_of({command, "POINT (1 2)"}), "input"));
    BOOST_TEST(!has_layer(drawing_of({command, "POLYGON EMPTY"}), "input"));
  }
}

BOOST_AUTO_TEST_CASE(a_picture_of_many_points_is_small) {
  support::Random random(1);
  std::string table = "x,y\n";
  std::string scribble = "LINESTRING (0 0";
  for (int i = 0; i < 100'000; ++i) {
    const std::string x = std::to_string(random.between(1000, 9000));
    const std::string y = std::to_string(random.between(1000, 9000));
    table.append(x).append(",").append(y).append("\n");
    scribble.append(", ").append(x).append(" ").append(y);
  }
  for (const std::string& input : {table, scribble + ")"}) {
    const std::string svg = drawing_of({"rect"}, input);
    BOOST_TEST(has_layer(svg, "input"));
    BOOST_TEST(svg.size() < 200'000U);
  }
}

BOOST_AUTO_TEST_CASE(a_picture_of_a_pair_shows_both_inputs) {
  const std::string svg =
      drawing_of({"classify", "LINESTRING (0 0, 4 4)", "LINESTRING (0 4, 4 0)"});
  for (const char* layer : {"input", "second", "result"}) BOOST_TEST(has_layer(svg, layer));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
