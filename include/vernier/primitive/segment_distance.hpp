#pragma once

// Distances to segments and lines. Finding one only decides where the nearest point is; its length
// is computed on request, and two can be compared without it.

#include <optional>
#include <string_view>
#include <utility>

#include <vernier/primitive/classify.hpp>

namespace vernier {
namespace formula {

/// From the tip of v to the line from the origin along `base`.
auto squared_height(const AnyVec auto& v, const AnyVec auto& base) {
  const auto twice_area = sharp_cross(base, v);
  return (twice_area * twice_area) / squared_length(base);
}

/// From p to the line through a and b.
auto squared_height(const AnyVec auto& p, const AnyVec auto& a, const AnyVec auto& b) {
  return squared_height(p - a, b - a);
}

struct Height {
  auto operator()(const auto& p, const auto& a, const auto& b) const {
    return sqrt(squared_height(p, a, b));
  }
  /// Over the line through q along b - a.
  auto operator()(const auto& p, const auto& q, const auto& a, const auto& b) const {
    return sqrt(squared_height(p - q, b - a));
  }
};

/// The height of p over a and b, against the distance from q to c, or its height over c and d.
struct CompareHeight {
  static constexpr std::string_view name = "compare_distances";
  auto operator()(const auto& p, const auto& a, const auto& b, const auto& q, const auto& c) const {
    return squared_height(p, a, b) - squared_length(c - q);
  }
  auto operator()(const auto& p, const auto& a, const auto& b, const auto& q, const auto& c,
                  const auto& d) const {
    return squared_height(p, a, b) - squared_height(q, c, d);
  }
};

}  // namespace formula

/// The distance from a point to a segment or line. It is a measure.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class PointDistance : public detail::MeasureBase {
 public:
  using Real = RealOf<T, P>;

  PointDistance() = default;
  /// From p to the line through `target`, or to its one point if its ends are equal.
  PointDistance(Point<T> p, Segment<T> target, const P& policy)
      : point_(std::move(p)), target_(std::move(target)), policy_(policy) {}

  /// Under the exact policies, the nearest double to the true distance.
  [[nodiscard]] Real length() const {
    const auto& [a, b] = target_;
    if (is_to_point()) return policy_.evaluate(formula::Distance{}, point_, a);
    const bool is_vertical = detail::are_equal(a.x, b.x);
    if (P::is_exact && (is_vertical || detail::are_equal(a.y, b.y))) {
      // Often a rounding tie, which is easier to prove at a lower degree.
      const Point<T> foot = is_vertical ? Point<T>{a.x, point_.y} : Point<T>{point_.x, a.y};
      return policy_.evaluate(formula::Distance{}, point_, foot);
    }
    return policy_.evaluate(formula::Height{}, point_, a, b);
  }
  [[nodiscard]] Real value() const { return length(); }

  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return detail::ExactValuesNeedVernierRationalHpp<P>::from(lift_signed_square());
  }
  [[nodiscard]] formula::Fraction lift_signed_square() const
    requires P::is_exact
  {
    const auto& [a, b] = target_;
    return is_to_point() ? measure<formula::Distance>(policy_, point_, a).lift_signed_square()
                         : measure<formula::Height>(policy_, point_, a, b).lift_signed_square();
  }

  /// The point that was measured from.
  [[nodiscard]] const Point<T>& point() const { return point_; }

  /// The nearest point of the segment or line. If it is one of the inputs, it is an endpoint.
  [[nodiscard]] SegmentPoint<T, P> nearest() const {
    using Nearest = SegmentPoint<T, P>;
    const auto& [a, b] = target_;
    if (is_to_point()) return Nearest(a, policy_);
    for (const Point<T>* end : {&a, &b}) {
      if (policy_.compare(formula::Dot{}, a, b, *end, point_) == Sign::zero) {
        return Nearest(*end, policy_);
      }
    }
    return policy_.compare(formula::Orientation{}, a, b, point_) == Sign::zero
               ? Nearest(point_, policy_)
               : Nearest::foot(point_, target_, policy_);
  }

  [[nodiscard]] const P& policy() const { return policy_; }

  /// Negative if this is the shorter distance. It uses no tolerance, and takes no root.
  [[nodiscard, gnu::flatten]] Sign compare(const PointDistance& other) const {
    const auto& [a, b] = target_;
    const auto& [c, d] = other.target_;
    if (point_ == other.point_ && detail::same_ends(target_, other.target_)) return Sign::zero;
    if (!is_to_point()) {
      return other.is_to_point()
                 ? policy_.compare(formula::CompareHeight{}, point_, a, b, other.point_, c)
                 : policy_.compare(formula::CompareHeight{}, point_, a, b, other.point_, c, d);
    }
    if (!other.is_to_point()) return -other.compare(*this);
    if (point_ == c && a == other.point_) return Sign::zero;
    return compare_distances(point_, a, other.point_, c, policy_);
  }

 private:
  [[nodiscard]] bool is_to_point() const { return target_.a == target_.b; }

  Point<T> point_;
  Segment<T> target_;
  [[no_unique_address]] P policy_;
};

/// Negative if the first distance is the shorter.
template <Scalar T, PolicyFor<T> P>
Sign compare_distances(const PointDistance<T, P>& first, const PointDistance<T, P>& second) {
  return first.compare(second);
}

/// From p to the nearest point of s. Throws Error for a coordinate that is NaN or infinite.
template <Scalar T, PointOf<T> A, PolicyFor<T> P = ExactPolicyOf<T>>
[[gnu::flatten]] PointDistance<T, P> distance(const A& p, const Segment<T>& s,
                                              const P& policy = {}) {
  const Point<T>& from = detail::input_of(p);
  if (policy.compare(formula::Dot{}, s.a, s.b, s.a, from) != Sign::positive) {
    return {from, {s.a, s.a}, policy};
  }
  if (policy.compare(formula::Dot{}, s.a, s.b, s.b, from) != Sign::negative) {
    return {from, {s.b, s.b}, policy};
  }
  return {from, s, policy};
}

/// The distance between two segments. It is a measure.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class SegmentDistance : public detail::MeasureBase {
 public:
  using Real = RealOf<T, P>;

  /// Zero, at a common point.
  explicit SegmentDistance(const SegmentPoint<T, P>& common)
      : gap_({}, {}, common.policy()), common_(common) {}
  /// From an end of one segment to the other segment.
  SegmentDistance(PointDistance<T, P> gap, bool from_first)
      : gap_(std::move(gap)), from_first_(from_first) {}

  [[nodiscard]] bool meets() const { return common_.has_value(); }

  [[nodiscard]] Real length() const { return meets() ? Real(0) : gap_.length(); }
  [[nodiscard]] Real value() const { return length(); }

  [[nodiscard]] auto exact_squared_length() const
    requires P::is_exact
  {
    return gap_.exact_squared_length();
  }
  [[nodiscard]] formula::Fraction lift_signed_square() const
    requires P::is_exact
  {
    return gap_.lift_signed_square();
  }

  /// The nearest points of the first and of the second segment.
  [[nodiscard]] SegmentPoint<T, P> first() const { return witness(from_first_); }
  [[nodiscard]] SegmentPoint<T, P> second() const { return witness(!from_first_); }

  /// Negative if this is the shorter distance.
  [[nodiscard]] Sign compare(const SegmentDistance& other) const {
    return gap_.compare(other.gap_);
  }

 private:
  [[nodiscard]] SegmentPoint<T, P> witness(bool at_start) const {
    if (common_) return *common_;
    return at_start ? SegmentPoint<T, P>(gap_.point(), gap_.policy()) : gap_.nearest();
  }

  PointDistance<T, P> gap_;
  std::optional<SegmentPoint<T, P>> common_;
  bool from_first_ = true;
};

template <Scalar T, PolicyFor<T> P>
Sign compare_distances(const SegmentDistance<T, P>& first, const SegmentDistance<T, P>& second) {
  return first.compare(second);
}

/// Of equally near pairs, the first that starts at s.a, s.b, t.a or t.b. Of overlapping segments,
/// the least common point.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
SegmentDistance<T, P> distance(const Segment<T>& s, const Segment<T>& t, const P& policy = {}) {
  if (!P::is_exact || !detail::boxes_apart(s, t)) {
    const Classification<T, P> found = classify(s, t, policy);
    if (const auto overlap = found.overlap()) {
      return SegmentDistance<T, P>(SegmentPoint<T, P>(overlap->a, policy));
    }
    if (const auto point = found.point()) return SegmentDistance<T, P>(*point);
  }

  PointDistance<T, P> best = distance(s.a, t, policy);
  bool from_first = true;
  for (const Point<T>* end : {&s.b, &t.a, &t.b}) {
    PointDistance<T, P> gap = distance(*end, end == &s.b ? t : s, policy);
    if (gap.compare(best) == Sign::negative) {
      best = std::move(gap);
      from_first = end == &s.b;
    }
  }
  return {std::move(best), from_first};
}

}  // namespace vernier
