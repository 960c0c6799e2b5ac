#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vernier/primitive/point.hpp>

namespace vernier::batch {

/// The first seven have their WKB type numbers.
enum class Shape : std::uint8_t {
  point = 1,
  line_string,
  polygon,
  multi_point,
  multi_line_string,
  multi_polygon,
  collection,
  shell,
  hole,
};

constexpr bool is_ring(Shape shape) { return shape == Shape::shell || shape == Shape::hole; }

/// Whether a part of this shape is a line string or a ring.
constexpr bool is_line(Shape shape) { return shape == Shape::line_string || is_ring(shape); }

/// Whether a part of this shape holds points itself, rather than other parts.
constexpr bool is_leaf(Shape shape) {
  return shape == Shape::point || shape == Shape::multi_point || is_line(shape);
}

/// The shape of the members of a multi-geometry.
constexpr Shape member_of(Shape multi) { return static_cast<Shape>(static_cast<int>(multi) - 3); }

/// The name in GeoJSON, which is the name in WKT but for case. Rings have none.
std::string_view name_of(Shape shape);

/// A node of a geometry's tree. It and its descendants hold the points [begin, end).
struct Part {
  Shape shape;
  std::size_t children = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// For a line string that WKT called a LINEARRING.
  bool is_linear_ring = false;
};

/// Exact coordinates as text: each a decimal in JSON's syntax or, where there is none, "p/q".
struct ExactPoint {
  std::string x;
  std::string y;
};

/// The Z and M of a point, which no operation reads. NaN stands for an absent one.
struct Ordinates {
  double z = std::numeric_limits<double>::quiet_NaN();
  double m = std::numeric_limits<double>::quiet_NaN();
};

/// The coordinates that a reader replaced by NaN NaN at `index`.
struct NonFinitePoint {
  std::size_t index;
  Point<double> original;
};

/// A geometry as its source gave it: rings are neither closed nor turned, and no point is dropped.
struct Geometry {
  /// The tree in preorder, so a polygon is followed by its shell and then its holes.
  /// No parts at all stand for a missing geometry.
  std::vector<Part> parts;
  /// The nearest doubles of all coordinates, in file order.
  std::vector<Point<double>> points;
  /// One for each point, or none if the doubles are the coordinates.
  std::vector<ExactPoint> exact;
  /// If a reader was asked for it, a line for each point: its x and y as the file wrote them, with
  /// a space between. Binary formats leave both empty.
  std::string spelling = {};
  /// Makes readers take a point with a NaN or infinite coordinate, as NaN NaN. `clear` keeps it.
  bool takes_non_finite = false;
  /// Whether any point has a Z or an M.
  bool has_z = false;
  bool has_m = false;
  /// Those of the first points, up to the last that has any. set_ordinates() fills it.
  std::vector<Ordinates> ordinates = {};
  /// In order of index.
  std::vector<NonFinitePoint> non_finite = {};

  [[nodiscard]] Ordinates get_ordinates(std::size_t index) const {
    return index < ordinates.size() ? ordinates[index] : Ordinates{};
  }

  /// For a point that has none yet.
  void set_ordinates(std::size_t index, Ordinates values);

  /// The original coordinates of a point that a reader replaced by NaN NaN.
  [[nodiscard]] std::optional<Point<double>> find_non_finite(std::size_t index) const;

  [[nodiscard]] std::span<const Point<double>> points_of(const Part& part) const {
    return std::span(points).subspan(part.begin, part.end - part.begin);
  }

  void clear() {
    parts.clear();
    points.clear();
    exact.clear();
    spelling.clear();
    has_z = has_m = false;
    ordinates.clear();
    non_finite.clear();
  }

  /// Starts a part, and returns the handle that close() takes once its content has been added.
  std::size_t open(Shape shape) {
    parts.push_back({.shape = shape, .begin = points.size(), .end = points.size()});
    return parts.size() - 1;
  }

  void close(std::size_t part, std::size_t children = 0) {
    parts[part].children = children;
    parts[part].end = points.size();
  }

  /// Adds another geometry. Points alone give a multi-point, and anything else a collection.
  void append(const Geometry& other);
};

/// What operations read of a geometry, wherever it is stored.
struct GeometryView {
  std::span<const Part> parts;
  std::span<const Point<double>> points;
  std::span<const ExactPoint> exact;

  GeometryView() = default;
  GeometryView(const Geometry& geometry)
      : parts(geometry.parts), points(geometry.points), exact(geometry.exact) {}
};

/// The first point with a NaN or infinite coordinate.
std::optional<std::size_t> first_non_finite(const GeometryView& geometry);

/// The shape of a convex set with so many corners. An empty one is a polygon.
constexpr Shape convex_shape(std::size_t corners) {
  if (corners == 1) return Shape::point;
  return corners == 2 ? Shape::line_string : Shape::polygon;
}

/// A point, a line string, a multi-point, or a polygon of one shell, which this closes.
Geometry make_geometry(Shape shape, std::span<const Point<double>> points);

}  // namespace vernier::batch
