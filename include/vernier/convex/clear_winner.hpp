#pragma once

// Among a few points, vector code scores every candidate sooner than a walk finds the best. It
// answers only if an error bound rules out all others, so ties remain the exact algorithms' job.

#include <array>
#include <cstddef>
#include <ranges>
#include <span>

#include <vernier/convex/few_points.hpp>
#include <vernier/convex/point_source.hpp>

namespace vernier::detail {

/// Takes up to `most_few_points` finite points as x, y, x, y... If one candidate is provably the
/// best, writes the positions that define it and returns true.
using Contest = bool(const double* points, std::size_t count, std::size_t* winner);

/// Two rising positions.
Contest clearly_farthest_pair, clearly_nearest_pair;

/// Five positions among the corners of a convex polygon, in the order of FlushJaws.
Contest clearly_least_area;

/// Holds the contest if the points and the policy allow it.
template <Policy P, PointArray R>
bool find_clear_winner(Contest& contest, const R& points, std::span<std::size_t> winner) {
  if constexpr (P::is_exact && FitsDouble<CoordinateOf<R>>) {
    const std::size_t count = std::ranges::size(points);
    if (count < 3 || count > most_few_points) return false;
    std::array<double, 2 * most_few_points> room;
    return contest(read_doubles(points, 0, std::span(room).first(2 * count)), count, winner.data());
  } else {
    return false;
  }
}

}  // namespace vernier::detail
