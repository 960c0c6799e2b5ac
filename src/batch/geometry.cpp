#include <vernier/batch/geometry.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <vernier/batch/exact_geometry.hpp>
#include <vernier/polygon/ring_list.hpp>

namespace vernier::batch {
namespace {

bool is_points(const Geometry& geometry) {
  const Shape root = geometry.parts.front().shape;
  return root == Shape::point || root == Shape::multi_point;
}

void add_point(Geometry& geometry, const Point<double>& point) { geometry.points.push_back(point); }

template <Scalar T>
Geometry single_part(Shape shape, std::span<const Point<T>> points) {
  Geometry geometry;
  geometry.parts.reserve(2);
  geometry.points.reserve(points.size() + 1);
  const std::size_t root = geometry.open(shape);
  const bool has_shell = shape == Shape::polygon && !points.empty();
  const std::size_t leaf = has_shell ? geometry.open(Shape::shell) : root;
  for (const Point<T>& point : points) add_point(geometry, point);
  if (has_shell) add_point(geometry, points.front());
  geometry.close(leaf);
  geometry.close(root, has_shell ? 1 : 0);
  return geometry;
}

}  // namespace

Coordinate to_coordinate(const Rational& value) {
  std::optional<std::string> decimal = to_decimal(value);
  return {to_double(value), decimal ? std::move(*decimal) : vernier::to_string(value)};
}

void add_point(Geometry& geometry, Coordinate x, Coordinate y) {
  geometry.points.push_back({x.nearest, y.nearest});
  geometry.exact.push_back({std::move(x.exact), std::move(y.exact)});
}

void add_point(Geometry& geometry, const Point<Rational>& point) {
  add_point(geometry, to_coordinate(point.x), to_coordinate(point.y));
}

Geometry make_geometry(Shape shape, std::span<const Point<double>> points) {
  return single_part(shape, points);
}

Geometry make_geometry(Shape shape, std::span<const Point<Rational>> points) {
  return single_part(shape, points);
}

std::string_view name_of(Shape shape) {
  static constexpr std::array<std::string_view, 7> names{
      "Point",           "LineString",   "Polygon",           "MultiPoint",
      "MultiLineString", "MultiPolygon", "GeometryCollection"};
  return names.at(static_cast<std::size_t>(shape) - 1);
}

std::optional<std::size_t> first_non_finite(const GeometryView& geometry) {
  const auto points = geometry.points;
  // The nearest double to an exact coordinate may be infinite.
  const auto is_nan = [](Point<double> point) { return std::isnan(point.x); };
  const std::size_t index = geometry.exact.empty()
                                ? detail::first_not_finite(points)
                                : std::ranges::find_if(points, is_nan) - points.begin();
  return index < points.size() ? std::optional(index) : std::nullopt;
}

void Geometry::set_ordinates(std::size_t index, Ordinates values) {
  if (std::isnan(values.z) && std::isnan(values.m)) return;
  has_z = has_z || !std::isnan(values.z);
  has_m = has_m || !std::isnan(values.m);
  if (index >= ordinates.size()) ordinates.resize(index + 1);
  ordinates[index] = values;
}

std::optional<Point<double>> Geometry::find_non_finite(std::size_t index) const {
  const auto found = std::ranges::lower_bound(non_finite, index, {}, &NonFinitePoint::index);
  if (found == non_finite.end() || found->index != index) return std::nullopt;
  return found->original;
}

void Geometry::append(const Geometry& other) {
  if (other.parts.empty()) return;
  if (parts.empty()) {
    *this = other;
    return;
  }
  if (is_points(*this) && is_points(other)) {
    parts.front().shape = Shape::multi_point;
  } else {
    if (parts.front().shape != Shape::collection) {
      parts.insert(parts.begin(), {.shape = Shape::collection, .children = 1});
    }
    ++parts.front().children;
    for (Part part : other.parts) {
      part.begin += points.size();
      part.end += points.size();
      parts.push_back(part);
    }
  }
  for (std::size_t i = 0; i < other.ordinates.size(); ++i) {
    set_ordinates(points.size() + i, other.ordinates[i]);
  }
  for (const auto& [index, original] : other.non_finite) {
    non_finite.push_back({points.size() + index, original});
  }
  points.append_range(other.points);
  exact.append_range(other.exact);
  spelling += other.spelling;
  parts.front().end = points.size();
}

}  // namespace vernier::batch
