// Four points at a time, beside their exact values, for the tests of vectors and segments.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/primitive/segment.hpp>

#include "oracle/rounding.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"

namespace quads {

struct Exact {
  oracle::Point a, b, c, d;

  friend std::ostream& operator<<(std::ostream& out, const Exact& q) {
    return out << q.a << ' ' << q.b << ' ' << q.c << ' ' << q.d;
  }
};

template <class T>
struct Quad {
  vernier::Segment<T> s, t;
  Exact exact;
};

template <class T>
void add_runs(std::vector<Quad<T>>& all, const std::vector<vernier::Point<T>>& p) {
  const oracle::Points e = oracle::exact_points(p);
  for (std::size_t i = 0; i + 3 < p.size(); ++i) {
    all.push_back({{p[i], p[i + 1]}, {p[i + 2], p[i + 3]}, {e[i], e[i + 1], e[i + 2], e[i + 3]}});
  }
}

/// Small whole numbers, full of ties, and for an exact policy the hardest values of its type.
template <class Case, class T = typename Case::Coordinate>
std::vector<Quad<T>> for_policy() {
  std::vector<Quad<T>> all;
  add_runs(all, Case::points(support::random_whole_points(1, 300, 2)));
  add_runs(all, Case::points(support::random_whole_points(2, 60, 50)));
  if constexpr (std::same_as<T, std::int64_t>) {
    add_runs(all, support::integer_ends<T>(3, 200));
  } else if constexpr (std::same_as<T, vernier::Rational>) {
    auto thirds = Case::points(support::random_whole_points(4, 100, 3));
    for (auto& p : thirds) p = {p.x / 3 + T(1) / 7, p.y / 10};
    add_runs(all, thirds);
    add_runs(all, support::points_as<T>(support::nearly_collinear(5, 30)));
  } else if constexpr (Case::is_exact) {
    for (const auto& family : support::hard_families(6, 24)) add_runs(all, family.points);
    // Crossings and feet halfway between two doubles.
    for (const double unit : {1.0, 0x1p-1074, 0x1p970}) {
      auto ties = Case::points(support::random_whole_points(7, 100, 2));
      for (auto& p : ties) p = {(p.x + 0x1.8p52) * unit, p.y * unit};
      add_runs(all, ties);
    }
  }
  return all;
}

inline bool is_close(double value, const oracle::Number& expected) {
  return abs(oracle::exact(value) - expected) <= (1 + abs(expected)) / 1'000'000'000;
}

/// Exact and correctly rounded, or under Epsilon close.
template <class Case>
bool is_point(const auto& found, const oracle::Point& expected) {
  const auto rounded = found.rounded();
  if constexpr (Case::is_exact) {
    return oracle::is_nearest(rounded, expected) && oracle::exact_point(found.exact()) == expected;
  } else {
    return is_close(rounded.x, expected.x) && is_close(rounded.y, expected.y);
  }
}

template <class Case>
bool is_number(const auto& found, const oracle::Number& expected) {
  if constexpr (Case::is_exact) {
    return oracle::is_nearest(found.value(), expected) && found.exact() == expected;
  } else {
    return is_close(found.value(), expected);
  }
}

template <class Case>
bool is_root(const auto& found, const oracle::Number& square) {
  const double value = std::abs(static_cast<double>(found));
  if constexpr (!Case::is_exact) {
    return is_close(value * value, square);
  } else if constexpr (requires { found.exact_squared_length(); }) {
    return oracle::is_nearest_root(value, square) && found.exact_squared_length() == square;
  } else {
    return oracle::is_nearest_root(value, square) && found.exact_squared() == square;
  }
}

template <class T>
vernier::Sign order(const T& a, const T& b) {
  return static_cast<vernier::Sign>(int{b < a} - int{a < b});
}

}  // namespace quads

/// Stops at the first failure, and prints the four points only then.
#define REQUIRE_ON(quad, condition) \
  if (!(condition)) BOOST_FAIL(#condition " fails on " << (quad).exact)
