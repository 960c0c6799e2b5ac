// Reading for the examples. "0.1" becomes 1/10, which no double is, so points that are collinear on
// paper are collinear here.
#pragma once

#include <iostream>
#include <string>

#include <vernier/rational.hpp>

/// Throws vernier::Error unless the next word of standard input is a number.
inline vernier::Rational read_decimal() {
  std::string word;
  std::cin >> word;
  return vernier::parse_rational(word);
}

inline vernier::Point<vernier::Rational> read_point() { return {read_decimal(), read_decimal()}; }

inline vernier::Segment<vernier::Rational> read_segment() { return {read_point(), read_point()}; }
