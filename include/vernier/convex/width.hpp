#pragma once

#include <array>
#include <vector>

#include <vernier/convex/flush_jaws.hpp>

namespace vernier {

/// The narrowest strip that holds a polygon: an edge on one side, and a vertex on the other.
template <Scalar T, PolicyFor<T> P>
class Width {
 public:
  Width(const ConvexPolygon<T, P>& polygon, const detail::FlushJaws<T, 2>& jaws)
      : contacts_(polygon, jaws), policy_(polygon.policy()) {}

  /// That of the empty polygon: its length is zero, and asking for a witness throws Error.
  Width() = default;

  [[nodiscard]] bool empty() const { return contacts_.empty(); }

  [[nodiscard]] auto length() const { return unrounded_length().value(); }
  /// The same as a measure, which compares exactly.
  [[nodiscard]] auto unrounded_length() const {
    const auto& [a, b] = contacts_.axis();
    return measure<formula::GapAcross>(policy_, a, b, contacts_.point(0), contacts_.point(1));
  }
  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return unrounded_length().exact_squared();
  }

  /// Counter-clockwise. For a single point, both ends are that point.
  [[nodiscard]] std::array<Witness<T>, 2> edge() const { return contacts_.edge(); }

  /// The vertex farthest from the edge; of two, the one at the lower position.
  [[nodiscard]] Witness<T> vertex() const { return contacts_.touched()[1]; }

  /// The constructed point of the edge's line that is nearest to `vertex()`. It is on the edge
  /// itself, unless the opposite side is parallel and reaches beyond it.
  [[nodiscard]] auto foot() const {
    contacts_.require_witnesses();
    const auto& [a, b] = contacts_.axis();
    return construct<formula::FootOnParallel>(policy_, a, b, contacts_.point(0),
                                              contacts_.point(1));
  }

  /// Two constructed points of the polygon, `length()` apart: one on `edge()`, and one straight
  /// across on the opposite side. They are `foot()` and `vertex()` if that foot is on the edge, and
  /// otherwise start at the nearer end of the edge.
  [[nodiscard]] auto ends() const {
    contacts_.require_witnesses();
    const DefaultFloatEnvironment environment;
    const auto& [a, b] = contacts_.axis();
    const Point<T>& start = contacts_.point(0);
    const Point<T>& far = contacts_.point(1);
    // The two sides face each other somewhere, or a slight turn would narrow the strip.
    const Point<T>* through = &far;
    if (dot_sign(a, b, start, far, policy_) == Sign::negative) {
      through = &start;
    } else if (dot_sign(a, b, contacts_.edge_end(), far, policy_) == Sign::positive) {
      through = &contacts_.edge_end();
    }
    return std::array{construct<formula::FootOnParallel>(policy_, a, b, start, *through),
                      construct<formula::FootOnParallel>(policy_, a, b, far, *through)};
  }

 private:
  detail::Contacts<T, 2> contacts_;
  [[no_unique_address]] P policy_;
};

namespace formula {

/// The squared distance from c to the line through a and b.
struct SquaredHeight {
  static constexpr std::string_view name = "compare_widths";
  auto operator()(const auto& a, const auto& b, const auto& c) const {
    return SquaredGapAcross{}(a, b, a, c);
  }
};

}  // namespace formula

/// The least distance between two parallel lines with the polygon between them, in O(h). Of equal
/// ones, that on the first edge. It is zero for a point or a segment.
template <Scalar T, Policy P>
Width<T, P> width(const ConvexPolygon<T, P>& polygon) {
  if (polygon.empty()) return {};
  const DefaultFloatEnvironment environment;
  const Point<T>* corners = polygon.corners().data();
  detail::LeastJaws<formula::SquaredHeight, P, T, 2> least;
  detail::half_turn(polygon, [&](const detail::Step& step) {
    const auto [base, top] = detail::swapped_if(!step.first.on_edge(), step);
    least.offer({corners + base.from, corners + base.to, corners + std::min(top.from, top.to)},
                polygon.policy());
  });
  return {polygon, least.jaws()};
}

}  // namespace vernier
