#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include <vernier/convex/contact.hpp>
#include <vernier/convex/covering.hpp>
#include <vernier/primitive/vector.hpp>

namespace vernier {

/// Polygons overlap if they would still meet after every small enough move. So do segments that
/// cross, while collinear ones can only touch.
enum class Relation : std::uint8_t { apart, touching, overlapping };

constexpr std::string_view name(Relation relation) {
  if (relation == Relation::apart) return "apart";
  return relation == Relation::touching ? "touching" : "overlapping";
}

namespace formula {

/// Two points of the line that is as far from p as from q, directed so that p is on its left.
struct BisectorStart {
  auto operator()(const auto& p, const auto& q) const { return (p + q) / 2; }
};
struct BisectorEnd {
  auto operator()(const auto& p, const auto& q) const {
    return BisectorStart{}(p, q) + perpendicular(q - p);
  }
};

}  // namespace formula

/// The line through two constructed points. A point is on its left if `orientation(a, b, point)` is
/// positive. Rounding the two can spoil a separation of a few ulps.
template <Scalar T, PolicyFor<T> P>
struct SeparatingLine {
  Constructed<formula::BisectorStart, P, SegmentPoint<T, P>, SegmentPoint<T, P>> a;
  Constructed<formula::BisectorEnd, P, SegmentPoint<T, P>, SegmentPoint<T, P>> b;
};

/// The shortest move of the second polygon that leaves it touching the first. Its length is the gap
/// between polygons that are apart, and the penetration depth of those that overlap.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class Clearance {
 public:
  /// Two positions among a polygon's vertices: the ends of an edge, or one vertex twice.
  using Feature = std::array<std::size_t, 2>;

  /// For `clearance`. `magnitude` is the largest absolute coordinate of the second polygon.
  Clearance(Relation relation, SegmentDistance<T, P> span, std::array<Feature, 2> features,
            Segment<T> outer_normal, double magnitude)
      : relation_(relation),
        span_(std::move(span)),
        features_(features),
        outer_normal_(std::move(outer_normal)),
        magnitude_(magnitude) {}

  [[nodiscard]] Relation relation() const { return relation_; }

  [[nodiscard]] auto length() const { return span_.length(); }
  /// The same as a measure, which compares exactly.
  [[nodiscard]] SegmentDistance<T, P> unrounded_length() const { return span_; }
  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return span_.exact_squared_length();
  }

  /// The points of the two boundaries that the move brings together.
  [[nodiscard]] SegmentPoint<T, P> first() const { return span_.first(); }
  [[nodiscard]] SegmentPoint<T, P> second() const { return span_.second(); }
  /// What they lie on. At least one is a vertex.
  [[nodiscard]] Feature first_feature() const { return features_[0]; }
  [[nodiscard]] Feature second_feature() const { return features_[1]; }

  /// The move, `first() - second()`, as a constructed vector. Its `rounded()` form may leave the
  /// polygons overlapping.
  [[nodiscard]] auto translation() const { return difference(first(), second(), first().policy()); }

  /// The move in doubles, after which the polygons are strictly apart, even if each moved vertex is
  /// rounded to a double, or for float coordinates to a float. It is within 8 ulp of the exact one
  /// (docs/convex-pairs.md). Throws Error if a moved vertex could overflow. Under `Epsilon` it is
  /// `translation().rounded()`, and promises nothing.
  [[nodiscard]] auto separating_translation() const {
    const DefaultFloatEnvironment environment;
    auto move = translation().rounded();
    if constexpr (P::is_exact) {
      using Limits = std::numeric_limits<std::conditional_t<std::same_as<T, float>, float, double>>;
      const double scale = magnitude_ + std::max(std::fabs(move.x), std::fabs(move.y));
      const double margin = (2.5 * Limits::epsilon() * scale) + (4.0 * Limits::denorm_min());
      if (!(scale + (2 * margin) <= Limits::max())) {
        detail::fail("the moved polygon is beyond the floating-point range");
      }
      const auto& [from, to] = outer_normal_;
      const Point<double> direction = detail::unit_vector(
          detail::slope_of(from, to, first().policy()), detail::less_xy(to, from));
      move = {move.x + (margin * direction.x), move.y + (margin * direction.y)};
    }
    return move;
  }

  /// For polygons that are apart, the line in the middle of the gap. The first is strictly on its
  /// left and the second strictly on its right.
  [[nodiscard]] std::optional<SeparatingLine<T, P>> separating_line() const {
    if (relation_ != Relation::apart) return std::nullopt;
    const SegmentPoint<T, P> p = first();
    const SegmentPoint<T, P> q = second();
    return SeparatingLine<T, P>{construct<formula::BisectorStart>(p.policy(), p, q),
                                construct<formula::BisectorEnd>(p.policy(), p, q)};
  }

  /// The length and its two ends alone.
  [[nodiscard]] SegmentDistance<T, P> span() const { return span_; }

 private:
  Relation relation_;
  SegmentDistance<T, P> span_;
  std::array<Feature, 2> features_;
  Segment<T> outer_normal_;
  double magnitude_;
};

namespace detail {

/// The largest absolute coordinate of a polygon that is not empty, rounded.
template <Scalar T, Policy P>
double compute_magnitude(const ConvexPolygon<T, P>& polygon) {
  const auto size = [](const T& x) { return std::fabs(scalar_traits<T>::nearest(x)); };
  const auto [bottom, top] = polygon.y_range();
  return std::max({size(bottom), size(top), size(polygon.corners().front().x),
                   size(polygon.corners()[polygon.greatest_corner()].x)});
}

}  // namespace detail

/// How two polygons lie to each other, in O(n + m). Nothing if either is empty. Of equal depths,
/// that across the first edge of the first polygon wins, and then that of the second.
template <Scalar T, Policy P>
std::optional<Clearance<T, P>> clearance(const ConvexPolygon<T, P>& first,
                                         const ConvexPolygon<T, P>& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const DefaultFloatEnvironment environment;
  const detail::Difference<T, P> difference(first, second);
  const std::optional<detail::Contact> outside = difference.nearest_from_outside();
  const detail::Contact contact = outside ? *outside : difference.nearest_from_inside();
  Relation relation = Relation::overlapping;
  if (outside) relation = difference.touches(contact) ? Relation::touching : Relation::apart;

  const PointDistance<T, P> span = difference.span_of(contact);
  const auto feature = [](const ConvexPolygon<T, P>& polygon, const detail::Move& move) {
    return std::array{polygon.corner_position(move.from), polygon.corner_position(move.to)};
  };
  return Clearance<T, P>(
      relation,
      relation == Relation::touching
          ? SegmentDistance<T, P>(SegmentPoint<T, P>(span.point(), first.policy()))
          : SegmentDistance<T, P>(span, !contact.at.first.on_edge()),
      {feature(first, contact.at.first), feature(second, contact.at.second)},
      difference.find_outer_normal(contact), detail::compute_magnitude(second));
}

}  // namespace vernier
