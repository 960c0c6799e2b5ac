#pragma once

// How the rings of a polygon or multi-polygon lie to each other.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include <vernier/planar/member_lines.hpp>
#include <vernier/planar/ring_nesting.hpp>

namespace vernier::detail {

/// Takes rings that are closed, finite and either empty or long enough.
template <Scalar T, PolicyFor<T> P>
class AreaCheck {
 public:
  using Result = std::optional<Defect<T, P>>;

  AreaCheck(const Geometry<T>& geometry, std::span<const Component> rings, const P& policy)
      : geometry_(geometry), rings_(rings), lines_(geometry, rings, policy), policy_(policy) {
    if (rings.size() == 1) return;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
      shells_.push_back(rings[ring].kind == Component::Kind::hole ? shells_.back() : ring);
    }
  }

  /// Call it once.
  Result run() {
    if (Result defect = find_touches()) return defect;
    if (Result defect = check_touches()) return defect;
    if (Result defect = check_nesting()) return defect;
    return cut_;
  }

 private:
  /// A ring's way through a point where it touches something: along one segment, or from one
  /// segment to the next.
  struct Pass {
    Point<T> point;
    std::size_t in;
    std::size_t out;
    std::size_t ring;
  };

  [[nodiscard]] std::size_t shell_of(std::size_t ring) const {
    return shells_.empty() ? 0 : shells_[ring];
  }
  [[nodiscard]] Reason reason_for_crossing(std::size_t ring, std::size_t other) const {
    return shell_of(ring) == shell_of(other) ? Reason::self_intersection
                                             : Reason::overlapping_parts;
  }
  [[nodiscard]] Defect<T, P> defect_at(Reason reason, const Pass& pass) const {
    return lines_.defect(reason, pass.out, SegmentPoint<T, P>(pass.point, policy_));
  }

  /// Stops at a crossing inside two segments, or at a common stretch.
  Result find_touches() {
    Result defect;
    lines_.search([&](const Intersection<T, P>& found) {
      const auto point = found.point();
      if (point && point->is_endpoint()) {
        add_pass(found.first, point->endpoint());
        add_pass(found.second, point->endpoint());
        return true;
      }
      defect = lines_.defect(
          reason_for_crossing(lines_.line_of(found.first), lines_.line_of(found.second)), found);
      return false;
    });
    return defect;
  }

  void add_pass(std::size_t segment, const Point<T>& p) {
    const std::span<const std::uint32_t> next = lines_.successors();
    if (previous_.empty()) {
      previous_.resize(next.size());
      is_listed_.resize(next.size());
      for (std::size_t i = 0; i < next.size(); ++i) {
        if (next[i] < next.size()) previous_[next[i]] = i;
      }
    }
    const std::size_t out = p == lines_[segment].b ? next[segment] : segment;
    const bool is_vertex = p == lines_[out].a;
    if (is_vertex && is_listed_[out]) return;
    if (is_vertex) is_listed_[out] = true;
    passes_.push_back({p, is_vertex ? previous_[out] : out, out, lines_.line_of(out)});
  }

  /// Handles each point once, with all the rings that pass through it.
  Result check_touches() {
    if (passes_.empty()) return std::nullopt;
    std::ranges::sort(passes_, [](const Pass& a, const Pass& b) {
      return a.point == b.point ? a.out < b.out : less_xy(a.point, b.point);
    });
    const auto is_same = [](const Pass& a, const Pass& b) {
      return a.out == b.out && a.point == b.point;
    };
    passes_.erase(std::ranges::unique(passes_, is_same).begin(), passes_.end());
    groups_.resize(rings_.size());
    std::iota(groups_.begin(), groups_.end(), std::size_t{0});
    Result self_touch;
    const auto share_point = [](const Pass& a, const Pass& b) { return a.point == b.point; };
    for (const std::span<const Pass> here : std::views::chunk_by(passes_, share_point)) {
      if (Result defect = check_crossing(here)) return defect;
      for (std::size_t i = 1; i < here.size() && !self_touch; ++i) {
        if (here[i].ring == here[i - 1].ring) {
          self_touch = defect_at(Reason::self_touching_ring, here[i]);
        } else if (shell_of(here[i].ring) == shell_of(here[i - 1].ring)) {
          link(here[i - 1], here[i]);
        }
      }
    }
    return self_touch;
  }

  /// No two passes cross if, around the point, their arms pair off like brackets.
  Result check_crossing(std::span<const Pass> here) {
    const auto tip = [&](std::size_t arm) -> const Point<T>& {
      return arm % 2 == 0 ? lines_[here[arm / 2].in].a : lines_[here[arm / 2].out].b;
    };
    arms_.resize(2 * here.size());
    open_.resize(here.size());
    std::iota(arms_.begin(), arms_.end(), std::size_t{0});
    merge_sort(arms_, open_, [&](std::size_t i, std::size_t j) {
      return compare_angles(here[0].point, tip(i), tip(j), policy_) == Sign::negative;
    });
    open_.clear();
    is_open_.assign(here.size(), false);
    for (const std::size_t arm : arms_) {
      const std::size_t pass = arm / 2;
      if (!is_open_[pass]) {
        is_open_[pass] = true;
        open_.push_back(pass);
      } else if (open_.back() == pass) {
        open_.pop_back();
      } else {
        return defect_at(reason_for_crossing(here[pass].ring, here[open_.back()].ring), here[pass]);
      }
    }
    return std::nullopt;
  }

  /// A cycle of rings that touch cuts off a piece of their polygon.
  void link(const Pass& first, const Pass& second) {
    const auto group_of = [&](std::size_t ring) {
      while (groups_[ring] != ring) ring = groups_[ring] = groups_[groups_[ring]];
      return ring;
    };
    const std::size_t a = group_of(first.ring);
    const std::size_t b = group_of(second.ring);
    groups_[std::max(a, b)] = std::min(a, b);
    if (a == b && !cut_) cut_ = defect_at(Reason::disconnected_interior, second);
  }

  /// Directly around a hole must lie its shell, and around a shell nothing or a hole.
  [[nodiscard]] Result check_nesting() const {
    if (rings_.size() == 1) return std::nullopt;
    std::vector<Ring<Point<T>>> outlines;
    outlines.reserve(rings_.size());
    for (const Component& ring : rings_) outlines.push_back({geometry_.points_of(ring)});
    const std::vector<std::size_t> parents = ring_parents<T>(outlines, policy_);
    for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
      const std::size_t parent = parents[ring];
      const bool is_in_place = ring == shells_[ring]
                                   ? parent == no_ring || parent != shells_[parent]
                                   : parent == shells_[ring];
      if (is_in_place || outlines[ring].points.empty()) continue;
      return Defect<T, P>{reason_for_nesting(ring, parents), rings_[ring].begin,
                          SegmentPoint<T, P>(outlines[ring].points[0], policy_)};
    }
    return std::nullopt;
  }

  [[nodiscard]] Reason reason_for_nesting(std::size_t ring,
                                          const std::vector<std::size_t>& parents) const {
    if (ring == shells_[ring]) return Reason::overlapping_parts;
    bool is_in_hole = false;
    std::size_t around = parents[ring];
    for (std::size_t steps = 0; around != no_ring && steps < rings_.size(); ++steps) {
      if (around == shells_[ring]) {
        return is_in_hole ? Reason::nested_holes : Reason::overlapping_parts;
      }
      is_in_hole = is_in_hole || shells_[around] == shells_[ring];
      around = parents[around];
    }
    return Reason::hole_outside_shell;
  }

  const Geometry<T>& geometry_;
  std::span<const Component> rings_;
  MemberLines<T, P> lines_;
  [[no_unique_address]] P policy_;
  /// For each ring, if there are several, the shell of its polygon.
  std::vector<std::size_t> shells_;

  std::vector<Pass> passes_;
  /// For each segment: the one before it, and whether the pass through its start is listed.
  std::vector<std::size_t> previous_;
  std::vector<bool> is_listed_;
  /// A disjoint-set forest of the rings that touch within a polygon.
  std::vector<std::size_t> groups_;
  Result cut_;

  // Room for `check_crossing`.
  std::vector<std::size_t> arms_;
  std::vector<std::size_t> open_;
  std::vector<bool> is_open_;
};

}  // namespace vernier::detail
