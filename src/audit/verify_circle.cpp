#include <cfloat>

#include "audit/judging.hpp"

namespace vernier::detail {
namespace {

/// The distance of a point beyond a circle, without cancellation, given its distance from the
/// centre.
struct DistanceBeyond {
  auto operator()(const auto& point, const auto& centre, const auto& radius,
                  const auto& from_centre) const {
    return formula::BeyondRadius{}(point, centre, radius) / (radius + from_centre);
  }
};

struct Outlier {
  std::size_t position = 0;
  double distance = 0;
};

/// The vertex farthest outside the circle, if any is.
template <JudgedScalar T>
std::optional<Outlier> farthest_outside(const ConvexPolygon<T>& hull, const ExactDisk<T>& disk) {
  const ExactPolicyOf<T> policy;
  const std::vector<Point<T>>& vertices = hull.vertices();
  const Point<T>& centre = disk.centre;
  std::optional<Outlier> found;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Sign gain =
        found ? compare_distances(vertices[i], centre, vertices[found->position], centre)
              : policy.compare(formula::BeyondRadius{}, vertices[i], disk.centre, disk.radius);
    if (gain == Sign::positive) found = {.position = i};
  }
  if (!found) return found;
  const Point<T>& point = vertices[found->position];
  const double from_centre =
      std::clamp(policy.evaluate(formula::Distance{}, point, centre), DBL_TRUE_MIN, DBL_MAX);
  found->distance = policy.evaluate(DistanceBeyond{}, point, disk.centre, disk.radius, from_centre);
  return found;
}

/// A point, and the nearest one of the circle that it is so far outside.
template <JudgedScalar T>
std::optional<Fault> fault_outside(const Point<T>& point, const Disk<double>& disk, double gap) {
  if (!std::isfinite(gap) || gap == 0) return std::nullopt;
  const Point<Rational> p = point_as<Rational>(point);
  const Rational share = Rational(gap) / (Rational(gap) + Rational(disk.radius));
  const Point<Rational> rim{p.x + ((Rational(disk.centre.x) - p.x) * share),
                            p.y + ((Rational(disk.centre.y) - p.y) * share)};
  return Fault{p, {rim, rim}, gap};
}

}  // namespace

template <JudgedScalar T>
Finding judge_circle(PointSpan<T> points, const Answer& answer, const Leeway& leeway,
                     const std::optional<ExactDisk<T>>& exact_disk) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> hull = exact_hull(points);
  const auto truth = min_enclosing_circle(hull);
  const auto radius = truth.empty() ? std::nullopt : std::optional(truth.radius());
  if (auto finding = judge_without_shape("radius", radius, answer, leeway)) return *finding;
  if (answer.points->size() != 1) return wrong("a circle has one centre");
  if (!answer.value || !(*answer.value >= 0 && *answer.value <= DBL_MAX)) {
    return verify_number(radius, answer.value, {.ulps = 0}, "radius");
  }
  const Disk<double> disk{answer.points->front(), *answer.value};
  const double ulp = ulp_of(separation(truth.centre(), {0, 0}) + *radius);
  const double reach = reach_of(leeway, ulp);
  const double error = std::fabs(disk.radius - *radius);

  const std::optional<Outlier> outlier = farthest_outside(
      hull, exact_disk.value_or(ExactDisk<T>{point_as<T>(disk.centre), T(disk.radius)}));
  if (!outlier && error <= reach_of(promised, ulp)) return {.covers = true};
  Finding finding = rounded(outlier ? "" : misfit("radius", disk.radius, *radius));
  if (outlier) {
    const Point<T>& point = hull.vertices()[outlier->position];
    finding.reason = outside(hull.indices()[outlier->position], spelled(point), outlier->distance);
    finding.outside_by = outlier->distance;
    // Both the centre and the radius may have moved.
    const double allowance = reach * (1 + slant_of(disk.centre, nearest(point)));
    if (leeway.require_cover || reach == 0 || outlier->distance > allowance) {
      finding.verdict = Verdict::wrong;
      finding.fault = fault_outside(point, disk, outlier->distance);
    }
    if (error > reach) finding.reason += "; " + misfit("radius", disk.radius, *radius);
  }
  if (error > reach) finding.verdict = Verdict::wrong;
  if (error > reach && !finding.fault) {
    const Point<Rational> support = point_as<Rational>(truth.support()[0]);
    finding.fault = Fault{support, {support, support}, error};
  }
  finding.covers = !outlier;
  return finding;
}

template Finding judge_circle(PointSpan<double>, const Answer&, const Leeway&,
                              const std::optional<ExactDisk<double>>&);
template Finding judge_circle(PointSpan<Rational>, const Answer&, const Leeway&,
                              const std::optional<ExactDisk<Rational>>&);

}  // namespace vernier::detail

template vernier::Answer vernier::circle_answer(const ConvexPolygon<double>&);
template vernier::Answer vernier::circle_answer(const ConvexPolygon<Rational>&);
