// Each test here is one that an optimal rectangle would still pass after each of its coordinates
// had moved by the reach. None compares corners, since several rectangles may be optimal.

#include <algorithm>
#include <array>
#include <cfloat>
#include <numbers>

#include "audit/judging.hpp"
#include "audit/rings.hpp"

namespace vernier::detail {
namespace {

/// Zero for a parallelogram.
struct Unevenness {
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return (a - b) + (c - d);
  }
};

/// How much longer one diagonal is than the other, given the sum of the two.
struct DiagonalExcess {
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d,
                  const auto& sum) const {
    return formula::CompareDistances{}(a, c, b, d) / sum;
  }
};

double length_of(Point<double> a, Point<double> b) { return std::hypot(b.x - a.x, b.y - a.y); }

/// A quadrilateral in units of one ulp, where no measure overflows or underflows.
class Scaled {
 public:
  Scaled(const Quadrilateral& corners, double ulp) : corners_(corners) {
    constexpr double absurd = 1e100;
    for (auto& [x, y] : corners_) {
      x = std::clamp(x / ulp, -absurd, absurd);
      y = std::clamp(y / ulp, -absurd, absurd);
    }
  }

  [[nodiscard]] double measure(Least least) const {
    const auto& [a, b, c, d] = corners_;
    if (least == Least::area) {
      return std::fabs(policy::Exact::evaluate(formula::Cross{}, a, c, b, d)) / 2;
    }
    return (length_of(a, b) + length_of(c, d)) + (length_of(b, c) + length_of(d, a));
  }

  /// The most that moving each coordinate so far can change the measure, rounding included.
  [[nodiscard]] double allowance(Least least, double reach) const {
    const auto& [a, b, c, d] = corners_;
    const double rounding = 2 * ulp_of(measure(least));
    if (least == Least::perimeter) return (8 * std::numbers::sqrt2 * reach) + rounding;
    const double diagonals =
        std::fabs(c.x - a.x) + std::fabs(c.y - a.y) + std::fabs(d.x - b.x) + std::fabs(d.y - b.y);
    return (reach * (diagonals + (4 * reach))) + rounding;
  }

  /// How far some coordinate must move, at least, to make a rectangle.
  [[nodiscard]] double skew() const {
    const auto& [a, b, c, d] = corners_;
    const double sum = length_of(a, c) + length_of(b, d);
    const double uneven = separation(policy::Exact::evaluate(Unevenness{}, a, b, c, d), {0, 0});
    const double excess = sum > 0 ? policy::Exact::evaluate(DiagonalExcess{}, a, b, c, d, sum) : 0;
    return std::max(uneven / 4, std::fabs(excess) / (4 * std::numbers::sqrt2));
  }

 private:
  Quadrilateral corners_;
};

/// The four corners of a ring, some perhaps equal, once the vertices that were put on its sides
/// with rounding are left out. Nothing if it has more.
std::optional<Quadrilateral> four_corners(std::vector<Point<double>> ring, double reach) {
  for (std::size_t before = 0; ring.size() > 4 && ring.size() != before;) {
    before = ring.size();
    std::vector<Point<double>> kept;
    for (std::size_t k = 0; k < before; ++k) {
      const Segment<double> chord{
          kept.empty() ? ring.back() : kept.back(),
          k + 1 < before || kept.empty() ? ring[(k + 1) % before] : kept[0]};
      if (kept.size() + (before - k) <= 4 ||
          !is_near(ring[k], chord, std::min(2 * reach, DBL_MAX))) {
        kept.push_back(ring[k]);
      }
    }
    ring = std::move(kept);
  }
  if (ring.size() > 4) return std::nullopt;
  if (ring.size() == 4) return Quadrilateral{ring[0], ring[1], ring[2], ring[3]};
  if (ring.size() < 3) return Quadrilateral{ring[0], ring.back(), ring.back(), ring[0]};
  // Two corners have merged, across from the shortest side.
  const auto opposite = [&](int k) { return length_of(ring[(k + 1) % 3], ring[(k + 2) % 3]); };
  const int tip = std::ranges::min({0, 1, 2}, {}, opposite);
  return Quadrilateral{ring[tip], ring[tip], ring[(tip + 1) % 3], ring[(tip + 2) % 3]};
}

template <JudgedScalar T>
class RectangleJudge {
 public:
  RectangleJudge(const ConvexPolygon<T>& hull, const Rectangle<T, ExactPolicyOf<T>>& truth,
                 Least least)
      : hull_(&hull), truth_(&truth), least_(least) {
    std::ranges::transform(truth.corners(), nearest_.begin(), [](const auto& corner) {
      const auto [x, y] = corner.rounded();
      return Point<double>{std::clamp(x, -DBL_MAX, DBL_MAX), std::clamp(y, -DBL_MAX, DBL_MAX)};
    });
    ulp_ = ulp_of(largest_coordinate<double>(nearest_));
  }

  static std::string_view noun(Least least) { return least == Least::area ? "area" : "perimeter"; }

  [[nodiscard]] Finding judge(PointSpan<T> points, const Answer& answer, PointSpan<T> exact_ring,
                              const Leeway& leeway) const {
    const Outline<double> outline(*answer.points);
    const auto rounded_ring = points_as<T>(outline.corners);
    const Outline<T> ring(exact_ring.empty() ? PointSpan<T>(rounded_ring) : exact_ring);
    const bool is_convex = ring.is_convex();
    const Cover<T> cover(points, *hull_, ring.corners, is_convex);

    std::optional<Finding> broken_promise;
    if (!cover.farthest) {
      broken_promise = fault_of_shape(outline, answer.value, reach_of(promised, ulp_));
      if (!broken_promise && !is_convex) broken_promise = wrong("the ring is not convex");
      if (!broken_promise) broken_promise = needless_rounding(outline.corners);
      if (!broken_promise) return cover.with({});
    }
    const double reach = reach_of(leeway, ulp_);
    if (cover.farthest && (leeway.require_cover || !cover.outliers.are_near(reach))) {
      return cover.with(cover.fault());
    }
    if (auto fault = fault_of_shape(outline, answer.value, reach)) return cover.with(*fault);
    if (broken_promise && reach == 0) return cover.with(*broken_promise);
    return cover.with(rounded(broken_promise ? broken_promise->reason : cover.reason()));
  }

 private:
  [[nodiscard]] std::optional<Finding> fault_of_shape(const Outline<double>& outline,
                                                      std::optional<double> value,
                                                      double reach) const {
    const std::optional<Quadrilateral> corners = four_corners(outline.corners, reach);
    if (!corners) {
      return wrong("it is no rectangle: it has " + std::to_string(outline.corners.size()) +
                   " corners");
    }
    const Scaled shape(*corners, ulp_);
    const Scaled best(nearest_, ulp_);
    if (const double skew = shape.skew(); skew > reach / ulp_) {
      return wrong(
          "it is no rectangle: a corner is out of square by " + roughly(skew * ulp_) + " or more",
          worst_corner(*corners));
    }
    const double unit = least_ == Least::area ? ulp_ : 1;
    // The best one's corners were rounded too, by up to half an ulp.
    const double allowance = best.allowance(least_, (reach / ulp_) + 0.5);
    if (std::fabs(shape.measure(least_) - best.measure(least_)) > allowance) {
      const double measure = shape.measure(least_) * ulp_ * unit;
      // Where the measure is beyond the range of doubles, only that in ulps tells the two apart.
      return wrong(std::isnormal(measure) || std::isnormal(true_measure())
                       ? misfit(noun(least_), measure, true_measure())
                       : misfit(std::string(noun(least_)) + " in ulps", shape.measure(least_),
                                best.measure(least_)),
                   worst_corner(*corners));
    }
    if (value && *value != true_measure() &&
        !(std::fabs(*value - true_measure()) / ulp_ / unit <= allowance)) {
      return wrong(misfit(noun(least_), *value, true_measure()));
    }
    return loose_side(*corners, reach);
  }

  /// A thin rectangle can be much too long without much gain in area.
  [[nodiscard]] std::optional<Finding> loose_side(const Quadrilateral& corners,
                                                  double reach) const {
    for (std::size_t k = 0; k < 4; ++k) {
      const Segment<T> side{point_as<T>(corners[k]), point_as<T>(corners[(k + 1) % 4])};
      const auto touches = [&](const Point<T>& point) { return is_near(point, side, reach); };
      if (std::ranges::any_of(hull_->vertices(), touches)) continue;
      const auto gap = [&](const Point<T>& point) { return distance(point, side).length(); };
      const Point<T> closest = std::ranges::min(hull_->vertices(), {}, gap);
      return wrong("the side from " + spelled(corners[k]) + " to " + spelled(corners[(k + 1) % 4]) +
                       " is " + roughly(gap(closest)) + " clear of every point",
                   fault_at(closest, side, gap(closest)));
    }
    return std::nullopt;
  }

  /// A rectangle whose corners are doubles is exact only as it is.
  [[nodiscard]] std::optional<Finding> needless_rounding(PointSpan<double> corners) const {
    const double reach = reach_of(promised, ulp_);
    double greatest = 0;
    for (const Point<double>& corner : corners) {
      const auto gap = [&](Point<double> other) { return separation(corner, other); };
      greatest = std::max(greatest, gap(std::ranges::min(nearest_, {}, gap)));
    }
    if (greatest == 0 || greatest > reach) return std::nullopt;
    const auto is_double = [](const auto& exact, Point<double> near) {
      return compare_xy(exact, near) == Sign::zero;
    };
    if (!std::ranges::equal(truth_->corners(), nearest_, is_double)) return std::nullopt;
    return wrong("a corner is off by " + roughly(greatest) + ", though all four are doubles");
  }

  [[nodiscard]] std::optional<Fault> worst_corner(const Quadrilateral& corners) const {
    std::optional<Fault> worst;
    for (const Point<double>& corner : corners) {
      auto fault = displaced(corner, nearest_);
      if (fault && (!worst || fault->distance > worst->distance)) worst = std::move(fault);
    }
    return worst;
  }

  [[nodiscard]] double true_measure() const { return measure_of(*truth_, least_); }

  const ConvexPolygon<T>* hull_;
  const Rectangle<T, ExactPolicyOf<T>>* truth_;
  Least least_;
  Quadrilateral nearest_{};
  double ulp_ = 0;
};

}  // namespace

template <JudgedScalar T>
Finding judge_rectangle(PointSpan<T> points, const Answer& answer, Least least,
                        const Leeway& leeway, PointSpan<T> exact_ring) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> hull = exact_hull(points);
  const auto truth = least_rectangle(hull, least);
  const auto measure = truth.empty() ? std::nullopt : std::optional(measure_of(truth, least));
  if (auto finding = judge_without_shape(RectangleJudge<T>::noun(least), measure, answer, leeway)) {
    return *finding;
  }
  return RectangleJudge<T>(hull, truth, least).judge(points, answer, exact_ring, leeway);
}

template Finding judge_rectangle(PointSpan<double>, const Answer&, Least, const Leeway&,
                                 PointSpan<double>);
template Finding judge_rectangle(PointSpan<Rational>, const Answer&, Least, const Leeway&,
                                 PointSpan<Rational>);

}  // namespace vernier::detail

template vernier::Answer vernier::rectangle_answer(const ConvexPolygon<double>&, Least);
template vernier::Answer vernier::rectangle_answer(const ConvexPolygon<Rational>&, Least);
