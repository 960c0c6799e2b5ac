#pragma once

// The lines that touch both of two convex polygons, in O(n + m).

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include <vernier/convex/contact.hpp>
#include <vernier/convex/pair_hull.hpp>

namespace vernier {

template <Scalar T>
struct CommonTangent {
  /// Through two vertices, directed so that nothing of the first polygon is on its right.
  Line<T> line;
  /// Where a vertex on the line is among those of the first polygon, and one among the second's.
  std::array<std::size_t, 2> positions;
};

/// The tangents that have both polygons on their left: the edges of the hull of both that hold a
/// point of each, in that hull's order. Polygons that are apart have two, and others any number.
/// Of the vertices on a tangent, each polygon's first is named.
template <Scalar T, Policy P>
std::vector<CommonTangent<T>> outer_tangents(const ConvexPolygon<T, P>& first,
                                             const ConvexPolygon<T, P>& second) {
  if (first.empty() || second.empty()) return {};
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T, P> hull = convex_hull(first, second);
  const std::vector<Point<T>>& corners = hull.corners();
  // For each edge of the hull, the corner of each polygon that is nearest to it.
  std::vector<std::array<std::size_t, 2>> supports(hull.size() > 1 ? hull.size() : 0);
  for (const std::size_t which : {0, 1}) {
    detail::full_turn<detail::Facing::same>(hull, which == 0 ? first : second,
                                            [&](const detail::Step& step) {
                                              if (step.first.on_edge())
                                                supports[step.first.from][which] = step.second.from;
                                            });
  }
  std::vector<CommonTangent<T>> found;
  for (std::size_t k = 0; k < supports.size(); ++k) {
    const Segment<T> edge{corners[k], corners[k + 1 == corners.size() ? 0 : k + 1]};
    const auto [i, j] = supports[k];
    if (detail::side_of(first.corners()[i], edge, first.policy()) == Sign::zero &&
        detail::side_of(second.corners()[j], edge, first.policy()) == Sign::zero) {
      found.push_back({Line<T>(edge), {first.corner_position(i), second.corner_position(j)}});
    }
  }
  return found;
}

/// The two tangents that pass between polygons that are apart, and else nothing. One runs from the
/// first polygon to the second and the other back, each through the nearest two of its vertices.
/// They are the tangents from the origin to the Minkowski difference, and one line if both polygons
/// lie on it.
template <Scalar T, Policy P>
std::optional<std::array<CommonTangent<T>, 2>> inner_tangents(const ConvexPolygon<T, P>& first,
                                                              const ConvexPolygon<T, P>& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const DefaultFloatEnvironment environment;
  const detail::Difference<T, P> difference(first, second);
  const std::optional<detail::Contact> nearest = difference.nearest_from_outside();
  if (!nearest || difference.touches(*nearest)) return std::nullopt;

  // Where the run of edges that face the origin begins, and where it ends.
  std::array<detail::Step, 2> ends{nearest->at, nearest->at};
  std::optional<detail::Step> first_step;
  bool was_facing = false;
  const auto pass = [&](const detail::Step& step) {
    const bool is_facing = difference.edge(step).side(first.policy()) == Sign::negative;
    if (first_step && is_facing != was_facing) ends[is_facing ? 0 : 1] = step;
    if (!first_step) first_step = step;
    was_facing = is_facing;
  };
  detail::full_turn<detail::Facing::opposite>(first, second, pass);
  if (first_step) pass(*first_step);

  const auto joining = [&](const detail::Step& step) {
    return Segment<T>{first.corners()[step.first.from], second.corners()[step.second.from]};
  };
  const auto positions = [&](const detail::Step& step) {
    return std::array{first.corner_position(step.first.from),
                      second.corner_position(step.second.from)};
  };
  // A tolerance can hide a common vertex from the search above.
  for (const detail::Step& end : ends) {
    if (joining(end).a == joining(end).b) return std::nullopt;
  }
  return std::array{CommonTangent<T>{Line<T>(joining(ends[0])), positions(ends[0])},
                    CommonTangent<T>{Line<T>(reversed(joining(ends[1]))), positions(ends[1])}};
}

}  // namespace vernier
