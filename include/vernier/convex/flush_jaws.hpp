#pragma once

// What the width and the least rectangles share: jaws of which one lies along an edge, and the
// choice of the best edge.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>

#include <vernier/convex/rotation.hpp>
#include <vernier/primitive/constructed.hpp>

namespace vernier {

/// A vertex that attains a result.
template <Scalar T>
struct Witness {
  Point<T> point;
  std::size_t position = 0;  ///< Among the polygon's vertices.
  std::size_t index = 0;     ///< In the polygon's input.

  friend bool operator==(const Witness&, const Witness&) = default;
};

namespace formula {

/// The squared distance between the lines through p and q that are parallel to b - a.
struct SquaredGapAcross {
  auto operator()(const auto& a, const auto& b, const auto& p, const auto& q) const {
    const auto height = cross(b - a, q - p);
    return height * height / squared_length(b - a);
  }
};

struct GapAcross {
  auto operator()(const auto&... points) const { return sqrt(SquaredGapAcross{}(points...)); }
};

/// The point nearest to q on the line through p that is parallel to b - a.
struct FootOnParallel {
  auto operator()(const auto& a, const auto& b, const auto& p, const auto& q) const {
    return p + (b - a) * (dot(b - a, q - p) / squared_length(b - a));
  }
};

/// Ranks two values of F.
template <Formula F>
struct Excess {
  static constexpr std::string_view name = F::name;
  auto operator()(const auto& first, const auto& second) const { return first - second; }
};

}  // namespace formula

namespace detail {

/// The quotient that F makes of some points, as an operand. Exact policies find its filter value
/// ready, so a walk computes that once for each candidate, however long the best one stays.
template <formula::Formula F, Policy P, Scalar T, std::size_t Count>
class Score {
 public:
  using IsOperand = void;
  using Coordinate = T;
  using Points = std::array<const Point<T>*, Count>;

  Score() = default;

  [[gnu::always_inline]] void assign(const Points& points) {
    filtered_ = filter(points);
    std::apply([&](auto... each) { points_ = {each...}; }, points);
  }

  [[nodiscard]] const Points& points() const { return points_; }

  template <formula::Converter Convert>
  [[nodiscard]] auto lift(const Convert& convert) const {
    if constexpr (P::is_exact && std::same_as<Convert, formula::ToFiltered>) {
      return filtered_;
    } else {
      return value_in(convert, points_);
    }
  }

 private:
  static auto value_in(const formula::Converter auto& convert, const Points& points) {
    return std::apply([&](auto... each) { return formula::value_in(convert, F{}, *each...); },
                      points);
  }

  static auto filter(const Points& points) {
    if constexpr (P::is_exact) {
      auto ratio = value_in(formula::ToFiltered{}, points);
      ratio.numerator.vanishes = ratio.denominator.vanishes = false;  // not worth computing
      return ratio;
    } else {
      return false;
    }
  }

  Points points_{};
  decltype(filter(Points{})) filtered_{};
};

/// Where evenly turned jaws touch a polygon's corners: both ends of the edge that the first lies
/// along, and then a corner for each other jaw, counter-clockwise; of two, the one at the lower
/// position. A single point has no edge, and all are null.
template <Scalar T, std::size_t Count>
using FlushJaws = std::array<const Point<T>*, Count + 1>;

[[gnu::always_inline]] inline Step swapped_if(bool swap, const Step& step) {
  const auto& [a, b] = step;
  return {{either(swap, b.from, a.from), either(swap, b.to, a.to)},
          {either(swap, a.from, b.from), either(swap, a.to, b.to)}};
}

/// Keeps the jaws for which F is least, and of equal ones those on the first edge.
template <formula::Formula F, Policy P, Scalar T, std::size_t Count>
class LeastJaws {
 public:
  /// Null before the first offer.
  [[nodiscard]] const FlushJaws<T, Count>& jaws() const { return scores_[best_].points(); }

  /// `known_tie` spares the comparison where only big integers could prove one.
  [[gnu::always_inline]] void offer(const FlushJaws<T, Count>& other, const P& policy,
                                    bool known_tie = false) {
    scores_[1 - best_].assign(other);
    bool is_better = jaws()[0] == nullptr;
    if (!is_better) {
      const Sign excess =
          known_tie ? Sign::zero
                    : policy.compare(formula::Excess<F>{}, scores_[1 - best_], scores_[best_]);
      is_better = excess == Sign::negative;
      if (excess == Sign::zero) [[unlikely]]
        is_better = other[0] < jaws()[0];
    }
    best_ ^= static_cast<std::size_t>(is_better);
  }

 private:
  /// The best and the latest, which change roles without a copy or a branch.
  std::array<Score<F, P, T, Count + 1>, 2> scores_;
  std::size_t best_ = 0;
};

/// The vertices that jaws touch, copied out of the polygon.
template <Scalar T, std::size_t Count>
class Contacts {
 public:
  /// Those of the empty polygon. They are at the origin, so that every measure is zero.
  Contacts() = default;

  template <Policy P>
  Contacts(const ConvexPolygon<T, P>& polygon, const FlushJaws<T, Count>& jaws) : empty_(false) {
    const bool has_edge = jaws[0] != nullptr;
    const auto witness = [&](const Point<T>* corner) {
      const std::size_t position =
          has_edge
              ? polygon.corner_position(static_cast<std::size_t>(corner - polygon.corners().data()))
              : 0;
      return Witness<T>{polygon.vertices()[position], position, polygon.indices()[position]};
    };
    touched_[0] = witness(jaws[0]);
    edge_end_ = witness(jaws[1]);
    for (std::size_t k = 1; k < Count; ++k) touched_[k] = witness(jaws[k + 1]);
    if (has_edge) axis_ = {*jaws[0], *jaws[1]};
  }

  [[nodiscard]] bool empty() const { return empty_; }

  void require_witnesses() const {
    if (empty_) fail("an empty polygon has no vertices");
  }

  [[nodiscard]] const std::array<Witness<T>, Count>& touched() const {
    require_witnesses();
    return touched_;
  }
  [[nodiscard]] std::array<Witness<T>, 2> edge() const { return {touched()[0], edge_end_}; }

  [[nodiscard]] const Point<T>& point(std::size_t jaw) const { return touched_[jaw].point; }
  [[nodiscard]] const Point<T>& edge_end() const { return edge_end_.point; }

  /// Two distinct points that give the first jaw's direction: the edge, or else the x axis.
  [[nodiscard]] const std::array<Point<T>, 2>& axis() const { return axis_; }

 private:
  std::array<Witness<T>, Count> touched_{};
  Witness<T> edge_end_;
  std::array<Point<T>, 2> axis_{Point<T>{}, Point<T>{T(1), T(0)}};
  bool empty_ = true;
};

}  // namespace detail
}  // namespace vernier
