#pragma once

// Validity by the OGC Simple Features rules.

#include <cstddef>
#include <optional>
#include <span>

#include <vernier/planar/area_check.hpp>

namespace vernier {
namespace detail {

template <Scalar T, PolicyFor<T> P>
std::optional<Defect<T, P>> component_defect(const Geometry<T>& geometry,
                                             const Component& component, const P& policy) {
  const std::span<const Point<T>> points = geometry.points_of(component);
  if (points.empty() || component.kind == Component::Kind::points) return std::nullopt;
  const auto at_start = [&](Reason reason) {
    return Defect<T, P>{reason, component.begin, SegmentPoint<T, P>(points[0], policy)};
  };
  if (geometry.is_unclosed(component)) return at_start(Reason::unclosed_ring);
  const std::size_t least = component.is_ring() ? 4 : 2;
  if (count_steps(points, least) < least) return at_start(Reason::too_few_points);
  return std::nullopt;
}

}  // namespace detail

/// Nothing if the geometry is valid, or else one reason why not. Empty geometries are valid, and a
/// collection is if each member is. Winding does not matter. Takes O(n log n) time.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<Defect<T, P>> why_invalid(const Geometry<T>& geometry, const P& policy = {}) {
  using Result = std::optional<Defect<T, P>>;
  const DefaultFloatEnvironment environment;
  const std::size_t bad = detail::first_not_finite(geometry.points());
  if (bad < geometry.points().size()) return Defect<T, P>{Reason::not_finite, bad, {}};
  return detail::first_defect_of_members(
      geometry, [&](std::span<const Component> member) -> Result {
        for (const Component& component : member) {
          if (Result defect = detail::component_defect(geometry, component, policy)) return defect;
        }
        if (!member[0].is_ring()) return std::nullopt;
        return detail::AreaCheck<T, P>(geometry, member, policy).run();
      });
}

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
bool is_valid(const Geometry<T>& geometry, const P& policy = {}) {
  return !why_invalid(geometry, policy);
}

extern template std::optional<Defect<double>> why_invalid(const Geometry<double>&,
                                                          const policy::Exact&);

}  // namespace vernier
