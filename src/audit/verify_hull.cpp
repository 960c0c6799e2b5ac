#include <algorithm>

#include <vernier/convex/hull.hpp>

#include "audit/judging.hpp"
#include "audit/rings.hpp"

namespace vernier::detail {
namespace {

template <JudgedScalar T>
bool goes_round(const Outline<T>& outline, const std::vector<Point<T>>& hull) {
  const std::vector<Point<T>>& corners = outline.corners;
  return corners == hull || (corners.size() == hull.size() && corners[0] == hull[0] &&
                             std::equal(hull.begin() + 1, hull.end(), corners.rbegin()));
}

template <JudgedScalar T>
std::string vertex_named(const Outline<T>& outline, std::size_t corner) {
  return "vertex " + std::to_string(outline.positions[corner]) + ' ' +
         spelled(outline.corners[corner]);
}

/// Adds a fault to the reason. The first that has a place is the one to show.
void add(Finding& finding, const std::string& reason, std::optional<Fault> fault = {}) {
  finding.verdict = Verdict::wrong;
  finding.reason += (finding.reason.empty() ? "" : "; ") + reason;
  if (!finding.fault) finding.fault = std::move(fault);
}

template <JudgedScalar T>
void add_stray_vertex(Finding& finding, const Outline<T>& outline, const ConvexPolygon<T>& hull) {
  const Outliers<T> strays(outline.corners, hull.vertices());
  if (strays.empty()) return;
  const auto [corner, point, edge, gap] = strays.farthest();
  add(finding,
      vertex_named(outline, corner) + " is no input point, and is " + roughly(gap) +
          " beyond the true hull",
      fault_at(point, edge, gap));
}

template <JudgedScalar T>
void add_reflex_vertex(Finding& finding, const Outline<T>& outline) {
  const std::vector<Point<T>>& corners = outline.corners;
  const std::size_t size = corners.size();
  const std::size_t k = outline.first_reflex();
  if (k == size) return add(finding, "the ring goes round more than once");
  const Segment<T> chord{corners[(k + size - 1) % size], corners[(k + 1) % size]};
  if (orientation(chord.a, corners[k], chord.b) == Sign::zero) {
    return add(finding, "the ring doubles back at " + vertex_named(outline, k));
  }
  const double depth = PointDistance<T>(corners[k], chord, {}).length();
  add(finding, vertex_named(outline, k) + " is reflex by " + roughly(depth),
      fault_at(corners[k], chord, depth));
}

}  // namespace

template <JudgedScalar T>
ConvexPolygon<T> exact_hull(PointSpan<T> points) {
  return convex_hull(points);
}

template <JudgedScalar T>
Finding judge_hull(PointSpan<T> points, PointSpan<T> ring) {
  const DefaultFloatEnvironment environment;
  const ConvexPolygon<T> hull = exact_hull(points);
  if (std::ranges::equal(ring, hull.vertices())) return {.covers = true};
  if (auto finding = judge_presence(!hull.empty(), ring)) return *finding;
  const Outline<T> outline(ring);
  if (goes_round(outline, hull.vertices())) return {.covers = true};

  const bool is_convex = outline.is_convex();
  const Cover<T> cover(points, hull, outline.corners, is_convex);
  Finding finding = cover.with(cover.fault());
  if (cover.farthest && std::ranges::count(hull.vertices(), cover.farthest->point) > 0) {
    finding.reason += ": that vertex is missing";
  }
  add_stray_vertex(finding, outline, hull);
  if (!is_convex) add_reflex_vertex(finding, outline);
  return finding;
}

template ConvexPolygon<double> exact_hull(PointSpan<double>);
template ConvexPolygon<Rational> exact_hull(PointSpan<Rational>);
template Finding judge_hull(PointSpan<double>, PointSpan<double>);
template Finding judge_hull(PointSpan<Rational>, PointSpan<Rational>);

}  // namespace vernier::detail
