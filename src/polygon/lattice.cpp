// Pick's theorem for any region: interior points = area - steps / 2 + Euler characteristic of the
// interior, where `steps` counts the moves from lattice point to lattice point along all edges. A
// sweep finds the characteristic and the points where rings touch, and proves that there is a
// region.

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>
#include <set>

#include <vernier/number/stop_polling.hpp>
#include <vernier/polygon/lattice.hpp>
#include <vernier/polygon/winding.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier::detail {
namespace {

/// Runs from its least end, by x and then y, to its greatest.
template <IntegerScalar T>
struct BorderEdge {
  const Point<T>* left;
  const Point<T>* right;
  bool is_below_region;
  /// Of the vertex at which the ring enters it.
  std::size_t index;

  [[nodiscard]] Sign side_of(const Point<T>& p) const { return orientation(*left, *right, p); }
};

/// The order along the sweep line of edges that do not cross, and of a point among them.
template <IntegerScalar T>
struct IsBelow {
  using is_transparent = void;
  using Edge = BorderEdge<T>;

  bool operator()(const Edge& e, const Point<T>& p) const { return e.side_of(p) == Sign::positive; }
  bool operator()(const Point<T>& p, const Edge& e) const { return e.side_of(p) == Sign::negative; }
  bool operator()(const Edge& e, const Edge& f) const {
    if (*e.left == *f.left) return (*this)(e, *f.right);
    return less_xy(*e.left, *f.left) ? (*this)(e, *f.left) : (*this)(*e.left, f);
  }
};

template <IntegerScalar T>
class BorderSweep {
 public:
  using Edge = BorderEdge<T>;

  /// Throws Error unless the edges bound a region, which they cover once.
  explicit BorderSweep(std::vector<Edge> edges) {
    std::ranges::sort(edges,
                      [](const Edge& e, const Edge& f) { return less_xy(*e.left, *f.left); });
    std::vector<const Point<T>*> ends;
    ends.reserve(edges.size());
    for (const Edge& edge : edges) ends.push_back(edge.right);
    std::ranges::sort(ends, [](const auto* p, const auto* q) { return less_xy(*p, *q); });

    auto start = edges.begin();
    for (auto end = ends.begin(); end != ends.end();) {
      detail::poll_stop();
      const Point<T>& vertex =
          start != edges.end() && less_xy(*start->left, **end) ? *start->left : **end;
      leaving_.clear();
      while (start != edges.end() && *start->left == vertex) leaving_.push_back(*start++);
      while (end != ends.end() && **end == vertex) ++end;
      pass(vertex);
    }
  }

  /// Parts less holes, where a hole that touches its shell is none.
  [[nodiscard]] std::ptrdiff_t characteristic() const { return characteristic_; }
  /// How often the rings come to a point that they have been to already.
  [[nodiscard]] std::ptrdiff_t revisits() const { return revisits_; }

 private:
  void pass(const Point<T>& vertex) {
    auto above = active_.lower_bound(vertex);
    for (; above != active_.end() && above->side_of(vertex) == Sign::zero;
         above = active_.erase(above)) {
      if (*above->right == vertex) continue;
      leaving_.push_back({&vertex, above->right, above->is_below_region, above->index});
    }
    revisits_ += std::ssize(leaving_) - 1;

    const Edge* below = above == active_.begin() ? nullptr : &*std::prev(above);
    // A piece of the interior begins between two edges that leave, and two join where none does.
    if (leaving_.empty() && below != nullptr && below->is_below_region) --characteristic_;
    std::ranges::sort(leaving_, IsBelow<T>{});
    for (std::size_t i = 0; i < leaving_.size(); ++i) {
      const Edge& edge = leaving_[i];
      if (i > 0 && below->side_of(*edge.right) == Sign::zero) fail("two edges overlap", edge.index);
      if (i > 0 && below->is_below_region) ++characteristic_;
      check_neighbours(below, edge);
      below = &*active_.insert(above, edge);
    }
    if (above != active_.end()) check_neighbours(below, *above);
  }

  static void check_neighbours(const Edge* below, const Edge& edge) {
    const auto separates = [](const Edge& e, const Edge& f) {
      return e.side_of(*f.left) * e.side_of(*f.right) == Sign::negative;
    };
    if (below != nullptr && separates(*below, edge) && separates(edge, *below)) {
      fail("two edges cross", edge.index);
    }
    if (edge.is_below_region == (below != nullptr && below->is_below_region)) {
      fail("a ring crosses itself, rings overlap, or a hole is outside its shell", edge.index);
    }
  }

  std::set<Edge, IsBelow<T>> active_;
  std::vector<Edge> leaving_;
  std::ptrdiff_t characteristic_ = 0;
  std::ptrdiff_t revisits_ = 0;
};

std::int64_t steps_between(const Point<std::int64_t>& p, const Point<std::int64_t>& q) {
  return std::gcd(q.x - p.x, q.y - p.y);
}

BigInt steps_between(const Point<BigInt>& p, const Point<BigInt>& q) {
  return gcd(q.x - p.x, q.y - p.y);
}

/// The lattice points of the segment that the points cover, if they are collinear.
template <IntegerScalar T>
std::optional<LatticePoints> count_if_flat(std::span<const Point<T>> points) {
  if (points.empty()) return LatticePoints{};
  const auto ends = std::ranges::minmax_element(points, less_xy<Point<T>>);
  for (const Point<T>& p : points) {
    if (orientation(*ends.min, *ends.max, p) != Sign::zero) return std::nullopt;
  }
  return LatticePoints{0, BigInt(steps_between(*ends.min, *ends.max)) + 1};
}

template <IntegerScalar T>
LatticePoints count_points(Rings<Point<T>> rings) {
  if (rings.size() == 1) {
    if (auto flat = count_if_flat(rings[0].points)) return *std::move(flat);
  }
  std::vector<BorderEdge<T>> edges;
  formula::Dyadic twice_area;
  BigInt steps;
  for (const auto& [points, first_index, is_hole] : rings) {
    if (points.empty()) continue;
    const formula::Dyadic own = formula::Shoelace<Point<T>>{points}.lift(formula::ToExact{});
    if (own.sign() == Sign::zero) fail("a ring is flat or crosses itself", first_index);
    const bool has_region_on_left = (own.sign() == Sign::positive) != is_hole;
    twice_area = has_region_on_left ? twice_area + own : twice_area - own;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point<T>& from = points[i];
      const Point<T>& to = points[i + 1 == points.size() ? 0 : i + 1];
      if (from == to) continue;
      steps += steps_between(from, to);
      const bool rises = less_xy(from, to);
      edges.push_back(
          {rises ? &from : &to, rises ? &to : &from, rises == has_region_on_left, first_index + i});
    }
  }
  const BorderSweep<T> sweep(std::move(edges));
  const BigInt doubled = numerator(to_rational(formula::to_fraction(twice_area)));
  return {((doubled - steps) / 2) + sweep.characteristic(), steps - sweep.revisits()};
}

}  // namespace

LatticePoints count_lattice_points(Rings<Point<std::int64_t>> rings) { return count_points(rings); }
LatticePoints count_lattice_points(Rings<Point<BigInt>> rings) { return count_points(rings); }

}  // namespace vernier::detail
