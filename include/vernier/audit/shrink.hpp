#pragma once

// Reduces an input on which some code fails to one that a person can study.

#include <concepts>
#include <cstddef>
#include <functional>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <vernier/number/error.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {
namespace detail {

/// Some of the input's points.
struct Selection {
  std::vector<std::size_t> indices;
  /// The x and y of each, or nothing if they cannot be changed.
  std::vector<double> coordinates;
};

Selection shrink_selection(Selection all, const std::function<bool(const Selection&)>& fails);

template <class A>
concept HasAssignableXY = requires(A point, CoordinateOf<A> value) {
  point.x = value;
  point.y = value;
};

template <class A>
concept CanShorten = FloatOrDouble<CoordinateOf<A>> &&
                     (HasAssignableXY<A> || requires(CoordinateOf<A> value) { A{value, value}; });

template <CanShorten A>
void move_to(A& point, double new_x, double new_y) {
  const auto x = static_cast<CoordinateOf<A>>(new_x);
  const auto y = static_cast<CoordinateOf<A>>(new_y);
  if constexpr (HasAssignableXY<A>) {
    point.x = x;
    point.y = y;
  } else {
    point = A{x, y};
  }
}

}  // namespace detail

/// Some of the points, in their order and type, for which `still_fails` holds and does not once any
/// one is removed. Coordinates of `float` or `double` are then rounded to as few decimal digits as
/// keep it so. A failure that needs k of n points takes about 2k log n calls to isolate, and some
/// 100k to shorten. Throws Error if the points do not fail to begin with.
template <PointRange R, class A = std::ranges::range_value_t<R>,
          std::predicate<const std::vector<A>&> Fails>
std::vector<A> shrink(R&& range, Fails still_fails) {
  std::vector<A> input;
  detail::Selection all;
  for (const A& point : range) {
    all.indices.push_back(input.size());
    input.push_back(point);
    if constexpr (detail::CanShorten<A>) {
      all.coordinates.push_back(static_cast<double>(detail::get_x(point)));
      all.coordinates.push_back(static_cast<double>(detail::get_y(point)));
    }
  }
  const auto points_of = [&](const detail::Selection& selection) {
    std::vector<A> points;
    points.reserve(selection.indices.size());
    for (std::size_t i = 0; i < selection.indices.size(); ++i) {
      points.push_back(input[selection.indices[i]]);
      if constexpr (detail::CanShorten<A>) {
        detail::move_to(points.back(), selection.coordinates[2 * i],
                        selection.coordinates[(2 * i) + 1]);
      }
    }
    return points;
  };
  return points_of(detail::shrink_selection(std::move(all), [&](const detail::Selection& some) {
    const std::vector<A> points = points_of(some);
    return static_cast<bool>(still_fails(points));
  }));
}

/// A C++ initializer in hex floats, which every compiler reads alike: `{{0x1p-1, 0x1.8p+3}}`.
std::string to_hex_initializer(std::span<const Point<double>> points);

}  // namespace vernier
