// Hulls under the other policies, and of other numbers and orders.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vernier/rational.hpp>

#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "hull_numbers/peers/rational.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

/// Whole numbers that a double holds, so that CGAL may use its fastest exact kernel on them.
PointSets whole(PointSets sets, double scale) {
  for (PointSet& set : sets) {
    for (auto& [x, y] : set) {
      x = std::round(x * scale);
      y = std::round(y * scale);
    }
  }
  return sets;
}

PointSets as_floats(PointSets sets) {
  for (PointSet& set : sets) {
    for (auto& [x, y] : set) {
      x = detail::unfused(static_cast<float>(x));
      y = detail::unfused(static_cast<float>(y));
    }
  }
  return sets;
}

PointSets by_falling_x(PointSets sets) {
  for (PointSet& set : sets) std::ranges::sort(set, std::greater{});
  return sets;
}

/// T must hold every coordinate.
template <Scalar T>
Race race_as(const PointSets& sets) {
  const auto inputs = point_inputs(
      sets, [](Xy point) { return Point<T>{static_cast<T>(point.x), static_cast<T>(point.y)}; });
  return {.vernier = entrant("Vernier", "", inputs, default_hull, hull_answer),
          .peers = cgal_hulls(sets),
          .exact = converted(exact_hulls(sets), flattened)};
}

Race rational_race(const PointSets& numerators, const Rational& scale) {
  const auto inputs = point_inputs(numerators, [&](Xy point) {
    return Point<Rational>{Rational(point.x) / scale, Rational(point.y) / scale};
  });
  const auto describe = [scale](const auto& hull) {
    return flattened(converted(hull.vertices(), [&](const Point<Rational>& vertex) {
      return Xy{static_cast<double>(vertex.x * scale), static_cast<double>(vertex.y * scale)};
    }));
  };
  return {.vernier = entrant("Vernier", "", inputs, default_hull, describe),
          .peers = cgal_rational_hulls(numerators, to_string(scale)),
          .exact = converted(exact_hulls(numerators), flattened)};
}

Race epsilon_race(const PointSets& sets) {
  const auto solve = [](const auto& points) { return convex_hull(points, policy::Epsilon{1e-8}); };
  return {.vernier = entrant("Vernier", "", point_inputs(sets, to_vernier), solve, hull_answer),
          .peers = {boost_hull(sets)},
          .exact = converted(exact_hulls(sets), flattened),
          .may_be_wrong = true};
}

}  // namespace

void add_rows() {
  for (const Family family : six_families) {
    const double target = family == Family::circle || family == Family::line ? 2 : 5;
    // Decimal places: one on the grid, else as many as the type holds.
    const double narrow = family == Family::grid ? 10 : 1e8;
    const double wide = family == Family::grid ? 10 : 1e15;
    add_family_row("int32 hull", 1'000'000, family, target, [=](const PointSets& sets) {
      return race_as<std::int32_t>(whole(sets, narrow));
    });
    add_family_row("int64 hull", 1'000'000, family, target,
                   [=](const PointSets& sets) { return race_as<std::int64_t>(whole(sets, wide)); });
    add_family_row("rational hull", 100'000, family, target, [=](const PointSets& sets) {
      return rational_race(whole({sets.front()}, wide), Rational(wide));
    });
    add_family_row("200-digit hull", 20'000, family, target, [=](const PointSets& sets) {
      const Rational long_one = Rational(pow(BigInt(7), 237)) / Rational(pow(BigInt(3), 420));
      return rational_race(whole({sets.front()}, wide), Rational(wide) * long_one);
    });
    add_family_row("float hull", 1'000'000, family, target,
                   [](const PointSets& sets) { return race_as<float>(as_floats(sets)); });
    add_family_row("reversed hull", 1'000'000, family, 2,
                   [](const PointSets& sets) { return race_as<double>(by_falling_x(sets)); });
    add_family_row("Epsilon hull", 1'000'000, family, 2, epsilon_race);
  }
  add_family_row("int32 hull", 12, Family::disk, 2,
                 [](const PointSets& sets) { return race_as<std::int32_t>(whole(sets, 1e8)); });
  add_family_row("float hull", 12, Family::disk, 2,
                 [](const PointSets& sets) { return race_as<float>(as_floats(sets)); });
}

}  // namespace vernier::bench
