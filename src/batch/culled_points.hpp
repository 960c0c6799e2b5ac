#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

#include <vernier/batch/control.hpp>
#include <vernier/convex/tour.hpp>

namespace vernier::batch {

/// What `hull_candidates` leaves of many points, found on threads. The points are cut into stripes,
/// which the threads take in turn. Each thread then sees the shape of the whole, in whatever order
/// the input is.
class CulledPoints {
 public:
  /// Stripes in a row, and how many points they have left.
  struct Part {
    std::size_t first_stripe = 0;
    std::size_t end_stripe = 0;
    std::size_t size = 0;
  };

  /// There must be points.
  CulledPoints(std::span<const Point<double>> points, const Control& control);

  /// All of them, culled or not.
  [[nodiscard]] std::span<const Point<double>> points() const { return points_; }
  /// How many are left.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The lowest index that is left.
  [[nodiscard]] std::size_t first() const;
  [[nodiscard]] std::vector<std::size_t> indices() const;

  /// About so many parts, of about one size.
  [[nodiscard]] std::vector<Part> cut(std::size_t count) const;

  /// Calls `visit(index, point)` for those that are left of a part, by rising index.
  void for_each(const Part& part, std::invocable<std::size_t, Point<double>> auto visit) const {
    const Point<double>* const points = points_.data();
    for (std::size_t number = part.first_stripe; number < part.end_stripe; ++number) {
      const auto [shift, listed, count] = stripes_[number];
      for (std::size_t i = 0; i < count; ++i) {
        const std::size_t index = shift + (listed != nullptr ? listed[i] : i);
        visit(index, points[index]);
      }
    }
  }

 private:
  /// Its points are `shift` after those that are listed, or if none are, from `shift` on.
  struct Stripe {
    std::size_t shift = 0;
    const std::size_t* listed = nullptr;
    std::size_t count = 0;
  };

  void cull_share(std::size_t share, const Control& control);

  std::span<const Point<double>> points_;
  /// For each thread, positions among the points of its stripes.
  std::vector<detail::Candidates> shares_;
  std::vector<Stripe> stripes_;
  std::size_t size_ = 0;
};

}  // namespace vernier::batch
