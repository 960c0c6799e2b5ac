#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/convex/ring_hull.hpp>
#include <vernier/primitive/constructed.hpp>

namespace vernier {

/// A convex polygon, segment, point or nothing, whose corners are constructed points. They are
/// distinct, none is inside an edge, and they run counter-clockwise from the least.
template <ConstructedPoint Vertex>
class ConstructedPolygon {
  using P = std::remove_cvref_t<decltype(std::declval<const Vertex&>().policy())>;
  using Real = CoordinateOf<decltype(std::declval<const Vertex&>().rounded())>;

 public:
  /// For the library's algorithms, which vouch for the corners.
  ConstructedPolygon(std::vector<Vertex> corners, const P& policy)
      : vertices_(std::move(corners)), policy_(policy) {}

  [[nodiscard]] std::size_t size() const { return vertices_.size(); }
  [[nodiscard]] bool empty() const { return vertices_.empty(); }

  [[nodiscard]] const std::vector<Vertex>& vertices() const& { return vertices_; }
  [[nodiscard]] std::vector<Vertex> vertices() && { return std::move(vertices_); }

  /// The vertices as Points of Rationals.
  [[nodiscard]] auto exact() const
    requires P::is_exact
  {
    std::vector<decltype(vertices_[0].exact())> points;
    points.reserve(size());
    for (const Vertex& vertex : vertices_) points.push_back(vertex.exact());
    return points;
  }

  /// The hull of the rounded vertices, since rounding can dent a polygon or merge its corners. It
  /// is a ConvexPolygon whose `indices()` point into `vertices()`. Throws Error if a vertex is
  /// beyond the range of its type.
  [[nodiscard]] auto rounded() const {
    const DefaultFloatEnvironment environment;
    auto points = detail::make_buffer<Point<Real>>(size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point<Real> point = vertices_[i].rounded();
      if (!detail::is_finite(point)) detail::fail("a vertex is beyond the floating-point range", i);
      points[i] = point;
    }
    if constexpr (PolicyFor<P, Real>) {
      return detail::hull_of_rounded_ring(std::move(points), policy_);
    } else {
      return detail::hull_of_rounded_ring(std::move(points), policy::Exact{});
    }
  }

 private:
  std::vector<Vertex> vertices_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier
