// Every pair of convex polygons of a 3 by 3 grid, at several offsets. There are so many that the
// oracle runs on fractions of machine words, and this file is compiled with optimisation.
#include <cstdint>
#include <numeric>

#include <boost/test/unit_test.hpp>

#include "convex/grid_polygons.hpp"
#include "convex/pair_check.hpp"
#include "support/stride.hpp"

namespace {
namespace small {

struct Number {
  std::int64_t top = 0;
  std::int64_t bottom = 1;

  Number(std::int64_t numerator = 0, std::int64_t denominator = 1)
      : top(numerator), bottom(denominator) {
    if (bottom == 1) return;
    const std::int64_t divisor = bottom < 0 ? -std::gcd(top, bottom) : std::gcd(top, bottom);
    top /= divisor;
    bottom /= divisor;
  }

  friend bool operator==(Number, Number) = default;
  friend auto operator<=>(Number a, Number b) { return a.top * b.bottom <=> b.top * a.bottom; }
  friend Number operator+(Number a, Number b) {
    return {(a.top * b.bottom) + (b.top * a.bottom), a.bottom * b.bottom};
  }
  friend Number operator-(Number a, Number b) { return a + Number(-b.top, b.bottom); }
  friend Number operator*(Number a, Number b) { return {a.top * b.top, a.bottom * b.bottom}; }
  friend Number operator/(Number a, Number b) { return {a.top * b.bottom, a.bottom * b.top}; }

  [[nodiscard]] double nearest() const {
    return static_cast<double>(top) / static_cast<double>(bottom);
  }
};

struct Point {
  Number x;
  Number y;

  friend auto operator<=>(const Point&, const Point&) = default;
  friend Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(const Point& a, Number factor) { return {a.x * factor, a.y * factor}; }
  friend std::ostream& operator<<(std::ostream& out, const Point& p) {
    return out << p.x.nearest() << ',' << p.y.nearest();
  }
};

Number cross(const Point& u, const Point& v) { return (u.x * v.y) - (u.y * v.x); }
Number dot(const Point& u, const Point& v) { return (u.x * v.x) + (u.y * v.y); }
Number squared_distance(const Point& p, const Point& q) { return dot(p - q, p - q); }
int orientation(const Point& p, const Point& q, const Point& r) {
  return static_cast<int>(std::clamp<std::int64_t>(cross(q - p, r - p).top, -1, 1));
}
bool is_on_segment(const Point& p, const Point& a, const Point& b) {
  return orientation(a, b, p) == 0 && dot(a - p, b - p) <= 0;
}

struct Plane {
  using Point = small::Point;

  static Number number(double whole) { return static_cast<std::int64_t>(whole); }
  static Number number(const vernier::Rational& value) {
    const auto* fraction = value.backend().data();
    return {mpz_get_si(mpq_numref(fraction)), mpz_get_si(mpq_denref(fraction))};
  }
  static bool is_nearest(double candidate, Number value) { return candidate == value.nearest(); }
  /// The last bit is left to the tests on unbounded numbers.
  static bool is_nearest_root(double candidate, Number square) {
    return std::abs(candidate - std::sqrt(square.nearest())) <= 0x1p-51 * candidate;
  }
};

}  // namespace small

/// The grid has a step of 2, so that an odd offset puts one grid between the lines of the other.
template <class P>
auto polygons_at(int x, int y) {
  std::vector<vernier::ConvexPolygon<double, P>> polygons;
  for (const auto& corners : support::convex_grid_polygons(3)) {
    support::DoublePoints ring;
    for (const auto& p : corners) {
      ring.push_back({static_cast<double>((2 * p.x) + x), static_cast<double>((2 * p.y) + y)});
    }
    polygons.emplace_back(ring);
  }
  return polygons;
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_pair_on_a_small_grid) {
  using vernier::policy::Epsilon, vernier::policy::Exact;
  const auto firsts = polygons_at<Exact>(0, 0);
  const auto loose_firsts = polygons_at<Epsilon>(0, 0);
  BOOST_TEST(firsts.size() == 9U + 36U + 168U);
  for (const auto& [x, y] : {std::pair{0, 0}, {2, 0}, {1, -1}, {-4, 2}, {1, 5}}) {
    const auto seconds = polygons_at<Exact>(x, y);
    const auto loose_seconds = polygons_at<Epsilon>(x, y);
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      for (std::size_t j = i % support::exhaustive_stride; j < seconds.size();
           j += support::exhaustive_stride) {
        pair_check::check<small::Plane>(firsts[i], seconds[j]);
        if (!pair_check::agree(pair_check::answers(firsts[i], seconds[j]),
                               pair_check::answers(loose_firsts[i], loose_seconds[j]))) {
          BOOST_FAIL("Epsilon differs on " << i << " and " << j << " at " << x << ", " << y);
        }
      }
    }
  }
}
