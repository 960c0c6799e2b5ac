#include "audit/rings.hpp"

#include <algorithm>
#include <numeric>

#include <vernier/audit/generate.hpp>
#include <vernier/number/stop_polling.hpp>
#include <vernier/primitive/segment_distance.hpp>

#include "audit/judging.hpp"

namespace vernier::detail {
namespace {

/// Up to so many edges or points, trying them all is cheaper than ordering them.
constexpr std::size_t few = 16;

/// Positive if p is to the left of the line from a to b, and stays so when it is moved by `step`
/// turned a quarter.
struct BeyondStep {
  auto operator()(const auto& p, const auto& a, const auto& b, const auto& step) const {
    return cross(b - a, p - a) - dot(b - a, step);
  }
};

struct BeyondReach {
  auto operator()(const auto& low, const auto& high, const auto& reach) const {
    return high - low - reach;
  }
};

/// Whether a value is within reach of the interval between two others.
template <JudgedScalar T>
bool is_near_interval(const T& value, const T& a, const T& b, double reach) {
  const auto [low, high] = std::minmax(a, b);
  if (low <= value && value <= high) return true;
  const bool is_below = value < low;
  return exact_sign(BeyondReach{}, is_below ? value : high, is_below ? low : value, reach) !=
         Sign::positive;
}

template <JudgedScalar T>
bool is_near_box(const Point<T>& p, const Segment<T>& s, double reach) {
  return is_near_interval(p.x, s.a.x, s.b.x, reach) && is_near_interval(p.y, s.a.y, s.b.y, reach);
}

/// What is known of a point from the edges that pass above or below it.
struct Crossings {
  int winding = 0;
  bool is_on_ring = false;
  std::size_t nearest_edge = 0;
  double gap_in_y = HUGE_VAL;

  /// The point must be within the edge's range of x.
  template <JudgedScalar T>
  void add(const Point<T>& p, const Point<T>& a, const Point<T>& b, std::size_t number) {
    if (is_on_ring) return;
    const auto [low, high] = std::minmax(a.y, b.y);
    Sign side = p.y > high ? Sign::positive : Sign::negative;
    if (low <= p.y && p.y <= high) {
      side = p == a || p == b ? Sign::zero
             : a.x < b.x      ? orientation(a, b, p)
                              : orientation(b, a, p);
    }
    is_on_ring = side == Sign::zero;
    if (side == Sign::positive && p.x < std::max(a.x, b.x)) winding += a.x < b.x ? 1 : -1;
    const double gap = std::max(nearest(low) - nearest(p.y), nearest(p.y) - nearest(high));
    if (gap < gap_in_y) {
      gap_in_y = gap;
      nearest_edge = number;
    }
  }
};

}  // namespace

template <JudgedScalar T>
bool is_near_line(const Point<T>& p, const Segment<T>& s, double reach) {
  const auto is_beyond = [&](const Point<T>& a, const Point<T>& b) {
    const Point<double> step{a.x < b.x ? reach : -reach, a.y < b.y ? reach : -reach};
    return exact_sign(BeyondStep{}, p, a, b, step) == Sign::positive;
  };
  return !is_beyond(s.a, s.b) && !is_beyond(s.b, s.a);
}

template <JudgedScalar T>
bool is_near(const Point<T>& p, const Segment<T>& s, double reach) {
  return is_near_box(p, s, reach) && (s.a == s.b || is_near_line(p, s, reach));
}

template <JudgedScalar T>
Outline<T>::Outline(PointSpan<T> ring) {
  if (ring.empty()) return;
  const std::size_t least = std::ranges::min_element(ring, less_xy<Point<T>>) - ring.begin();
  corners.reserve(ring.size() + 1);
  positions.reserve(ring.size() + 1);
  for (std::size_t step = 0; step <= ring.size(); ++step) {
    const std::size_t position = (least + step) % ring.size();
    const Point<T>& next = ring[position];
    if (!corners.empty() && next == corners.back()) continue;
    if (corners.size() > 1 && on_segment(corners.back(), Segment{corners.end()[-2], next})) {
      corners.pop_back();
      positions.pop_back();
    }
    corners.push_back(next);
    positions.push_back(position);
  }
  if (corners.size() > 1) {
    corners.pop_back();
    positions.pop_back();
  }
  if (corners.size() > 2) winding = orientation(corners.back(), corners[0], corners[1]);
}

template <JudgedScalar T>
std::size_t Outline<T>::first_reflex() const {
  const std::size_t size = corners.size();
  if (size <= 2) return size;
  if (winding == Sign::zero) return 0;
  for (std::size_t k = 1; k < size; ++k) {
    if (orientation(corners[k - 1], corners[k], corners[(k + 1) % size]) != winding) return k;
  }
  return size;
}

template <JudgedScalar T>
bool Outline<T>::is_convex() const {
  const auto way_back = std::ranges::is_sorted_until(corners, less_xy<Point<T>>);
  return std::is_sorted(corners.rbegin(), std::reverse_iterator(way_back), less_xy<Point<T>>) &&
         first_reflex() == corners.size();
}

template <JudgedScalar T>
Outliers<T>::Outliers(PointSpan<T> points, PointSpan<T> ring) : points_(points), ring_(ring) {
  const auto keep_if_outside = [&](std::size_t i, const Crossings& seen) {
    if (!seen.is_on_ring && seen.winding == 0) outliers_.push_back({i, seen.nearest_edge});
  };
  const auto end_of = [&](std::size_t k) -> auto& { return ring[k + 1 < ring.size() ? k + 1 : 0]; };
  if (ring.size() <= few || points.size() <= few) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      Crossings seen;
      for (std::size_t k = 0; k < ring.size(); ++k) {
        const auto [left, right] = std::minmax(ring[k].x, end_of(k).x);
        if (left <= points[i].x && points[i].x <= right) seen.add(points[i], ring[k], end_of(k), k);
      }
      keep_if_outside(i, seen);
    }
  } else {
    struct Entry {
      Point<T> point;
      std::size_t index;
    };
    std::vector<Entry> by_x;
    by_x.reserve(points.size());
    for (const Point<T>& point : points) by_x.push_back({point, by_x.size()});
    std::ranges::sort(by_x, {}, [](const Entry& entry) -> auto& { return entry.point.x; });
    std::vector<Crossings> crossings(points.size());
    std::size_t first = 0;
    for (std::size_t k = 0; k < ring.size(); ++k) {
      const auto [left, right] = std::minmax(ring[k].x, end_of(k).x);
      poll_stop();
      while (first > 0 && left <= by_x[first - 1].point.x) --first;
      while (first < by_x.size() && by_x[first].point.x < left) ++first;
      for (std::size_t i = first; i < by_x.size() && by_x[i].point.x <= right; ++i) {
        crossings[i].add(by_x[i].point, ring[k], end_of(k), k);
      }
    }
    for (std::size_t i = 0; i < by_x.size(); ++i) keep_if_outside(by_x[i].index, crossings[i]);
  }
  // In random order, only O(log n) are the farthest so far, and only those meet every edge.
  Random random(1);
  for (std::size_t i = outliers_.size(); i > few; --i) {
    std::swap(outliers_[i - 1], outliers_[random.below(i)]);
  }
}

template <JudgedScalar T>
Segment<T> Outliers<T>::edge(std::size_t k) const {
  return {ring_[k % ring_.size()], ring_[(k + 1) % ring_.size()]};
}

template <JudgedScalar T>
bool Outliers<T>::any_edge(const Outlier& outlier,
                           const std::predicate<const Segment<T>&> auto& passes) const {
  poll_stop();
  for (std::size_t k = 0; k < ring_.size(); ++k) {
    if (passes(edge(outlier.edge + (k % 2 == 0 ? k / 2 : ring_.size() - 1 - (k / 2))))) return true;
  }
  return false;
}

template <JudgedScalar T>
auto Outliers<T>::farthest() const -> Farthest {
  std::optional<PointDistance<T>> greatest;
  Farthest found{};
  for (const Outlier& outlier : outliers_) {
    const Point<T>& point = points_[outlier.index];
    std::optional<PointDistance<T>> least;
    Segment<T> nearest_edge;
    double bound = DBL_MAX;
    const bool is_nearer = any_edge(outlier, [&](const Segment<T>& side) {
      if (bound < DBL_MAX && !is_near_box(point, side, bound)) return false;
      const PointDistance<T> gap = distance(point, side);
      if (least && gap.compare(*least) != Sign::negative) return false;
      if (greatest && gap.compare(*greatest) != Sign::positive) return true;
      if (ring_.size() > few) bound = std::nextafter(gap.length(), HUGE_VAL);
      least = gap;
      nearest_edge = side;
      return false;
    });
    if (is_nearer) continue;
    greatest = least;
    found = {outlier.index, point, nearest_edge, 0};
  }
  found.distance = greatest.value().length();
  return found;
}

template <JudgedScalar T>
bool Outliers<T>::are_near(double reach) const {
  return std::ranges::all_of(outliers_, [&](const Outlier& outlier) {
    return any_edge(outlier, [&](const Segment<T>& side) {
      return is_near(points_[outlier.index], side, reach);
    });
  });
}

template <JudgedScalar T>
Cover<T>::Cover(PointSpan<T> points, const ConvexPolygon<T>& hull, PointSpan<T> ring,
                bool is_convex)
    : outliers(is_convex ? PointSpan<T>(hull.vertices()) : points, ring) {
  if (outliers.empty()) return;
  farthest = outliers.farthest();
  if (is_convex) farthest->index = hull.indices()[farthest->index];
}

template <JudgedScalar T>
std::string Cover<T>::reason() const {
  return outside(farthest->index, spelled(farthest->point), farthest->distance);
}

template <JudgedScalar T>
Finding Cover<T>::fault() const {
  if (!farthest) return {};
  return wrong(reason(), fault_at(farthest->point, farthest->edge, farthest->distance));
}

#define VERNIER_INSTANTIATE(T)                                            \
  template bool is_near_line(const Point<T>&, const Segment<T>&, double); \
  template bool is_near(const Point<T>&, const Segment<T>&, double);      \
  template struct Outline<T>;                                             \
  template class Outliers<T>;                                             \
  template struct Cover<T>

VERNIER_INSTANTIATE(double);
VERNIER_INSTANTIATE(Rational);
#undef VERNIER_INSTANTIATE

}  // namespace vernier::detail
