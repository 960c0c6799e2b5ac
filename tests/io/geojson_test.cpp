#include <istream>

#include <boost/test/unit_test.hpp>

#include "pipe.hpp"
#include "reading.hpp"

using namespace reading;

namespace {

const std::string point = R"({"type":"Point","coordinates":[1,2]})";
const std::string feature =
    R"({"type":"Feature","properties":{"a":"}\"["},"geometry":)" + point + "}";

std::string collection(const std::string& features) {
  return R"({"type":"FeatureCollection","features":[)" + features + "]}";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(geojson)

BOOST_AUTO_TEST_CASE(collections_and_sequences) {
  for (const std::string& text : {
           collection(feature + ",\n" + feature),
           "\xEF\xBB\xBF" + collection(feature) + "\r\n" + collection(point),
           "{\"features\" : [" + feature + "," + feature + "],\n\"type\":\"FeatureCollection\"}",
           feature + "\n" + feature + "\n",
           "# two\n// points\n" + feature + feature,
           "\x1E" + feature + "\n\x1E" + point + "\n",
           "[" + feature + "," + point + "]",
           R"({"geometry":{"coordinates":[1 , 2e0 ],"type":"Point"},"type":"Feature"})" + point,
       }) {
    check_read(text, "POINT (1 2)|POINT (1 2)");
  }
  check_read(collection(""), "");
  BOOST_TEST(records(collection(repeated(feature + ",", 5000) + feature)).size() == 5001U);
}

BOOST_AUTO_TEST_CASE(geometries) {
  check_read(R"({"type":"Feature","properties":null,"geometry":null})", "GEOMETRYCOLLECTION EMPTY");
  check_read(R"({"type":"GeometryCollection","geometries":[{"type":"Point","coordinates":[]},
                {"type":"MultiPolygon","coordinates":[[[[0,0],[4,0],[0,4],[0,0]],[[1,1]]]]}]})",
             "GEOMETRYCOLLECTION (POINT EMPTY, MULTIPOLYGON (((0 0, 4 0, 0 4, 0 0), (1 1))))");
  check_read(R"({"type":"Point","coordinates":[0.10000000000000000001,123456789012345678901]})",
             "POINT (0.10000000000000000001 123456789012345678901)", under(Numbers::rational));
}

BOOST_AUTO_TEST_CASE(two_nans_are_an_empty_point) {
  check_read(R"({"type":"Point","coordinates":[NaN, NaN]})", "POINT EMPTY");
  check_read(R"({"type":"MultiPoint","coordinates":[[nan,nan,nan],[1,2]]})", "MULTIPOINT ((1 2))");
  check_refused(R"({"type":"Point","coordinates":[NaN,1]})", "not a finite number");
  check_refused(R"({"type":"LineString","coordinates":[[0,0],[NaN,NaN]]})", "not a finite number");
}

BOOST_AUTO_TEST_CASE(properties_keep_their_value) {
  const Record record = records(R"({"type":"Feature","id":"a","geometry":null,"properties":
      {"big":12345678901234567890123, "text":"\u00e9\n", "list":[1.50, {"b": null}], "gap":NaN, "far":-Infinity,
       "huge":inf, "tiny":-inf, "void":nan}})")
                            .at(0);
  BOOST_TEST((record.id == Value::text("a")));
  BOOST_TEST((*record.find("big") == Value::json("12345678901234567890123")));
  BOOST_TEST((*record.find("text") == Value::text("\u00e9\n")));
  BOOST_TEST((*record.find("list") == Value::json(R"([1.50,{"b":null}])")));
  for (const char* name : {"gap", "far", "huge", "tiny", "void"}) {
    BOOST_TEST(record.find(name)->is_null(), name);
  }
}

BOOST_AUTO_TEST_CASE(faults) {
  check_refused(collection(feature + ",\n" + R"({"type":"Point","coordinates":[1,null]})"),
                "line 2, feature 2: \"null\" is not a number");
  check_refused(collection(feature + feature), "after a feature");
  check_refused("{\"type\":\"FeatureCollection\",\"features\":[" + feature, "the end of the text");
  check_refused(feature.substr(0, 50), "never closed");
  check_refused(R"({"type":"Point","coordinates":[1 2]})", "feature 1");
  check_refused(R"({"type":"Point","coordinates":[[1,2]]})", "nested too deep");
  check_refused(R"({"type":"Polygon","coordinates":[[1,2]]})", "expected a position");
  check_refused(R"({"type":"Point","coordinates":[1,2],"coordinates":[3,4]})", "twice");
  check_refused(R"({"type":"Feature","geomtery":null})", "no \"geometry\"");
  check_refused(R"({"type":"Feature","geometry":null,"properties":{"a":01}})", "not a JSON value");
  check_refused("{\"type\":\"Feature\",\"geometry\":null,\"id\":\"\xE9\"}", "not UTF-8");
  check_refused(R"({"type":"CircularString","coordinates":[]})", "\"CircularString\" is a curve");
  check_refused(R"({"x":1})", "not GeoJSON");
  check_refused(R"({"type":"Point","coordinates":[1,2,x]})", "\"x\" is not a number");
  check_refused(R"({"type":"LineString","coordinates":[[1,2],[3,4]]]})", "invalid JSON");
  check_refused(R"({"type":"Feature","features":[],"geometry":)" + point + "}", "has both");
  check_refused(repeated("{\"a\":", 100000), "nested over 100 deep");
  check_refused(R"({"type":"Feature","id":)" + repeated("[", 100000) + repeated("]", 100000) + "}",
                "nested over 100 deep");
}

BOOST_AUTO_TEST_CASE(positions_however_they_are_laid_out) {
  for (const std::string positions :
       {"[[1.5,2],[-3,4e0]]", "[ [ 1.5, 2 ], [ -3, 4 ] ]", "[\n[\n1.5,\n2\n],\n[-3,4]]",
        "[[1.5,2] ,[-3 ,4]]", "[[1.5,2],[-3,4,null]]", R"([[1.5,2],["-3","4"]])"}) {
    check_read(R"({"coordinates":)" + positions + R"(,"type":"LineString"})",
               "LINESTRING (1.5 2, -3 4)");
  }
}

BOOST_AUTO_TEST_CASE(a_crs_after_the_features_applies_to_them) {
  const std::string crs =
      R"(,"crs":{"type":"name","properties":{"name":"EPSG:3067"}},"bbox":[1,2,1,2]})";
  const auto with_late_crs = [&](std::size_t features) {
    return R"({"features":[)" + repeated(feature + ",", features - 1) + feature + "]" + crs + "\n";
  };
  for (const std::size_t features : {1, 5000}) {
    const auto all = records(with_late_crs(features));
    BOOST_TEST(all.size() == features);
    BOOST_TEST(all.at(0).srid.value_or(0) == 3067);
  }
  check_refused(collection(feature) + with_late_crs(1), "differ in their \"crs\"");
  BOOST_TEST(
      !records(collection(feature + R"(,{"type":"Feature","geometry":null)" + crs)).at(0).srid);

  Pipe pipe(R"({"features":[)", feature + ",", 5000, feature + "]" + crs);
  std::istream in(&pipe);
  BOOST_CHECK_THROW(transcribe(in, OutputFormat::geojson_lines), vernier::Error);
}

BOOST_AUTO_TEST_SUITE_END()
