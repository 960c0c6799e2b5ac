#include "cli/check/close_calls.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "audit/judging.hpp"

namespace vernier::cli {
namespace {

constexpr std::size_t most_scanned_edges = 48;
constexpr std::ptrdiff_t patience_per_point = 256;

}  // namespace

double ulp_of_largest(GeometryList geometries) {
  double largest = 0;
  for (const io::Geometry* geometry : geometries) {
    largest = std::max(largest, detail::largest_coordinate<double>(geometry->points));
  }
  return detail::ulp_of(largest);
}

bool is_close_call(Point<double> a, Point<double> b, Point<double> c, Point<double> d, double ulp) {
  const double cross = ((b.x - a.x) * (d.y - c.y)) - ((b.y - a.y) * (d.x - c.x));
  return !(std::fabs(cross) > (32 * ulp * (span_of(a, b) + span_of(c, d) + ulp)) + DBL_MIN);
}

CloseCalls::CloseCalls(GeometryList geometries) : ulp_(ulp_of_largest(geometries)) {
  std::size_t points = 0;
  for (const io::Geometry* geometry : geometries) points += geometry->points.size();
  edges_.reserve(points);
  geometries_.reserve(geometries.size());
  for (const io::Geometry* geometry : geometries) {
    Spelling& spelling = geometries_.emplace_back(*geometry);
    for (const io::Part& part : geometry->parts) add_edges(spelling, part);
  }
  boxes_.reserve(edges_.size());
  for (const Edge& edge : edges_) boxes_.push_back(reach_of(edge));
  if (edges_.size() > most_scanned_edges) finder_ = detail::BoxFinder(std::exchange(boxes_, {}));
  patience_ = patience_per_point * std::ssize(edges_);
}

void CloseCalls::add_edges(Spelling& geometry, const io::Part& part) {
  if (!is_leaf(part.shape) || part.begin == part.end) return;
  const std::size_t last = part.end - 1;
  if (!is_line(part.shape) || part.begin == last) {
    for (std::size_t i = part.begin; i <= last; ++i) edges_.push_back({&geometry, i, i});
    return;
  }
  for (std::size_t i = part.begin; i < last; ++i) edges_.push_back({&geometry, i, i + 1});
  const bool is_open = geometry.point(last) != geometry.point(part.begin);
  if (is_open && (is_ring(part.shape) || part.is_linear_ring)) {
    edges_.push_back({&geometry, last, part.begin});
  }
}

detail::Box CloseCalls::reach_of(const Edge& edge) const {
  const auto box_at = [&](std::size_t end) { return detail::box_of(edge.geometry->point(end)); };
  return grown(united(box_at(edge.from), box_at(edge.to)), 2 * ulp_);
}

bool CloseCalls::may_pass(const Edge& edge, Spelling& geometry, std::size_t index) const {
  Spelling& line = *edge.geometry;
  const Point<double> a = line.point(edge.from);
  const Point<double> b = line.point(edge.to);
  const Point<double> p = geometry.point(index);
  const auto moves_with = [&](std::size_t end) {
    return (&line == &geometry && end == index) || line.text(end) == geometry.text(index);
  };
  const bool stays_an_end =
      (p == a || p == b) && (p != a || moves_with(edge.from)) && (p != b || moves_with(edge.to));
  if (stays_an_end || !is_close_call(a, b, a, p, ulp_)) return false;
  return !(geometry.is_double(index) && line.is_double(edge.from) && line.is_double(edge.to));
}

bool CloseCalls::has(Spelling& geometry, std::size_t index) {
  patience_ += patience_per_point;
  if (patience_ < 0) return true;
  const Point<double> point = geometry.point(index);
  bool found = false;
  const auto try_edge = [&](std::size_t edge) {
    --patience_;
    found = found || may_pass(edges_[edge], geometry, index);
  };
  if (edges_.size() > most_scanned_edges) finder_.for_each_holding(point, try_edge);
  for (std::size_t edge = 0; edge < boxes_.size(); ++edge) {
    if (boxes_meet(boxes_[edge], detail::box_of(point))) try_edge(edge);
  }
  return found;
}

bool CloseCalls::has_any() {
  for (Spelling& geometry : geometries_) {
    for (std::size_t index = 0; index < geometry.size(); ++index) {
      if (has(geometry, index)) return true;
    }
  }
  return false;
}

}  // namespace vernier::cli
