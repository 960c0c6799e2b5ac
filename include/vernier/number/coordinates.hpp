#pragma once

#include <array>

#include <vernier/number/scalar.hpp>

namespace vernier {

/// The point type of results. `==` compares coordinates without tolerance.
template <Scalar T>
struct Point {
  T x{};
  T y{};

  friend constexpr bool operator==(const Point& p, const Point& q) {
    return detail::are_equal(p.x, q.x) && detail::are_equal(p.y, q.y);
  }
};

template <Scalar T>
Point(T, T) -> Point<T>;

namespace detail {

/// One component is a number, and two are a point.
template <Scalar T>
T from_components(std::array<T, 1> components) {
  return std::move(components[0]);
}

template <Scalar T>
Point<T> from_components(std::array<T, 2> components) {
  return {std::move(components[0]), std::move(components[1])};
}

}  // namespace detail
}  // namespace vernier
