#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <ranges>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/convex/arc.hpp>
#include <vernier/convex/ring_corners.hpp>
#include <vernier/policy/exact.hpp>
#include <vernier/primitive/misuse_causes.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {

/// Whether a hull lists the points that lie inside its edges.
enum class Collinear : bool { drop, keep };

namespace detail {

/// A convex boundary as indices into some points.
struct Boundary {
  std::vector<std::size_t> indices;
  /// Where the corners are in `indices`. Empty if every vertex is one.
  std::vector<std::size_t> corner_positions;
  /// Where the greatest is among the corners. Zero leaves it to be found.
  std::size_t greatest_corner = 0;
};

}  // namespace detail

/// A convex polygon, or a segment, a point or nothing. Its vertices are distinct and run
/// counter-clockwise from the least (by x, then y); those of a segment run from end to end. It
/// keeps its policy, and the algorithms that take it have no precondition.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class ConvexPolygon {
 public:
  using Coordinate = T;

  /// The empty polygon.
  ConvexPolygon() = default;

  /// The polygon that a ring bounds, in O(n). The ring may run either way, be closed or open, and
  /// have points inside its edges or repeated in a row; only its corners are kept. Collinear points
  /// give a segment. Throws Error, with an index, if it is not convex or not finite.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  explicit ConvexPolygon(R&& ring, const P& policy = {})
      : ConvexPolygon(detail::RingList(ring).rings()[0], policy) {}
  ConvexPolygon(std::initializer_list<Point<T>> ring, const P& policy = {})
      : ConvexPolygon(std::span(ring), policy) {}

  template <std::ranges::range R, class... Rest,
            class Cause = misuse::APointNeedsXAndYOfOneNumberTypeOrPointTraits>
    requires(!misuse::HasCoordinates<R>)
  explicit ConvexPolygon(const R&, const Rest&...) = delete;
  template <PointRange R, misuse::Refuses<CoordinateOf<R>> Other,
            class Cause = misuse::ThePolicyDoesNotTakeThisCoordinateType>
  ConvexPolygon(const R&, const Other&) = delete;

  /// For the library's algorithms, which vouch for the boundary.
  template <PointArray R>
  ConvexPolygon(detail::Boundary boundary, const R& points, const P& policy)
      : boundary_(std::move(boundary)), policy_(policy) {
    vertices_.reserve(boundary_.indices.size());
    for (const std::size_t index : boundary_.indices) {
      vertices_.push_back(to_point(detail::at(points, index)));
    }
    find_corners();
  }

  /// The same, with the vertices already gathered.
  ConvexPolygon(std::vector<Point<T>> vertices, detail::Boundary boundary, const P& policy)
      : boundary_(std::move(boundary)), vertices_(std::move(vertices)), policy_(policy) {
    find_corners();
  }

  [[nodiscard]] std::size_t size() const { return vertices_.size(); }
  [[nodiscard]] bool empty() const { return vertices_.empty(); }
  [[nodiscard]] const P& policy() const { return policy_; }

  // A temporary hands its lists over, so that `for (auto i : convex_hull(p).indices())` is safe.
  [[nodiscard]] const std::vector<Point<T>>& vertices() const& { return vertices_; }
  [[nodiscard]] std::vector<Point<T>> vertices() && { return std::move(*this).release().vertices_; }

  /// Where each vertex is in the input. Of repeated points, the lowest index.
  [[nodiscard]] const std::vector<std::size_t>& indices() const& { return boundary_.indices; }
  [[nodiscard]] std::vector<std::size_t> indices() && {
    return std::move(*this).release().boundary_.indices;
  }

  /// The vertices at which the boundary turns: all of them, unless collinear points were kept.
  [[nodiscard]] const std::vector<Point<T>>& corners() const& {
    return corners_.empty() ? vertices_ : corners_;
  }
  [[nodiscard]] std::vector<Point<T>> corners() && { return corners(); }

  /// Where a corner is among the vertices.
  [[nodiscard]] std::size_t corner_position(std::size_t corner) const {
    return corners_.empty() ? corner : boundary_.corner_positions[corner];
  }

  /// Where the greatest (by x, then y) is among the corners.
  [[nodiscard]] std::size_t greatest_corner() const { return boundary_.greatest_corner; }

  /// For the library's algorithms: the least and the greatest y of one that is not empty, in O(1).
  [[nodiscard]] auto y_range() const {
    const std::vector<Point<T>>& all = corners();
    if constexpr (std::is_arithmetic_v<T>) {
      std::array range{all[lowest_corner_].y, all[highest_corner_].y};
      if (knows_y_range()) return range;
      for (const Point<T>& p : all) range = {std::min(range[0], p.y), std::max(range[1], p.y)};
      return range;
    } else {
      return std::tie(all[lowest_corner_].y, all[highest_corner_].y);
    }
  }

  /// Whether `y_range` is stored. That of a few plain numbers is scanned for, which keeps small
  /// hulls quick to make.
  [[nodiscard]] bool knows_y_range() const {
    constexpr std::size_t most_scanned = std::is_arithmetic_v<T> ? 32 : 0;
    return corners().size() > most_scanned;
  }

  /// For the library's algorithms: the same polygon without its points.
  [[nodiscard]] detail::Boundary boundary() && { return std::move(boundary_); }

  /// For the library's algorithms, on a polygon made from part of a larger input: replaces each
  /// index i by `new_index(i)`.
  void reindex(const std::invocable<std::size_t> auto& new_index) {
    for (std::size_t& index : boundary_.indices) index = new_index(index);
  }

 private:
  void find_corners() {
    for (const std::size_t position : boundary_.corner_positions) {
      corners_.push_back(vertices_[position]);
    }
    if (boundary_.greatest_corner == 0 || knows_y_range()) find_extremes();
  }

  [[gnu::noinline]] void find_extremes() {
    const DefaultFloatEnvironment environment;
    const std::vector<Point<T>>& all = corners();
    if (boundary_.greatest_corner == 0 && !all.empty()) {
      const auto rises = [&](std::size_t k) { return detail::less_xy(all[k], all[k + 1]); };
      boundary_.greatest_corner =
          P::is_exact ? detail::first_failing(0, all.size() - 1, rises)
                      : std::ranges::max_element(all, detail::less_xy<Point<T>>) - all.begin();
    }
    if (!knows_y_range()) return;
    const auto [lower, upper] = detail::half_arcs<T>(all, greatest_corner());
    lowest_corner_ = detail::bottom_of(lower);
    highest_corner_ = upper.wrap(detail::top_of(upper));
  }

  ConvexPolygon release() && { return std::move(*this); }

  template <PointLike Vertex>
  ConvexPolygon(const detail::Ring<Vertex>& ring, const P& policy)
      : ConvexPolygon(detail::Boundary{detail::convex_ring_corners(ring, policy), {}}, ring.points,
                      policy) {}

  detail::Boundary boundary_;
  std::vector<Point<T>> vertices_;
  std::vector<Point<T>> corners_;
  std::size_t lowest_corner_ = 0;
  std::size_t highest_corner_ = 0;
  [[no_unique_address]] P policy_;
};

template <PointRange R, PolicyFor<CoordinateOf<R>> P = DefaultPolicy<R>>
ConvexPolygon(R&&, const P& = {}) -> ConvexPolygon<CoordinateOf<R>, P>;

/// Leads a mistaken call to the deleted constructors.
template <std::ranges::range R, class... Rest>
  requires(!misuse::HasCoordinates<R> || misuse::WrongPolicy<R, Rest...>)
ConvexPolygon(const R&, const Rest&...) -> ConvexPolygon<double>;

}  // namespace vernier
