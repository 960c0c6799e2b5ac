#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/convex/chain.hpp>
#include <vernier/convex/convex_polygon.hpp>
#include <vernier/convex/cull.hpp>
#include <vernier/convex/few_points.hpp>
#include <vernier/convex/tour.hpp>
#include <vernier/number/float_environment.hpp>
#include <vernier/number/shadow.hpp>

namespace vernier {
namespace detail {

/// The hull of the points at `index_of(0)`, `index_of(1)` and so on, for which there is a plan.
template <PointArray R, Policy P>
[[gnu::always_inline]] inline ConvexPolygon<CoordinateOf<R>, P> follow_plan(
    Itinerary& plan, const R& points, const std::invocable<std::size_t> auto& index_of,
    Collinear collinear, const P& policy) {
  std::vector<Point<CoordinateOf<R>>> stops(plan.size);
  std::vector<std::size_t> indices(plan.size);
  for (std::size_t i = 0; i < plan.size; ++i) {
    indices[i] = index_of(plan.take_next());
    stops[i] = to_point(at(points, indices[i]));
  }
  if (plan.is_hull) {
    return {std::move(stops), Boundary{std::move(indices), {}, plan.turning}, policy};
  }
  return run_chain(Tour(std::move(stops), std::move(indices), plan.turning), collinear, policy);
}

template <PointArray R, Policy P>
ConvexPolygon<CoordinateOf<R>, P> hull_by_sorting(const R& points, const Candidates& candidates,
                                                  Collinear collinear, const P& policy) {
  const TourMaker maker(points, candidates);
  return run_chain(collinear == Collinear::drop ? maker.split_tour(policy) : maker.full_tour(),
                   collinear, policy);
}

/// Ranges that hold numbers which are slow to copy, and stay where they are.
template <class R>
concept StoresLongNumbers =
    !std::is_trivially_copyable_v<CoordinateOf<R>> && requires(const R& points) {
      requires std::is_lvalue_reference_v<decltype(at(points, 0))>;
      requires std::is_lvalue_reference_v<decltype(get_x(at(points, 0)))>;
      requires std::is_lvalue_reference_v<decltype(get_y(at(points, 0)))>;
    };

/// Each number is two cache misses away, so it is asked for in two steps before it is copied.
template <StoresLongNumbers R>
std::vector<Point<CoordinateOf<R>>> copy_points(const R& points,
                                                std::span<const std::size_t> indices) {
  using Traits = scalar_traits<CoordinateOf<R>>;
  std::vector<Point<CoordinateOf<R>>> copies;
  copies.reserve(indices.size());
  const auto point = [&](std::size_t i) -> const auto& {
    return at(points, indices[std::min(i, indices.size() - 1)]);
  };
  for (std::size_t i = 0; i < indices.size(); ++i) {
    __builtin_prefetch(&get_x(point(i + 8)));
    __builtin_prefetch(&get_y(point(i + 8)));
    if constexpr (requires { &Traits::prefetch; }) {
      Traits::prefetch(get_x(point(i + 4)));
      Traits::prefetch(get_y(point(i + 4)));
    }
    copies.push_back(to_point(point(i)));
  }
  return copies;
}

/// Sorts shadows of the candidates, and copies only the vertices.
template <StoresLongNumbers R, Policy P>
ConvexPolygon<CoordinateOf<R>, P> hull_by_shadows(const R& points, const Candidates& candidates,
                                                  Collinear collinear, const P& policy) {
  using Stand = Shadow<CoordinateOf<R>>;
  auto shadows =
      make_buffer<Point<Stand>>(candidates ? candidates->size() : std::ranges::size(points));
  for (std::size_t i = 0; i < shadows.size(); ++i) {
    const auto& point = at(points, index_among(candidates, i));
    shadows[i] = {Stand(get_x(point)), Stand(get_y(point))};
  }
  Boundary boundary = hull_by_sorting(shadows, std::nullopt, collinear, policy).boundary();
  for (std::size_t& index : boundary.indices) index = index_among(candidates, index);
  std::vector<Point<CoordinateOf<R>>> vertices = copy_points(points, boundary.indices);
  return {std::move(vertices), std::move(boundary), policy};
}

/// The hull of one or more points, from those that may be on it.
template <PointArray R, Policy P>
ConvexPolygon<CoordinateOf<R>, P> pruned_hull(const R& points, Collinear collinear,
                                              const P& policy) {
  const std::size_t size = std::ranges::size(points);
  const Candidates candidates =
      size >= least_worth_culling ? hull_candidates(point_source(points)) : std::nullopt;
  if constexpr (FitsDouble<CoordinateOf<R>>) {
    const std::size_t count = candidates ? candidates->size() : size;
    if (count <= most_few_points) {
      const auto index_of = [&](std::size_t i) { return index_among(candidates, i); };
      std::array<double, 2 * most_few_points> room;
      const std::span buffer = std::span(room).first(2 * count);
      const double* xy =
          candidates ? read_doubles(points, index_of, buffer) : read_doubles(points, 0, buffer);
      if (Itinerary plan; plan_few_points(xy, count, plan)) {
        return follow_plan(plan, points, index_of, collinear, policy);
      }
    }
  }
  if constexpr (StoresLongNumbers<R> && std::same_as<P, DefaultPolicy<R>>) {
    return hull_by_shadows(points, candidates, collinear, policy);
  } else {
    return hull_by_sorting(points, candidates, collinear, policy);
  }
}

template <bool Prune, PointRange R, Policy P>
ConvexPolygon<CoordinateOf<R>, P> hull_of(R& range, Collinear collinear, const P& policy) {
  const DefaultFloatEnvironment environment;
  const auto& points = as_point_array(range);
  if (std::ranges::empty(points)) return {Boundary{}, points, policy};
  if constexpr (Prune) {
    return pruned_hull(points, collinear, policy);
  } else {
    return run_chain(TourMaker(points, std::nullopt).full_tour(), collinear, policy);
  }
}

/// The commonest case, on x, y, x, y..., is compiled once into the library. That halves the time to
/// compile a caller, and is fast whatever the caller's flags.
ConvexPolygon<double> hull_of_doubles(const double* xy, std::size_t count, Collinear collinear);

}  // namespace detail

/// The convex hull of any range of points, in O(n log n) at worst and close to one read of the
/// input where most points are inside. No points give an empty polygon, equal ones a point, and
/// collinear ones a segment. Throws Error, with the index, at the first NaN or infinity.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
ConvexPolygon<CoordinateOf<R>, P> convex_hull(R&& points, Collinear collinear,
                                              const P& policy = {}) {
  if constexpr (std::same_as<P, policy::Exact> && detail::DoublePairs<std::remove_cvref_t<R>>) {
    if (std::ranges::empty(points)) return {};
    if (const double* xy = detail::as_interleaved(points)) [[likely]] {
      return detail::hull_of_doubles(xy, std::ranges::size(points), collinear);
    }
    std::vector<Point<double>> copy;
    for (const auto& point : points) copy.push_back(to_point(point));
    return detail::hull_of_doubles(&copy[0].x, copy.size(), collinear);
  } else {
    // Discarding points cannot change an exact answer, but it could change a tolerant one.
    return detail::hull_of<P::is_exact>(points, collinear, policy);
  }
}

template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
ConvexPolygon<CoordinateOf<R>, P> convex_hull(R&& points, const P& policy = {}) {
  return convex_hull(points, Collinear::drop, policy);
}

/// The same hull by the textbook algorithm alone: sort, then walk over every point from left to
/// right and back. It is what `convex_hull` runs under `Epsilon`, so policies can be compared
/// decision by decision.
template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
ConvexPolygon<CoordinateOf<R>, P> monotone_chain(R&& points, Collinear collinear,
                                                 const P& policy = {}) {
  return detail::hull_of<false>(points, collinear, policy);
}

template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
ConvexPolygon<CoordinateOf<R>, P> monotone_chain(R&& points, const P& policy = {}) {
  return monotone_chain(points, Collinear::drop, policy);
}

}  // namespace vernier
