#include "io/unit_square.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <optional>

#include <vernier/number/rational.hpp>

namespace vernier::io {
namespace {

template <Scalar T>
Point<T> point_at(const Geometry& geometry, std::size_t i) {
  if constexpr (std::same_as<T, Rational>) {
    if (!geometry.exact.empty()) {
      return {parse_rational(geometry.exact[i].x), parse_rational(geometry.exact[i].y)};
    }
  }
  return {T(geometry.points[i].x), T(geometry.points[i].y)};
}

template <Scalar T>
struct Square {
  Point<T> corner;
  T side{};
};

template <Scalar T>
Square<T> square_about(std::span<Geometry* const> geometries) {
  Point<T> low;
  Point<T> high;
  bool is_first = true;
  for (const Geometry* geometry : geometries) {
    for (std::size_t i = 0; i < geometry->points.size(); ++i, is_first = false) {
      const Point<T> point = point_at<T>(*geometry, i);
      if (is_first) low = high = point;
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return {low, std::max<T>(high.x - low.x, high.y - low.y)};
}

template <Scalar T>
void fit(std::span<Geometry* const> geometries, const Square<T>& square) {
  const auto share = [&](const T& offset) {
    return square.side == 0 ? 0 : scalar_traits<T>::nearest(offset / square.side);
  };
  for (Geometry* geometry : geometries) {
    for (std::size_t i = 0; i < geometry->points.size(); ++i) {
      const Point<T> point = point_at<T>(*geometry, i);
      geometry->points[i] = {share(point.x - square.corner.x), share(point.y - square.corner.y)};
    }
    geometry->exact.clear();
  }
}

}  // namespace

void fit_unit_square(std::span<Geometry* const> geometries) {
  const Square<double> square = square_about<double>(geometries);
  const double offset = std::max(std::fabs(square.corner.x), std::fabs(square.corner.y));
  if (std::isfinite(square.side) && square.side > std::max(0x1p-30 * offset, 0x1p-1000)) {
    fit(geometries, square);
  } else {
    fit(geometries, square_about<Rational>(geometries));
  }
}

}  // namespace vernier::io
