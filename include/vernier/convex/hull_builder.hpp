#pragma once

#include <cstddef>
#include <ranges>
#include <vector>

#include <vernier/convex/hull.hpp>

namespace vernier {

/// The hull of points that arrive in chunks, in memory proportional to the hull. The result is that
/// of `convex_hull` on all the points in the order given, indices included.
template <Scalar T, ExactPolicyFor<T> P = ExactPolicyOf<T>>
class HullBuilder {
 public:
  explicit HullBuilder(Collinear collinear = Collinear::drop, const P& policy = {})
      : collinear_(collinear), policy_(policy) {}

  /// Throws Error for NaN or infinity, with the index among all points, and then adds none.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add(R&& chunk) {
    const auto& points = detail::as_point_array(chunk);
    try {
      const ConvexPolygon<T, P> part = convex_hull(points, collinear_, policy_);
      append(part.vertices(), part.indices(), std::ranges::size(points));
    } catch (const Error& error) {
      if (!error.index()) throw;
      throw Error(error.cause(), count_ + *error.index());
    }
  }

  /// As if the other's points were added after this one's. Throws Error if this builder keeps
  /// collinear points and the other has dropped its own.
  void merge(HullBuilder other) {
    if (collinear_ == Collinear::keep && other.collinear_ == Collinear::drop) {
      detail::fail("cannot merge a builder that drops collinear points into one that keeps them");
    }
    append(other.points_, other.indices_, other.count_);
  }

  /// How many points have been added.
  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] ConvexPolygon<T, P> hull() const {
    ConvexPolygon<T, P> polygon = convex_hull(points_, collinear_, policy_);
    polygon.reindex([&](std::size_t position) { return indices_[position]; });
    return polygon;
  }

 private:
  void append(const std::vector<Point<T>>& points, const std::vector<std::size_t>& indices,
              std::size_t count) {
    points_.append_range(points);
    for (const std::size_t index : indices) indices_.push_back(count_ + index);
    count_ += count;
    // Waiting until the store has doubled keeps the total time at O(n log n) for any chunks.
    if (points_.size() > (2 * last_hull_size_) + 1024) {
      const ConvexPolygon<T, P> polygon = hull();
      points_ = polygon.vertices();
      indices_ = polygon.indices();
      last_hull_size_ = polygon.size();
    }
  }

  /// Includes the hull so far. Of two equal points, the one with the lower index comes first.
  std::vector<Point<T>> points_;
  std::vector<std::size_t> indices_;
  std::size_t count_ = 0;
  std::size_t last_hull_size_ = 0;
  Collinear collinear_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier
