#include <map>

#include <boost/test/unit_test.hpp>

#include <vernier/number/error.hpp>
#include <vernier/number/rational.hpp>

#include "oracle/plane.hpp"
#include "support/families.hpp"

using namespace vernier;

BOOST_AUTO_TEST_SUITE(rational_text)

BOOST_AUTO_TEST_CASE(reads_exactly_and_in_lowest_terms) {
  const std::map<std::string, std::string> values{
      {"0", "0"},
      {"-0.0", "0"},
      {"0/7", "0"},
      {"-12", "-12"},
      {"+12", "12"},
      {"010", "10"},
      {"09", "9"},
      {"0.1", "1/10"},
      {"5.", "5"},
      {"+.5e-3", "1/2000"},
      {"1.25E+2", "125"},
      {"1e03", "1000"},
      {"2/4", "1/2"},
      {"-010/08", "-5/4"},
      {"9999999999999999999", "9999999999999999999"},
      {"18446744073709551616", "18446744073709551616"},
      {"9999999999.9999999999", "99999999999999999999/10000000000"},
      {"0000000000000000000000010", "10"},
      {"1e25", "1" + std::string(25, '0')}};
  for (const auto& [text, expected] : values) {
    BOOST_TEST(to_string(parse_rational(text)) == expected);
  }
}

BOOST_AUTO_TEST_CASE(refuses_anything_else_and_quotes_it) {
  for (const std::string text :
       {"",      "-",     ".",     "e5",    ".e5",      "1e",        "1e+",
        "+-1",   "--1",   " 1",    "1 ",    "1,5",      "1.2.3",     "0x10",
        "nan",   "inf",   "1/",    "/2",    "1/-2",     "1/0",       "0/0",
        "1.5/2", "1/2.5", "1/2e3", "1/2/3", "1e100001", "1e-100001", "1e99999999999999999999"}) {
    const auto quotes_it = [&](const Error& error) {
      return error.cause().starts_with('"' + text + '"');
    };
    BOOST_CHECK_EXCEPTION(parse_rational(text), Error, quotes_it);
  }
}

BOOST_AUTO_TEST_CASE(the_limits_themselves_are_allowed) {
  const std::string nines(max_parsed_digits, '9');
  BOOST_TEST((parse_rational(nines) + 1 == parse_rational("1e100000")));
  BOOST_CHECK_THROW(parse_rational(nines + '9'), Error);
}

BOOST_AUTO_TEST_CASE(writes_the_decimal_if_there_is_one) {
  for (const std::string text : {"0", "7", "-100", "0.5", "-0.0125", "12.008", "0.0000001"}) {
    BOOST_TEST(to_decimal(parse_rational(text)).value() == text);
  }
  BOOST_TEST(!to_decimal(Rational(1) / 3).has_value());
  BOOST_TEST(!to_decimal(Rational(-7) / 30).has_value());
}

BOOST_AUTO_TEST_CASE(every_double_has_a_decimal) {
  for (const auto& point : support::mixed_magnitudes(1, 200)) {
    const std::string text = to_decimal(oracle::exact(point.x)).value();
    BOOST_TEST(std::strtod(text.c_str(), nullptr) == point.x);
    BOOST_TEST(parse_rational(text) == oracle::exact(point.x));
  }
}

BOOST_AUTO_TEST_SUITE_END()
