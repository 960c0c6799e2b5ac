#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <istream>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "pipe.hpp"
#include "reading.hpp"

using namespace reading;

BOOST_AUTO_TEST_SUITE(round_trip)

/// Writes random WKT, and keeps the C library's reading of its numbers.
struct Author {
  std::mt19937_64 random{3};
  std::vector<double> numbers = {};

  std::string number() {
    const std::string sign = random() % 2 == 0 ? "-" : "";
    const double any = std::bit_cast<double>(random() % 0x7FF0'0000'0000'0000);
    char text[40];
    const std::string spellings[] = {
        std::to_string(random() % 1000),
        std::to_string(random() % 7'000'000) + "." + std::to_string(random() % 1000),
        "0." + std::to_string(random()) + std::to_string(random() % 1000),
        {text, std::to_chars(text, text + sizeof text, any, std::chars_format::scientific).ptr}};
    const std::string chosen = sign + spellings[random() % 4];
    numbers.push_back(std::strtod(chosen.c_str(), nullptr));
    return chosen;
  }

  /// Points within `depth` brackets.
  std::string nested(int depth, std::size_t most = 4) {
    if (depth == 0) {
      const std::string x = number();
      return x + " " + number();
    }
    if (random() % 8 == 0) return "EMPTY";
    std::string text = "(" + nested(depth - 1);
    for (std::size_t i = random() % most; i > 0; --i) text += "," + nested(depth - 1);
    return text + ")";
  }

  std::string geometry() {
    const std::pair<std::string, int> kinds[] = {{"LINESTRING ", 1},
                                                 {"MULTIPOINT ", 1},
                                                 {"POLYGON ", 2},
                                                 {"MULTILINESTRING ", 2},
                                                 {"MULTIPOLYGON ", 3}};
    const std::size_t kind = random() % 7;
    if (kind < 5) return kinds[kind].first + nested(kinds[kind].second);
    if (kind == 5) return "POINT " + nested(1, 1);
    const std::string first = geometry();
    return "GEOMETRYCOLLECTION (" + first + "," + geometry() + ")";
  }
};

BOOST_AUTO_TEST_CASE(geometries_survive_every_format) {
  Author author;
  std::string text;
  for (int i = 0; i < 300; ++i) text += author.geometry() + (i % 50 == 0 ? "\nNULL\n" : "\n");
  for (const Numbers numbers : {Numbers::nearest_double, Numbers::rational}) {
    const auto originals = records(text, under(numbers));
    std::vector<double> found;
    for (const Record& record : originals) {
      for (const auto [x, y] : record.geometry.points) found.insert(found.end(), {x, y});
    }
    BOOST_REQUIRE(found == author.numbers);
    BOOST_REQUIRE_EQUAL(originals.size(), 306U);
    for (const std::string name : {"wkt", "wkb", "geojson", "geojsonl", "csv"}) {
      // WKB refuses decimals that no double holds.
      if (name == "wkb" && numbers == Numbers::rational) continue;
      const auto copies = records(
          transcribe(text, output_format_named(name).value(), under(numbers)), under(numbers));
      BOOST_TEST(
          std::ranges::equal(originals, copies, is_faithful, &Record::geometry, &Record::geometry),
          name);
    }
  }
}

BOOST_AUTO_TEST_CASE(text_stays_text) {
  const std::string feature =
      R"({"type":"Feature","geometry":{"type":"Point","coordinates":[1,2]},"properties":)"
      R"({"#<b>":"</text><script>&","=f":"=1+1","q":"\"a\",\\\n\u0001é","s":"a;@b","n":"-1.5","c":" 007"}})";
  BOOST_TEST(
      transcribe(feature, OutputFormat::csv) ==
      "\"#<b>\",'=f,q,s,n,c,wkt,srid\n"
      "</text><script>&,'=1+1,\"\"\"a\"\",\\\n\x01é\",\"a;'@b\",-1.5,\" 007\",POINT (1 2),4326\n");
  BOOST_TEST(transcribe(feature, OutputFormat::json) ==
             R"-({"wkt":"POINT (1 2)","properties":{"#<b>":"</text><script>&","=f":"=1+1",)-"
             R"("q":"\"a\",\\\u000a\u0001é","s":"a;@b","n":"-1.5","c":" 007"}})"
             "\n");
  const std::string picture = transcribe(feature, OutputFormat::svg);
  BOOST_TEST((!picture.contains("<script") && !picture.contains("<b>")));

  const Record original = records(feature).at(0);
  for (const OutputFormat format : {OutputFormat::geojson, OutputFormat::csv}) {
    const Record copy = records(transcribe(feature, format)).at(0);
    for (const char* name : {"#<b>", "q", "n", "c"}) {
      BOOST_TEST((copy.find(name) != nullptr && *copy.find(name) == *original.find(name)), name);
    }
  }
}

BOOST_AUTO_TEST_CASE(no_separator_exposes_a_formula) {
  const std::pair<std::string, std::string> cases[] = {{"a;=1+1;b", "\"a;'=1+1;b\""},
                                                       {"a\\t+A1", "\"a\t'+A1\""},
                                                       {"a\\n-A1", "\"a\n'-A1\""},
                                                       {"a; \\\"@b", "\"a;' \"\"@b\""},
                                                       {" =1+1", "\"' =1+1\""},
                                                       {"1;-2;+3.5", "\"1;-2;+3.5\""},
                                                       {"a;b", "a;b"}};
  for (const auto& [json, cell] : cases) {
    const std::string feature =
        R"({"type":"Feature","geometry":null,"properties":{"a":")" + json + "\"}}";
    BOOST_TEST(transcribe(feature, OutputFormat::csv) == "a,wkt\n" + cell + ",\n");
  }
}

BOOST_AUTO_TEST_CASE(a_sequence_has_record_separators) {
  const std::string line = transcribe("POINT (1 2)", OutputFormat::geojson_lines);
  BOOST_TEST(transcribe("POINT (1 2) POINT (1 2)", output_format_of("a.geojsons").value()) ==
             '\x1E' + line + '\x1E' + line);
}

BOOST_AUTO_TEST_CASE(the_resolution_of_the_input_is_not_copied) {
  BOOST_TEST(transcribe(R"({"xy_coordinate_resolution":0.01,"name":"a","features":[]})",
                        OutputFormat::geojson) ==
             "{\"type\":\"FeatureCollection\",\"name\":\"a\",\"features\":[\n]}\n");
}

BOOST_AUTO_TEST_CASE(a_record_of_nothing_is_still_a_row) {
  const std::string features = R"({"type":"Feature","geometry":null,"properties":{"a":null}})"
                               R"({"type":"Point","coordinates":[1,2]})";
  check_read(transcribe(features, OutputFormat::csv), "GEOMETRYCOLLECTION EMPTY|POINT (1 2)");
}

BOOST_AUTO_TEST_CASE(streams_are_read_only_a_little_ahead) {
  const std::string point = R"({"type":"Point","coordinates":[1,2]})";
  const std::string pieces[][3] = {
      {R"({"type":"FeatureCollection","features":[)", point + ",", point + "]}"},
      {"# one line\n[", point + ",", point + "]"},
      {"\n", "POINT (1 2)\n", "\n"},
      {"name\twkt\nthe \"old mill\tPOINT (1 2)\n", "a\tPOINT (1 2)\n", "\n"}};
  for (const auto& [head, body, tail] : pieces) {
    Pipe pipe(head, body, 1'000'000, tail);
    std::istream in(&pipe);
    RecordStream stream({"-"}, {}, in);
    Record record;
    std::size_t count = 0;
    while (count < 40'000 && stream.next(record)) ++count;
    BOOST_TEST(count == 40'000U);
    BOOST_TEST(pipe.bytes_given() < (count * body.size()) + 300'000, head);
  }
}

BOOST_AUTO_TEST_SUITE_END()
