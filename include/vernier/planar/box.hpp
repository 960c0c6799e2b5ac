#pragma once

// Boxes of doubles, which stand for coordinates of every type in the spatial index.

#include <algorithm>
#include <cmath>

#include <vernier/primitive/segment.hpp>

namespace vernier::detail {

/// A closed box. The default one holds nothing. Bounds may be infinite, but not NaN.
struct Box {
  double min_x = HUGE_VAL;
  double min_y = HUGE_VAL;
  double max_x = -HUGE_VAL;
  double max_y = -HUGE_VAL;
};

inline Box united(const Box& a, const Box& b) {
  return {std::min(a.min_x, b.min_x), std::min(a.min_y, b.min_y), std::max(a.max_x, b.max_x),
          std::max(a.max_y, b.max_y)};
}

inline Box grown(const Box& box, double reach) {
  return {box.min_x - reach, box.min_y - reach, box.max_x + reach, box.max_y + reach};
}

inline bool boxes_meet(const Box& a, const Box& b) {
  return (a.min_x <= b.max_x) & (b.min_x <= a.max_x) & (a.min_y <= b.max_y) & (b.min_y <= a.max_y);
}

/// Rounding never reverses two values, so boxes of these points meet if the true ones do.
template <Scalar T>
Point<double> nearest_point(const Point<T>& p) {
  return {scalar_traits<T>::nearest(p.x), scalar_traits<T>::nearest(p.y)};
}

/// A box that holds the point, rounded outwards.
template <Scalar T>
Box box_of(const Point<T>& p) {
  const auto [x, y] = nearest_point(p);
  if constexpr (FitsDouble<T>) {
    return {x, y, x, y};
  } else {
    return {std::nextafter(x, -HUGE_VAL), std::nextafter(y, -HUGE_VAL), std::nextafter(x, HUGE_VAL),
            std::nextafter(y, HUGE_VAL)};
  }
}

template <Scalar T>
Box box_of(const Segment<T>& s) {
  return united(box_of(s.a), box_of(s.b));
}

}  // namespace vernier::detail
