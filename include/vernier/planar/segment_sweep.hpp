#pragma once

// The sweep of Bentley and Ottmann, on exact predicates. It meets points in (x, y) order, so a
// vertical segment is only the steepest one, and handles all segments through a point at once.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <set>
#include <span>
#include <vector>

#include <vernier/number/stop_polling.hpp>
#include <vernier/primitive/classify.hpp>

namespace vernier::detail {

/// How many pairs a search owes for a point that many segments share.
enum class Pairs : std::uint8_t {
  all,
  /// Perhaps only a linear number. They still link all the segments there, neighbours aside, and
  /// include every overlap, a `proper` pair for each segment that is in one, and for each segment
  /// that passes through the point a pair with one that ends there, if any does.
  linking,
  /// Of those, perhaps only the `proper` ones, so that many copies of a segment are cheap too.
  crossing,
};

/// Takes two indices. Returns false to stop.
using PairVisitor = std::function<bool(std::uint32_t, std::uint32_t)>;

/// Finds the pairs of segments that meet, each once, in O((n + k) log n) time and O(n) memory.
template <Scalar T>
class SegmentSweep {
 public:
  SegmentSweep(std::vector<Segment<T>> segments, Pairs wanted, PairVisitor visit);
  SegmentSweep(const SegmentSweep&) = delete;
  SegmentSweep& operator=(const SegmentSweep&) = delete;
  ~SegmentSweep() = default;

  /// Returns whether it ran to the end. Call it once.
  bool run();

 private:
  using Policy = ExactPolicyOf<T>;

  /// A place on the sweep line. Segments that cross exchange places.
  struct Slot {
    mutable std::uint32_t segment;
  };

  /// Only ever compares with a segment that starts at the present point, or with that point.
  struct Below {
    using is_transparent = void;
    const SegmentSweep* sweep;

    bool operator()(Slot a, Slot b) const { return sweep->is_below(a.segment, b.segment); }
    bool operator()(Slot a, const Point<T>& p) const {
      return sweep->side(p, a.segment) == Sign::positive;
    }
  };
  using Line = std::multiset<Slot, Below>;
  using Place = typename Line::iterator;

  /// Due only as long as `upper` lies directly above `lower`.
  struct Crossing {
    double rounded_x;
    std::uint32_t lower;
    std::uint32_t upper;
  };

  /// A segment that holds the present point.
  struct Incident {
    std::uint32_t segment;
    /// One past the last entry that arrives, or that starts, along the same line.
    std::uint32_t bundle_end;
    bool passes;
  };

  [[nodiscard]] Sign side(const Point<T>& p, std::uint32_t i) const {
    return side_of(p, segments_[i], Policy{});
  }
  /// Positive if j is steeper than i.
  [[nodiscard]] Sign turn(std::uint32_t i, std::uint32_t j) const;
  [[nodiscard]] bool is_below(std::uint32_t i, std::uint32_t j) const;

  [[nodiscard]] SegmentPoint<T> point_of(const Crossing& crossing) const {
    return SegmentPoint<T>::crossing(segments_[crossing.lower], segments_[crossing.upper]);
  }
  [[nodiscard]] bool is_due(const Crossing& crossing) const;
  [[nodiscard]] bool is_later(const Crossing& a, const Crossing& b) const;
  [[nodiscard]] auto heap_order() const {
    return [this](const Crossing& a, const Crossing& b) { return is_later(a, b); };
  }
  void schedule_below(Place upper);
  void drop_stale_crossings();

  bool pass_crossings_before(const Point<T>& p);
  bool pass_crossing(const Crossing& crossing);
  bool pass_vertex(const Point<T>& p, std::span<const std::uint32_t> starting, Place known);
  void reverse(Place first, Place last);
  void close_bundles(std::size_t first);
  bool report(std::size_t arrivals);
  bool report_linking(std::size_t arrivals);

  /// Each runs from its lesser end to its greater.
  std::vector<Segment<T>> segments_;
  Pairs wanted_;
  PairVisitor visit_;
  Line line_{Below{this}};
  /// The end of the line for a segment that is not on it.
  std::vector<Place> places_;
  std::vector<Crossing> crossings_;
  std::vector<Incident> incident_;
  std::uint32_t entering_ = 0;
};

template <Scalar T>
SegmentSweep<T>::SegmentSweep(std::vector<Segment<T>> segments, Pairs wanted, PairVisitor visit)
    : segments_(std::move(segments)),
      wanted_(wanted),
      visit_(std::move(visit)),
      places_(segments_.size(), line_.end()) {
  for (Segment<T>& s : segments_) {
    if (less_xy(s.b, s.a)) std::swap(s.a, s.b);
  }
}

template <Scalar T>
bool SegmentSweep<T>::run() {
  struct End {
    Point<T> point;
    std::uint32_t segment;
    bool is_start;
  };
  std::vector<End> ends;
  ends.reserve(2 * segments_.size());
  for (std::uint32_t i = 0; i < segments_.size(); ++i) {
    ends.push_back({segments_[i].a, i, true});
    if (segments_[i].a != segments_[i].b) ends.push_back({segments_[i].b, i, false});
  }
  std::ranges::stable_sort(ends, less_xy<Point<T>>, &End::point);

  std::vector<std::uint32_t> starting;
  for (auto end = ends.begin(); end != ends.end();) {
    poll_stop();
    const Point<T>& p = end->point;
    if (!pass_crossings_before(p)) return false;
    starting.clear();
    auto known = line_.end();
    for (; end != ends.end() && end->point == p; ++end) {
      if (end->is_start) {
        starting.push_back(end->segment);
      } else {
        known = places_[end->segment];
      }
    }
    // Upwards by direction, and then those of zero length.
    std::ranges::sort(starting, [&](std::uint32_t i, std::uint32_t j) {
      const bool i_is_point = segments_[i].b == p;
      if (i_is_point != (segments_[j].b == p)) return !i_is_point;
      const Sign order = turn(i, j);
      return order == Sign::zero ? i < j : order == Sign::positive;
    });
    if (!pass_vertex(p, starting, known)) return false;
  }
  return true;
}

template <Scalar T>
Sign SegmentSweep<T>::turn(std::uint32_t i, std::uint32_t j) const {
  const Segment<T>& s = segments_[i];
  const Segment<T>& t = segments_[j];
  return s == t ? Sign::zero : cross_sign(s.a, s.b, t.a, t.b, Policy{});
}

template <Scalar T>
bool SegmentSweep<T>::is_below(std::uint32_t i, std::uint32_t j) const {
  const Sign height = i == entering_ ? -side(segments_[i].a, j) : side(segments_[j].a, i);
  return (height != Sign::zero ? height : turn(i, j)) == Sign::positive;
}

template <Scalar T>
bool SegmentSweep<T>::is_due(const Crossing& crossing) const {
  const auto lower = places_[crossing.lower];
  const auto upper = places_[crossing.upper];
  return lower != line_.end() && upper != line_.end() && std::next(lower) == upper;
}

template <Scalar T>
bool SegmentSweep<T>::is_later(const Crossing& a, const Crossing& b) const {
  if (a.rounded_x != b.rounded_x) return a.rounded_x > b.rounded_x;
  return compare_xy(point_of(a), point_of(b), Policy{}) == Sign::positive;
}

/// Only a crossing inside both segments needs an event: an endpoint has its own.
template <Scalar T>
void SegmentSweep<T>::schedule_below(Place upper) {
  if (upper == line_.begin() || upper == line_.end()) return;
  Crossing crossing{0, std::prev(upper)->segment, upper->segment};
  if (side(segments_[crossing.lower].b, crossing.upper) != Sign::positive ||
      side(segments_[crossing.upper].b, crossing.lower) != Sign::negative) {
    return;
  }
  crossing.rounded_x = point_of(crossing).rounded().x;
  if (crossings_.size() > 2 * segments_.size()) drop_stale_crossings();
  crossings_.push_back(crossing);
  std::ranges::push_heap(crossings_, heap_order());
}

template <Scalar T>
void SegmentSweep<T>::drop_stale_crossings() {
  std::vector<bool> is_listed(segments_.size());
  std::erase_if(crossings_, [&](const Crossing& crossing) {
    if (!is_due(crossing) || is_listed[crossing.lower]) return true;
    is_listed[crossing.lower] = true;
    return false;
  });
  std::ranges::make_heap(crossings_, heap_order());
}

template <Scalar T>
bool SegmentSweep<T>::pass_crossings_before(const Point<T>& p) {
  const double x = scalar_traits<T>::nearest(p.x);
  while (!crossings_.empty() && crossings_.front().rounded_x <= x) {
    poll_stop();
    const Crossing next = crossings_.front();
    const bool due = is_due(next);
    if (due && next.rounded_x == x && compare_xy(point_of(next), p, Policy{}) != Sign::negative) {
      break;
    }
    std::ranges::pop_heap(crossings_, heap_order());
    crossings_.pop_back();
    if (due && !pass_crossing(next)) return false;
  }
  return true;
}

template <Scalar T>
bool SegmentSweep<T>::pass_crossing(const Crossing& crossing) {
  const SegmentPoint<T> point = point_of(crossing);
  const auto holds = [&](Place place) {
    return side_of(point, segments_[place->segment], Policy{}) == Sign::zero;
  };
  auto first = places_[crossing.lower];
  auto last = std::next(places_[crossing.upper]);
  while (first != line_.begin() && holds(std::prev(first))) --first;
  while (last != line_.end() && holds(last)) ++last;

  incident_.clear();
  for (auto place = first; place != last; ++place) incident_.push_back({place->segment, 0, true});
  close_bundles(0);
  reverse(first, last);
  schedule_below(first);
  schedule_below(last);
  return report(incident_.size());
}

/// `known` is the place of a segment that ends at p, if there is one.
template <Scalar T>
bool SegmentSweep<T>::pass_vertex(const Point<T>& p, std::span<const std::uint32_t> starting,
                                  Place known) {
  auto first = known;
  if (first == line_.end()) {
    first = line_.lower_bound(p);
  } else {
    while (first != line_.begin() && side(p, std::prev(first)->segment) == Sign::zero) --first;
  }
  const auto below = first == line_.begin() ? line_.end() : std::prev(first);
  const auto lowest = [&] { return below == line_.end() ? line_.begin() : std::next(below); };

  incident_.clear();
  auto last = first;
  while (last != line_.end() && side(p, last->segment) == Sign::zero) {
    const std::uint32_t segment = last->segment;
    incident_.push_back({segment, 0, segments_[segment].b != p});
    if (incident_.back().passes) {
      ++last;
    } else {
      last = line_.erase(last);
      places_[segment] = line_.end();
    }
  }
  close_bundles(0);
  reverse(lowest(), last);

  const std::size_t arrivals = incident_.size();
  for (const std::uint32_t segment : starting) {
    incident_.push_back({segment, 0, false});
    entering_ = segment;
    if (segments_[segment].b != p) places_[segment] = line_.insert(last, Slot{segment});
  }
  close_bundles(arrivals);
  schedule_below(last);
  if (lowest() != last) schedule_below(lowest());
  return report(arrivals);
}

template <Scalar T>
void SegmentSweep<T>::reverse(Place first, Place last) {
  for (; first != last && first != --last; ++first) {
    std::swap(first->segment, last->segment);
    places_[first->segment] = first;
    places_[last->segment] = last;
  }
}

template <Scalar T>
void SegmentSweep<T>::close_bundles(std::size_t first) {
  for (std::size_t next = incident_.size(); next > first; --next) {
    Incident& entry = incident_[next - 1];
    const bool goes_on =
        next < incident_.size() && turn(entry.segment, incident_[next].segment) == Sign::zero;
    entry.bundle_end = goes_on ? incident_[next].bundle_end : static_cast<std::uint32_t>(next);
  }
}

/// Segments that arrive along one line were reported where the later of them started.
template <Scalar T>
bool SegmentSweep<T>::report(std::size_t arrivals) {
  if (wanted_ != Pairs::all && incident_.size() > 8) return report_linking(arrivals);
  for (std::size_t i = 0; i < incident_.size(); ++i) {
    const std::size_t first = i < arrivals ? incident_[i].bundle_end : i + 1;
    for (std::size_t j = first; j < incident_.size(); ++j) {
      if (!visit_(incident_[i].segment, incident_[j].segment)) return false;
    }
  }
  return true;
}

/// Apart from overlaps, keeps the pairs with one of four anchors: the outermost segments that pass,
/// of which one crosses any other that is crossed at all, and two that end or start here, of which
/// at most one is any segment's neighbour.
template <Scalar T>
bool SegmentSweep<T>::report_linking(std::size_t arrivals) {
  const std::size_t count = incident_.size();
  std::array<std::size_t, 4> anchors{count, count, count, count};
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t kind = incident_[i].passes ? 0 : 2;
    anchors[kind + (anchors[kind] == count ? 0 : 1)] = i;
  }
  std::ranges::sort(anchors);
  for (std::size_t i = 0; i < count; ++i) {
    const Incident& entry = incident_[i];
    const std::size_t first = i < arrivals ? entry.bundle_end : i + 1;
    // It is paired with all in this range, and with the anchors outside it.
    std::size_t from = first;
    std::size_t to = entry.bundle_end;
    if (std::ranges::binary_search(anchors, i)) {
      to = count;
    } else if (wanted_ == Pairs::crossing) {
      to = from;
    } else if (entry.passes) {
      from = arrivals;
      to = count;
    }
    for (std::size_t j = from; j < to; ++j) {
      if (!visit_(entry.segment, incident_[j].segment)) return false;
    }
    for (const std::size_t j : anchors) {
      if (j < first || j == count || (from <= j && j < to)) continue;
      if (!visit_(entry.segment, incident_[j].segment)) return false;
    }
  }
  return true;
}

extern template class SegmentSweep<double>;

}  // namespace vernier::detail
