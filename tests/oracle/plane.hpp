// Points with rational coordinates, for computing expected values. The oracle is written for
// plainness, not speed, and uses nothing from the library.
#pragma once

#include <concepts>
#include <ostream>
#include <vector>

#include <boost/multiprecision/gmp.hpp>

namespace oracle {

using Whole =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;
using Number = boost::multiprecision::number<boost::multiprecision::gmp_rational,
                                             boost::multiprecision::et_off>;

/// The value of a coordinate, without rounding. Throws std::domain_error unless it is finite.
Number exact(double value);
Number exact(const Whole& value);
inline Number exact(const Number& value) { return value; }
Number exact(std::integral auto value) { return Number(value); }

Number power_of_two(int exponent);

struct Point {
  Number x;
  Number y;

  friend bool operator==(const Point&, const Point&) = default;
};

using Points = std::vector<Point>;

/// By x, then y.
bool operator<(const Point& a, const Point& b);
Point operator+(const Point& a, const Point& b);
Point operator-(const Point& a, const Point& b);
Point operator*(const Point& a, const Number& factor);
std::ostream& operator<<(std::ostream& out, const Point& p);

/// From anything with members `x` and `y`.
Point exact_point(const auto& p) { return {exact(p.x), exact(p.y)}; }

Points exact_points(const auto& points) {
  Points result;
  for (const auto& p : points) result.push_back(exact_point(p));
  return result;
}

Number cross(const Point& u, const Point& v);
Number dot(const Point& u, const Point& v);
Number squared_distance(const Point& p, const Point& q);

/// +1 if p, q, r turn counter-clockwise, -1 if clockwise, and else 0.
int orientation(const Point& p, const Point& q, const Point& r);

/// Whether p is on the closed segment, which may be a point.
bool is_on_segment(const Point& p, const Point& from, const Point& to);

}  // namespace oracle
