#pragma once

// The lines or rings of one member of a Geometry, as the intersection search takes them.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <vernier/planar/defect.hpp>
#include <vernier/planar/intersection_search.hpp>
#include <vernier/polygon/geometry.hpp>

namespace vernier::detail {

/// Returns the first defect that `check` finds in the components of a member.
template <Scalar T, std::invocable<std::span<const Component>> Check>
auto first_defect_of_members(const Geometry<T>& geometry, const Check& check) {
  const std::span<const Component> all = geometry.components();
  decltype(check(all)) defect;
  for (std::size_t first = 0, end = 1; first < all.size() && !defect; first = end++) {
    while (end < all.size() && all[end].member == all[first].member) ++end;
    defect = check(all.subspan(first, end - first));
  }
  return defect;
}

/// Counts a point that repeats the one before it once, and stops at `enough`.
template <Scalar T>
std::size_t count_steps(std::span<const Point<T>> points, std::size_t enough) {
  std::size_t count = points.empty() ? 0 : 1;
  for (std::size_t i = 1; i < points.size() && count < enough; ++i) {
    count += points[i] == points[i - 1] ? 0 : 1;
  }
  return count;
}

/// Segment i runs from the member's point i to the next, and is read in place. Line i is component
/// i; one that never leaves its first point has no segments. Only a lone ring may be unclosed.
template <Scalar T, PolicyFor<T> P>
class MemberLines {
 public:
  MemberLines(const Geometry<T>& geometry, std::span<const Component> components, const P& policy)
      : components_(components), policy_(policy) {
    auto points = geometry.points().subspan(offset(), components.back().end - offset());
    if (points.size() >= repeated_vertex) fail(too_many_segments);
    if (geometry.is_unclosed(components.back())) {
      closed_.assign_range(points);
      closed_.push_back(points.front());
      points = closed_;
    }
    links_.reserve(points.size());
    for (const Component& line : components) {
      if (count_steps(geometry.points_of(line), 2) < 2) continue;
      segments_ = SegmentSpan<T>(closed_.empty() ? points.first(line.end - offset()) : points);
      links_.add_line(segments_, line.begin - offset(), segments_.size());
    }
  }
  MemberLines(const MemberLines&) = delete;
  MemberLines& operator=(const MemberLines&) = delete;
  ~MemberLines() = default;

  [[nodiscard]] const Segment<T>& operator[](std::size_t segment) const {
    return segments_[segment];
  }
  [[nodiscard]] std::span<const std::uint32_t> successors() const { return links_.successors(); }
  [[nodiscard]] std::size_t line_of(std::size_t segment) const {
    return static_cast<std::size_t>(
        std::ranges::upper_bound(components_, offset() + segment, {}, &Component::end) -
        components_.begin());
  }

  /// Visits enough pairs to show each segment at each point where it meets another.
  void search(typename IntersectionSearch<T, P>::Visitor visit) const {
    IntersectionSearch<T, P>(std::move(visit), policy_, {.wanted = Pairs::linking})
        .within({segments_, &links_});
  }

  [[nodiscard]] Defect<T, P> defect(Reason reason, std::size_t segment,
                                    const SegmentPoint<T, P>& witness) const {
    return {reason, offset() + segment, witness};
  }

  /// At the common point, or at the lesser end of the common stretch.
  [[nodiscard]] Defect<T, P> defect(Reason reason, const Intersection<T, P>& found) const {
    if (const auto point = found.point()) return defect(reason, found.first, *point);
    const Segment<T> stretch = found.overlap().value_or(segments_[found.first]);
    return defect(reason, found.first, SegmentPoint<T, P>(stretch.a, policy_));
  }

 private:
  [[nodiscard]] std::size_t offset() const { return components_.front().begin; }

  std::span<const Component> components_;
  std::vector<Point<T>> closed_;
  SegmentSpan<T> segments_;
  LineLinks links_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier::detail
