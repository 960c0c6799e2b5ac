// Every bound here is a multiple of the squared lengths of the vectors in a cross product, since
// |u.x v.y| + |u.y v.x| <= (|u|^2 + |v|^2) / 2. Directed rounding doubles the unit roundoff.
// Flushing moves a difference by under 2^-1020, which that multiple or the underflow guard absorbs.
// A total of squares below `largest_norm` shows that all is finite, and that nothing was rounded
// down to the largest double.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include <vernier/number/estimate.hpp>
#include <vernier/polygon/ring_filters.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "polygon/ring_filters.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "number/mask_bits-inl.hpp"
#include "polygon/cross-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// One lane cannot hold a point, so everything stays in doubt.
Sign winding_kernel(PackedRing /*ring*/) { return Sign::zero; }
Convexity convexity_kernel(PackedRing /*ring*/) { return {}; }
RayScan ray_kernel(PackedRing /*ring*/, double /*x*/, double /*y*/, DoubtfulEdges& /*doubtful*/) {
  return {};
}

#else

// Most rings are small, and would leave wider vectors half empty.
using Tag = hn::CappedTag<double, 4>;
using Lanes = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

HWY_INLINE std::size_t lanes() { return hn::Lanes(Tag{}); }
HWY_INLINE Lanes all(double value) { return hn::Set(Tag{}, value); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag{}, mask); }
HWY_INLINE bool is_in_range(Lanes norm) {
  return hn::AllTrue(Tag{}, hn::Lt(norm, all(largest_norm)));
}

/// Drops a closing point, unless fewer than three would be left.
HWY_INLINE PackedRing opened(PackedRing ring) {
  const double* last = ring.coordinates + (2 * (ring.size - 1));
  const bool is_closed = std::memcmp(ring.coordinates, last, 2 * sizeof(double)) == 0;
  return {ring.coordinates, ring.size - static_cast<std::size_t>(is_closed && ring.size > 3)};
}

/// The point p, and then q if a vector has room for it.
HWY_INLINE Lanes load_pair(const double* p, const double* q) {
  const Tag d;
  const Lanes first = hn::LoadDup128(d, p);
  return lanes() == 2 ? first : hn::ConcatUpperLower(d, hn::LoadDup128(d, q), first);
}

/// The points from `first` on that fill one vector, going on at the start after the last.
HWY_INLINE Lanes load_round_the_end(PackedRing ring, std::size_t first) {
  const std::size_t second = first + (lanes() / 4);
  return load_pair(ring.coordinates + (2 * std::min(first, first - ring.size)),
                   ring.coordinates + (2 * std::min(second, second - ring.size)));
}

/// Which points fill the lanes. `last` is for the ring's final ones, of which those before `first`
/// have been seen. It needs no arithmetic on indices, but a ring with a point for each lane.
enum class Window : char { inner, last, wrapping };

HWY_INLINE std::size_t start_of(Window window, PackedRing ring, std::size_t first) {
  return window == Window::last ? ring.size - lanes() : first;
}

/// The points that fill one vector, from `shift` places into a window.
template <Window Kind>
HWY_INLINE Lanes load_points(PackedRing ring, std::size_t first, std::size_t shift) {
  if (Kind == Window::wrapping) return load_round_the_end(ring, first + shift);
  const double* start = ring.coordinates + (2 * start_of(Kind, ring, first));
  if (Kind == Window::inner || shift + (lanes() / 2) <= lanes()) {
    return hn::LoadU(Tag{}, start + (2 * shift));
  }
  if (shift < lanes()) return load_pair(start + (2 * shift), ring.coordinates);
  return hn::LoadU(Tag{}, ring.coordinates + (2 * (shift - lanes())));
}

/// A point for each lane, in the order of `lane_offsets`.
template <Window Kind>
HWY_INLINE void load(PackedRing ring, std::size_t first, std::size_t shift, Lanes& x, Lanes& y) {
  const Tag d;
  const Lanes low = load_points<Kind>(ring, first, shift);
  const Lanes high = load_points<Kind>(ring, first, shift + (lanes() / 2));
  x = hn::InterleaveLower(d, low, high);
  y = hn::InterleaveUpper(d, low, high);
}

HWY_INLINE const double* lane_offsets() {
  static constexpr std::array<double, 6> offsets{0, 2, 1, 3, 0, 1};
  return &offsets[lanes() == 4 ? 0 : 4];
}

/// The lanes of a window that no other has counted.
template <Window Kind>
HWY_INLINE Mask fresh_lanes(PackedRing ring, std::size_t first) {
  if (Kind == Window::inner) return hn::FirstN(Tag{}, lanes());
  const std::size_t remaining = ring.size - first;
  const Lanes offsets = hn::LoadU(Tag{}, lane_offsets());
  const auto count = [](std::size_t n) { return static_cast<double>(static_cast<int>(n)); };
  return Kind == Window::last ? hn::Ge(offsets, all(count(lanes() - remaining)))
                              : hn::Lt(offsets, all(count(remaining)));
}

/// Adds the products of the triangles from `origin` to the edges from a to b. All hold whole
/// points.
HWY_INLINE void add_triangles(Lanes origin, Lanes a, Lanes b, Lanes& sum, Lanes& norm) {
  const Lanes u = hn::Sub(a, origin);
  sum = hn::MulAdd(u, hn::Shuffle01(hn::Sub(b, origin)), sum);
  norm = hn::MulAdd(u, u, norm);
}

/// Sums the fan from the first point.
Sign winding_kernel(PackedRing ring) {
  const Tag d;
  const Lanes origin = hn::LoadDup128(d, ring.coordinates);
  Lanes sum = all(0), other_sum = sum, norm = sum, other_norm = sum;
  std::size_t first = 1;
  for (; first + lanes() < ring.size; first += lanes()) {
    const double* p = ring.coordinates + (2 * first);
    hwy::Prefetch(p + 128);
    add_triangles(origin, hn::LoadU(d, p), hn::LoadU(d, p + 2), sum, norm);
    add_triangles(origin, hn::LoadU(d, p + lanes()), hn::LoadU(d, p + lanes() + 2), other_sum,
                  other_norm);
  }
  // Beyond the end stands the origin, whose triangles are empty.
  const auto point = [&](std::size_t i) { return ring.coordinates + (i < ring.size ? 2 * i : 0); };
  for (; first < ring.size; first += lanes() / 2) {
    add_triangles(origin, load_pair(point(first), point(first + 1)),
                  load_pair(point(first + 1), point(first + 2)), sum, norm);
  }
  sum = hn::Add(sum, other_sum);
  norm = hn::Add(norm, other_norm);

  const double area = hn::GetLane(hn::SumOfLanes(d, hn::OddEven(hn::Neg(sum), sum)));
  const double total_norm = hn::GetLane(hn::SumOfLanes(Tag{}, norm));
  // A product has three roundings of its own, and passes through at most size / 2 + 5 sums.
  const auto roundings = static_cast<double>(static_cast<std::int64_t>(ring.size) + 12);
  const double error = (roundings * any_roundoff * total_norm) + formula::underflow_guard;
  if (!(total_norm < largest_norm)) return Sign::zero;
  return static_cast<Sign>(static_cast<int>(area > error) - static_cast<int>(area < -error));
}

struct CornerCounts {
  std::size_t reversals = 0;
  bool has_straight = false;
  bool has_doubt = false;
};

HWY_INLINE Mask have_same_bits(Lanes a, Lanes b, Lanes c) {
  const hn::RebindToSigned<Tag> bits;
  const auto difference = hn::BitCast(bits, hn::Or(hn::Xor(a, b), hn::Xor(b, c)));
  return hn::RebindMask(Tag{}, hn::Eq(difference, hn::Zero(bits)));
}

/// Looks at the corners that follow the points from `first` on.
template <Window Kind>
HWY_INLINE void add_corners(PackedRing ring, std::size_t first, Mask& left, Mask& right,
                            Lanes& norm, CornerCounts& counts) {
  Lanes ax, ay, bx, by, cx, cy, error;
  load<Kind>(ring, first, 0, ax, ay);
  load<Kind>(ring, first, 1, bx, by);
  load<Kind>(ring, first, 2, cx, cy);
  const Lanes ux = hn::Sub(bx, ax);
  const Lanes uy = hn::Sub(by, ay);
  const Lanes vx = hn::Sub(cx, bx);
  const Lanes vy = hn::Sub(cy, by);
  const Lanes turn = bounded_cross(ux, uy, vx, vy, error, norm);
  left = hn::Or(left, hn::Gt(turn, error));
  right = hn::Or(right, hn::Gt(hn::Neg(turn), error));
  const Mask reverses = hn::Xor(hn::Gt(ux, all(0)), hn::Gt(vx, all(0)));
  counts.reversals += hn::CountTrue(Tag{}, hn::And(reverses, fresh_lanes<Kind>(ring, first)));

  const Mask is_certain = hn::Gt(hn::Abs(turn), error);
  if (hn::AllTrue(Tag{}, is_certain)) return;
  const Mask is_straight = hn::And(hn::Or(have_same_bits(ax, bx, cx), have_same_bits(ay, by, cy)),
                                   hn::Gt(hn::MulAdd(ux, vx, hn::Mul(uy, vy)), error));
  counts.has_straight = true;
  counts.has_doubt |= !hn::AllTrue(Tag{}, hn::Or(is_certain, is_straight));
}

/// NaN unless every coordinate is finite, and otherwise zero. The ring has a point for each lane.
HWY_INLINE Lanes zero_if_finite(PackedRing ring) {
  const auto zeros_at = [&](std::size_t point) HWY_ATTR {
    const double* p = ring.coordinates + (2 * point);
    return hn::MulAdd(hn::LoadU(Tag{}, p), all(0), hn::Mul(hn::LoadU(Tag{}, p + lanes()), all(0)));
  };
  Lanes zeros = zeros_at(ring.size - lanes());
  for (std::size_t i = 0; i + lanes() < ring.size; i += lanes()) zeros = hn::Or(zeros, zeros_at(i));
  return zeros;
}

/// A ring that turns one way starts or stops moving towards +x twice for each time that it winds.
Convexity convexity_kernel(PackedRing closed_or_open) {
  const PackedRing ring = opened(closed_or_open);
  Mask left = hn::FirstN(Tag{}, 0);
  Mask right = left;
  Lanes norm = all(0);
  CornerCounts counts;
  std::size_t first = 0;
  for (; first + lanes() + 1 < ring.size; first += lanes()) {
    add_corners<Window::inner>(ring, first, left, right, norm, counts);
    // In a smaller ring a wrong guess at this branch would cost more than the rest of the walk.
    if (ring.size > 24 && any(left) && any(right)) {
      return {.is_decided = is_in_range(hn::Add(norm, zero_if_finite(ring)))};
    }
  }
  if (ring.size - first > lanes() || ring.size < lanes()) {
    add_corners<Window::wrapping>(ring, first, left, right, norm, counts);
    first += lanes();
  }
  if (first < ring.size) add_corners<Window::last>(ring, first, left, right, norm, counts);

  const int turns = static_cast<int>(any(left)) - static_cast<int>(any(right));
  const bool turns_both_ways = turns == 0 && any(left);
  return {.is_decided = is_in_range(norm) && (turns_both_ways || !counts.has_doubt),
          .has_straight_corner = counts.has_straight,
          .winding = static_cast<Sign>(counts.reversals == 2 ? turns : 0)};
}

/// Counts the edges that start at the points from `first` on.
template <Window Kind>
HWY_INLINE void add_edges(PackedRing ring, std::size_t first, Lanes x, Lanes y, Mask& crossings,
                          Lanes& norm, RayScan& scan, DoubtfulEdges& doubtful) {
  Lanes ax, ay, bx, by, error;
  load<Kind>(ring, first, 0, ax, ay);
  load<Kind>(ring, first, 1, bx, by);
  const Lanes side =
      bounded_cross(hn::Sub(ax, x), hn::Sub(ay, y), hn::Sub(bx, x), hn::Sub(by, y), error, norm);
  const Mask is_fresh = fresh_lanes<Kind>(ring, first);
  const Mask ends_above = hn::Gt(by, y);
  const Mask passes = hn::And(hn::Xor(hn::Gt(ay, y), ends_above), is_fresh);
  const Mask is_certain = hn::Gt(hn::Abs(side), error);
  const Mask is_ahead = hn::Xor(ends_above, hn::Lt(side, all(0)));
  crossings = hn::Xor(crossings, hn::And(hn::And(passes, is_certain), is_ahead));
  if (HWY_LIKELY(hn::AllTrue(Tag{}, is_certain))) return;

  const Mask is_beside = hn::Or(hn::Gt(hn::Min(ax, bx), x), hn::Lt(hn::Max(ax, bx), x));
  const Mask is_apart =
      hn::Or(is_beside, hn::Or(hn::Gt(hn::Min(ay, by), y), hn::Lt(hn::Max(ay, by), y)));
  const Mask is_upright_or_level = hn::Or(hn::Eq(ax, bx), hn::Eq(ay, by));
  const Mask is_open = hn::AndNot(is_certain, is_fresh);
  const Mask crosses_apart = hn::And(hn::And(passes, is_beside), hn::Gt(ax, x));
  crossings = hn::Xor(crossings, hn::And(is_open, crosses_apart));
  const Mask is_near = hn::AndNot(is_apart, is_open);
  scan.on_boundary |= any(hn::And(is_near, is_upright_or_level));

  unsigned rest = mask_bits(Tag{}, hn::AndNot(is_upright_or_level, is_near));
  for (; rest != 0 && scan.is_complete; rest &= rest - 1) {
    const double offset = lane_offsets()[hwy::Num0BitsBelowLS1Bit_Nonzero32(rest)];
    doubtful[scan.doubtful_count] = start_of(Kind, ring, first) + static_cast<unsigned>(offset);
    scan.is_complete = ++scan.doubtful_count < doubtful.size();
  }
}

constexpr std::size_t stretch_edges = 16;

/// Whether a point, given in each pair of lanes, is outside the bounding box of so many edges.
HWY_INLINE bool misses_stretch(const double* coordinates, Lanes point, Lanes& norm) {
  const Tag d;
  Lanes least = hn::LoadDup128(d, coordinates + (2 * stretch_edges));
  Lanes most = least;
  Lanes products = all(0);  // not finite unless every coordinate is
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < 2 * stretch_edges; i += 2 * lanes()) {
    const Lanes a = hn::LoadU(d, coordinates + i);
    const Lanes b = hn::LoadU(d, coordinates + i + lanes());
    least = hn::Min(least, hn::Min(a, b));
    most = hn::Max(most, hn::Max(a, b));
    products = hn::MulAdd(a, b, products);
  }
  norm = hn::Add(norm, hn::Abs(products));
  const unsigned beyond = mask_bits(Tag{}, hn::Gt(least, point));
  const unsigned short_of = mask_bits(Tag{}, hn::Lt(most, point));
  const std::size_t second_point = lanes() - 2;
  return (((beyond & (beyond >> second_point)) | (short_of & (short_of >> second_point))) & 3U) !=
         0;
}

/// Comparisons with x and y must be exact: no flushing, or neither of them near zero.
RayScan ray_kernel(PackedRing closed_or_open, double x, double y, DoubtfulEdges& doubtful) {
  const PackedRing ring = opened(closed_or_open);
  const Lanes xs = all(x);
  const Lanes ys = all(y);
  Mask crossings = hn::FirstN(Tag{}, 0);
  Lanes norm = all(0);
  RayScan scan{.is_complete = true};
  std::size_t first = 0;
  // In a smaller ring so many stretches are near the point that a branch on it would be a guess.
  while (ring.size > 4 * stretch_edges && first + stretch_edges < ring.size) {
    const double* start = ring.coordinates + (2 * first);
    const std::size_t last = first + stretch_edges;
    if (misses_stretch(start, hn::OddEven(ys, xs), norm)) {
      scan.is_odd ^= (start[0] > x) & ((start[1] > y) != (ring.coordinates[(2 * last) + 1] > y));
      first = last;
    }
    for (; first < last; first += lanes())
      add_edges<Window::inner>(ring, first, xs, ys, crossings, norm, scan, doubtful);
  }
  for (; first + lanes() < ring.size; first += lanes()) {
    add_edges<Window::inner>(ring, first, xs, ys, crossings, norm, scan, doubtful);
  }
  if (ring.size < lanes()) {
    add_edges<Window::wrapping>(ring, first, xs, ys, crossings, norm, scan, doubtful);
  } else {
    add_edges<Window::last>(ring, first, xs, ys, crossings, norm, scan, doubtful);
  }
  scan.is_odd ^= hn::CountTrue(Tag{}, crossings) % 2 == 1;
  scan.is_complete &= is_in_range(norm);
  return scan;
}

#endif

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(winding_kernel);
HWY_EXPORT(convexity_kernel);
HWY_EXPORT(ray_kernel);

Sign filter_winding(PackedRing ring) { return HWY_DYNAMIC_DISPATCH(winding_kernel)(ring); }

Convexity filter_convexity(PackedRing ring) { return HWY_DYNAMIC_DISPATCH(convexity_kernel)(ring); }

RayScan filter_ray(PackedRing ring, double x, double y, DoubtfulEdges& doubtful) {
  if (std::min(std::fabs(x), std::fabs(y)) > formula::underflow_guard) {
    return HWY_DYNAMIC_DISPATCH(ray_kernel)(ring, x, y, doubtful);
  }
  const DefaultFloatEnvironment environment;
  return HWY_DYNAMIC_DISPATCH(ray_kernel)(ring, x, y, doubtful);
}

}  // namespace vernier::detail
#endif
