#include "oracle/plane.hpp"

#include <cmath>
#include <cstdlib>
#include <stdexcept>

namespace oracle {

Number exact(double value) {
  if (!std::isfinite(value)) throw std::domain_error("the oracle takes finite numbers only");
  Number result;
  mpq_set_d(result.backend().data(), value);
  return result;
}

Number exact(const Whole& value) { return Number(value); }

Number power_of_two(int exponent) {
  const Number power = exact(Whole(1) << std::abs(exponent));
  return exponent < 0 ? 1 / power : power;
}

bool operator<(const Point& a, const Point& b) { return a.x == b.x ? a.y < b.y : a.x < b.x; }
Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
Point operator*(const Point& a, const Number& factor) { return {a.x * factor, a.y * factor}; }

std::ostream& operator<<(std::ostream& out, const Point& p) {
  return out << '(' << p.x << ", " << p.y << ')';
}

Number cross(const Point& u, const Point& v) { return (u.x * v.y) - (u.y * v.x); }
Number dot(const Point& u, const Point& v) { return (u.x * v.x) + (u.y * v.y); }

Number squared_distance(const Point& p, const Point& q) {
  const Point step = q - p;
  return dot(step, step);
}

int orientation(const Point& p, const Point& q, const Point& r) {
  return cross(q - p, r - p).sign();
}

bool is_on_segment(const Point& p, const Point& from, const Point& to) {
  return orientation(from, to, p) == 0 && dot(from - p, to - p) <= 0;
}

}  // namespace oracle
