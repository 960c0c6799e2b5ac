#pragma once

#include <functional>
#include <string_view>

#include "audit/judging.hpp"

namespace vernier::detail {

/// What makes two points the ends of one kind of length. Each test is tried with them in both
/// orders.
struct LengthRules {
  std::string_view noun;
  /// Of the input.
  double largest_coordinate;
  /// Whether they are an optimal pair, correctly rounded.
  std::function<bool(Point<double>, Point<double>)> are_optimal;
  /// Whether moving each coordinate by at most the reach puts them where such ends can be.
  std::function<bool(Point<double>, Point<double>, double reach)> are_in_place;
  /// What the reason says of two that are not, such as "are not both on the input".
  std::string_view out_of_place;
};

/// Judges a length and its ends, given the library's own.
Finding judge_length(const Answer& truth, const Answer& answer, const Leeway& leeway,
                     const LengthRules& rules);

}  // namespace vernier::detail
