#pragma once

// Points of any type as doubles, for the compiled vector code.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <ranges>
#include <span>

#include <vernier/number/filtered.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier::detail {

struct PointSource {
  std::size_t size = 0;
  /// Whether the doubles are the coordinates themselves, or only within four roundings of them.
  /// It may read every point to tell.
  std::function<bool()> is_exact;
  /// Returns x, y, x, y... of the points from `first` on, as many as `buffer` holds. It fills the
  /// buffer unless memory has that form already.
  std::function<const double*(std::size_t first, std::span<double> buffer)> read;
};

/// Fills `buffer` with x, y, x, y... of the points at `index_of(0)`, `index_of(1)` and so on, each
/// within four roundings, or NaN.
template <PointArray R>
const double* read_doubles(const R& points, const std::invocable<std::size_t> auto& index_of,
                           std::span<double> buffer) {
  // Callers hold the default environment, where a plain conversion is exact and vectorises.
  const auto approximate = []<Scalar T>(const T& x) -> double {
    if constexpr (FitsDouble<T>) {
      return static_cast<double>(x);
    } else {
      return formula::ToFiltered{}(x).value;
    }
  };
  for (std::size_t i = 0; i < buffer.size() / 2; ++i) {
    const auto& point = at(points, index_of(i));
    buffer[2 * i] = approximate(get_x(point));
    buffer[(2 * i) + 1] = approximate(get_y(point));
  }
  return buffer.data();
}

/// The same for the points from `first` on, which are not copied if memory has that form already.
template <PointArray R>
const double* read_doubles(const R& points, std::size_t first, std::span<double> buffer) {
  if (const double* memory = as_interleaved(points)) return memory + (2 * first);
  return read_doubles(points, [first](std::size_t i) { return first + i; }, buffer);
}

/// The range must not be empty.
template <PointArray R>
PointSource point_source(const R& points) {
  const auto read = [&points](std::size_t first, std::span<double> buffer) {
    return read_doubles(points, first, buffer);
  };
  const auto is_exact = [&] {
    if constexpr (!FitsDouble<CoordinateOf<R>> && BuiltInInteger<CoordinateOf<R>>) {
      const auto fits = [](auto x) { return std::fabs(static_cast<double>(x)) < 0x1p53; };
      return std::ranges::all_of(points,
                                 [&](const auto& p) { return fits(get_x(p)) && fits(get_y(p)); });
    } else {
      return FitsDouble<CoordinateOf<R>>;
    }
  };
  return {std::ranges::size(points), is_exact, read};
}

}  // namespace vernier::detail
