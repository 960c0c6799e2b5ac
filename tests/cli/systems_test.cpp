// Identifying, comparing, keeping and changing coordinate systems.

#include <cstdlib>
#include <string>

#include <boost/test/unit_test.hpp>

#include "crs/proj.hpp"
#include "crs/system.hpp"
#include "run.hpp"

using namespace program;

BOOST_AUTO_TEST_SUITE(coordinate_systems)

namespace {

using vernier::crs::System;

const std::string helsinki = "[24.9276,60.16869]";
const std::string utm_point = "[385000,6672000]";

std::string make_feature(const std::string& position) {
  return R"({"type":"Feature","properties":{},"geometry":{"type":"Point","coordinates":)" +
         position + "}}";
}

/// A collection of one point, with no `crs` if `name` is empty.
std::string make_collection(const std::string& name, const std::string& position = utm_point) {
  const std::string member = R"("crs":{"type":"name","properties":{"name":")" + name + "\"}},";
  return R"({"type":"FeatureCollection",)" + (name.empty() ? "" : member) + R"("features":[)" +
         make_feature(position) + "]}";
}

bool is_match(const std::string& a, const std::string& b) {
  const bool result = System::parse(a).matches(System::parse(b));
  BOOST_TEST(System::parse(b).matches(System::parse(a)) == result);
  return result;
}

}  // namespace

BOOST_AUTO_TEST_CASE(systems_are_compared_by_their_horizontal_parts) {
  const std::string zone_32 = "urn:ogc:def:crs,crs:EPSG::25832,crs:EPSG::5783";
  BOOST_TEST(is_match(zone_32, "EPSG:25832"));
  BOOST_TEST(is_match(zone_32, "EPSG:5555"));
  BOOST_TEST(!is_match(zone_32, "urn:ogc:def:crs,crs:EPSG::25833,crs:EPSG::5783"));
  BOOST_TEST(System::parse(zone_32).get_srid().value_or(0) == 25832);
  for (const char* name : {"urn:ogc:def:crs:OGC:1.3:CRS84", "EPSG:4979", "EPSG:4326+5773", "4326",
                           "+proj=longlat +datum=WGS84", "urn:ogc:def:crs:EPSG:6.6:4326",
                           "http://www.opengis.net/def/crs/EPSG/0/4326"}) {
    BOOST_TEST(is_match(name, "EPSG:4326"), name);
  }
  BOOST_TEST(!is_match("EPSG:4267", "EPSG:4326"));
  BOOST_TEST(!is_match("ESRI:102003", "EPSG:3067"));
  // These differ only in the order of their axes.
  BOOST_TEST(is_match("EPSG:3044", "EPSG:25832"));
  BOOST_TEST(System::from_srid(102003).matches(System::parse("ESRI:102003")));
}

BOOST_AUTO_TEST_CASE(geographic_systems_are_recognised_whatever_their_code) {
  for (const int srid : {4326, 4258, 3824, 6318, 7844, 8232, 9057, 4979, 5498}) {
    BOOST_TEST(System::from_srid(srid).get_ellipsoid() != nullptr, srid);
  }
  // The last is geocentric.
  for (const int srid : {3067, 4026, 4087, 4647, 4839, 999999, 0, 4978}) {
    BOOST_TEST(System::from_srid(srid).get_ellipsoid() == nullptr, srid);
  }
  const System paris = System::from_srid(4807);
  BOOST_TEST(paris.get_ellipsoid()->semi_major_axis == 6378249.2);
  BOOST_TEST(paris.get_ellipsoid()->degrees_per_unit == 0.9, boost::test_tools::tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(unidentified_names_are_unknown_and_srids_are_distinct) {
  BOOST_TEST(!System::from_definition("foo").is_known());
  BOOST_TEST(System::from_definition("site grid").matches(System::from_srid(3067)));
  BOOST_TEST(!System::from_srid(999998).matches(System::from_srid(999999)));
  check_refused({"hull", "POINT (1 2)", "--crs", "foo"}, "--crs: PROJ knows no coordinate system");
  for (const char* code : {"EPSG:5783", "EPSG:4978"}) {
    check_refused({"hull", "SRID=4326;POINT (1 2)", "--crs", code}, "vertical or geocentric");
  }
}

BOOST_AUTO_TEST_CASE(inputs_in_different_systems_are_refused) {
  const Folder directory;
  const std::string projected = directory.write("a.geojson", make_collection("EPSG:3067"));
  const std::string square = "SRID=3067;POLYGON ((0 0, 9 0, 9 9, 0 0))";
  for (const std::string& other :
       {make_collection("urn:ogc:def:crs:ESRI::102003"), make_collection("", helsinki),
        std::string("lon,lat\n24.9,60.1\n"), std::string("SRID=4326;POINT (24.9 60.1)")}) {
    for (Arguments arguments : {Arguments{"distance", projected}, Arguments{"locate", square},
                                Arguments{"hull", projected, "--merge"},
                                Arguments{"hull", projected}, Arguments{"intersections", square}}) {
      arguments.emplace_back("-");
      check_refused(arguments, "different coordinate systems; --crs", other);
    }
  }
  check_refused({"hull", "--to", "geojson"}, "SRID 3067 and SRID 3857",
                "SRID=3067;POINT (1 2)\nSRID=3857;POINT (1 2)");
  // Column names do not give the datum.
  BOOST_TEST(run({"locate", "SRID=4258;POLYGON ((0 0, 9 0, 9 9, 0 0))", "-"}, "lon,lat\n2,1\n")
                 .out.contains("inside"));
  BOOST_TEST(
      output_of({"locate", square, "-", "--planar"}, make_feature("[2,1]")).contains("inside"));
  // A later coordinate shows that the first is not in degrees.
  BOOST_TEST(output_of({"locate", square, "-"}, make_feature("[2,1]") + make_feature(utm_point))
                 .contains("inside"));
}

BOOST_AUTO_TEST_CASE(the_system_of_either_input_is_kept) {
  const std::string known = "SRID=3067;POINT (3 4)";
  BOOST_TEST(output_of({"distance", "POINT (0 0)", known, "--to", "wkt"}) ==
             "SRID=3067;LINESTRING (0 0, 3 4)\n");
  BOOST_TEST(output_of({"distance", known, "POINT (0 0) POINT (3 0)", "--to", "wkt"}) ==
             "SRID=3067;LINESTRING (3 4, 0 0)\nSRID=3067;LINESTRING (3 4, 3 0)\n");
  for (const char* command : {"distance", "minkowski", "hull"}) {
    const std::string out =
        output_of({command, "POINT (0 0)", "-", "--to", "geojson"}, make_collection("ESRI:102003"));
    BOOST_TEST(json_value(out, "name") == "\"urn:ogc:def:crs:ESRI::102003\"");
    BOOST_TEST(json_value(output_of({"hull", "--to", "json"}, out), "srid") == "102003");
  }
  BOOST_TEST(output_of({"locate", "SRID=3067;POLYGON ((0 0, 9 0, 9 9, 0 0))", "POINT (2 1)", "--to",
                        "wkt"}) == "SRID=3067;POINT (2 1)\n");
}

BOOST_AUTO_TEST_CASE(geojson_lines_are_only_written_in_wgs84) {
  for (const char* name : {"EPSG:3067", "ESRI:102003", "site grid"}) {
    check_refused({"hull", "--to", "geojsonl"}, "--crs EPSG:4326", make_collection(name));
  }
  BOOST_TEST(output_of({"hull", "--to", "geojsonl"}, make_collection("OGC:CRS84", helsinki))
                 .contains(helsinki));
}

BOOST_AUTO_TEST_CASE(crs_reprojects_every_input) {
  // On the central meridian of UTM zone 35, the equator is at (500000, 0).
  const std::string origin = make_collection("OGC:CRS84", "[27,0]");
  for (const std::string& input : {origin, make_feature("[27,0]"), std::string("lat,lon\n0,27\n"),
                                   std::string("SRID=4326;POINT (27 0)")}) {
    const std::string out = output_of(
        {"distance", "-", "SRID=32635;POINT (500003 4)", "--crs", "EPSG:32635", "--to", "json"},
        input);
    BOOST_TEST(std::stod(json_value(out, "value")) == 5, boost::test_tools::tolerance(1e-8));
    BOOST_TEST(json_value(out, "srid") == "32635");
  }
  const std::string projected = output_of({"hull", "--crs", "EPSG:32635"}, origin);
  BOOST_TEST((projected.contains("EPSG::32635") && !projected.contains("CRS84")));
  const std::string restored = output_of({"hull", "--crs", "EPSG:4326"}, projected);
  BOOST_TEST(!restored.contains("crs"));
  BOOST_TEST(std::stod(json_value(restored, "coordinates").substr(1)) == 27,
             boost::test_tools::tolerance(1e-12));
  check_refused({"hull", "POINT (27 0)", "--crs", "EPSG:32635"}, "coordinate system is unknown");
  check_refused({"hull", "SRID=4326;POINT (27 95)", "--crs", "EPSG:32635"},
                "cannot reproject the point (27 95)");
}

BOOST_AUTO_TEST_CASE(the_environment_cannot_enable_network_access) {
  setenv("PROJ_NETWORK", "ON", 1);
  const vernier::crs::ProjContext context;
  BOOST_TEST(proj_context_is_network_enabled(context.get()) == 0);
  unsetenv("PROJ_NETWORK");
}

#ifndef VERNIER_EMULATED
BOOST_AUTO_TEST_CASE(proj_is_loaded_only_for_a_declared_system) {
  const Folder directory;
  const auto loads_proj = [&](const std::string& input) {
    const std::string command = "LD_DEBUG=files '" VERNIER_PROGRAM "' rect '" +
                                directory.write("input", input) + "' >'" + directory.path("log") +
                                "' 2>&1";
    BOOST_TEST(std::system(command.c_str()) == 0);
    return directory.read("log").contains("libproj");
  };
  BOOST_TEST(!loads_proj("POINT (1 2)"));
  BOOST_TEST(!loads_proj(make_collection("", helsinki)));
  BOOST_TEST(loads_proj(make_collection("EPSG:3067")));
}
#endif

BOOST_AUTO_TEST_SUITE_END()
