#pragma once

// Puts points in the order in which the chain visits them.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <vernier/convex/cull.hpp>
#include <vernier/number/large_buffer.hpp>
#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/sort_xy.hpp>

namespace vernier::detail {

/// A round trip through sorted points: from the least out to the greatest, and back to the least.
/// That of one point holds it once.
template <Scalar T>
struct Tour {
  std::vector<Point<T>> points;
  std::vector<std::size_t> indices;
  /// The position of the greatest point.
  std::size_t turning;

  Tour(std::size_t size, std::size_t turning_position)
      : points(make_buffer<Point<T>>(size)),
        indices(make_buffer<std::size_t>(size)),
        turning(turning_position) {}

  Tour(std::vector<Point<T>> stops, std::vector<std::size_t> stop_indices,
       std::size_t turning_position)
      : points(std::move(stops)), indices(std::move(stop_indices)), turning(turning_position) {}

  void resize(std::size_t size) {
    points.resize(size);
    indices.resize(size);
  }

  template <PointArray R>
  void visit(std::size_t position, const R& input, std::size_t index) {
    points[position] = to_point(at(input, index));
    indices[position] = index;
  }
};

/// Makes the tour of one or more candidates. They are dealt into piles by side and by x, and each
/// pile is sorted where it lies, so that no pass reads memory at random.
template <PointArray R>
class TourMaker {
 public:
  using T = CoordinateOf<R>;

  /// Throws Error at the first NaN or infinity.
  TourMaker(const R& points, const Candidates& candidates)
      : points_(points),
        candidates_(candidates ? candidates->data() : nullptr),
        count_(candidates ? candidates->size() : std::ranges::size(points)) {
    least_ = greatest_ = index(0);
    T left = get_x(at(points, least_));
    T right = left;
    for (std::size_t i = 0; i < count_; ++i) {
      const auto& point = at(points, index(i));
      if (left < get_x(point) && get_x(point) < right && is_finite(get_y(point))) [[likely]]
        continue;
      if (!is_finite(point)) fail(not_finite, index(i));
      if (less_xy(point, at(points, least_))) {
        least_ = index(i);
        left = get_x(point);
      } else if (less_xy(at(points, greatest_), point)) {
        greatest_ = index(i);
        right = get_x(point);
      }
    }
  }

  /// Visits the points below the line between the ends on the way out, those above it on the way
  /// back, and those on it never.
  template <Policy P>
  [[nodiscard]] Tour<T> split_tour(const P& policy) const {
    const auto& least = at(points_, least_);
    const auto& greatest = at(points_, greatest_);
    return make(false,
                [&](const auto& point) { return orientation(least, greatest, point, policy); });
  }

  /// Visits every point both ways.
  [[nodiscard]] Tour<T> full_tour() const {
    Tour<T> tour = make(true, [&](const auto& point) {
      const bool is_end =
          same_xy(point, at(points_, least_)) || same_xy(point, at(points_, greatest_));
      return is_end ? Sign::zero : Sign::negative;
    });
    for (std::size_t i = 0; i < tour.turning; ++i) {
      tour.points[(2 * tour.turning) - i] = tour.points[i];
      tour.indices[(2 * tour.turning) - i] = tour.indices[i];
    }
    return tour;
  }

 private:
  static constexpr std::size_t slab_size = 6144;
  static constexpr std::size_t most_slabs = 4096;

  [[nodiscard]] std::size_t index(std::size_t i) const { return candidates_ ? candidates_[i] : i; }

  /// If `mirrored`, the way back is as long as the way out, and is left for the caller to fill.
  template <std::invocable<std::ranges::range_reference_t<const R>> SideOf>
  [[nodiscard]] Tour<T> make(bool mirrored, const SideOf& side_of) const {
    if (least_ == greatest_) {
      Tour<T> tour(1, 0);
      tour.visit(0, points_, least_);
      return tour;
    }
    const auto x = [&](const auto& point) { return scalar_traits<T>::nearest(get_x(point)); };
    std::size_t slabs = std::min(count_ / slab_size, most_slabs);
    const Quantiser slab_of(x(at(points_, least_)), x(at(points_, greatest_)), slabs);
    if (!slab_of.is_usable()) slabs = 1;

    // Piles are numbered in the order of the tour. The one after the last is never visited.
    const std::size_t skipped = 2 * slabs;
    std::vector<std::uint16_t> piles(count_);
    for (std::size_t i = 0; i < count_; ++i) {
      const auto& point = at(points_, index(i));
      const std::size_t slab = slabs > 1 ? slab_of(x(point)) : 0;
      const Sign side = index(i) == least_ || index(i) == greatest_ ? Sign::zero : side_of(point);
      // Arithmetic, since a branch on the side cannot be predicted.
      const std::size_t pile =
          slab + (std::size_t{side == Sign::positive} * (skipped - 1 - (2 * slab)));
      piles[i] = static_cast<std::uint16_t>(side == Sign::zero ? skipped : pile);
    }
    std::vector<std::size_t> ends(skipped + 1);
    for (const std::uint16_t pile : piles) ++ends[pile];
    const std::size_t visited = count_ - ends[skipped];
    ends.pop_back();

    // The piles start late enough that each sorted one can be written before where it lies.
    const std::size_t largest = std::ranges::max(ends);
    std::size_t start = largest + 3;
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), start);
    Tour<T> tour(std::max(start + visited, mirrored ? 2 * count_ : 0), 0);
    if (slabs == 1) {
      // Two ends fit in registers. In memory, each point would wait for the one before.
      std::size_t out = ends[0];
      std::size_t back = ends[1];
      for (std::size_t i = 0, count = count_; i < count; ++i) {
        const std::size_t pile = piles[i];
        if (pile == skipped) continue;
        tour.visit(out + (pile * (back - out)), points_, index(i));
        out += 1 - pile;
        back += pile;
      }
      ends[0] = out;
      ends[1] = back;
    } else {
      for (std::size_t i = 0; i < count_; ++i) {
        if (piles[i] != skipped) tour.visit(ends[piles[i]]++, points_, index(i));
      }
    }

    std::vector<std::size_t> order(largest);
    std::size_t size = 0;
    tour.visit(size++, points_, least_);
    for (std::size_t pile = 0; pile < skipped; start = ends[pile++]) {
      if (pile == slabs) tour.visit(tour.turning = size++, points_, greatest_);
      const std::span sorted = sort_pile(tour, start, std::span(order).first(ends[pile] - start));
      if (pile >= slabs) std::ranges::reverse(sorted);
      for (const std::size_t i : sorted) {
        tour.points[size] = std::move(tour.points[start + i]);
        tour.indices[size++] = tour.indices[start + i];
      }
    }
    tour.visit(size++, points_, least_);
    tour.resize(mirrored ? (2 * tour.turning) + 1 : size);
    return tour;
  }

  static std::span<std::size_t> sort_pile(const Tour<T>& tour, std::size_t start,
                                          std::span<std::size_t> order) {
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (order.size() < 2) return order;
    const std::span pile = std::span(tour.points).subspan(start, order.size());
    // Sorted input and the vertices of a ring come in order, one way or the other.
    const auto runs = [&](auto in_order) {
      return std::ranges::adjacent_find(pile, std::not_fn(in_order), &Point<T>::x) == pile.end();
    };
    if (runs([](const T& a, const T& b) { return a < b; })) return order;
    if (runs([](const T& a, const T& b) { return b < a; })) {
      std::iota(order.rbegin(), order.rend(), std::size_t{0});
      return order;
    }
    return order.first(XySorter(pile).sort(order));
  }

  const R& points_;
  const std::size_t* candidates_;
  std::size_t count_;
  std::size_t least_;
  std::size_t greatest_;
};

}  // namespace vernier::detail
