#pragma once

// The pairs between two sets that each cross themselves too often for a sweep. It halves the larger
// set, and keeps for each half only the other set's segments whose lines meet its convex hull. Of
// two segments that are apart, one misses the other's line or box, so halving both sets in turn
// discards ever more. Its decisions are exact, so no gap is too narrow for it.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <vernier/convex/hull.hpp>
#include <vernier/convex/rotation.hpp>
#include <vernier/number/random.hpp>
#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/box.hpp>
#include <vernier/planar/segment_sweep.hpp>

namespace vernier::detail {

/// Visits each pair that meets once, and some that do not, in O(n) memory.
template <Scalar T>
class SetBisection {
 public:
  SetBisection(std::vector<Segment<T>> first, std::vector<Segment<T>> second, PairVisitor visit)
      : sets_{entries_of(std::move(first)), entries_of(std::move(second))},
        visit_(std::move(visit)) {}

  /// Returns whether it ran to the end.
  bool run() { return search({sets_[0], sets_[1]}); }

 private:
  struct Entry {
    /// From its lesser end to its greater.
    Segment<T> segment;
    Box box;
    std::uint32_t index;
  };
  using Part = std::span<Entry>;

  static std::vector<Entry> entries_of(std::vector<Segment<T>> segments) {
    std::vector<Entry> entries;
    entries.reserve(segments.size());
    for (Segment<T>& s : segments) {
      if (less_xy(s.b, s.a)) std::swap(s.a, s.b);
      const Box box = box_of(s);
      entries.push_back({std::move(s), box, static_cast<std::uint32_t>(entries.size())});
    }
    return entries;
  }

  bool search(std::array<Part, 2> parts) {  // NOLINT(misc-no-recursion): each level halves a part
    poll_stop();
    const std::size_t larger = parts[0].size() < parts[1].size() ? 1 : 0;
    const Part whole = parts[larger];
    const Part others = parts[1 - larger];
    if (others.size() <= 8) return try_every_pair(parts[0], parts[1]);
    halve(whole, any_of(others).segment);
    for (const Part half : {whole.first(whole.size() / 2), whole.subspan(whole.size() / 2)}) {
      parts[larger] = half;
      parts[1 - larger] = those_near(half, others);
      if (!search(parts)) return false;
    }
    return true;
  }

  [[nodiscard]] bool try_every_pair(Part first, Part second) const {
    for (const Entry& s : first) {
      for (const Entry& t : second) {
        if (boxes_meet(s.box, t.box) && !visit_(s.index, t.index)) return false;
      }
    }
    return true;
  }

  const Entry& any_of(Part part) { return part[random_.below(part.size())]; }

  /// Cuts parallel to `guide`, so that lines like it miss one half.
  void halve(Part part, const Segment<T>& guide) {
    const auto end = wider_end(part, guide);
    std::ranges::nth_element(
        part, part.begin() + static_cast<std::ptrdiff_t>(part.size() / 2),
        [&](const Point<T>& p, const Point<T>& q) {
          const Sign side = cross_sign(guide.a, guide.b, p, q);
          return side == Sign::zero ? less_xy(p, q) : side == Sign::positive;
        },
        [&](const Entry& entry) -> const Point<T>& { return entry.segment.*end; });
  }

  /// Guesses which ends of the segments spread further across the guide's direction.
  auto wider_end(Part part, const Segment<T>& guide) {
    const Point<double> from = nearest_point(guide.a);
    const Point<double> to = nearest_point(guide.b);
    const auto spread = [&](const Point<T>& p, const Point<T>& q) {
      const Point<double> u = nearest_point(p);
      const Point<double> v = nearest_point(q);
      return std::fabs(((to.x - from.x) * (v.y - u.y)) - ((to.y - from.y) * (v.x - u.x)));
    };
    double excess = 0;
    for (int sample = 0; sample < 4; ++sample) {
      const Segment<T>& s = any_of(part).segment;
      const Segment<T>& t = any_of(part).segment;
      excess += spread(s.a, t.a) - spread(s.b, t.b);
    }
    const bool is_start = std::islessgreater(excess, 0.0) ? excess > 0 : random_.below(2) == 0;
    return is_start ? &Segment<T>::a : &Segment<T>::b;
  }

  /// Moves those of `others` that may meet the part to their front.
  Part those_near(Part part, Part others) {
    ends_.clear();
    Box bounds;
    for (const Entry& entry : part) {
      ends_.push_back(entry.segment.a);
      ends_.push_back(entry.segment.b);
      bounds = united(bounds, entry.box);
    }
    const ConvexPolygon<T> hull = convex_hull(ends_);
    const HalfArcs<T> arcs = half_arcs(hull);
    const auto apart = std::ranges::partition(others, [&](const Entry& entry) {
      return boxes_meet(bounds, entry.box) && line_meets(entry.segment, arcs);
    });
    return others.first(others.size() - apart.size());
  }

  /// Looks for a corner on the other side than the first. True for a segment of zero length.
  static bool line_meets(const Segment<T>& s, const HalfArcs<T>& hull) {
    const std::span<const Point<T>> corners = hull.lower.corners;
    const Sign side = orientation(s.a, s.b, corners[0]);
    if (side == Sign::zero) return true;
    const Arc<T>& arc = side == Sign::positive ? hull.lower : hull.upper;
    const std::size_t peak = first_failing(arc.begin, arc.end, [&](std::size_t k) {
      return cross_sign(s.a, s.b, corners[k], corners[arc.wrap(k + 1)]) == -side;
    });
    return orientation(s.a, s.b, corners[arc.wrap(peak)]) != side;
  }

  std::array<std::vector<Entry>, 2> sets_;
  PairVisitor visit_;
  std::vector<Point<T>> ends_;
  Random random_{1};
};

extern template class SetBisection<double>;

}  // namespace vernier::detail
