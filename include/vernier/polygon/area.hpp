#pragma once

// Area and centroid. Each is one formula over all the rings, so it is rounded once.

#include <cstddef>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include <vernier/polygon/winding.hpp>
#include <vernier/primitive/constructed.hpp>

namespace vernier {
namespace formula {

/// Enters a formula as six times the first moment of a ring's signed area about `origin`.
template <PointLike Vertex>
struct Moment {
  std::span<const Vertex> points;
  const Vertex& origin;

  auto lift(const Converter auto& convert) const {
    return sum(points.size(), [&](std::size_t i) {
      const auto from = formula::lift(origin, convert);
      const auto a = formula::lift(points[i], convert) - from;
      const auto b = formula::lift(points[i + 1 == points.size() ? 0 : i + 1], convert) - from;
      return (a + b) * cross(a, b);
    });
  }
};

/// Rings, each to be added or taken away.
template <PointLike Vertex>
struct SignedRings {
  vernier::detail::Rings<Vertex> rings;
  std::span<const Sign> signs;

  /// The sum of `of_ring(points)` with those signs.
  auto total(const auto& of_ring) const {
    return sum(rings.size(), [&](std::size_t i) {
      const auto term = of_ring(rings[i].points);
      return signs[i] == Sign::negative ? -term : term;
    });
  }
};

/// Enters a formula as the area of the rings.
template <PointLike Vertex>
struct AreaOf : SignedRings<Vertex> {
  using IsOperand = void;
  using Coordinate = CoordinateOf<Vertex>;

  auto lift(const Converter auto& convert) const {
    return this->total([&](auto points) { return Shoelace<Vertex>{points}.lift(convert); }) / 2;
  }
};

/// Enters a formula as the centroid of rings that have an area.
template <PointLike Vertex>
struct CentroidOf : SignedRings<Vertex> {
  using IsOperand = void;
  using Coordinate = CoordinateOf<Vertex>;

  auto lift(const Converter auto& convert) const {
    auto ring = this->rings.begin();
    while (ring->points.empty()) ++ring;
    const Vertex& origin = ring->points.front();
    const auto moment =
        this->total([&](auto points) { return Moment<Vertex>{points, origin}.lift(convert); });
    const auto twice_area =
        this->total([&](auto points) { return Shoelace<Vertex>{points}.lift(convert); });
    return formula::lift(origin, convert) + moment / (twice_area * 3);
  }
};

}  // namespace formula

/// The measure that `area` and `signed_area` give under an exact policy. It holds a copy of the
/// vertices, so it stays exact when the shape changes.
template <Scalar T>
class Area : public detail::MeasureBase {
 public:
  using Real = double;

  /// Zero.
  Area() = default;

  /// `nearest` is the rounded area of the rings.
  template <PointLike Vertex>
  Area(double nearest, const formula::SignedRings<Vertex>& all) : nearest_(nearest) {
    std::size_t vertex_count = 0;
    for (const auto& ring : all.rings) vertex_count += ring.points.size() + 2;
    path_.reserve(vertex_count);
    for (std::size_t i = 0; i < all.rings.size(); ++i) {
      if (!all.rings[i].points.empty()) append_ring(all.rings[i].points, all.signs[i]);
    }
  }

  /// The nearest double.
  [[nodiscard]] double value() const { return nearest_; }
  /// A Rational.
  [[nodiscard]] auto exact() const {
    return detail::ExactValuesNeedVernierRationalHpp<T>::from(lift_exactly());
  }
  [[nodiscard]] formula::Fraction lift_signed_square() const {
    return formula::to_signed_square(lift_exactly());
  }

 private:
  template <PointLike Vertex>
  void append_ring(std::span<const Vertex> ring, Sign sign) {
    const auto points = std::views::transform(ring, to_point<Vertex>);
    const std::size_t first = path_.size();
    if (sign == Sign::negative) {
      path_.append_range(std::views::reverse(points));
    } else {
      path_.append_range(points);
    }
    path_.push_back(path_[first]);
    path_.push_back(path_.front());
  }

  [[nodiscard]] formula::Fraction lift_exactly() const {
    return formula::Shoelace<Point<T>>{path_}.lift(formula::ToExact{}) / 2;
  }

  double nearest_ = 0;
  /// All rings as one closed path. It returns to its start after each, so the links cancel.
  std::vector<Point<T>> path_;
};

namespace detail {

/// Whether a part counts as positive, or with the sign of its shell's winding.
enum class PartSign : bool { positive, as_wound };

/// Calls `use` with the rings and the signs that add each shell and take away each hole, however
/// they wind.
template <PointLike Vertex, Policy P, class Use>
auto with_signs(Rings<Vertex> rings, PartSign part_sign, const P& policy, const Use& use) {
  const DefaultFloatEnvironment environment;
  Sign only = Sign::positive;
  std::vector<Sign> several(rings.size() > 1 ? rings.size() : 0);
  const std::span<Sign> signs(rings.size() > 1 ? several.data() : &only, rings.size());
  Sign part = Sign::positive;
  for (std::size_t i = 0; i < rings.size(); ++i) {
    const Sign own =
        winding_of(rings[i], policy) == Sign::negative ? Sign::negative : Sign::positive;
    if (!rings[i].is_hole && part_sign == PartSign::as_wound) part = own;
    signs[i] = (rings[i].is_hole ? -own : own) * part;
  }
  return use(formula::SignedRings<Vertex>{rings, signs});
}

template <PointLike Vertex, Policy P>
auto round_area(const formula::SignedRings<Vertex>& all, const P& policy) {
  return policy.evaluate(formula::Identity{}, formula::AreaOf<Vertex>{all});
}

template <PointLike Vertex, Policy P>
auto measure_area(Rings<Vertex> rings, PartSign part_sign, const P& policy) {
  return with_signs(rings, part_sign, policy, [&](const auto& all) {
    if constexpr (P::is_exact) {
      return Area<CoordinateOf<Vertex>>(round_area(all, policy), all);
    } else {
      return round_area(all, policy);
    }
  });
}

/// The value of `area(shape, policy)`, without the copy that an Area holds.
template <Polygonal S, Policy P>
auto compute_rounded_area(S&& shape, const P& policy) {
  return with_signs(RingList(shape).rings(), PartSign::positive, policy,
                    [&](const auto& all) { return round_area(all, policy); });
}

template <PointLike Vertex, Policy P>
auto unrounded_area(Rings<Vertex> rings, PartSign part_sign, const P& policy) {
  return with_signs(rings, part_sign, policy, [&](const auto& all) {
    return measure<formula::Identity>(policy, formula::AreaOf<Vertex>{all}).exact();
  });
}

/// `finish` of the constructed centroid, if the rings have an area.
template <PointLike Vertex, Policy P, class Finish>
auto centroid_of(Rings<Vertex> rings, const P& policy, const Finish& finish) {
  return with_signs(rings, PartSign::positive, policy, [&](const auto& all) {
    const auto point = construct<formula::Identity>(policy, formula::CentroidOf<Vertex>{all});
    const Sign area = policy.compare(formula::Winding{}, formula::AreaOf<Vertex>{all});
    return area == Sign::zero ? std::nullopt : std::optional(finish(point));
  });
}

}  // namespace detail

/// The area of the shells less that of the holes, whatever their winding, in O(n). Under the exact
/// policies it is an Area, and otherwise a plain number. The loops of a ring that crosses itself
/// count by their winding.
template <Polygonal S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto area(S&& shape, const P& policy = {}) {
  return detail::measure_area(detail::RingList(shape).rings(), detail::PartSign::positive, policy);
}

/// The same, but a part whose shell runs clockwise counts as negative.
template <Polygonal S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto signed_area(S&& shape, const P& policy = {}) {
  return detail::measure_area(detail::RingList(shape).rings(), detail::PartSign::as_wound, policy);
}

/// The centre of mass of what `area` measures, as the Point of the nearest doubles, in O(n).
/// A shape without area has none.
template <Polygonal S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto centroid(S&& shape, const P& policy = {}) {
  return detail::centroid_of(detail::RingList(shape).rings(), policy,
                             [](const auto& point) { return point.rounded(); });
}

// The same three in Rationals, with <vernier/rational.hpp>.

template <Polygonal S, ExactPolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto exact_area(S&& shape, const P& policy = {}) {
  return detail::unrounded_area(detail::RingList(shape).rings(), detail::PartSign::positive,
                                policy);
}

template <Polygonal S, ExactPolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto exact_signed_area(S&& shape, const P& policy = {}) {
  return detail::unrounded_area(detail::RingList(shape).rings(), detail::PartSign::as_wound,
                                policy);
}

template <Polygonal S, ExactPolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
auto exact_centroid(S&& shape, const P& policy = {}) {
  return detail::centroid_of(detail::RingList(shape).rings(), policy,
                             [](const auto& point) { return point.exact(); });
}

}  // namespace vernier
