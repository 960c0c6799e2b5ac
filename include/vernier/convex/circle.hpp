#pragma once

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <vernier/convex/covering.hpp>

namespace vernier {
namespace formula {

/// Of the circle on two ends of a diameter, or through three points that are not collinear.
struct CircleCentre {
  auto operator()(const auto& a, const auto& b) const { return (a + b) / 2; }
  auto operator()(const auto& a, const auto& b, const auto& c) const {
    const auto u = b - a;
    const auto v = c - a;
    return a + perpendicular(u * squared_length(v) - v * squared_length(u)) / (cross(u, v) * 2);
  }
};

struct CircleRadius {
  auto operator()(const auto& a, const auto& b) const { return sqrt(squared_length(b - a) / 4); }
  auto operator()(const auto& a, const auto& b, const auto& c) const {
    const auto area = cross(b - a, c - a) * 2;
    return sqrt(squared_length(b - a) * squared_length(c - a) * squared_length(c - b) /
                (area * area));
  }
};

struct BeyondRadius {
  static constexpr std::string_view name = "beyond_radius";
  auto operator()(const auto& point, const auto& centre, const auto& radius) const {
    return squared_length(point - centre) - radius * radius;
  }
};

}  // namespace formula

/// A circle in floating point.
template <FloatingScalar Real>
struct Disk {
  Point<Real> centre;
  Real radius{};

  friend bool operator==(const Disk&, const Disk&) = default;
};

/// The smallest circle about some points, held as the points that define it.
template <Scalar T, PolicyFor<T> P>
class EnclosingCircle {
 public:
  /// For the library's algorithm. `support` gives one to three positions in `points`, and
  /// `index_of` their places in the input.
  EnclosingCircle(std::span<const Point<T>> points, std::span<const std::size_t> support,
                  const std::invocable<std::size_t> auto& index_of, const P& policy)
      : size_(support.size()), policy_(policy) {
    for (std::size_t k = 0; k < 3; ++k) {
      support_[k] = points[support[k < size_ ? k : 0]];
      indices_[k] = index_of(support[k < size_ ? k : 0]);
    }
    if (P::is_exact && std::ranges::any_of(support_, detail::is_near_overflow<T>)) [[unlikely]] {
      huge_points_.assign_range(points);
    }
  }

  /// That of no points: it has radius zero and no support, and asking for a centre throws Error.
  EnclosingCircle() = default;

  [[nodiscard]] bool empty() const { return size_ == 0; }

  [[nodiscard]] auto radius() const { return unrounded_radius().value(); }
  /// The same as a measure, which compares exactly.
  [[nodiscard]] auto unrounded_radius() const {
    const auto make = [&](const auto&... points) {
      return measure<formula::CircleRadius>(policy_, points...);
    };
    const auto& [a, b, c] = support_;
    using Radius = MeasureVariant<decltype(make(a, b)), decltype(make(a, b, c))>;
    return size_ == 3 ? Radius(make(a, b, c)) : Radius(make(a, b));
  }
  [[nodiscard]] auto exact_squared_radius() const
    requires P::is_exact
  {
    return unrounded_radius().exact_squared();
  }

  /// The nearest doubles. With `radius()` they need not hold the points: use `covering()`.
  [[nodiscard]] auto centre() const {
    return visit_centre([](const auto& centre) { return centre.rounded(); });
  }
  [[nodiscard]] auto exact_centre() const
    requires P::is_exact
  {
    return visit_centre([](const auto& centre) { return centre.exact(); });
  }

  /// Points that have this circle as their own smallest, none of them spare: a single point, the
  /// ends of a diameter, or an acute triangle, counter-clockwise from the least (by x, then y).
  [[nodiscard]] std::vector<Point<T>> support() const {
    return {support_.begin(), support_.begin() + size_};
  }
  /// Where they are in the input. Of repeated points, the lowest index.
  [[nodiscard]] std::vector<std::size_t> indices() const {
    return {indices_.begin(), indices_.begin() + size_};
  }

  /// The circle in doubles: it holds every point, and is within 8 ulp of the exact one (ulp of its
  /// largest coordinate). Its centre is `centre()`; if that is exact, its radius is the least that
  /// covers. Throws Error beyond the range of doubles. Under `Epsilon` it is `centre()` and
  /// `radius()`, and promises nothing.
  [[nodiscard]] auto covering() const {
    const DefaultFloatEnvironment environment;
    Disk<decltype(radius())> disk{centre(), radius()};
    if constexpr (P::is_exact) disk.radius = covering_radius(disk);
    return disk;
  }

 private:
  /// `use` of the constructed centre, whose type depends on the size of the support.
  auto visit_centre(const auto& use) const {
    if (empty()) detail::fail("the circle about no points has no centre");
    const auto& [a, b, c] = support_;
    return size_ == 3 ? use(construct<formula::CircleCentre>(policy_, a, b, c))
                      : use(construct<formula::CircleCentre>(policy_, a, b));
  }

  [[nodiscard]] double covering_radius(const Disk<double>& nearest) const {
    if (!detail::is_finite(nearest.centre) || !std::isfinite(nearest.radius)) {
      detail::fail(detail::no_finite_form);
    }
    const auto is_beyond = [&](const Point<T>& point, double radius) {
      return policy_.compare(formula::BeyondRadius{}, point, nearest.centre, radius) ==
             Sign::positive;
    };
    const bool centre_is_exact = visit_centre([&](const auto& exact) {
      return compare_xy(exact, nearest.centre, policy_) == Sign::zero;
    });
    if (centre_is_exact && !is_beyond(support_[0], nearest.radius)) return nearest.radius;
    const double radius = centre_is_exact ? detail::next_up(nearest.radius)
                                          : detail::padded_radius(nearest.centre, nearest.radius);
    if (std::isfinite(radius)) return radius;
    for (const Point<T>& point : huge_points_) {
      if (is_beyond(point, DBL_MAX)) detail::fail(detail::no_finite_form);
    }
    return DBL_MAX;
  }

  /// A shorter support is filled up with its first point.
  std::array<Point<T>, 3> support_{};
  std::array<std::size_t, 3> indices_{};
  std::size_t size_ = 0;
  /// Empty unless the circle is near the end of the double range.
  std::vector<Point<T>> huge_points_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier
