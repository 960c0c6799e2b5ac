#include <boost/test/unit_test.hpp>

#include "reading.hpp"

using namespace reading;

BOOST_AUTO_TEST_SUITE(z_and_m)

BOOST_AUTO_TEST_CASE(they_survive_every_format) {
  for (const std::string wkt :
       {"POINT Z (1 2 0.1)", "MULTIPOINT ZM ((1 2 3 4), (5 6 7 8))", "LINESTRING M (0 0 5, 1 1 6)",
        "POLYGON Z ((0 0 1, 4 0 2, 0 3 3, 0 0 1))", "LINESTRING Z (0 0 NaN, 1 1 5, 2 2 NaN)",
        "GEOMETRYCOLLECTION Z (POINT Z EMPTY, MULTILINESTRING Z ((0 0 -1, 1 1 1e+300)))"}) {
    for (const Numbers numbers : {Numbers::nearest_double, Numbers::rational}) {
      for (const std::string name : {"wkt", "wkb", "geojson", "geojsonl", "csv"}) {
        if (name.starts_with("geojson") && wkt.contains(" M ")) continue;
        for (const std::string prefix : {"", "SRID=4326;"}) {
          check_read(transcribe(prefix + wkt, output_format_named(name).value(), under(numbers)),
                     wkt);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(wkb_is_iso_or_extended) {
  const std::string xyz = "000000000000F03F00000000000000400000000000000840";
  const std::pair<std::string, std::string> cases[] = {
      {"POINT Z (1 2 3)", "01E9030000" + xyz},
      {"POINT M (1 2 3)", "01D1070000" + xyz},
      {"POINT ZM (1 2 3 4)", "01B90B0000" + xyz + "0000000000001040"},
      {"SRID=4326;POINT Z (1 2 3)", "01010000A0E6100000" + xyz},
      {"SRID=4326;POINT M (1 2 3)", "0101000060E6100000" + xyz}};
  for (const auto& [wkt, wkb] : cases) {
    BOOST_TEST(transcribe(wkt, OutputFormat::wkb) == wkb + '\n');
    BOOST_TEST(transcribe(wkb, OutputFormat::wkt) == wkt + '\n');
  }
}

BOOST_AUTO_TEST_CASE(members_inherit_the_tag_m) {
  check_read("GEOMETRYCOLLECTIONM (POINT (1 2 3))", "GEOMETRYCOLLECTION M (POINT M (1 2 3))");
  check_read("GEOMETRYCOLLECTION (POINT M (1 2 3), POINT (4 5 6))",
             "GEOMETRYCOLLECTION ZM (POINT ZM (1 2 NaN 3), POINT ZM (4 5 6 NaN))");
}

BOOST_AUTO_TEST_CASE(geojson_never_writes_m_as_z) {
  BOOST_TEST(transcribe("POINT M (1 2 3)", OutputFormat::geojson).contains("[1,2,0,3]"));
}

BOOST_AUTO_TEST_CASE(merging_keeps_them_with_their_points) {
  StreamOptions options;
  options.merge = true;
  check_read("POINT (0 0)\nPOINT Z (1 1 5)\nPOINT (2 2)\nPOINT Z (3 3 6)",
             "MULTIPOINT Z ((0 0 NaN), (1 1 5), (2 2 NaN), (3 3 6))", options);
  BOOST_TEST(transcribe("POINT ZM (1 2 3 4)\nPOINT (5 6)", OutputFormat::wkt) ==
             "POINT ZM (1 2 3 4)\nPOINT (5 6)\n");
}

BOOST_AUTO_TEST_CASE(a_point_that_is_not_finite_is_written_as_it_was_read) {
  for (const Numbers numbers : {Numbers::nearest_double, Numbers::rational}) {
    StreamOptions options = under(numbers);
    options.takes_non_finite = true;
    const std::string wkt = "LINESTRING Z (0 0 1, NaN 7 2, 8 -inf 3)";
    check_read(wkt, wkt, options);
    check_read(transcribe(wkt, OutputFormat::wkb, options), wkt, options);
    BOOST_TEST(transcribe(wkt, OutputFormat::geojson, options)
                   .contains("[[0,0,1],[null,7,2],[8,null,3]]"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
