#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#include <boost/test/unit_test.hpp>

#include "io/wkb.hpp"
#include "reading.hpp"

using namespace reading;

BOOST_AUTO_TEST_SUITE(geometry_text)

BOOST_AUTO_TEST_CASE(spellings_of_wkt) {
  check_read("point(1 2)", "POINT (1 2)");
  check_read("# parts\r\nPoint Z\r\n(\r\n+1 2 nan\r\n);POINTM(1 2 3), POINT ZM (1 2 3 4)",
             "POINT (1 2)|POINT M (1 2 3)|POINT ZM (1 2 3 4)");
  check_read("MULTIPOINT (1 2, (3 4), EMPTY)", "MULTIPOINT ((1 2), (3 4))");
  check_read("LINEARRING (0 0 7, 1 1 7)", "LINESTRING Z (0 0 7, 1 1 7)");
  check_read("POINT (1e-999 -.5)", "POINT (0 -0.5)");
  check_read("POINT\t(1 2), POINT\n(1 2);\n", "POINT (1 2)|POINT (1 2)");
  check_read("\\N\nPOINT (1 2)\nNone\n",
             "GEOMETRYCOLLECTION EMPTY|POINT (1 2)|GEOMETRYCOLLECTION EMPTY");
  BOOST_TEST(records("srid=4326;POINT EMPTY").at(0).srid.value() == 4326);
}

BOOST_AUTO_TEST_CASE(faults_in_wkt) {
  check_refused("POINT (1 2)\n\nPOLYGON ((0 0,\n1 x))", "line 4: \"x\" is not a number");
  check_refused("POINT (1 2)\nLINESTRING (0 0, 1 1\n", "line 2: expected \",\" or \")\"");
  check_refused("LINESTRING (0 0, 1 1 2 2, 3 3)", "4 numbers where 2");
  check_refused("POINT (1 2)\nPOLYGNO ((0 0))", "\"POLYGNO\"");
  check_refused("POINT (1.2.3 4)", "not a number");
  check_refused("POINT (--1 2)", "not a number");
  check_refused("POINT (1-2)", "expected a number");
  check_refused("CircularString (0 0, 1 1, 2 0)", "CIRCULARSTRING is a curve");
  check_refused(repeated("GEOMETRYCOLLECTION(", 100000), "nested over 100 deep");
}

BOOST_AUTO_TEST_CASE(numbers_under_each_policy) {
  check_refused("POINT (1/3 0)", "--policy rational");
  check_refused("POINT (9007199254740993 0)", "--policy rational");
  check_refused("POINT (1e999 0)", "--policy rational");
  check_read("POINT (9007199254740994 9007199254740993.0)",
             "POINT (9007199254740994 9007199254740992)");
  const auto rational = under(Numbers::rational);
  check_read("POINT (0.10000000000000000001 010)", "POINT (0.10000000000000000001 10)", rational);
  check_read("POINT (2/8 -1/3)", "POINT (0.25 -0.3333333333333333)", rational);
  check_refused("POINT (1e999999999 0)", "exponent", rational);
  check_refused("POINT (1e-999999999 0)", "exponent", rational);
  check_refused("POINT (0 " + std::string(1'000'000, '7') + ")", "digits", rational);
  check_refused("POINT (1/0 0)", "zero", rational);
  const auto integer = under(Numbers::integer);
  check_read("POINT (9007199254740993 1.5e21)", "POINT (9007199254740993 1500000000000000000000)",
             integer);
  check_refused("POINT (0.5 0)", "not a whole number", integer);
  for (const auto& options : {StreamOptions{}, rational, integer}) {
    check_refused("POINT (NaN 0)", "not a finite number", options);
    check_refused("POINT (0 -inf)", "not a finite number", options);
  }
}

BOOST_AUTO_TEST_CASE(an_integer_that_spells_a_double_is_that_double) {
  // The expected values are Python's repr(float(text)).
  check_read("LINESTRING (0 0, -1000000000000000000000000 0)", "LINESTRING (0 0, -1e+24 0)");
  check_read("POINT (72057594037927980 72057594037927984)",
             "POINT (7.205759403792798e+16 7.205759403792798e+16)");
  check_read("POINT (999999999999999980000000 +0999999999999999983222784)", "POINT (1e+24 1e+24)");
  for (const std::string integer : {"9007199254740993", "72057594037927981", "10000000000000001",
                                    "1000000000000000000000001", "999999999999999983000000"}) {
    check_refused("POINT (" + integer + " 0)", "an integer that a double cannot hold");
  }
}

BOOST_AUTO_TEST_CASE(formats_that_are_not_read_are_named) {
  const std::string literal = "<http://www.opengis.net/def/crs/EPSG/0/27700> LINESTRING (0 0, 1 1)";
  for (const std::string& text : {literal, "id,wkt\n1,\"" + literal + '"', "7\t" + literal}) {
    check_refused(text, "GeoSPARQL");
  }
  check_refused(std::string("\x1F\x8B\x08\0\0\0\0\0", 8), "gzip -dc");
}

BOOST_AUTO_TEST_CASE(doubles_print_as_the_standard_shortest_form) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 20000; ++i) {
    const std::string digits = std::to_string(random() >> (random() % 64));
    const double value = std::stod((i % 2 ? "-" : "") + digits + "e-" + std::to_string(i % 17));
    if (std::abs(value) < 1e-4 || std::abs(value) > 1e15) continue;
    char expected[64];
    char* end = std::to_chars(expected, expected + 64, value, std::chars_format::fixed).ptr;
    BOOST_REQUIRE_EQUAL(Value::number(value).content, std::string(expected, end));
  }
}

BOOST_AUTO_TEST_CASE(decimals_read_as_the_c_library_reads_them) {
  std::mt19937_64 random(2);
  const auto some_digits = [&](std::size_t count) {
    std::string text;
    while (text.size() < count) text += static_cast<char>('0' + random() % 10);
    return text;
  };
  for (int i = 0; i < 60000; ++i) {
    std::string number = some_digits(1 + random() % 10);
    if (i % 8 != 0) number += "." + some_digits(random() % 26);
    if (i % 16 == 1) number += "e-3";
    if (i % 4 == 2) {
      // Within a unit of its last digit from halfway between two doubles.
      const double low = std::stod(number);
      char digits[400];
      std::snprintf(digits, sizeof digits, "%.40Lf",
                    (static_cast<long double>(low) + std::nextafter(low, 1e99)) / 2);
      number.assign(digits, 20);
      number.back() = static_cast<char>(std::min<int>('9', number.back() + i % 3 / 2));
    }
    if (i % 3 == 0) number.insert(0, "-");
    const std::string line = number + ", 1" + std::string(i % 7 == 0 ? 0 : 50, '2');
    std::string_view rest = line;
    double value = 0;
    BOOST_REQUIRE(take_plain_decimal(rest, value));
    if (value != std::strtod(number.c_str(), nullptr) || !rest.starts_with(',')) BOOST_FAIL(number);
  }
}

BOOST_AUTO_TEST_CASE(spellings_of_wkb) {
  const std::string one = "000000000000F03F";
  const std::string two = "0000000000000040";
  for (const std::string& text :
       {"0101000000" + one + two, "\\x0101000000000000000000f03f" + two,
        std::string("00000000013FF00000000000004000000000000000"), "000000000101000000" + one + two,
        "0xE61000000101000000" + one + two}) {
    check_read(text, "POINT (1 2)");
  }
  check_read("7\t\\\\x0101000000" + one + two, "POINT (1 2)");
  check_read(
      "00200000020000"
      "0BFB"
      "00000001"
      "3FF0000000000000"
      "4000000000000000",
      "LINESTRING (1 2)");
  BOOST_TEST(records("0101000020E6100000" + one + two).at(0).srid.value() == 4326);
  BOOST_TEST(records("FB0B00000101000000" + one + two + "\tMySQL").at(0).srid.value() == 3067);
  check_read("0101000000000000000000F87F000000000000F87F", "POINT EMPTY");
  check_read("01010000009A9999999999B93F" + two,
             "POINT (0.1000000000000000055511151231257827021181583404541015625 2)",
             under(Numbers::rational));
  check_refused("0101000000" + one + "000000000000F87F", "not a finite number");
  check_refused("0102000000FFFFFFFF" + one, "cut short");
  check_refused("0101000000" + one + "00000000g0000040", "\"g\" is not a hex digit");
  check_refused("0101000000" + one + two + "00", "goes on");
  check_refused("010800000000000000", "CIRCULARSTRING is a curve");
  check_refused("010400000001000000010200000000000000", "a MultiPoint holds a LineString");
  check_refused(repeated("010700000001000000", 100000), "nested over 100 deep");
}

BOOST_AUTO_TEST_CASE(structure_survives_wkt_and_wkb) {
  const std::string wkt =
      "GEOMETRYCOLLECTION (POINT EMPTY, MULTIPOLYGON (((0 0, 9 0, 0 9, 0 0), (1 1, 1 2, 2 1, 1 "
      "1)), "
      "EMPTY), MULTIPOINT ((5e-324 1.7976931348623157e+308)), GEOMETRYCOLLECTION (MULTILINESTRING "
      "((0.1 0.2, 3 4))))";
  check_read(wkt, wkt);
  const Geometry geometry = records(wkt).at(0).geometry;
  const Part& hole = geometry.parts.at(5);
  BOOST_TEST((hole.shape == Shape::hole && hole.begin == 4 && hole.end == 8));
  std::string wkb;
  append_wkb(wkb, geometry, 3067);
  BOOST_TEST(wkb.starts_with("0107000020FB0B000004000000"));
  check_read(wkb, wkt);
}

BOOST_AUTO_TEST_CASE(geometries_may_span_blocks_of_input) {
  const auto all = records(repeated("POINT\n(\n1.25\n2\n)\n", 20000) + "LINESTRING (" +
                           repeated("1 2,\n", 60000) + "3 4)");
  BOOST_REQUIRE_EQUAL(all.size(), 20001U);
  BOOST_TEST(all.back().geometry.points.size() == 60001U);
  BOOST_TEST(all.back().place.line == 100001U);
}

BOOST_AUTO_TEST_SUITE_END()
