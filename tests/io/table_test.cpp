#include <boost/test/unit_test.hpp>

#include "reading.hpp"

#include <sstream>

using namespace reading;

BOOST_AUTO_TEST_SUITE(table)

BOOST_AUTO_TEST_CASE(ordinary_tables_read_like_a_clean_one) {
  for (const char* text : {
           "x,y\n1.5,2\n-3,4.25\n",
           "x,y\n1.5,2\n-3,4.25",
           "\xEF\xBB\xBFx,y\r\n1.5,2\r\n-3,4.25\r\n",
           "x,y\r1.5,2\r-3,4.25\r",
           "1.5,2\n-3,4.25\n",
           "1.5, 2\n-3, 4.25\n",
           "  1.5   2\n\t-3 \t4.25  \n",
           "+1.5\t2\n\u22123\t425e-2\n",
           "X|Y\n1.5|2\n-3|4.25\n",
           "x;y\n1,5;2\n-3;4,25\n",
           "1,5;2\n-3;4,25\n",
           "1,5 2\n-3 4,25\n",
           "1,5\t2\n-3\t4,25\n",
           "\"x\",\"y\"\n\"1,5\",\"2\"\n\"-3\",\"4,25\"\n",
           "sep=;\nx;y;\n1.5;2;\n;;\n-3;4.25;\n",
           "Survey of 3 May, x and y in metres\n\nx,y\n1.5,2\n\n# checked\n#7,7\n-3,4.25\n",
           "Points with x and y\nx y\n1.5 2\n-3 4.25\n",
           "Survey\n1.5,2\n-3,4.25\n",
           "2\n1.5 2\n-3 4.25\n",
           "2 rbox 2 D2\n2\n1.5 2 \n-3 4.25 \n",
           "3\n2\n1.5 2 9\n-3 4.25 9\n",
           "1.5 2 9\n-3 4.25 9\n",
           "A 1.5 2\nB -3 4.25\n",
           "lat,lon\n2,1.5\n4.25,-3\n",
           "# lat lon\n2 1.5\n4.25 -3\n",
           "#,Latitude,LNG\n1,2,1.5\n2,4.25,-3\n",
           "#\ty\tx\n1\t2\t1.5\n2\t4.25\t-3\n",
           "id,Northing (m),Easting (m),z\n7,2,1.5,0\n8,4.25,-3,0\n",
           ",POINT_Y,POINT_X\n0,2,1.5\n1,4.25,-3\n",
           "decimalLatitude\tdecimalLongitude\n2\t1.5\n4.25\t-3\n",
           "name,x,y\n\"a, \"\"b\"\"\n\nc\",1.5,2\n5\" pipe,-3,4.25\n",
           "name x y\n\"New York\"  1.5 2\n\"\" -3 4.25\n",
           "name,x,y\nCaf\xE9 1 2,1.5,2\n\"#2\",-3,4.25\n",
           "x,y,note\n1.5,2\n-3,4.25,late\n",
           "x,y\n1.5,2\nx,y\n-3,4.25\n",
           "a,b\n1.5,2\n-3,4.25\n",
           "2020,x,y\n9,1.5,2\n9,-3,4.25\n",
       }) {
    check_read(text, "MULTIPOINT ((1.5 2), (-3 4.25))");
    check_read(text, "MULTIPOINT ((1.5 2), (-3 4.25))", under(Numbers::rational));
  }
}

BOOST_AUTO_TEST_CASE(exports_of_other_programs) {
  for (const char* text : {
           // R
           "\"\",\"V1\",\"V2\"\n\"1\",1.5,2\n\"2\",-3,4.25\n",
           "\"y\" \"x\"\n\"1\" 2 1.5\n\"2\" 4.25 -3\n",
           "\"\";\"x\";\"y\"\n\"1\";1,5;2\n\"2\";-3;4,25\n",
           // pandas
           ",0,1\n0,1.5,2.0\n1,-3.0,4.25\n",
           ",x,y\n0,1.5,2\n,x,y\n0,-3,4.25\n",
           // psql and Markdown
           " id |  x  | y \n----+-----+---\n  1 | 1.5 | 2\n  2 |  -3 | 4.25\n(2 rows)\n\n",
           "| y | x |\n|---|--:|\n| 2 | 1.5 |\n| 4.25 | -3 |\n",
           // Excel, twice over
           "\xEF\xBB\xBFx;y\r\n1,5;2\r\n\xEF\xBB\xBF\"x\";\"y\"\r\n-3;4,25\r\n",
           // MATLAB, point clouds and gnuplot
           "% y x\n2 1.5\n% more\n4.25 -3\n",
           "//Y X Z\n2 1.5 0\n// more\n4.25 -3 0\n",
           "1.5 2\n-3 4.25 # the last\n",
           "id  Northing (m)  Easting (m)\n7 2 1.5\n8 4.25 -3\n",
           // GTFS, Movebank and others
           "stop_id,stop_lat,stop_lon\n7,2,1.5\n8,4.25,-3\n",
           "location-lat,location-long,long_name\n2,1.5,a\n4.25,-3,b\n",
           "id,startLatitude,startLongitude\n7,2,1.5\n8,4.25,-3\n",
           "y1,x1\n2,1.5\n4.25,-3\n",
           "name,x,y\nPoint Empty,1.5,2\nTriangle (old),-3,4.25\n",
           "id,x,y\n010100000012345678,1.5,2\n000000000123456789,-3,4.25\n",
           "name\tx\ty\nthe \"old mill\t1.5\t2\nb\t-3\t4.25\n",
       }) {
    check_read(text, "MULTIPOINT ((1.5 2), (-3 4.25))");
    check_read(text, "MULTIPOINT ((1.5 2), (-3 4.25))", under(Numbers::rational));
  }
}

BOOST_AUTO_TEST_CASE(what_could_mean_two_things_is_refused) {
  check_refused("0,1\n1.5,2.0\n3.0,4.0\n", "the header that pandas writes");
  check_read("0,1\n1.5,2\n3,4\n", "MULTIPOINT ((0 1), (1.5 2), (3 4))");
  check_refused("x y\n1 1.5 2\n2 3 4\n", "name every column");
  check_refused("\"x\",\"y\"\n\"1\",\"2\",\"0\"\n", "name every column");
  check_refused("Site id y x z\nA 1.5 2 7\n", "the header has 5 words, but the rows have 4 cells");
  check_refused("id,x\n1,24\n", "--x and --y");
  check_refused("lat,value\n60.5,24\n", "--x and --y");
  check_refused("from_lon,from_lat,to_lon,to_lat\n1,2,3,4\n", "could both be meant");
  check_refused("id,size_x,size_y\n1,2,3\n", "--x and --y");
  check_refused("0.5 0.5 1.5 0.5 0.5 1.5\n", "one line holds 6 numbers");
  check_refused("1.5,2.5 3.5,4.5 5.5,6.5\n", "--x");
  check_refused("7 LINESTRING (0.5 0.5, 1.5 0.5 , 1 1)\n", "not a cell of its own");
  check_refused("1\n0 0\n1\n5 5\n", "line 3: \"1\" follows the 1 points");
  check_refused(" wkt\n-----\n POINT(1 2)\n \n(2 rows)\n", "\"(2 rows)\" ends a table of 1");
  check_refused("Parcels\nLINESTRING (0 0,\n1 1)\n", "a line break needs quotes");
  check_refused("<?xml version=\"1.0\"?>\n<coordinates>\n1.5,2.5\n", "is XML");
  check_refused("  0\nSECTION\n  2\nHEADER\n", "is DXF");
  check_refused("1 0." + std::string(300'000, '3'), "digits than the limit",
                under(Numbers::rational));
}

BOOST_AUTO_TEST_CASE(a_row_may_start_with_a_comment_marker) {
  // Both within the sample and after it.
  for (const std::size_t count : {1, 300}) {
    const std::string head = "name,x,y\n" + repeated("a,0,0\n", count);
    const std::string points = "MULTIPOINT (" + repeated("(0 0), ", count);
    check_read(head + "# 2 Mill Road,1,2\n% share,3,4\n#5,\"5\",6\n//b,7,8\n# checked, twice\n",
               points + "(1 2), (3 4), (5 6), (7 8))");
    check_refused(head + "# 2 Mill Road,1,\n", "a coordinate is missing");
    check_refused(head + "# 2 Mill Road,1\n", "has only 2");
    check_refused(head + "# 2 Mill Road,a,b\n", "is not a number");
  }
  check_read("name,x,y\n# 1,1,2\n# 2,3,4\n", "MULTIPOINT ((1 2), (3 4))");
  check_read("# Mill,1,2\nb,3,4\n", "MULTIPOINT ((1 2), (3 4))");
  check_read("n,wkt\n# a,POINT (3 4)\n#f00,\n% b,POINT (1 2)\n",
             "POINT (3 4)|GEOMETRYCOLLECTION EMPTY|POINT (1 2)");
  BOOST_TEST(records("n,wkt\n# a,POINT (3 4)\n").at(0).find("n")->content == "# a");

  check_read("# name,x,y\na,1,2\n", "MULTIPOINT ((1 2))");
  check_read("n x y\na 1 2\n# 5 5\n", "MULTIPOINT ((1 2))");
  check_read("x,y\n#5\" pipe,\"a\n1,2\n#b\"\n", "MULTIPOINT ((1 2))");
  check_refused("id,x,y\n1,1,2\n# 2,3,4\n", "line 3: \"# 2,3,4\" may be a comment or a row");
  check_refused("# size\n# 1,2,3\na,1,2\n", "line 2: \"# 1,2,3\" may be a comment or a row");
  check_read("a,1N,2E\n# b,3N,4E\n# note,\n", "MULTIPOINT ((2 1), (4 3))");
  check_refused("#1,1,2\n#2,3,4\n", "has only comments");
}

BOOST_AUTO_TEST_CASE(a_blank_line_in_a_single_column_is_a_missing_geometry) {
  const std::string missing = "GEOMETRYCOLLECTION EMPTY|";
  check_read("geom\n\nPOINT (1 2)\n\n\nPOINT (3 4)\n\n",
             missing + "POINT (1 2)|" + missing + missing + "POINT (3 4)");
  check_read(" g\n---\n \n POINT(1 2)\n(2 rows)\n\n", missing + "POINT (1 2)");
  check_refused("Parcels\n\nPOINT (1 2)\n", "may be a title");
  StreamOptions options;
  options.read.geometry_column = "outline";
  check_read("POINT (0 0),outline\n7,POINT (1 2)\n", "POINT (1 2)", options);
  check_read("outline\n\nPOINT (1 2)\n", missing + "POINT (1 2)", options);
  check_read("id,geom\n1,POINT (1 2)\n\n2,POINT (3 4)\n", "POINT (1 2)|POINT (3 4)");
}

BOOST_AUTO_TEST_CASE(quotes_between_tabs_or_bars_never_join_rows) {
  const std::vector<std::string> names{"\"Old",        "b",          "pipe 12\"",
                                       "\"Old\" mill", R"(c\\d\te)", "\"e"};
  for (const std::string delimiter : {"\t", "|"}) {
    for (const std::size_t count : {0, 300}) {
      const std::string tail = delimiter + "POINT(1 2)\n";
      std::string text = "name" + delimiter + "wkt\n" + repeated("a" + tail, count);
      for (const std::string& name : names) text += name + tail;
      const auto rows = records(text);
      BOOST_REQUIRE_EQUAL(rows.size(), count + names.size());
      for (std::size_t i = 0; i < names.size(); ++i) {
        BOOST_TEST(rows[count + i].find("name")->content == names[i]);
      }
    }
  }
  check_read("a\tPOINT(0 0)\n\"Old\" mill\tPOINT(1 1)\n\\N\tPOINT(3 3)\n",
             "POINT (0 0)|POINT (1 1)|POINT (3 3)");
  check_read("x\ty\tn\n1\t2\t\"a\n3\t4\tb\"\n", "MULTIPOINT ((1 2), (3 4))");
  // As Excel quotes a line break, a quote and a tab.
  const auto rows = records("wkt\tn\nPOINT (1 2)\t\"a\n\"\"b\"\"\"\nPOINT (1 2)\t\"c\td\"\n");
  BOOST_REQUIRE_EQUAL(rows.size(), 2U);
  BOOST_TEST(rows[0].find("n")->content == "a\n\"b\"");
  BOOST_TEST(rows[1].find("n")->content == "c\td");
}

BOOST_AUTO_TEST_CASE(header_names_outrank_the_sample) {
  const auto rows = records("id,x,y,wkt\n" + repeated("1,1,2,\n", 300) + "2,1,2,POINT (3 4)\n");
  BOOST_REQUIRE_EQUAL(rows.size(), 301U);
  BOOST_TEST(rows.front().geometry.parts.empty());
  BOOST_TEST(rows.back().geometry.points.at(0).x == 3);
  check_refused("x,y,geometry\n1,2,round\n", "--x and --y, choose other columns");
  check_refused("id,x,y\n1,,\n2,x,y\n3,4,5\n", "line 2: a coordinate is missing");
  check_read("kind,shape\na,POINT (0 0)\ngeometry,POINT (3 3)\n", "POINT (0 0)|POINT (3 3)");
  check_refused("y,x\n1.5 2\n", "line 2");
  check_refused("x,y\n1,\nx,y\n3,4\n", "line 2: a coordinate is missing");
}

BOOST_AUTO_TEST_CASE(a_table_truncated_within_wkt_is_refused) {
  for (const std::string header : {"id,wkt\n", "id,shape\n", ""}) {
    const std::string text = header + "1,\"LINESTRING (0 0, 1 1, 2 2)\"";
    for (std::size_t size = header.size() + 3; size < text.size(); ++size) {
      check_refused(text.substr(0, size), "");
    }
  }
  check_refused("id,wkt\n1,\"LINESTRING (0 0, 1 1", "line 2: a quote is misplaced or never closed");
}

BOOST_AUTO_TEST_CASE(an_srid_as_spreadsheets_and_pandas_write_it) {
  const auto read_row = [](const std::string& cell) {
    return records("wkt;SRID\nPOINT (1 2);" + cell + '\n').at(0);
  };
  for (const char* cell :
       {"3067", "3067.0", "3067,0", "3,067", "3.067", "3 067", "3.067E+03", "EPSG:3067"}) {
    BOOST_TEST(read_row(cell).srid.value_or(0) == 3067, cell);
  }
  for (const char* cell : {"3067.5", "inf", "1e99", "local"}) {
    const Record row = read_row(cell);
    BOOST_TEST((!row.srid && row.properties.at(0).value.content == cell), cell);
  }
}

BOOST_AUTO_TEST_CASE(hemisphere_letters) {
  for (const char* text : {
           "36.5N,121.25W\n7.5S,8E\n",
           "121.25W 36.5N\n8E 7.5S\n",
           "lat,lon\n36.5 N,121.25 W\n7.5 s,8 e\n",
           "id,a,b,depth\n1,36.5\u00B0N,121.25\u00B0 W,9\n2,7.5\u00B0S,8\u00B0E,9\n",
           "y;x\nN36,5;W121,25\nS 7,5;E8,0\n",
           "lat,lon\n36.5\u00B0,-121.25\u00B0\n-7.5,8\n",
       }) {
    check_read(text, "MULTIPOINT ((-121.25 36.5), (8 -7.5))");
    check_read(text, "MULTIPOINT ((-121.25 36.5), (8 -7.5))", under(Numbers::rational));
  }
  check_read("N1 E2 1.5 2\n", "MULTIPOINT ((1.5 2))");
  check_refused("x,y\n36.5N,121.25W\n", "\"36.5N\" is in the column of x");
  check_refused("36.5N,121.25W\n8E,7.5S\n", "line 2");
  check_refused("lat,lon\n-36.5S,8E\n", "\"-36.5S\" is not a number");
}

BOOST_AUTO_TEST_CASE(a_column_of_geojson) {
  const std::string plain = R"({"type": "LineString", "coordinates": [[1, 2], [3, 4]]})";
  const std::string quoted = R"("{""type"":""LineString"",""coordinates"":[[1,2],[3,4]]}")";
  for (const std::string& text :
       {"id,st_asgeojson\n6,\n7," + quoted + "\n", "id,x,y,.geo\n6,,,\n7,0,0," + quoted + "\n",
        "id\tgeometry\n6\t\\N\n7\t" + plain + "\n"}) {
    check_read(text, "GEOMETRYCOLLECTION EMPTY|LINESTRING (1 2, 3 4)");
    BOOST_TEST(records(text).at(1).find("id")->content == "7");
  }
  check_refused("id\tgeom\n1\t" + plain + plain + "\n", "line 2: invalid JSON");
  check_refused("id\tgeom\n1\t" + plain.substr(0, 50) + "\n", "line 2: invalid JSON");
  check_refused("id\tgeom\n1\t" + repeated(R"({"type":"GeometryCollection","geometries":[)", 500) +
                    repeated("]}", 500),
                "nested over 100 deep");
}

BOOST_AUTO_TEST_CASE(grouped_thousands) {
  for (const char* text : {"x,y\n\"1,800\",\"1,204.5\"\n", "x;y\n1.800;1.204,5\n",
                           "x;y\n1 800;1\u00A0204,5\n", "x;y\n1'800;1'204.5\n"}) {
    check_read(text, "MULTIPOINT ((1800 1204.5))");
  }
  check_read("x;y\n1,800;2\n", "MULTIPOINT ((1.8 2))");
  check_refused("x\ty\n1,800\t2\n", "line 2: the comma in \"1,800\"");
  StreamOptions options;
  options.read.decimal_mark = DecimalMark::comma;
  check_read("x\ty\n1,800\t2\n", "MULTIPOINT ((1.8 2))", options);

  const std::string grouped = "x;y\n1.250;2.500\n980;3.100\n";
  check_refused(grouped, "line 2: the point in \"1.250\" may be a decimal mark or group thousands");
  check_read(grouped, "MULTIPOINT ((1250 2500), (980 3100))", options);
  check_read("x,y\n1.250,2\n", "MULTIPOINT ((1.25 2))", options);
  check_read(grouped + "0.125;1\n", "MULTIPOINT ((1.25 2.5), (980 3.1), (0.125 1))");
  check_read("lon;lat\n24.938;60.170\n", "MULTIPOINT ((24.938 60.17))");
  options.read.decimal_mark = DecimalMark::point;
  check_read(grouped, "MULTIPOINT ((1.25 2.5), (980 3.1))", options);
  check_read("x\ty\n1,800\t2\n", "MULTIPOINT ((1800 2))", options);
}

BOOST_AUTO_TEST_CASE(no_row_is_dropped_or_misread) {
  check_refused("x,y\n1,2\n3,\n", "line 3: a coordinate is missing");
  check_refused("x,y\n1,2x\n3,4\n", "line 2: \"2x\" is not a number");
  check_refused("1,2x\n3,4\n", "line 1");
  check_refused("1O,2O\n3,4\n", "line 1");
  check_refused("nan,nan\n3,4\n", "not a finite number");
  check_refused("x,y\n1,2\n#DIV/0!,4\n", "line 3: \"#DIV/0!\" is not a number");
  check_refused("#N/A,#N/A\n1,2\n", "line 1");
  check_refused("x,y\n1,5,2,5\n", "has 4 cells where the table has 2");
  check_refused("id,x,y,z\n1,2,3,4\n5,6,7\n", "line 3: \"5,6,7\" has only 3");
  check_refused("name,x,y\n\"a,1,2\nb,3,4\n", "line 2: a quote");
  check_refused("3\n1 2\n3 4\n", "says 3 points, but 2 follow");
  check_refused("1 10.5 20\n2 11.5 21\n", "--x 2 --y 3");
  check_refused("town,people,area\na,1,2\n", "--x and --y");
  check_refused("x,y,lon,lat\n1,2,3,4\n", "could both be meant");
  check_refused("x;y\n1,5;2\n1.000;3\n", "decimal mark");
  check_refused("x;y\n1.000;3\n1,5;2\n", "decimal mark");
  check_refused("n,x,y\na,1.5,2\nb,3,4\nTotal,4.5,6\n", "line 4: \"Total,4.5,6\" is the total");
  check_read("n,x,y\na,1,2\nb,3,4\nc,4,6\nTotal,1,1\n", "MULTIPOINT ((1 2), (3 4), (4 6), (1 1))");
  check_refused("hello\n", "found no WKT");
  check_refused(" \n", "is empty");
  check_refused(std::string("x\0,\0y\0", 6), "not UTF-8");
}

BOOST_AUTO_TEST_CASE(no_rows_are_an_empty_record) {
  for (const char* text : {"x,y\n", "0\n", "2\n0\n"}) check_read(text, "MULTIPOINT EMPTY");
}

BOOST_AUTO_TEST_CASE(chosen_columns) {
  StreamOptions options;
  options.read.x_column = "3";
  options.read.y_column = "2";
  check_read("1 2 3\n4 5 6\n", "MULTIPOINT ((3 2), (6 5))", options);
  check_read("Title\na,b,c\n1,2,3\n", "MULTIPOINT ((3 2))", options);
  check_refused("1,2,3x\n4,5,6\n", "line 1", options);
  options.read.x_column = "c";
  options.read.y_column = "A";
  check_read("a,x,c,y\n1,2,3,4\n", "MULTIPOINT ((3 1))", options);
  check_refused("x,y\n1,2\n", "found no columns \"c\" and \"A\"", options);
}

BOOST_AUTO_TEST_CASE(geometry_columns) {
  const std::string expected = "GEOMETRYCOLLECTION EMPTY|LINESTRING (0 0, 1 1)|POINT (1 2)";
  for (const char* text : {
           "id,WKT\n1,\n2,\"LINESTRING (0 0, 1 1)\"\n3,POINT (1 2)\n",
           "id;outline\n1;\n2;LINESTRING (0 0, 1 1)\n3;POINT (1 2)\n",
           "x,y,shape\n,,\n5,5,\"LINESTRING (0 0,\n 1 1)\"\n5,5,POINT (1 2)\n",
           "1\t\n2\tLINESTRING (0 0, 1 1)\n3\t0101000000000000000000F03F0000000000000040\n",
           "wkt\n\"\"\n\"LINESTRING (0 0, 1 1)\"\nPOINT (1 2)\n",
           "1,NA\n2,\"LINESTRING (0 0, 1 1)\"\n3,POINT (1 2)\n",
           "wkt_geom\tfid\nNULL\t1\nLineString (0 0, 1 1)\t2\nPoint (1 2)\t3\n",
           " id | g\n----+---\n 1 | \n 2 | LINESTRING(0 0,1 1)\n 3 | POINT(1 2)\n(3 rows)\n",
           "wkt\nNULL\nLINESTRING (0 0, 1 1)\nPOINT (1 2)\n",
       }) {
    check_read(text, expected);
  }
  const Record record = records("id,geom,name\n007,SRID=3067;POINT(1 2),\"a,b\"\n").at(0);
  BOOST_TEST(record.srid.value() == 3067);
  BOOST_TEST(record.properties.size() == 2U);
  BOOST_TEST(record.find("id")->content == "007");
  BOOST_TEST(record.find("NAME")->content == "a,b");
  check_refused("id,wkt\n1,POINT (1 2)\n2,LINESTRING (0 0, 1 1)\n", "line 3");
  for (const char* text : {"POINT (1 2),a\n", "POINT (1 2)\t7\n", "SRID=4326;POINT (1 2),a\n",
                           "0101000000000000000000F03F0000000000000040|a\n"}) {
    check_read(text, "POINT (1 2)");
    BOOST_TEST(records(text).at(0).properties.size() == 1U);
  }
  BOOST_TEST(records("n,n,wkt\na,b,POINT (1 2)\n").at(0).properties.at(1).name == "n_2");
  check_read("shape,name\nPOINT (1 2),a\n", "POINT (1 2)");
  check_refused("a,PIONT (1 2)\nb,POINT (3 4)\n", "line 1");
  check_refused("POLYGN ((0.5 0, 1.5 0, 1.5 1, 0.5 0))\nPOINT (3 4)\n", "\"POLYGN\"");
  check_refused("id,wkt\n1,POINT (1 2) POINT (3 4)\n", "follows the geometry");
  check_refused("a,b\nPOINT (1 2),POINT (3 4)\n", "--geometry");
  check_refused("id,wkt\n\xE9,POINT (1 2)\n", "not UTF-8");
}

BOOST_AUTO_TEST_CASE(first_rows_without_geometry_are_data) {
  for (const char* text : {"name,note,st_astext\nalpha,,\nbeta,x,POINT (1 1)\n",
                           "#,name,wkt\n1,alpha,\n2,beta,POINT (1 1)\n"}) {
    const auto rows = records(text);
    BOOST_TEST_REQUIRE(rows.size() == 2U, text);
    BOOST_TEST(rows[0].find("name")->content == "alpha");
    BOOST_TEST(rows[1].find("name")->content == "beta");
  }
  check_refused("name,note,shape\nalpha,x,unknown\nbeta,x,POINT (1 1)\n", "line 1");
}

BOOST_AUTO_TEST_CASE(latitude_first_is_found_in_any_comment_and_in_camel_case) {
  for (const char* header : {"# lat,lon\n# degrees\n", "# lat,lon\n# deg,deg\n",
                             "GPSLatitude,GPSLongitude\n", "GPSLat,GPSLon\n"}) {
    check_read(std::string(header) + "60,24\n61,25\n", "MULTIPOINT ((24 60), (25 61))");
  }
}

BOOST_AUTO_TEST_CASE(an_occasional_geometry_does_not_override_coordinates) {
  check_refused("lon,lat,note\n1,2,\n3,4,POINT (5 6)\n", "--geometry, or --x and --y");
  check_read("lon,lat,shape\n3,4,POINT (5 6)\n,,POINT (7 8)\n", "POINT (5 6)|POINT (7 8)");
}

BOOST_AUTO_TEST_CASE(srid_column_applies_to_coordinates) {
  BOOST_TEST(records("x,y,srid\n1,2,3067\n3,4,3067\n").at(0).srid.value() == 3067);
  check_refused("x,y,srid\n" + repeated("1,2,3067\n", points_per_piece) + "3,4,4326\n",
                "has 4326, but the geometry has SRID 3067");
}

BOOST_AUTO_TEST_CASE(a_long_table_comes_in_pieces) {
  const std::size_t rows = (2 * points_per_piece) + 5;
  const std::string text = "x,y\n" + repeated("1.5,2\n", rows);
  std::istringstream in(text);
  RecordStream stream({"-"}, {}, in);
  std::vector<std::size_t> sizes;
  for (Record piece; stream.next_piece(piece);) sizes.push_back(piece.geometry.points.size());
  BOOST_TEST(sizes == (std::vector<std::size_t>{points_per_piece, points_per_piece, 5}));
  BOOST_TEST(records(text).at(0).geometry.parts.at(0).end == rows);
  check_refused(text + "1,?\n", "line " + std::to_string(rows + 2) + ":");
}

BOOST_AUTO_TEST_SUITE_END()
