// Shapes for the tests of location, validity and distance, in the library's form and the oracle's.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include <vernier/polygon/geometry.hpp>

#include "oracle/features.hpp"
#include "support/families.hpp"
#include "support/jts.hpp"
#include "support/policies.hpp"

namespace shapes {

using Line = support::DoublePoints;
using Lines = std::vector<Line>;
using Parts = std::vector<Lines>;

template <class T>
std::vector<std::vector<vernier::Point<T>>> cast(const Lines& lines) {
  std::vector<std::vector<vernier::Point<T>>> result;
  for (const Line& line : lines) result.push_back(support::points_as<T>(line));
  return result;
}

template <class T>
auto cast(const Parts& parts) {
  std::vector<decltype(cast<T>(Lines{}))> result;
  for (const Lines& part : parts) result.push_back(cast<T>(part));
  return result;
}

inline std::vector<oracle::Points> exact(const Lines& lines) {
  std::vector<oracle::Points> result;
  for (const Line& line : lines) result.push_back(oracle::exact_points(line));
  return result;
}

inline oracle::rings::Polygons exact(const Parts& parts) {
  oracle::rings::Polygons result;
  for (const Lines& part : parts) result.push_back(exact(part));
  return result;
}

inline Line closed(Line line) {
  line.push_back(line.front());
  return line;
}

inline Line box(double x0, double y0, double x1, double y1) {
  return {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}, {x0, y0}};
}

inline double whole(support::Random& random, int least, int most) {
  return static_cast<double>(random.between(least, most));
}

/// Whole steps of up to `step` in x and y.
inline Line walk(support::Random& random, vernier::Point<double> from, int count, int step) {
  Line line{from};
  while (std::ssize(line) < count) {
    line.push_back(
        {line.back().x + whole(random, -step, step), line.back().y + whole(random, -step, step)});
  }
  return line;
}

/// Closed, about the origin.
inline Line circle(int count, double radius, double phase = 0) {
  Line ring;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * (i + phase) / count;
    ring.push_back({radius * std::cos(angle), radius * std::sin(angle)});
  }
  return closed(ring);
}

/// Closed and simple. Its teeth are 2 wide, 2 apart and lean by `lean` in their height.
inline Line comb(int teeth, double height, double lean) {
  Line ring;
  for (int i = 0; i < teeth; ++i) {
    const double x = 4.0 * i;
    ring.insert(ring.end(), {{x, 0}, {x + lean, height}, {x + lean + 2, height}, {x + 2, 0}});
  }
  ring.insert(ring.end(), {{(4.0 * teeth) - 2, -2}, {0, -2}});
  return closed(ring);
}

inline void add_wkt(vernier::Geometry<double>& geometry, const support::Wkt& wkt) {
  const auto lines_of = [](const support::Wkt& parent) {
    Lines lines;
    for (const support::Wkt& part : parent.parts) lines.push_back(part.points);
    return lines;
  };
  if (wkt.type.ends_with("POINT")) geometry.add_points(wkt.all_points());
  if (wkt.type == "LINESTRING") geometry.add_line(wkt.points);
  if (wkt.type == "LINEARRING") geometry.add_ring(wkt.points);
  if (wkt.type == "MULTILINESTRING") geometry.add_lines(lines_of(wkt));
  if (wkt.type == "POLYGON") geometry.add_polygon(lines_of(wkt));
  Parts parts;
  for (const support::Wkt& part : wkt.parts) {
    if (wkt.type == "GEOMETRYCOLLECTION") add_wkt(geometry, part);
    parts.push_back(lines_of(part));
  }
  if (wkt.type == "MULTIPOLYGON") geometry.add_polygon(parts);
}

inline vernier::Geometry<double> geometry(const support::Wkt& wkt) {
  vernier::Geometry<double> result;
  add_wkt(result, wkt);
  return result;
}

inline vernier::Geometry<double> geometry(const std::string& text) {
  return geometry(support::parse_wkt(text));
}

}  // namespace shapes
