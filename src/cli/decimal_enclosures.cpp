#include "cli/decimal_enclosures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

#include <vernier/batch/exact_geometry.hpp>
#include <vernier/primitive/predicates.hpp>

#include "io/number.hpp"

namespace vernier::cli {
namespace {

using ExactPoints = std::span<const Point<Rational>>;

Rational to_shortest_decimal(double value) { return parse_rational(io::format_number(value)); }

bool has_decimals(const Point<Rational>& point) {
  return to_decimal(point.x) && to_decimal(point.y);
}

/// Whether a closed ring turns left at each corner, and has the points inside or on its boundary.
bool is_convex_around(ExactPoints ring, ExactPoints points) {
  return std::ranges::all_of(std::views::pairwise(ring), [&](const auto& edge) {
    const auto is_held = [&](const Point<Rational>& point) {
      return orientation(std::get<0>(edge), std::get<1>(edge), point) != Sign::negative;
    };
    return std::ranges::all_of(ring, is_held) && std::ranges::all_of(points, is_held);
  });
}

}  // namespace

io::Geometry make_decimal_rectangle(io::Shape exact_shape, ExactPoints exact,
                                    const io::Geometry& covering) {
  if (std::ranges::all_of(exact, has_decimals)) return batch::make_geometry(exact_shape, exact);
  std::vector<Point<Rational>> shortest;
  std::vector<Point<Rational>> expanded;
  for (const auto [x, y] : covering.points) {
    shortest.push_back({to_shortest_decimal(x), to_shortest_decimal(y)});
    expanded.push_back({Rational(x), Rational(y)});
  }
  const io::Shape shape = covering.parts.front().shape;
  if (shape == io::Shape::polygon) {
    if (is_convex_around(shortest, exact)) return covering;
    expanded.pop_back();  // make_geometry closes the ring
  }
  return batch::make_geometry(shape, expanded);
}

DecimalCircle make_decimal_circle(const Point<Rational>& centre, const Rational& squared_radius) {
  const auto to_printed = [](const Rational& x) {
    return to_decimal(x) ? x : to_shortest_decimal(to_double(x));
  };
  const Point<Rational> printed{to_printed(centre.x), to_printed(centre.y)};
  const Rational shift = abs(printed.x - centre.x) + abs(printed.y - centre.y);
  const auto covers = [&](double radius) {
    const Rational rest = to_shortest_decimal(radius) - shift;
    return rest >= 0 && rest * rest >= squared_radius;
  };
  double radius = sqrt_to_double(squared_radius) + to_double(shift);
  while (!covers(radius)) radius = std::nextafter(radius, HUGE_VAL);
  return {batch::make_geometry(io::Shape::point, std::array{printed}), radius};
}

}  // namespace vernier::cli
