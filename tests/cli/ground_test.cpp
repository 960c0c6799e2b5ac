// Ground measures of longitude and latitude, against PROJ's geodesics.

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include <geodesic.h>
#include <boost/test/unit_test.hpp>

#include <vernier/number/rational.hpp>

#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(ground_measures)

namespace {

struct Position {
  double longitude;
  double latitude;
};
using Positions = std::vector<Position>;

/// Longitudes of ordinary ground and of the antimeridian, at latitudes up to 85 degrees.
const Positions centres{{0, 0},       {24.9, 30}, {-70.3, -45}, {179.9999, 0.5},
                        {-179.9, 60}, {100, 75},  {180, -85},   {-20, 85}};

class Geodesics {
 public:
  explicit Geodesics(double semi_major_axis = 6378137, double flattening = 1 / 298.257223563) {
    geod_init(&geodesic_, semi_major_axis, flattening);
  }

  /// The end of the geodesic that starts at `angle` degrees from east.
  Position move(Position from, double angle, double distance) const {
    Position to{};
    geod_direct(&geodesic_, from.latitude, from.longitude, 90 - angle, distance, &to.latitude,
                &to.longitude, nullptr);
    return to;
  }

  double compute_distance(Position a, Position b) const {
    double distance = 0;
    geod_inverse(&geodesic_, a.latitude, a.longitude, b.latitude, b.longitude, &distance, nullptr,
                 nullptr);
    return distance;
  }

  double compute_area(const Positions& ring) const {
    std::vector<double> latitudes;
    std::vector<double> longitudes;
    for (const Position position : ring) {
      latitudes.push_back(position.latitude);
      longitudes.push_back(position.longitude);
    }
    double area = 0;
    geod_polygonarea(&geodesic_, latitudes.data(), longitudes.data(), static_cast<int>(ring.size()),
                     &area, nullptr);
    return std::abs(area);
  }

 private:
  geod_geodesic geodesic_{};
};

const Geodesics earth;

std::string format_positions(const Positions& positions) {
  std::string text;
  for (const auto [x, y] : positions)
    text += std::format("{}{} {}", text.empty() ? "" : ", ", x, y);
  return '(' + text + ')';
}

std::string format_points(const Positions& positions) {
  return "SRID=4326;MULTIPOINT " + format_positions(positions);
}

std::string format_polygon(Positions ring) {
  ring.push_back(ring.front());
  return "SRID=4326;POLYGON (" + format_positions(ring) + ')';
}

/// The coordinates of the result's `wkt`, as text.
std::vector<std::string> split_coordinates(const std::string& result) {
  std::string text = json_value(result, "wkt");
  text.erase(0, text.find('('));
  std::ranges::replace_if(text, [](char c) { return std::string_view("(),\"").contains(c); }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

Positions parse_positions(const std::string& result) {
  const std::vector<std::string> numbers = split_coordinates(result);
  Positions positions;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    positions.push_back({std::stod(numbers[i]), std::stod(numbers[i + 1])});
  }
  return positions;
}

double parse_measure(const std::string& result, const std::string& key = "value") {
  return std::stod(json_value(result, key));
}

void check_measure(const std::string& result, const std::string& key, double expected) {
  BOOST_TEST(std::abs((parse_measure(result, key) / expected) - 1) < 1e-3,
             key << " should be " << expected << " in " << result);
}

/// A rectangle with sides in the ratio 2:1, whose long side is at `angle` degrees from east.
Positions make_rectangle(Position centre, double angle, double radius) {
  const double half = std::atan(0.5) * 180 / std::numbers::pi;
  return {earth.move(centre, angle - half, radius), earth.move(centre, angle + half, radius),
          earth.move(centre, angle + 180 - half, radius),
          earth.move(centre, angle + 180 + half, radius)};
}

Positions make_cloud(Position centre, double radius, std::size_t count, std::mt19937& random) {
  std::uniform_real_distribution<double> unit;
  Positions cloud;
  while (cloud.size() < count) {
    const double angle = 360 * unit(random);
    cloud.push_back(earth.move(centre, angle, radius * std::sqrt(unit(random))));
  }
  return cloud;
}

/// Checks in exact arithmetic, as doubles and as printed, that the result's polygon holds the
/// points, each moved by whole turns to the polygon's side of the antimeridian.
void check_covers(const std::string& result, const Positions& points) {
  using vernier::Rational;
  const std::vector<std::string> ring = split_coordinates(result);
  BOOST_TEST_REQUIRE(ring.size() == 10U);
  const double middle = (std::stod(ring[0]) + std::stod(ring[4])) / 2;
  for (const bool is_printed : {false, true}) {
    const auto read = [&](const std::string& text) {
      return is_printed ? vernier::parse_rational(text) : Rational(std::stod(text));
    };
    bool is_covered = true;
    for (const auto [longitude, latitude] : points) {
      const Rational x = read(std::format("{}", longitude)) +
                         Rational(360 * std::round((middle - longitude) / 360));
      const Rational y = read(std::format("{}", latitude));
      for (std::size_t i = 0; i < 8; i += 2) {
        const Rational ax = read(ring[i]);
        const Rational ay = read(ring[i + 1]);
        is_covered = is_covered &&
                     (read(ring[i + 2]) - ax) * (y - ay) >= (read(ring[i + 3]) - ay) * (x - ax);
      }
    }
    BOOST_TEST(is_covered, result);
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(measures_of_one_shape_are_geodesic) {
  for (const Position centre : centres) {
    for (const double radius : {0.05, 20.0, 3e3, 60e3, 170e3}) {
      const Positions corners = make_rectangle(centre, 25, radius);
      const std::string polygon = format_polygon(corners);
      const double length = earth.compute_distance(corners[1], corners[2]);
      const double width = earth.compute_distance(corners[0], corners[1]);
      // PROJ's areas have an absolute error of about 1e-4 square metres.
      const double area = radius < 1 ? length * width : earth.compute_area(corners);
      check_measure(json_of({"area", polygon}), "value", area);
      check_measure(json_of({"diameter", polygon}), "value", 2 * radius);
      check_measure(json_of({"width", polygon}), "value", width);
      check_measure(json_of({"rect", polygon, "--by", "perimeter"}), "value", 2 * (length + width));
      const std::string circle = json_of({"circle", polygon});
      check_measure(circle, "value", radius);
      BOOST_TEST(earth.compute_distance(parse_positions(circle)[0], centre) < 1e-4 * radius);
      const std::string rectangle = json_of({"rect", polygon});
      check_measure(rectangle, "value", area);
      check_measure(rectangle, "length", length);
      check_measure(rectangle, "width", width);
      if (radius < 100) BOOST_TEST(std::abs(parse_measure(rectangle, "angle") - 25) < 1e-3);
      BOOST_TEST(json_value(rectangle, "exact") == "null");
      BOOST_TEST(json_value(circle, "exact_squared") == "null");
    }
  }
}

BOOST_AUTO_TEST_CASE(enclosures_enclose_and_witnesses_are_input_points) {
  std::mt19937 random(1);
  Positions locations = centres;
  locations.insert(locations.end(), {{10, 89.99}, {0, 90}, {0, -90}});
  for (const Position centre : locations) {
    for (const double radius : {1e-3, 30.0, 5e3, 90e3}) {
      const Positions cloud = make_cloud(centre, radius, 12, random);
      const std::string rectangle = json_of({"rect", format_points(cloud)});
      check_covers(rectangle, cloud);
      if (radius == 30 && std::abs(centre.latitude) <= 85) {
        check_measure(rectangle, "value", earth.compute_area(parse_positions(rectangle)));
      }
      const std::string circle = json_of({"circle", format_points(cloud)});
      double reach = 0;
      double diameter = 0;
      for (const Position point : cloud) {
        reach = std::max(reach, earth.compute_distance(parse_positions(circle)[0], point));
        for (const Position other : cloud) {
          diameter = std::max(diameter, earth.compute_distance(point, other));
        }
      }
      BOOST_TEST(reach <= parse_measure(circle, "radius"));
      check_measure(circle, "radius", reach);
      const std::string span = json_of({"diameter", format_points(cloud)});
      check_measure(span, "value", diameter);
      for (const Position end : parse_positions(span)) {
        BOOST_TEST(
            format_positions(cloud).contains(std::format("{} {}", end.longitude, end.latitude)));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(degenerate_records_keep_their_points) {
  for (const char* shape : {"POINT (24.1 60.1)", "LINESTRING (24.1 60.1, 24.2 60.3)"}) {
    BOOST_TEST(json_value(json_of({"rect", std::string("SRID=4326;") + shape}), "wkt") ==
               std::format("\"{}\"", shape));
  }
  BOOST_TEST(json_value(json_of({"rect", format_points({{7, 1}, {7, 1.1}, {7, 1.3}})}), "wkt") ==
             "\"LINESTRING (7 1, 7 1.3)\"");
  // A parallel is no geodesic, and points along a geodesic are not collinear in degrees.
  for (const Positions& points :
       {Positions{{24, 60}, {24.1, 60}, {24.3, 60}},
        Positions{{24, 60}, earth.move({24, 60}, 40, 10), earth.move({24, 60}, 40, 25)},
        Positions{{24, 60}, earth.move({24, 60}, 40, 4e4), earth.move({24, 60}, 40, 9e4)}}) {
    check_covers(json_of({"rect", format_points(points)}), points);
  }
  BOOST_TEST(json_value(json_of({"circle", "SRID=4326;POINT (24.1 60.1)"}), "radius") == "0");
  for (const char* command : {"area", "rect", "circle", "width"}) {
    BOOST_TEST(json_value(json_of({command, "SRID=4326;POLYGON EMPTY"}), "value") == "null");
  }
  BOOST_TEST(json_value(json_of({"distance", "POINT EMPTY", format_points({{0, 0}, {90, 0}})}),
                        "value") == "null");
}

BOOST_AUTO_TEST_CASE(measures_of_pairs_are_geodesic) {
  for (const Position centre : centres) {
    for (const double gap : {2.0, 900.0, 150e3}) {
      // The geodesic from the centre to the point is perpendicular to the edge.
      const Positions edge{earth.move(centre, 30, 120e3), earth.move(centre, 210, 70e3)};
      const Position point = earth.move(centre, 120, gap);
      const std::string line = "LINESTRING " + format_positions(edge);
      const std::string distance = json_of({"distance", line, format_points({point})});
      check_measure(distance, "value", gap);
      BOOST_TEST(earth.compute_distance(parse_positions(distance)[0], centre) <
                 0.01 + (1e-3 * gap));
      check_measure(json_of({"clearance", format_points({point}), line}), "value", gap);
      check_measure(json_of({"distance", line, format_points({point}), "--max"}), "value",
                    earth.compute_distance(edge[0], point));
    }
  }
}

BOOST_AUTO_TEST_CASE(convexity_is_decided_on_the_input) {
  const std::string box =
      format_polygon({{24, 60}, {24.01, 60}, {24.02, 60}, {24.02, 60.01}, {24, 60.01}});
  check_measure(json_of({"clearance", box, "POINT (24.03 60.005)"}), "value",
                earth.compute_distance({24.02, 60.005}, {24.03, 60.005}));
  check_refused(
      {"clearance", format_polygon({{0, 0}, {0.4, 0}, {0.1, 0.1}, {0, 0.4}}), "POINT (1 1)"},
      "A is not convex");
}

BOOST_AUTO_TEST_CASE(a_repeated_geometry_gives_the_results_of_single_pairs) {
  std::mt19937 random(2);
  const Position centre{179.99, 70};
  const Positions towns = make_cloud(centre, 30e3, 200, random);
  Positions probes = make_cloud(centre, 50e3, 20, random);
  // This one is beyond the plane of the towns alone.
  probes.insert(probes.begin() + 5, earth.move(centre, 0, 300e3));
  std::string all_probes;
  std::string expected;
  for (const Position probe : probes) {
    const std::string single = json_of({"distance", format_points({probe}), format_points(towns)});
    double nearest = INFINITY;
    for (const Position town : towns)
      nearest = std::min(nearest, earth.compute_distance(probe, town));
    check_measure(single, "value", nearest);
    all_probes += format_points({probe}) + "\nSRID=4326;POINT EMPTY\n";
    expected += single + json_of({"distance", "SRID=4326;POINT EMPTY", format_points(towns)});
  }
  BOOST_TEST(output_of({"distance", "-", format_points(towns), "--to", "json"}, all_probes) ==
             expected);
}

BOOST_AUTO_TEST_CASE(area_has_no_size_limit) {
  constexpr double earth_area = 510'065'621.724e6;
  check_measure(json_of({"area", format_polygon({{0, 0}, {90, 0}, {0, 90}})}), "value",
                earth_area / 8);
  check_measure(json_of({"area", format_polygon({{-180, -90}, {180, -90}, {180, 90}, {-180, 90}})}),
                "value", earth_area);
  const Positions cap{{0, -70}, {120, -70}, {-120, -70}};
  check_measure(json_of({"area", format_polygon(cap)}), "value", earth.compute_area(cap));
  const Positions shell{{160, 10}, {160, 50}, {-150, 50}, {-150, 10}, {160, 10}};
  const Positions hole{{170, 20}, {170, 30}, {-170, 30}, {170, 20}};
  check_measure(json_of({"area", std::format("SRID=4326;POLYGON ({}, {})", format_positions(shell),
                                             format_positions(hole))}),
                "value", earth.compute_area(shell) - earth.compute_area(hole));
}

BOOST_AUTO_TEST_CASE(a_ring_may_bound_most_of_the_globe) {
  constexpr double earth_area = 510'065'621.724e6;
  const auto check_area = [](Positions ring, double expected) {
    check_measure(json_of({"area", format_polygon(ring)}), "value", expected);
    std::ranges::reverse(ring);
    check_measure(json_of({"area", format_polygon(ring)}), "value", expected);
  };
  Positions cap;
  for (int longitude = -180; longitude < 180; ++longitude) cap.push_back({1.0 * longitude, 60});
  check_area({{-180, -60}, {0, -60}, {180, -60}, {180, 60}, {0, 60}, {-180, 60}},
             earth_area - (2 * earth.compute_area(cap)));
  check_area({{-180, -90}, {0, -90}, {180, -90}, {180, 90}, {0, 90}, {-180, 90}}, earth_area);
  // Three of the four lunes between meridians 90 degrees apart.
  check_area({{-180, -90}, {90, -90}, {90, 0}, {90, 90}, {-180, 90}, {-180, 0}}, earth_area * 0.75);
  // The globe south of the cap.
  Positions south = cap;
  south.append_range(Positions{{180, 60}, {180, -90}, {-180, -90}});
  check_area(south, earth_area - earth.compute_area(cap));
}

BOOST_AUTO_TEST_CASE(tables_that_declare_degrees_are_measured_on_the_ground) {
  constexpr double equatorial_degree = 6378137 * std::numbers::pi / 180;
  for (const char* table :
       {"x,y,srid\n0,0,4326\n1,0,4326\n", "x_lon,y_lat\n0,0\n1,0\n",
        "id\tshape\n1\t{\"type\":\"LineString\",\"coordinates\":[[0,0],[1,0]]}\n"}) {
    check_measure(output_of({"diameter", "--to", "json"}, table), "value", equatorial_degree);
  }
}

BOOST_AUTO_TEST_CASE(records_that_cannot_be_measured_are_refused) {
  const std::string small = format_points({{24, 60}, {24.1, 60}}) + '\n';
  for (const Positions& large :
       {Positions{{20, 60}, {31, 70}}, Positions{{0, 0}, {180, 0}}, Positions{{0, 90}, {0, -90}}}) {
    for (const char* command : {"diameter", "width", "rect", "circle"}) {
      const Outcome outcome = run({command}, small + format_points(large));
      BOOST_TEST(outcome.status == 2);
      for (const char* part : {"line 2", "--crs", "--planar"})
        BOOST_TEST(outcome.err.contains(part));
    }
    check_refused({"distance", format_points({large[0]}), format_points({large[1]})}, "--planar");
  }
  check_refused({"diameter"}, "(3e+05 60) is not a longitude and a latitude", "lon,lat\n3e5,60\n");
}

BOOST_AUTO_TEST_CASE(input_is_geographic_by_system_columns_or_range) {
  const double expected = earth.compute_distance({24, 60}, {24.375, 60.5});
  const std::string line = R"({"type":"LineString","coordinates":[[24,60],[24.375,60.5]])";
  const auto with_crs = [&](const std::string& name) {
    return line + R"(,"crs":{"type":"name","properties":{"name":")" + name + "\"}}}";
  };
  for (const std::string& input :
       {line + '}', with_crs("urn:ogc:def:crs:OGC:1.3:CRS84"), with_crs("EPSG:9057"),
        std::string("lat,lon\n60,24\n60.5,24.375\n"),
        std::string("SRID=4258;LINESTRING (24 60, 24.375 60.5)")}) {
    for (const char* policy : {"exact", "rational", "eps"}) {
      const Outcome outcome = run({"diameter", "--to", "json", "--policy", policy}, input);
      check_measure(outcome.out, "value", expected);
      BOOST_TEST(json_value(outcome.out, "wkt") == "\"LINESTRING (24 60, 24.375 60.5)\"");
      BOOST_TEST(json_value(outcome.out, "exact_squared") == "null");
      BOOST_TEST(outcome.err == "");
    }
    const std::string planar = output_of({"diameter", "--planar", "--to", "json"}, input);
    BOOST_TEST(json_value(planar, "exact_squared") == "\"25/64\"");
  }
  for (const std::string& input :
       {with_crs("EPSG:3067"), with_crs("site grid"), std::string("x,y\n24,60\n24.375,60.5\n"),
        line + R"(} {"type":"Point","coordinates":[385000,6672000]})"}) {
    BOOST_TEST(json_value(output_of({"diameter", "--to", "json"}, input), "value") == "0.625");
  }
}

BOOST_AUTO_TEST_CASE(each_record_is_measured_in_its_own_system) {
  const std::string out =
      output_of({"diameter", "--to", "json", "--policy", "rational"},
                "SRID=4807;LINESTRING (0 50, 1 51)\nSRID=3067;LINESTRING (0 0, 0.3 0.4)\n");
  // NTF (Paris) is in grads, on the ellipsoid Clarke 1880 (IGN).
  const Geodesics clarke(6378249.2, 1 - (6356515 / 6378249.2));
  BOOST_TEST(parse_measure(out) == clarke.compute_distance({0, 45}, {0.9, 45.9}),
             boost::test_tools::tolerance(1e-6));
  BOOST_TEST(json_value(out.substr(out.find('\n')), "exact_squared") == "\"1/4\"");
}

BOOST_AUTO_TEST_CASE(a_long_table_gives_the_result_of_the_whole_record) {
  std::mt19937 random(3);
  const Positions cloud = make_cloud({180, 80}, 80e3, 70'000, random);
  std::string table = "lon,lat\n";
  for (const auto [x, y] : cloud) table += std::format("{},{}\n", x, y);
  for (const char* command : {"rect", "width"}) {
    const std::string streamed = output_of({command, "--to", "json"}, table);
    const std::string whole = output_of({command, "--to", "json"}, format_points(cloud));
    for (const char* key : {"value", "wkt", "indices"}) {
      BOOST_TEST(json_value(streamed, key) == json_value(whole, key));
    }
  }
}

BOOST_AUTO_TEST_CASE(ground_results_are_independent_of_thread_count) {
  std::mt19937 random(4);
  std::string records;
  for (int row = 0; row < 2000; ++row) {
    records += format_points(make_cloud(centres[row % centres.size()], 50, 8, random)) + '\n';
  }
  BOOST_TEST((output_of({"rect", "--threads", "1"}, records) ==
              output_of({"rect", "--threads", "4"}, records)));
}

BOOST_AUTO_TEST_CASE(a_picture_shows_the_result_in_degrees) {
  const std::string shape = format_polygon(make_rectangle({24, 60}, 25, 100));
  // A figure left in metres would shrink the input to a dot, and its calipers would be omitted.
  for (const char* command : {"rect", "circle", "diameter"}) {
    BOOST_TEST(output_of({command, shape, "--to", "svg"}).contains("calipers"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
