#include "batch/policies.hpp"

#include <charconv>
#include <cmath>
#include <string>

#include <vernier/batch/control.hpp>

namespace vernier::batch {

PolicyChoice PolicyChoice::parse(std::string_view text) {
  if (text == "exact") return {.kind = Kind::exact};
  if (text == "integer") return {.kind = Kind::integer};
  if (text == "rational") return {.kind = Kind::rational};
  if (text == "eps") return {.kind = Kind::epsilon};
  constexpr std::string_view prefix = "eps=";
  if (!text.starts_with(prefix)) {
    throw Error('"' + std::string(text) + "\" is not exact, integer, rational, eps or eps=E");
  }
  return {.kind = Kind::epsilon, .tolerance = parse_tolerance(text.substr(prefix.size()))};
}

double parse_tolerance(std::string_view text) {
  double tolerance = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, tolerance);
  if (fault != std::errc{} || stop != end || !std::isfinite(tolerance) || tolerance < 0) {
    throw Error("the tolerance \"" + std::string(text) + "\" is not a number of 0 or more");
  }
  return tolerance;
}

void require_whole(const Geometries& geometries) {
  for (std::size_t row = 0; row < geometries.size(); ++row) {
    const GeometryView geometry = geometries.points_of(row);
    const auto is_broken = [&](std::size_t i) {
      const auto [x, y] = geometry.points[i];
      if (geometry.exact.empty()) return std::floor(x) < x || std::floor(y) < y;
      return (geometry.exact[i].x + geometry.exact[i].y).find_first_of("./") != std::string::npos;
    };
    for (std::size_t i = 0; i < geometry.points.size(); ++i) {
      if (is_broken(i)) throw RowError(Error("the integer policy needs whole numbers", i), row);
    }
  }
}

void require_finite(const GeometryView& geometry) {
  if (const auto index = first_non_finite(geometry)) detail::fail(detail::not_finite, *index);
}

std::vector<Point<Rational>> points_of(const GeometryView& geometry, policy::Rational) {
  require_finite(geometry);
  std::vector<Point<Rational>> points;
  points.reserve(geometry.points.size());
  if (geometry.exact.empty()) {
    for (const auto [x, y] : geometry.points) points.push_back({Rational(x), Rational(y)});
  }
  for (const auto& [x, y] : geometry.exact) {
    points.push_back({parse_rational(x), parse_rational(y)});
  }
  return points;
}

}  // namespace vernier::batch
