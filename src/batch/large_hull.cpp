// The steps of `vernier::convex_hull`, each on threads: cull, deal what is left into piles by side
// and by x, and sort each pile and walk over it. One thread at a time joins the piles' chains.

#include <vernier/batch/large_hull.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <vector>

#include <vernier/convex/hull.hpp>

#include "batch/culled_points.hpp"
#include "batch/threads.hpp"

namespace vernier::batch {
namespace {

using DoubleTour = detail::Tour<double>;

/// Fewer points are sorted before a thread has woken.
constexpr std::size_t least_sorted_on_threads = std::size_t{1} << 15;

/// The least and the greatest of some points, each at its lowest index.
struct Ends {
  std::size_t least;
  std::size_t greatest;
};

class ThreadedHull {
 public:
  ThreadedHull(const CulledPoints& input, Collinear collinear, const Control& control)
      : input_(input),
        points_(input.points()),
        collinear_(collinear),
        control_(control),
        parts_(input.cut(parts_per_thread * thread_count(control))) {}

  ConvexPolygon<double> run() && {
    find_ends();
    if (ends_.least == ends_.greatest) return {detail::Boundary{{ends_.least}, {}}, points_, {}};
    label();
    deal();
    walk();
    detail::Boundary boundary{{}, {}, tour_.turning};
    if (collinear_ == Collinear::keep)
      boundary = {{}, detail::find_corners(tour_, policy::Exact{})};
    if (tour_.points.capacity() > 2 * tour_.points.size()) {
      tour_.points.shrink_to_fit();
      tour_.indices.shrink_to_fit();
    }
    boundary.indices = std::move(tour_.indices);
    return {std::move(tour_.points), std::move(boundary), {}};
  }

 private:
  static constexpr std::size_t parts_per_thread = 8;
  static constexpr std::size_t slab_size = 6144;
  static constexpr std::size_t most_slabs = 4096;

  void for_each_part(std::size_t count, const std::invocable<std::size_t> auto& work) const {
    for_each_block(count, 1, control_, [&](std::size_t part, std::size_t) { work(part); });
  }

  void include(Ends& ends, std::size_t index) const {
    if (detail::less_xy(points_[index], points_[ends.least])) ends.least = index;
    if (detail::less_xy(points_[ends.greatest], points_[index])) ends.greatest = index;
  }

  /// Throws Error at the first NaN or infinity.
  void find_ends() {
    ends_ = {input_.first(), input_.first()};
    std::vector<Ends> found(parts_.size(), ends_);
    for_each_part(parts_.size(), [&](std::size_t part) {
      Ends ends = found[part];
      double left = HUGE_VAL;
      double right = -HUGE_VAL;
      input_.for_each(parts_[part], [&](std::size_t index, Point<double> point) {
        if (left < point.x && point.x < right && detail::is_finite(point.y)) [[likely]]
          return;
        if (!detail::is_finite(point)) detail::fail(detail::not_finite, index);
        include(ends, index);
        left = points_[ends.least].x;
        right = points_[ends.greatest].x;
      });
      found[part] = ends;
    });
    for (const Ends& ends : found) {
      include(ends_, ends.least);
      include(ends_, ends.greatest);
    }
  }

  /// A label is a slab, and a side of the line between the ends. The last is that of the ends.
  static std::size_t label_of(std::size_t slab, Sign side) {
    return (3 * slab) + static_cast<std::size_t>(static_cast<int>(side) + 1);
  }

  /// Labels the points, and counts each label in each part.
  void label() {
    const Point<double> least = points_[ends_.least];
    const Point<double> greatest = points_[ends_.greatest];
    slabs_ = std::clamp<std::size_t>(input_.size() / slab_size, 1, most_slabs);
    const detail::Quantiser slab_of(least.x, greatest.x, slabs_);
    if (!slab_of.is_usable()) slabs_ = 1;
    labels_.resize(parts_.size());
    places_.resize(parts_.size());
    // Clearing the tour's memory takes as long as a few parts, so it goes first and beside them.
    const std::size_t room = input_.size() + 1;
    for_each_part(parts_.size() + 2, [&](std::size_t task) {
      if (task == 0) tour_.points = detail::make_buffer<Point<double>>(room);
      if (task == 1) tour_.indices = detail::make_buffer<std::size_t>(room);
      if (task < 2) return;
      const CulledPoints::Part& part = parts_[task - 2];
      std::vector<std::uint16_t> labels(part.size);
      const auto add = [next = labels.data(), slabs = slabs_, least, greatest, slab_of](
                           std::size_t, Point<double> point) mutable {
        const Sign side = vernier::orientation(least, greatest, point);
        const bool is_end = side == Sign::zero && (point == least || point == greatest);
        const std::size_t slab = slabs > 1 ? slab_of(point.x) : 0;
        *next++ = static_cast<std::uint16_t>(is_end ? 3 * slabs : label_of(slab, side));
      };
      input_.for_each(part, add);
      std::vector<std::size_t> counts((3 * slabs_) + 1);
      for (const std::uint16_t label : labels) ++counts[label];
      labels_[task - 2] = std::move(labels);
      places_[task - 2] = std::move(counts);
    });
  }

  [[nodiscard]] bool has_points(Sign side) const {
    return std::ranges::any_of(places_, [&](const std::vector<std::size_t>& counts) {
      for (std::size_t slab = 0; slab < slabs_; ++slab) {
        if (counts[label_of(slab, side)] != 0) return true;
      }
      return false;
    });
  }

  /// Copies the points into the tour, pile by pile in its order. In a pile their indices rise.
  void deal() {
    // Points on the line between the ends are on the boundary where it has nothing on one side.
    Sign out = Sign::negative;
    Sign back = Sign::positive;
    if (collinear_ == Collinear::keep && !has_points(out)) {
      out = Sign::zero;
    } else if (collinear_ == Collinear::keep && !has_points(back)) {
      back = Sign::zero;
    }
    // Room for the two ends lets each chain be written no later than where its pile lay.
    pile_starts_ = {2};
    std::vector<std::uint8_t> is_dealt((3 * slabs_) + 1);
    for (std::size_t pile = 0; pile < 2 * slabs_; ++pile) {
      const std::size_t label =
          pile < slabs_ ? label_of(pile, out) : label_of((2 * slabs_) - 1 - pile, back);
      is_dealt[label] = 1;
      std::size_t place = pile_starts_.back();
      for (std::vector<std::size_t>& places : places_) place += std::exchange(places[label], place);
      pile_starts_.push_back(place);
    }
    for_each_part(parts_.size(), [&](std::size_t part) {
      const std::vector<std::uint16_t> labels = std::move(labels_[part]);
      const auto add = [&, next = labels.data(), places = places_[part].data()](
                           std::size_t index, Point<double> point) mutable {
        const std::uint16_t label = *next++;
        if (is_dealt[label] == 0) return;
        const std::size_t place = places[label]++;
        tour_.points[place] = point;
        tour_.indices[place] = index;
      };
      input_.for_each(parts_[part], add);
    });
  }

  /// The points of a pile at which the tour would turn left if there were no other pile.
  [[nodiscard]] DoubleTour chain_of(std::size_t pile) const {
    const std::size_t start = pile_starts_[pile];
    std::vector<std::size_t> order(pile_starts_[pile + 1] - start);
    if (order.empty()) return {0, 0};
    std::iota(order.begin(), order.end(), std::size_t{0});
    const std::span unsorted = std::span(tour_.points).subspan(start, order.size());
    const std::span sorted = std::span(order).first(detail::XySorter(unsorted).sort(order));
    if (pile >= slabs_) std::ranges::reverse(sorted);
    DoubleTour chain(sorted.size() + 1, 0);
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      chain.points[i] = tour_.points[start + sorted[i]];
      chain.indices[i] = tour_.indices[start + sorted[i]];
    }
    chain.visit(sorted.size(), points_, pile < slabs_ ? ends_.greatest : ends_.least);
    detail::keep_left_turns(chain, collinear_, policy::Exact{});
    return chain;
  }

  /// Continues the walk to one point, and says whether that dropped none.
  bool step_to(Point<double> point, std::size_t index) {
    const Sign least_turn = collinear_ == Collinear::keep ? Sign::zero : Sign::positive;
    const std::size_t before = size_;
    while (size_ > tour_.turning + 1 &&
           vernier::orientation(tour_.points[size_ - 2], tour_.points[size_ - 1], point) <
               least_turn) {
      --size_;
    }
    tour_.points[size_] = point;
    tour_.indices[size_] = index;
    return size_++ == before;
  }

  /// Once two points of a chain stand in a row, its other points follow without a test.
  void join(const DoubleTour& chain) {
    std::size_t next = 0;
    for (bool in_row = false; next < chain.points.size() && !in_row; ++next) {
      in_row = step_to(chain.points[next], chain.indices[next]) && next > 0;
    }
    std::ranges::copy(std::span(chain.points).subspan(next), tour_.points.data() + size_);
    std::ranges::copy(std::span(chain.indices).subspan(next), tour_.indices.data() + size_);
    size_ += chain.points.size() - next;
  }

  void walk() {
    step_to(points_[ends_.least], ends_.least);
    const auto work = [&](std::size_t pile, std::size_t) -> Sequel {
      return [this, pile, chain = std::make_shared<const DoubleTour>(chain_of(pile))] {
        const DefaultFloatEnvironment environment;
        join(*chain);
        if (pile + 1 != slabs_) return;
        step_to(points_[ends_.greatest], ends_.greatest);
        tour_.turning = size_ - 1;
      };
    };
    in_order(2 * slabs_, [](std::size_t pile) { return pile + 1; }, control_, work);
    step_to(points_[ends_.least], ends_.least);
    tour_.resize(size_ - 1);
  }

  const CulledPoints& input_;
  std::span<const Point<double>> points_;
  Collinear collinear_;
  const Control& control_;
  std::vector<CulledPoints::Part> parts_;
  Ends ends_{};
  std::size_t slabs_ = 1;
  /// For each part, the label of each point.
  std::vector<std::vector<std::uint16_t>> labels_;
  /// For each part and label, first how many points have it, and then where the next one goes.
  std::vector<std::vector<std::size_t>> places_;
  std::vector<std::size_t> pile_starts_;
  /// Its first `size_` points are the walk so far. The piles that are still to come lie after them.
  DoubleTour tour_{0, 0};
  std::size_t size_ = 0;
};

}  // namespace

ConvexPolygon<double> convex_hull(std::span<const Point<double>> points, Collinear collinear,
                                  const Control& control) {
  if (points.size() < least_sorted_on_threads || thread_count(control) == 1) {
    return vernier::convex_hull(points, collinear);
  }
  const DefaultFloatEnvironment environment;
  const CulledPoints culled(points, control);
  if (culled.size() >= least_sorted_on_threads)
    return ThreadedHull(culled, collinear, control).run();
  return detail::hull_by_sorting(points, culled.indices(), collinear, policy::Exact{});
}

}  // namespace vernier::batch
