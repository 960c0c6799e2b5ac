#include "cli/check/view.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

#include "audit/judging.hpp"

namespace vernier::cli {
namespace {

using detail::nearest;
using Exact = Point<Rational>;

Exact exactly(Point<double> point) { return detail::point_as<Rational>(point); }

Exact exactly(const Trace& trace, std::size_t i) {
  return trace.exact.empty() ? exactly(trace.points[i]) : trace.exact[i];
}

Exact from_to(const Exact& a, const Exact& b) { return {b.x - a.x, b.y - a.y}; }

/// The vector in a frame whose x axis is `right`.
template <Scalar T>
Point<T> turned(const Point<T>& vector, const Point<T>& right) {
  return {(right.x * vector.x) + (right.y * vector.y), (right.x * vector.y) - (right.y * vector.x)};
}

/// To 100 bits, for a vector of any size but zero.
Rational length_of(const Exact& vector) {
  const Rational size = std::max(abs(vector.x), abs(vector.y));
  const Rational square = (vector.x * vector.x) + (vector.y * vector.y);
  const Rational guess = size * Rational(sqrt_to_double(square / (size * size)));
  return (guess + (square / guess)) / 2;
}

Exact direction_of(const Exact& vector) {
  if (vector.x == 0 && vector.y == 0) return {1, 0};
  const Rational length = length_of(vector);
  return {vector.x / length, vector.y / length};
}

/// Cuts a segment to the square from -1 to 1. False if nothing is left.
template <Scalar T>
bool clip(Point<T>& a, Point<T>& b) {
  for (const auto& [axis, other] :
       {std::pair{&Point<T>::x, &Point<T>::y}, {&Point<T>::y, &Point<T>::x}}) {
    for (const int side : {-1, 1}) {
      const bool a_is_out = a.*axis * side > 1;
      const bool b_is_out = b.*axis * side > 1;
      if (a_is_out && b_is_out) return false;
      if (!a_is_out && !b_is_out) continue;
      const T cut = a.*other + ((b.*other - a.*other) * (side - a.*axis) / (b.*axis - a.*axis));
      (a_is_out ? a : b).*other = cut;
      (a_is_out ? a : b).*axis = side;
    }
  }
  return true;
}

Point<double> to_pixel(Point<double> place) {
  const auto scaled = [](double x) { return std::clamp(x + 1, 0.0, 2.0) * View::pixels / 2; };
  return {scaled(place.x), scaled(-place.y)};
}

template <Scalar T>
std::optional<std::array<Point<double>, 2>> visible_part(Point<T> a, Point<T> b) {
  if (!clip(a, b)) return std::nullopt;
  return std::array{to_pixel(nearest(a)), to_pixel(nearest(b))};
}

}  // namespace

View::View(Exact centre, Exact right, Rational half_width, Rational half_height)
    : centre_(std::move(centre)),
      right_(std::move(right)),
      half_width_(std::move(half_width)),
      half_height_(std::move(half_height)),
      rough_centre_(nearest(centre_)),
      rough_right_(nearest(right_)),
      rough_half_{to_double(half_width_), to_double(half_height_)} {
  constexpr double least_ulps = 1e6;
  constexpr double near_overflow = 1e300;
  const double largest = detail::separation(rough_centre_, {0, 0}) + rough_half_.x;
  needs_rationals_ =
      rough_half_.y < least_ulps * detail::ulp_of(largest) || largest > near_overflow;
}

View View::of_all(std::span<const Point<double>> points) {
  std::optional<std::array<Point<double>, 2>> box;
  for (const Point<double> point : points) {
    if (!detail::is_finite(point)) continue;
    const auto [low, high] = box.value_or(std::array{point, point});
    box = {{{std::min(low.x, point.x), std::min(low.y, point.y)},
            {std::max(high.x, point.x), std::max(high.y, point.y)}}};
  }
  const Exact low = exactly(box ? (*box)[0] : Point<double>{0, 0});
  const Exact size = from_to(low, exactly(box ? (*box)[1] : Point<double>{0, 0}));
  Rational half = std::max(size.x, size.y) * 11 / 20;
  if (half == 0) half = 1;
  return {{low.x + (size.x / 2), low.y + (size.y / 2)}, {1, 0}, half, half};
}

View View::of_fault(const Fault& fault) {
  const Rational half_height = Rational(std::clamp(fault.distance, DBL_TRUE_MIN, DBL_MAX)) * 5 / 2;
  Exact right = direction_of(from_to(fault.off.a, fault.off.b));
  if (right.x < 0) right = {-right.x, -right.y};
  const Exact a = turned(from_to(fault.point, fault.off.a), right);
  const Exact b = turned(from_to(fault.point, fault.off.b), right);
  const Rational left_end = std::min({a.x, b.x, Rational(0)});
  const Rational right_end = std::max({a.x, b.x, Rational(0)});
  const Rational half_width = (right_end - left_end) * 3 / 5;
  const bool is_beside = abs(a.y) * 3 > half_height;
  if (!is_beside || half_width < half_height * 4) {
    return {fault.point, {1, 0}, half_height, half_height};
  }
  const Exact middle = turned(Exact{(left_end + right_end) / 2, a.y / 2}, {right.x, -right.y});
  return {{fault.point.x + middle.x, fault.point.y + middle.y}, right, half_width, half_height};
}

Exact View::place_of(const Exact& point) const {
  const Exact offset = turned(from_to(centre_, point), right_);
  return {offset.x / half_width_, offset.y / half_height_};
}

Point<double> View::place_of(Point<double> point) const {
  const Point<double> offset =
      turned<double>({point.x - rough_centre_.x, point.y - rough_centre_.y}, rough_right_);
  return {offset.x / rough_half_.x, offset.y / rough_half_.y};
}

/// False only if the segment is surely out of view.
bool View::may_show(Point<double> a, Point<double> b) const {
  if (!detail::is_finite(a) || !detail::is_finite(b)) return false;
  const double error =
      16 * detail::ulp_of(detail::largest_coordinate<double>(std::array{a, b, rough_centre_}));
  const Point<double> p = place_of(a);
  const Point<double> q = place_of(b);
  if (!detail::is_finite(p) || !detail::is_finite(q)) return true;
  const auto is_aside = [&](double s, double t, double half) {
    return std::min(s, t) > 1 + (error / half) || std::max(s, t) < -1 - (error / half);
  };
  return !is_aside(p.x, q.x, rough_half_.x) && !is_aside(p.y, q.y, rough_half_.y);
}

std::optional<Point<double>> View::pixel_of(const Exact& point) const {
  const Exact place = place_of(point);
  const auto part = visible_part(place, place);
  return part ? std::optional((*part)[0]) : std::nullopt;
}

void View::add_dots(io::SvgLayer& layer, const Trace& trace) const {
  for (std::size_t i = 0; i < trace.points.size(); ++i) {
    if (!may_show(trace.points[i], trace.points[i])) continue;
    if (!needs_rationals_) {
      const Point<double> place = place_of(trace.points[i]);
      if (detail::is_finite(place)) layer.add_dot(to_pixel(place));
    } else if (const auto pixel = pixel_of(exactly(trace, i))) {
      layer.add_dot(*pixel);
    }
  }
}

void View::add_line(io::SvgLayer& layer, const Trace& trace, bool is_ring) const {
  constexpr double far_away = 1e6;
  const std::size_t size = trace.points.size();
  std::vector<Point<double>> run;
  for (std::size_t i = 0; i + (is_ring ? 0 : 1) < size; ++i) {
    const std::size_t j = (i + 1) % size;
    if (!may_show(trace.points[i], trace.points[j])) continue;
    const Point<double> a = place_of(trace.points[i]);
    const Point<double> b = place_of(trace.points[j]);
    const bool is_easy =
        !needs_rationals_ &&
        std::fabs(a.x) + std::fabs(a.y) + std::fabs(b.x) + std::fabs(b.y) < far_away;
    const auto part = is_easy
                          ? visible_part(a, b)
                          : visible_part(place_of(exactly(trace, i)), place_of(exactly(trace, j)));
    if (!part) continue;
    if (run.empty() || run.back() != (*part)[0]) {
      layer.add_line(run, false);
      run = {(*part)[0]};
    }
    run.push_back((*part)[1]);
  }
  layer.add_line(run, false);
}

void View::add_circle(io::SvgLayer& layer, const Disk<double>& disk) const {
  if (!detail::is_finite(disk.centre) || !(disk.radius > 0 && disk.radius <= DBL_MAX)) return;
  // Only the arc that faces the view, as the points (1 - s^2, 2s) / (1 + s^2) of the unit circle.
  constexpr int steps = 60;
  const Exact centre = exactly(disk.centre);
  const Rational radius(disk.radius);
  const Exact facing = direction_of(from_to(centre, centre_));
  const Rational share = half_width_ * 2 / radius;
  std::vector<Point<double>> points;
  std::vector<Exact> exact;
  for (int i = -steps; i <= steps; ++i) {
    const Rational s =
        share * 2 < 1 ? share * i / steps : Rational(std::tan(std::numbers::pi / 2 * i / steps));
    const Rational scale = radius / (1 + (s * s));
    const Exact rim = turned(Exact{(1 - (s * s)) * scale, 2 * s * scale}, {facing.x, -facing.y});
    exact.push_back({centre.x + rim.x, centre.y + rim.y});
    points.push_back(nearest(exact.back()));
  }
  add_line(layer, {points, exact}, false);
}

}  // namespace vernier::cli
