#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <vernier/primitive/segment_point.hpp>

namespace vernier {

/// Why a geometry is not valid, or not simple.
enum class Reason : std::uint8_t {
  not_finite,             ///< a coordinate is NaN or infinite
  unclosed_ring,          ///< a ring does not end at its first point
  too_few_points,         ///< repeats aside, a line has under 2 points or a ring under 4
  self_intersection,      ///< lines meet, or the rings of one polygon cross or share a stretch
  self_touching_ring,     ///< a ring comes back to a point without crossing itself
  hole_outside_shell,     ///< or it has no shell
  nested_holes,           ///< a hole lies in another
  overlapping_parts,      ///< two polygons of a multi-polygon share an area or a stretch
  disconnected_interior,  ///< rings that touch cut a polygon apart
  repeated_point,         ///< in a multi-point, which is then valid but not simple
};

constexpr std::string_view name(Reason reason) {
  constexpr std::array<std::string_view, 10> names{
      "not_finite",        "unclosed_ring",      "too_few_points",
      "self_intersection", "self_touching_ring", "hole_outside_shell",
      "nested_holes",      "overlapping_parts",  "disconnected_interior",
      "repeated_point"};
  return names.at(static_cast<std::size_t>(reason));
}

template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
struct Defect {
  Reason reason;
  /// Of the geometry's points, the witness or the start of an edge that it is on.
  std::size_t index;
  /// Where it is. There is none for `not_finite`.
  std::optional<SegmentPoint<T, P>> witness;
};

}  // namespace vernier
