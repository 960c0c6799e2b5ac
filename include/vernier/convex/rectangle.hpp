#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string_view>
#include <vector>

#include <vernier/convex/covering.hpp>
#include <vernier/convex/flush_jaws.hpp>

namespace vernier {
namespace formula {

// Each takes a direction from a to b, and a point on each side of a rectangle: on the side that
// runs that way, and then counter-clockwise.

struct RectangleArea {
  auto operator()(const auto& a, const auto& b, const auto& base, const auto& right,
                  const auto& top, const auto& left) const {
    return cross(b - a, top - base) * dot(b - a, right - left) / squared_length(b - a);
  }
};

struct SquaredHalfPerimeter {
  auto operator()(const auto& a, const auto& b, const auto& base, const auto& right,
                  const auto& top, const auto& left) const {
    const auto sides = cross(b - a, top - base) + dot(b - a, right - left);
    return sides * sides / squared_length(b - a);
  }
};

struct RectanglePerimeter {
  auto operator()(const auto&... points) const {
    return sqrt(SquaredHalfPerimeter{}(points...) * 4);
  }
};

struct BaseOverHeight {
  static constexpr std::string_view name = "compare_sides";
  auto operator()(const auto& a, const auto& b, const auto& base, const auto& right,
                  const auto& top, const auto& left) const {
    return dot(b - a, right - left) - cross(b - a, top - base);
  }
};

/// The distance between the lines through p and q that are perpendicular to b - a.
struct GapAlong {
  auto operator()(const auto& a, const auto& b, const auto& p, const auto& q) const {
    const auto extent = dot(b - a, q - p);
    return sqrt(extent * extent / squared_length(b - a));
  }
};

}  // namespace formula

/// A rectangle about a polygon, with its base along one of the polygon's edges. That of a segment
/// has no width, and that of a point no length either.
template <Scalar T, PolicyFor<T> P>
class Rectangle {
 public:
  Rectangle(const ConvexPolygon<T, P>& polygon, const detail::FlushJaws<T, 4>& jaws)
      : contacts_(polygon, jaws), policy_(polygon.policy()) {
    if (P::is_exact && std::ranges::any_of(contacts_.touched(), detail::is_near_overflow<T>,
                                           &Witness<T>::point)) [[unlikely]] {
      huge_polygon_ = polygon.corners();
    }
  }

  /// That of the empty polygon: its measures are zero, and asking for a point throws Error.
  Rectangle() = default;

  [[nodiscard]] bool empty() const { return contacts_.empty(); }

  [[nodiscard]] auto area() const { return unrounded_area().value(); }
  [[nodiscard]] auto perimeter() const { return unrounded_perimeter().value(); }
  /// The longer side.
  [[nodiscard]] auto length() const { return unrounded_length().value(); }
  /// The shorter side.
  [[nodiscard]] auto width() const { return unrounded_width().value(); }

  // The same four as measures, which compare exactly.

  [[nodiscard]] auto unrounded_area() const { return of_sides<formula::RectangleArea>(); }
  [[nodiscard]] auto unrounded_perimeter() const { return of_sides<formula::RectanglePerimeter>(); }
  [[nodiscard]] auto unrounded_length() const { return measure_side(base_is_long()); }
  [[nodiscard]] auto unrounded_width() const { return measure_side(!base_is_long()); }

  [[nodiscard]] auto exact_area() const
    requires P::is_exact
  {
    return unrounded_area().exact();
  }
  [[nodiscard]] auto exact_squared_perimeter() const
    requires P::is_exact
  {
    return unrounded_perimeter().exact_squared();
  }
  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return unrounded_length().exact_squared();
  }
  [[nodiscard]] auto exact_squared_width() const
    requires P::is_exact
  {
    return unrounded_width().exact_squared();
  }

  /// The polygon's edge on the base, counter-clockwise: the exact direction of the rectangle. For
  /// a single point, both ends are that point.
  [[nodiscard]] std::array<Witness<T>, 2> edge() const { return contacts_.edge(); }

  /// A vertex on each side, counter-clockwise from the start of `edge()`. Of two on one of the
  /// other sides, the one at the lower position.
  [[nodiscard]] std::array<Witness<T>, 4> supports() const { return contacts_.touched(); }

  /// Whether the long side runs along `edge()`, as it does for a square, or across it.
  [[nodiscard]] bool base_is_long() const {
    const DefaultFloatEnvironment environment;
    return policy_.compare(formula::Identity{}, of_sides<formula::BaseOverHeight>()) !=
           Sign::negative;
  }

  /// The direction of the long side, counter-clockwise from +x, in [0, 180). Zero for a point.
  [[nodiscard]] double approximate_degrees() const {
    const DefaultFloatEnvironment environment;
    const double slope = detail::slope_of(contacts_.axis()[0], contacts_.axis()[1], policy_);
    double degrees = std::atan(base_is_long() ? slope : -1 / slope) / std::numbers::pi * 180;
    if (degrees < 0) degrees += 180;
    return degrees > 0 && degrees < 180 ? degrees : 0;
  }

  /// The exact corners as constructed points, counter-clockwise; the first two are on the base.
  /// Their `rounded()` forms need not hold the polygon.
  [[nodiscard]] auto corners() const {
    contacts_.require_witnesses();
    return std::array{corner(0), corner(1), corner(2), corner(3)};
  }

  /// The corners in doubles: a convex quadrilateral that holds every point of the polygon, each
  /// corner within 8 ulp of the exact one (ulp of the largest coordinate). Exact corners that are
  /// all doubles come back unchanged. Throws Error beyond the range of doubles. Under `Epsilon`
  /// they are the corners as plain arithmetic finds them, and promise nothing.
  [[nodiscard]] auto covering_corners() const {
    contacts_.require_witnesses();
    const DefaultFloatEnvironment environment;
    if constexpr (P::is_exact) {
      const auto& [a, b] = contacts_.axis();
      return a.x == b.x || a.y == b.y ? covering_box() : covering_quadrilateral();
    } else {
      return std::array{corner(0).rounded(), corner(1).rounded(), corner(2).rounded(),
                        corner(3).rounded()};
    }
  }

 private:
  template <formula::Formula F>
  [[nodiscard]] auto of_sides() const {
    return measure<F>(policy_, contacts_.axis()[0], contacts_.axis()[1], contacts_.point(0),
                      contacts_.point(1), contacts_.point(2), contacts_.point(3));
  }
  [[nodiscard]] auto base() const {
    const auto& [a, b] = contacts_.axis();
    return measure<formula::GapAlong>(policy_, a, b, contacts_.point(3), contacts_.point(1));
  }
  [[nodiscard]] auto height() const {
    const auto& [a, b] = contacts_.axis();
    return measure<formula::GapAcross>(policy_, a, b, contacts_.point(0), contacts_.point(2));
  }
  [[nodiscard]] auto measure_side(bool is_base) const {
    using Side = MeasureVariant<decltype(base()), decltype(height())>;
    return is_base ? Side(base()) : Side(height());
  }

  /// A vertex on the base or top, and one on the left or right side, whose sides meet in corner k.
  /// They are the same where the jaws have found a vertex in the corner.
  [[nodiscard]] const Point<T>& on_parallel(std::size_t k) const {
    if (k == 1 || (k == 2 && contacts_.point(2) == contacts_.point(0))) return contacts_.edge_end();
    return contacts_.point(k == 0 ? 0 : 2);
  }
  [[nodiscard]] const Point<T>& on_perpendicular(std::size_t k) const {
    return contacts_.point(k == 1 || k == 2 ? 1 : 3);
  }

  [[nodiscard]] auto corner(std::size_t k) const {
    const auto& [a, b] = contacts_.axis();
    return construct<formula::FootOnParallel>(policy_, a, b, on_parallel(k), on_perpendicular(k));
  }

  /// Sides parallel to the axes lie on input coordinates, which only need rounding outwards.
  [[nodiscard]] detail::Quadrilateral covering_box() const {
    const auto& [a, b] = contacts_.axis();
    const std::size_t turns = a.y == b.y ? (a.x < b.x ? 0 : 2) : (a.y < b.y ? 1 : 3);
    const auto on_side = [&](std::size_t side) -> const Point<T>& {
      return contacts_.point((side + 4 - turns) % 4);
    };
    const double bottom = detail::round_outwards(on_side(0).y, false, policy_);
    const double right = detail::round_outwards(on_side(1).x, true, policy_);
    const double top = detail::round_outwards(on_side(2).y, true, policy_);
    const double left = detail::round_outwards(on_side(3).x, false, policy_);
    const detail::Quadrilateral box{{{left, bottom}, {right, bottom}, {right, top}, {left, top}}};
    return {box[turns], box[(turns + 1) % 4], box[(turns + 2) % 4], box[(turns + 3) % 4]};
  }

  [[nodiscard]] detail::Quadrilateral covering_quadrilateral() const {
    const auto& [a, b] = contacts_.axis();
    if constexpr (FitsDouble<T>) {
      const auto wide = [](const Point<T>& p) {
        return Point{static_cast<double>(p.x), static_cast<double>(p.y)};
      };
      const Point<double> right = wide(contacts_.point(1));
      const Point<double> top = wide(contacts_.point(2));
      const Point<double> left = wide(contacts_.point(3));
      detail::Quadrilateral corners;
      if (detail::try_padded(wide(a), wide(b), {wide(a), wide(b), top, top},
                             {left, right, right, left}, corners)) {
        return corners;
      }
    }
    detail::Quadrilateral nearest;
    bool unchanged = true;
    for (std::size_t k = 0; k < 4; ++k) {
      if constexpr (FitsDouble<T>) {
        if (const Point<T>& vertex = on_parallel(k); vertex == on_perpendicular(k)) {
          nearest[k] = {static_cast<double>(vertex.x) + 0.0, static_cast<double>(vertex.y) + 0.0};
          continue;
        }
      }
      const auto exact = corner(k);
      nearest[k] = exact.rounded();
      unchanged = unchanged && detail::is_finite(nearest[k]) &&
                  compare_xy(exact, nearest[k], policy_) == Sign::zero;
    }
    if (unchanged) return nearest;

    const Point<double> along = detail::unit_vector(detail::slope_of(a, b, policy_), b.x < a.x);
    const detail::Quadrilateral padded = detail::padded(nearest, along);
    if (std::ranges::all_of(padded, detail::is_finite<Point<double>>)) return padded;
    return covering_at_range_end(along);
  }

  [[nodiscard, gnu::cold]] detail::Quadrilateral covering_at_range_end(Point<double> along) const {
    std::array<detail::ExactPoint, 4> exact;
    for (std::size_t k = 0; k < 4; ++k) exact[k] = detail::to_exact_point(corner(k));
    std::vector<detail::ExactPoint> points;
    for (const Point<T>& point : huge_polygon_) points.push_back(detail::to_exact_point(point));
    return detail::covering_at_range_end(exact, along, points);
  }

  detail::Contacts<T, 4> contacts_;
  /// Empty unless the rectangle is near the end of the double range.
  std::vector<Point<T>> huge_polygon_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier
