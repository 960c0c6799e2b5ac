#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Surface_sweep_2_algorithms.h>
#include <CGAL/box_intersection_d.h>

#include "crossings/peers/crossings.hpp"

namespace vernier::bench {
namespace {

using Segment = CGAL::Epick::Segment_2;
using Segments = std::vector<Segment>;

Segments to_segments(const std::vector<NumberedSegment>& segments) {
  return converted(
      segments, [](const NumberedSegment& s) { return Segment({s.a.x, s.a.y}, {s.b.x, s.b.y}); });
}

void for_each_box_pair(const Segments& segments,
                       const std::invocable<std::size_t, std::size_t> auto& visit) {
  using Box = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const Segment*>;
  std::vector<Box> boxes = converted(segments, [](const Segment& s) { return Box(s.bbox(), &s); });
  CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), [&](const Box& a, const Box& b) {
    visit(a.handle() - segments.data(), b.handle() - segments.data());
  });
}

}  // namespace

Entrant cgal_box_contacts(const PointSets& lines) {
  const auto numbered = segments_of(lines);
  const auto solve = [numbered, segments = to_segments(numbered)](std::size_t) {
    Contacts contacts;
    for_each_box_pair(segments, [&](std::size_t i, std::size_t j) {
      if (are_neighbours(numbered, i, j)) return;
      const auto common = CGAL::intersection(segments[i], segments[j]);
      if (!common) return;
      const auto* overlap = std::get_if<Segment>(&*common);
      const auto point = overlap != nullptr ? overlap->source() : std::get<0>(*common);
      contacts.push_back({i, j, {point.x(), point.y()}});
    });
    return contacts;
  };
  return indexed_entrant("CGAL", "boxes", 1, solve, pairs_answer);
}

Entrant cgal_sweep(const PointSets& lines) {
  using Exact = CGAL::Epeck;
  const auto segments = converted(segments_of(lines), [](const NumberedSegment& s) {
    return Exact::Segment_2(Exact::Point_2(s.a.x, s.a.y), Exact::Point_2(s.b.x, s.b.y));
  });
  const auto run = [segments] {
    std::vector<Exact::Point_2> points;
    CGAL::compute_intersection_points(segments.begin(), segments.end(), std::back_inserter(points));
    benchmark::DoNotOptimize(points);
  };
  return {.library = "CGAL", .method = "sweep", .run = run, .answers = nullptr};
}

Answer count_unnoded_pairs(const PointSets& lines) {
  const Segments segments = to_segments(segments_of(lines));
  double count = 0;
  for_each_box_pair(segments, [&](std::size_t i, std::size_t j) {
    const auto ends_inside = [](const Segment& s, const Segment& t) {
      const auto inside = [&](const auto& p) { return p != t[0] && p != t[1] && t.has_on(p); };
      return inside(s[0]) || inside(s[1]);
    };
    const Segment& s = segments[i];
    const Segment& t = segments[j];
    const bool share_end = s[0] == t[0] || s[0] == t[1] || s[1] == t[0] || s[1] == t[1];
    if (share_end ? ends_inside(s, t) || ends_inside(t, s) : CGAL::do_intersect(s, t)) ++count;
  });
  return {count};
}

}  // namespace vernier::bench
