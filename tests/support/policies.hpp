// The policies that one suite runs over:
//
//   BOOST_AUTO_TEST_CASE_TEMPLATE(name, Case, support::AllPolicies) {
//     const auto points = Case::points(support::random_whole_points(seed, 20, 100));
//     const auto hull = vernier::convex_hull(points, Case::policy);
#pragma once

#include <cstdint>
#include <vector>

#include <boost/mpl/list.hpp>

#include <vernier/number/rational.hpp>
#include <vernier/policy/epsilon.hpp>
#include <vernier/policy/exact.hpp>

namespace support {

/// Each coordinate of points with members `x` and `y`, cast to T.
template <class T>
std::vector<vernier::Point<T>> points_as(const auto& points) {
  std::vector<vernier::Point<T>> result;
  for (const auto& p : points) result.push_back({static_cast<T>(p.x), static_cast<T>(p.y)});
  return result;
}

template <class T, class P>
struct PolicyCase {
  using Coordinate = T;
  using Policy = P;
  using Point = vernier::Point<T>;
  using Points = std::vector<Point>;

  static constexpr P policy{};
  static constexpr bool is_exact = P::is_exact;

  static Point point(int x, int y) { return {static_cast<T>(x), static_cast<T>(y)}; }
  static Points points(const std::vector<vernier::Point<std::int64_t>>& whole) {
    return points_as<T>(whole);
  }
};

struct ExactCase : PolicyCase<double, vernier::policy::Exact> {};
struct IntegerCase : PolicyCase<std::int64_t, vernier::policy::Integer> {};
struct RationalCase : PolicyCase<vernier::Rational, vernier::policy::Rational> {};
struct EpsilonCase : PolicyCase<double, vernier::policy::Epsilon> {};

using ExactPolicies = boost::mpl::list<ExactCase, IntegerCase, RationalCase>;
using AllPolicies = boost::mpl::list<ExactCase, IntegerCase, RationalCase, EpsilonCase>;

}  // namespace support
