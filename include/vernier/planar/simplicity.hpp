#pragma once

// Simplicity by the OGC Simple Features rules.

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include <vernier/planar/member_lines.hpp>

namespace vernier {
namespace detail {

template <Scalar T, PolicyFor<T> P>
std::optional<Defect<T, P>> first_repeat(const Geometry<T>& geometry, const Component& set,
                                         const P& policy) {
  const std::span<const Point<T>> points = geometry.points();
  const auto point = [&](std::size_t i) -> const Point<T>& { return points[i]; };
  std::vector<std::size_t> order(set.end - set.begin);
  std::iota(order.begin(), order.end(), set.begin);
  std::ranges::sort(order, {},
                    [&](const std::size_t& i) { return std::tie(points[i].x, points[i].y, i); });
  const auto twin = std::ranges::adjacent_find(order, {}, point);
  if (twin == order.end()) return std::nullopt;
  return Defect<T, P>{Reason::repeated_point, twin[1], SegmentPoint<T, P>(point(twin[1]), policy)};
}

/// A place where lines meet, other than at ends of both. A closed line has no ends.
template <Scalar T, PolicyFor<T> P>
std::optional<Defect<T, P>> inner_meeting(const Geometry<T>& geometry,
                                          std::span<const Component> components, const P& policy) {
  const MemberLines<T, P> lines(geometry, components, policy);
  std::vector<bool> has_predecessor;
  const auto ends_line_at = [&](std::size_t segment, const Point<T>& p) {
    if (p == lines[segment].b) return lines.successors()[segment] == no_segment;
    if (has_predecessor.empty()) {
      has_predecessor.resize(lines.successors().size());
      for (const std::uint32_t next : lines.successors()) {
        if (next < lines.successors().size()) has_predecessor[next] = true;
      }
    }
    return p == lines[segment].a && !has_predecessor[segment];
  };
  std::optional<Defect<T, P>> defect;
  lines.search([&](const Intersection<T, P>& found) {
    const auto point = found.point();
    if (point && point->is_endpoint() && ends_line_at(found.first, point->endpoint()) &&
        ends_line_at(found.second, point->endpoint())) {
      return true;
    }
    defect = lines.defect(Reason::self_intersection, found);
    return false;
  });
  return defect;
}

}  // namespace detail

/// Nothing if the geometry is simple, or else why not. A multi-point is simple if it repeats no
/// point, lines if they meet only at ends of both, polygons if each ring is, and a collection if
/// each member is. O(n log n). Throws Error, with the index of the point, for NaN or infinity.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<Defect<T, P>> why_not_simple(const Geometry<T>& geometry, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  detail::require_finite(geometry);
  return detail::first_defect_of_members(geometry, [&](std::span<const Component> member) {
    if (member[0].kind == Component::Kind::points) {
      return detail::first_repeat(geometry, member[0], policy);
    }
    if (!member[0].is_ring()) return detail::inner_meeting(geometry, member, policy);
    std::optional<Defect<T, P>> defect;
    for (std::size_t ring = 0; ring < member.size() && !defect; ++ring) {
      defect = detail::inner_meeting(geometry, member.subspan(ring, 1), policy);
    }
    return defect;
  });
}

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
bool is_simple(const Geometry<T>& geometry, const P& policy = {}) {
  return !why_not_simple(geometry, policy);
}

extern template std::optional<Defect<double>> why_not_simple(const Geometry<double>&,
                                                             const policy::Exact&);

}  // namespace vernier
