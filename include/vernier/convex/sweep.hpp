#pragma once

// The halves of a convex boundary in the order by x and then y. That is the order by x after a
// slight shear, which keeps orientations, so vertical edges are no special case.

#include <cstddef>

#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/segment.hpp>

namespace vernier::detail {

/// A backward sweep is a forward one of the figure turned by 180°.
enum class Sweep : bool { forward, backward };

/// Half a boundary with both of its ends, in the order of a sweep.
template <Scalar T>
class Chain {
 public:
  Chain(const Arc<T>& arc, bool reversed) : arc_(arc), reversed_(reversed) {}

  [[nodiscard]] std::size_t size() const { return arc_.end - arc_.begin + 1; }
  /// Among the polygon's corners.
  [[nodiscard]] std::size_t position(std::size_t k) const {
    return arc_.wrap(reversed_ ? arc_.end - k : arc_.begin + k);
  }
  const Point<T>& operator[](std::size_t k) const { return arc_.corners[position(k)]; }
  [[nodiscard]] Segment<T> edge_to(std::size_t k) const { return {(*this)[k - 1], (*this)[k]}; }

 private:
  Arc<T> arc_;
  bool reversed_;
};

/// A polygon as a sweep meets it: the floor is on the sweep's right, and the ceiling on its left.
template <Scalar T>
struct Swept {
  Swept(const HalfArcs<T>& halves, Sweep direction)
      : floor(direction == Sweep::forward ? halves.lower : halves.upper, false),
        ceiling(direction == Sweep::forward ? halves.upper : halves.lower, true),
        sweep(direction) {}

  Chain<T> floor;
  Chain<T> ceiling;
  Sweep sweep;
};

/// Negative if the sweep meets p before q.
template <Scalar T>
Sign sweep_order(const Point<T>& p, const Point<T>& q, Sweep sweep) {
  const Sign order = p.x == q.x ? order_of(p.y, q.y) : order_of(p.x, q.x);
  return sweep == Sweep::forward ? order : -order;
}

/// The same as a negative `sweep_order`, for loops in which the answer seldom changes.
template <Scalar T>
bool comes_before(const Point<T>& p, const Point<T>& q, Sweep sweep) {
  return sweep == Sweep::forward ? less_xy(p, q) : less_xy(q, p);
}

}  // namespace vernier::detail
