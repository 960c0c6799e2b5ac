// Compares everything that is measured on one polygon or point set with the oracle.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>
#include <vernier/vernier.hpp>

#include "oracle/calipers.hpp"
#include "oracle/rounding.hpp"
#include "support/print.hpp"

namespace one_polygon {

using oracle::Box;
using oracle::exact_point;
using oracle::exact_points;
using oracle::Number;

/// The input of a check, printed only if that fails.
struct Shown {
  const oracle::Points* points;

  friend std::ostream& operator<<(std::ostream& out, const Shown& shown) {
    for (const auto& p : std::span(*shown.points) | std::views::take(12)) out << ' ' << p;
    return out;
  }
};

#define EXPECT(condition) BOOST_CHECK_MESSAGE(condition, #condition " on" << Shown{&points})

inline void expect_no_fault(const std::string& fault, const oracle::Points& points) {
  BOOST_CHECK_MESSAGE(fault.empty(), fault << " on" << Shown{&points});
}

/// The first of the least.
inline const Box& least(const std::vector<Box>& boxes, Number Box::* measure) {
  return *std::ranges::min_element(boxes, {}, measure);
}

template <class Hull>
bool is_vertex(const Hull& hull, const auto& witness, std::size_t corner) {
  const std::size_t position = hull.corner_position(corner % hull.corners().size());
  return witness.position == position && witness.point == hull.vertices()[position] &&
         witness.index == hull.indices()[position];
}

template <class Hull>
void check_width(const Hull& hull, const oracle::Points& points, const Box& box) {
  const auto strip = vernier::width(hull);
  EXPECT(is_vertex(hull, strip.edge()[0], box.supports[0]));
  EXPECT(is_vertex(hull, strip.edge()[1], box.supports[0] + 1));
  EXPECT(is_vertex(hull, strip.vertex(), box.supports[2]));
  if constexpr (std::decay_t<decltype(hull.policy())>::is_exact) {
    EXPECT(strip.exact_squared_length() == box.squared_height);
    EXPECT(oracle::is_nearest_root(strip.length(), box.squared_height));
    EXPECT(exact_point(strip.foot().exact()) ==
           points[box.supports[2]] - (box.corners[3] - box.corners[0]));
  } else {
    EXPECT(std::fabs(strip.length() - std::sqrt(static_cast<double>(box.squared_height))) < 1e-9);
  }
}

inline double degrees_of(const oracle::Point& u) {
  const Number size = std::max(abs(u.x), abs(u.y));
  if (size == 0) return 0;
  return std::atan2(static_cast<double>(u.y / size), static_cast<double>(u.x / size)) * 180 /
         std::numbers::pi;
}

/// Only a shape that reaches this far may lack a covering form.
inline const Number& range_end() {
  static const Number end = oracle::exact(DBL_MAX) - oracle::power_of_two(973);
  return end;
}

template <class Hull>
void check_rectangle(const Hull& hull, const oracle::Points& points, const auto& rectangle,
                     const Box& box) {
  for (std::size_t k = 0; k < 4; ++k) {
    EXPECT(is_vertex(hull, rectangle.supports()[k], box.supports[k]));
  }
  EXPECT(is_vertex(hull, rectangle.edge()[1], box.supports[0] + 1));
  const bool base_is_long = box.squared_base >= box.squared_height;
  EXPECT(rectangle.base_is_long() == base_is_long);
  const double degrees = rectangle.approximate_degrees();
  const double expected = degrees_of(box.corners[base_is_long ? 1 : 3] - box.corners[0]);
  EXPECT(degrees >= 0 && degrees < 180 &&
         std::fabs(std::remainder(degrees - expected, 180)) < 1e-12);

  if constexpr (std::decay_t<decltype(hull.policy())>::is_exact) {
    const auto [shorter, longer] = std::minmax(box.squared_base, box.squared_height);
    EXPECT(rectangle.exact_area() == box.area);
    EXPECT(rectangle.exact_squared_perimeter() == box.squared_perimeter);
    EXPECT(rectangle.exact_squared_length() == longer);
    EXPECT(rectangle.exact_squared_width() == shorter);
    EXPECT(oracle::is_nearest(rectangle.area(), box.area));
    EXPECT(oracle::is_nearest_root(rectangle.perimeter(), box.squared_perimeter));
    EXPECT(oracle::is_nearest_root(rectangle.length(), longer));
    EXPECT(oracle::is_nearest_root(rectangle.width(), shorter));
    for (std::size_t k = 0; k < 4; ++k) {
      EXPECT(exact_point(rectangle.corners()[k].exact()) == box.corners[k]);
    }
    try {
      const oracle::Points covering = exact_points(rectangle.covering_corners());
      expect_no_fault(oracle::covering_fault(points, box.corners, covering), points);
    } catch (const vernier::Error&) {
      EXPECT(std::ranges::any_of(box.corners, [](const oracle::Point& corner) {
        return std::max(abs(corner.x), abs(corner.y)) > range_end();
      }));
    }
  } else {
    EXPECT(std::fabs(rectangle.area() - static_cast<double>(box.area)) < 1e-9);
    for (std::size_t k = 0; k < 4; ++k) {
      const oracle::Point found = exact_point(rectangle.covering_corners()[k]);
      EXPECT(squared_distance(found, box.corners[k]) < Number(1e-18));
    }
  }
}

/// Under `Epsilon`, for small whole coordinates only. The hull must not be empty.
template <class Hull>
void check_calipers(const Hull& hull) {
  const oracle::Points points = exact_points(hull.corners());
  const auto positions = [&](oracle::IndexPair pair) {
    return oracle::IndexPair{hull.corner_position(pair[0]), hull.corner_position(pair[1])};
  };
  auto pairs = vernier::antipodal_pairs(hull);
  std::ranges::sort(pairs);
  EXPECT(std::ranges::equal(pairs, oracle::antipodal_pairs(points), {}, {}, positions));
  EXPECT(vernier::diameter(hull).positions() == positions(oracle::diameter(points).positions));

  const std::vector<Box> boxes = oracle::boxes(points);
  check_width(hull, points, least(boxes, &Box::squared_height));
  check_rectangle(hull, points, vernier::min_area_rectangle(hull), least(boxes, &Box::area));
  check_rectangle(hull, points, vernier::min_perimeter_rectangle(hull),
                  least(boxes, &Box::squared_perimeter));
}

/// Returns the support's indices. The input must not be empty.
template <class T, class Policy>
std::vector<std::size_t> check_circle(const std::vector<vernier::Point<T>>& input, Policy policy) {
  const oracle::Points points = exact_points(input);
  const auto circle = vernier::min_enclosing_circle(input, policy);
  const oracle::Points support = exact_points(circle.support());
  expect_no_fault(oracle::support_fault(points, support), points);
  for (std::size_t k = 0; k < support.size(); ++k) {
    EXPECT(points.begin() + circle.indices()[k] == std::ranges::find(points, support[k]));
  }
  const oracle::Circle expected =
      points.size() <= 6 ? oracle::smallest_circle(points) : oracle::circle_on(support);
  if constexpr (Policy::is_exact) {
    EXPECT(circle.exact_squared_radius() == expected.squared_radius);
    EXPECT(exact_point(circle.exact_centre()) == expected.centre);
    EXPECT(oracle::is_nearest_root(circle.radius(), expected.squared_radius));
    EXPECT(oracle::is_nearest(circle.centre(), expected.centre));
    try {
      const auto [centre, radius] = circle.covering();
      expect_no_fault(
          oracle::covering_fault(points, expected, exact_point(centre), oracle::exact(radius)),
          points);
    } catch (const vernier::Error&) {
      EXPECT(std::max(dot(expected.centre, expected.centre), expected.squared_radius) >
             range_end() * range_end());
    }
  } else {
    const auto [centre, radius] = circle.covering();
    EXPECT(std::fabs(radius - std::sqrt(static_cast<double>(expected.squared_radius))) < 1e-9);
    EXPECT(squared_distance(exact_point(centre), expected.centre) < Number(1e-18));
  }
  return circle.indices();
}

template <class T, class Policy>
void check_closest_pair(const std::vector<vernier::Point<T>>& input, Policy policy) {
  const oracle::Points points = exact_points(input);
  const auto pair = vernier::closest_pair(input, policy);
  EXPECT(pair.has_value() == (points.size() >= 2));
  if (!pair) return;
  const auto [i, j] = oracle::closest_pair(points);
  EXPECT((pair->indices() == oracle::IndexPair{i, j}));
  EXPECT(pair->first() == input[i] && pair->second() == input[j]);
  if constexpr (Policy::is_exact) {
    EXPECT(pair->exact_squared_length() == squared_distance(points[i], points[j]));
    EXPECT(oracle::is_nearest_root(pair->length(), squared_distance(points[i], points[j])));
  }
}

template <class T, class Policy = vernier::ExactPolicyOf<T>>
void check_enclosures(const std::vector<vernier::Point<T>>& input, Policy policy = {}) {
  check_calipers(vernier::convex_hull(input, policy));
  check_circle(input, policy);
}

}  // namespace one_polygon
