#pragma once

// The smallest enclosing circle: Welzl's randomised algorithm (1991) on a few likely points, to
// which each round adds those left outside (Clarkson 1995). A round that adds any adds a point of
// the final support, so the fourth is the last. The guess and the sample only save time.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include <vernier/convex/circle.hpp>
#include <vernier/convex/convex_polygon.hpp>
#include <vernier/convex/cull.hpp>
#include <vernier/number/stop_polling.hpp>

namespace vernier {
namespace detail {

/// One to three positions of points that define a circle. Three turn counter-clockwise.
struct Support {
  std::array<std::size_t, 3> positions{};
  std::size_t size = 0;
};

/// The points that are not well inside the circle of a sample.
struct Rim {
  /// Rising. They include every point that is not finite.
  std::vector<std::size_t> indices;
  /// Holds all the others.
  Disk<double> core;

  /// Whether the core is strictly inside the circle of which these are the nearest doubles.
  [[nodiscard]] bool core_is_inside(Point<double> centre, double radius) const;
};

/// Reads the source once. Nothing if it is small, or if the rim would be much of it.
std::optional<Rim> find_rim(const PointSource& source);

/// The support that plain floating point finds. It may be anything.
Support guess_support(std::span<const Point<double>> points);

/// Appends about 3 sqrt(count) positions below `count`, unless that is small.
void add_sample(std::vector<std::size_t>& positions, std::size_t count);

/// Shuffles in the same way on every run and platform.
void shuffle(std::span<std::size_t> positions);

template <Scalar T, PolicyFor<T> P>
class CircleSearch {
 public:
  /// The points must be finite, and there must be one.
  CircleSearch(std::span<const Point<T>> points, const P& policy)
      : points_(points), policy_(policy) {}

  [[nodiscard]] Support run() const {
    std::vector<std::size_t> chosen;
    if constexpr (!P::is_exact) {
      chosen.resize(points_.size());
      std::iota(chosen.begin(), chosen.end(), std::size_t{0});
      shuffle(chosen);
    } else {
      const Support guess = guess_in_doubles();
      chosen.reserve(16);
      chosen.assign(guess.positions.begin(), guess.positions.begin() + guess.size);
      add_sample(chosen, points_.size());
    }
    for (;;) {
      poll_stop();
      const Support circle = smallest_about(chosen);
      const std::size_t known = chosen.size();
      std::vector<std::size_t> others_on_circle;
      for (std::size_t i = 0; i < points_.size(); ++i) {
        if (is_in_support(circle, i)) continue;
        const Sign side = side_of(circle, i);
        if (side == Sign::zero) others_on_circle.push_back(i);
        if (side == Sign::negative && P::is_exact) chosen.push_back(i);
      }
      if (chosen.size() == known) return canonical(circle, others_on_circle);
      shuffle(std::span(chosen).subspan(std::min<std::size_t>(known, 3)));
    }
  }

 private:
  [[nodiscard]] Support guess_in_doubles() const {
    if constexpr (std::same_as<T, double>) {
      return guess_support(points_);
    } else {
      std::vector<Point<double>> near(points_.size());
      read_doubles(points_, 0, {&near[0].x, 2 * near.size()});
      return guess_support(near);
    }
  }

  /// Repeats count too. No filter can prove that these are on the circle.
  [[nodiscard]] bool is_in_support(const Support& circle, std::size_t i) const {
    const auto& [a, b, c] = circle.positions;
    return points_[i] == points_[a] || points_[i] == points_[b] || points_[i] == points_[c];
  }

  /// Positive inside, and negative outside.
  [[nodiscard, gnu::always_inline]] Sign side_of(const Support& circle, std::size_t i) const {
    const auto& [a, b, c] = circle.positions;
    if (circle.size == 3) {
      return policy_.sign(formula::InCircle{}, points_[a], points_[b], points_[c], points_[i]);
    }
    return -angle_at(i, a, b);
  }

  /// Positive if the angle at `apex` between the other two is acute, and zero if it is right.
  [[nodiscard, gnu::always_inline]] Sign angle_at(std::size_t apex, std::size_t a,
                                                  std::size_t b) const {
    return dot_sign(points_[apex], points_[a], points_[apex], points_[b], policy_);
  }

  [[nodiscard]] Sign turn(std::size_t a, std::size_t b, std::size_t c) const {
    return orientation(points_[a], points_[b], points_[c], policy_);
  }

  [[nodiscard]] bool leaves_out(const Support& circle, std::size_t i) const {
    return !is_in_support(circle, i) && side_of(circle, i) == Sign::negative;
  }

  /// A point outside the circle of those before it is on the circle of them all. True answers take
  /// about ten tests a point. On cocircular points rounding noise would restart the loops until
  /// they are cubic, so an inexact policy starts no more once it has spent its budget.
  [[nodiscard]] Support smallest_about(std::span<const std::size_t> order) const {
    Support circle{{order[0], order[0], order[0]}, 1};
    const std::size_t budget = P::is_exact ? SIZE_MAX / 2 : (100 * order.size()) + 4096;
    std::size_t spent = 0;
    for (std::size_t i = 1; i < order.size() && spent < budget; ++i) {
      const std::size_t p = order[i];
      if (!leaves_out(circle, p)) continue;
      circle = {{p, order[0], p}, 2};
      spent += i;
      for (std::size_t j = 1; j < i && spent < 2 * budget; ++j) {
        poll_stop();
        const std::size_t q = order[j];
        if (!leaves_out(circle, q)) continue;
        circle = {{p, q, p}, 2};
        spent += j;
        for (const std::size_t r : order.first(j)) {
          if (!leaves_out(circle, r)) continue;
          // Only a tolerant policy can find these three collinear.
          const Sign winding = turn(p, q, r);
          if (winding == Sign::positive) circle = {{p, q, r}, 3};
          if (winding == Sign::negative) circle = {{q, p, r}, 3};
        }
      }
    }
    return circle;
  }

  /// The support that depends on the points of the circle alone: the least of them and the point
  /// opposite, or else those on either side of that point, without the least if they suffice.
  [[nodiscard]] Support canonical(Support circle, std::vector<std::size_t>& on_circle) const {
    const auto by_xy = [&](std::size_t i, std::size_t j) {
      return less_xy(points_[i], points_[j]);
    };
    const auto own = std::span(circle.positions).first(circle.size);
    if (!on_circle.empty()) {
      on_circle.append_range(own);
      circle = across_from(*std::ranges::min_element(on_circle, by_xy), on_circle, circle);
    }
    for (std::size_t k = 0; k < 3 && circle.size == 3; ++k) {
      const std::size_t a = circle.positions[(k + 1) % 3];
      const std::size_t b = circle.positions[(k + 2) % 3];
      if (angle_at(circle.positions[k], a, b) == Sign::zero) circle = {{a, b, a}, 2};
    }
    const auto kept = std::span(circle.positions).first(circle.size);
    std::ranges::rotate(kept, std::ranges::min_element(kept, by_xy));
    for (std::size_t& position : kept) {
      position =
          static_cast<std::size_t>(std::ranges::find(points_, points_[position]) - points_.begin());
    }
    return circle;
  }

  [[nodiscard, gnu::noinline]] Support across_from(std::size_t a,
                                                   std::span<const std::size_t> on_circle,
                                                   const Support& circle) const {
    if (circle.size == 1) return circle;
    std::size_t before = a;
    std::size_t after = a;
    for (const std::size_t p : on_circle) {
      if (points_[p] == points_[a]) continue;
      // Any third point of the circle sees whether the arc from a to p is over half of it.
      const auto third = std::ranges::find_if(circle.positions, [&](std::size_t q) {
        return points_[q] != points_[a] && points_[q] != points_[p];
      });
      const Sign short_arc = third == circle.positions.end()
                                 ? Sign::zero
                                 : angle_at(*third, a, p) * turn(a, p, *third);
      if (short_arc == Sign::zero) return {{a, p, a}, 2};
      std::size_t& nearest = short_arc == Sign::positive ? before : after;
      if (nearest == a || turn(a, nearest, p) == short_arc) nearest = p;
    }
    return turn(a, before, after) == Sign::positive ? Support{{a, before, after}, 3} : circle;
  }

  std::span<const Point<T>> points_;
  [[no_unique_address]] P policy_;
};

/// Of the input's points at these rising indices, or of all.
template <PointArray R, Policy P>
EnclosingCircle<CoordinateOf<R>, P> circle_about(const R& input, const Candidates& candidates,
                                                 const P& policy) {
  using T = CoordinateOf<R>;
  const auto index_of = [&](std::size_t i) { return index_among(candidates, i); };
  std::vector<Point<T>> points(candidates ? candidates->size() : std::ranges::size(input));
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = to_point(at(input, index_of(i)));
    if (!is_finite(points[i])) fail(not_finite, index_of(i));
  }
  const Support support = CircleSearch<T, P>(points, policy).run();
  return {points, std::span(support.positions).first(support.size), index_of, policy};
}

}  // namespace detail

/// The smallest circle that holds any range of points, in expected O(n) and the same on every run.
/// Throws Error, with the index, at the first NaN or infinity.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
EnclosingCircle<CoordinateOf<R>, P> min_enclosing_circle(R&& range, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  const auto& input = detail::as_point_array(range);
  if (std::ranges::empty(input)) return {};
  detail::Candidates candidates;
  if constexpr (P::is_exact) {
    if (std::ranges::size(input) >= detail::least_worth_culling) {
      const detail::PointSource source = detail::point_source(input);
      if (std::optional<detail::Rim> rim = detail::find_rim(source)) {
        auto circle = detail::circle_about(input, std::move(rim->indices), policy);
        if (rim->core_is_inside(circle.centre(), circle.radius())) return circle;
      }
      candidates = detail::hull_candidates(source);
    }
  }
  return detail::circle_about(input, candidates, policy);
}

/// That of a polygon's vertices, under its policy. The indices are those of the polygon's input.
template <Scalar T, Policy P>
EnclosingCircle<T, P> min_enclosing_circle(const ConvexPolygon<T, P>& polygon) {
  if (polygon.empty()) return {};
  const DefaultFloatEnvironment environment;
  const detail::Support support =
      detail::CircleSearch<T, P>(polygon.vertices(), polygon.policy()).run();
  return {polygon.vertices(), std::span(support.positions).first(support.size),
          [&](std::size_t position) { return polygon.indices()[position]; }, polygon.policy()};
}

}  // namespace vernier
