#pragma once

// Iterated snap rounding (Hobby, 1999; Halperin and Packer, 2002). A cell that holds a vertex or a
// crossing is hot. Each segment is led through the centres of the hot cells that it meets, and so
// is each link of the result, until none meets a hot cell but those of its ends.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <vernier/planar/intersections.hpp>
#include <vernier/planar/noded_lines.hpp>

namespace vernier {
namespace detail {

/// What snap rounding needs to know of the true coordinates.
struct SnapInput {
  /// The cells of each segment's ends.
  std::vector<Segment<double>> cells;
  const LineLinks* links = nullptr;
  /// One past each line's last segment.
  std::vector<std::size_t> line_ends;
  std::vector<Cell> crossings;
  /// The side of a segment on which a corner of a cell lies. Null if the segments join the centres
  /// of their cells; then the crossings are still to be found.
  std::function<Sign(std::size_t segment, Point<double> corner)> side;
};

NodedLines snap_round(SnapInput input, const Grid& grid);

/// The cells in which segments cross, perhaps with repeats.
template <Scalar T, PolicyFor<T> P>
std::vector<Cell> crossing_cells(const SegmentList<T>& list, std::span<const Segment<double>> ends,
                                 const Grid& grid, const P& policy) {
  std::vector<Cell> cells;
  const auto add = [&](const Intersection<T, P>& found) {
    if (found.kind() != SegmentCase::proper) return;
    const auto point = SegmentPoint<T, P>::crossing(list.segments[found.first],
                                                    list.segments[found.second], policy);
    const Point<double> rounded = nearest_point(point.rounded());
    // An inexact policy may put a crossing anywhere.
    const Box around = box_of(ends[found.first]);
    const Box place = box_of(Point{rounded.x / grid.size(), rounded.y / grid.size()});
    if (!boxes_meet(place,
                    {around.min_x - 4, around.min_y - 4, around.max_x + 4, around.max_y + 4})) {
      return;
    }
    // NOLINTNEXTLINE(performance-no-automatic-move): the point is a capture, not a local.
    const Cell cell = cell_of(rounded, [&] { return point; }, grid);
    if (cells.empty() || cells.back() != cell) cells.push_back(cell);
  };
  search_for<T>(add, policy, {.wanted = Pairs::crossing}).within(list);
  return cells;
}

}  // namespace detail

/// Splits lines wherever they meet, and moves them onto the grid. The pieces, as doubles, meet only
/// at shared ends or are the same, and noding them again changes nothing. Throws Error for a grid
/// that is too fine for the coordinates, and names the finest that works.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
NodedLines node(const Linework<T>& lines, const Grid& grid, const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  double magnitude = 0;
  for (const Segment<T>& s : lines.segments()) {
    const Point<double> a = detail::nearest_point(s.a);
    const Point<double> b = detail::nearest_point(s.b);
    magnitude = std::max(
        magnitude, std::max({std::fabs(a.x), std::fabs(a.y), std::fabs(b.x), std::fabs(b.y)}));
  }
  detail::require_suitable(grid, magnitude);

  bool is_on_grid = true;
  const auto cell_of = [&](const Point<T>& p) {
    const Point<double> rounded = detail::nearest_point(p);
    const auto exact = [&] { return SegmentPoint<T, P>(p, policy); };
    const detail::Cell cell = detail::cell_of(rounded, exact, grid);
    is_on_grid = is_on_grid && rounded == Point{grid.coordinate(cell.x), grid.coordinate(cell.y)};
    return cell;
  };
  detail::SnapInput input;
  input.links = &lines.links();
  input.cells.reserve(lines.size());
  for (std::size_t line = 0; line < lines.line_count(); ++line) {
    const std::size_t first = lines.first_segment(line);
    input.line_ends.push_back(lines.first_segment(line + 1));
    for (std::size_t i = first; i < input.line_ends.back(); ++i) {
      input.cells.push_back(
          {i == first ? cell_of(lines[i].a) : input.cells.back().b, cell_of(lines[i].b)});
    }
  }
  // Where every coordinate is the double of a grid point, it stands for that point. Otherwise a
  // link that only grazes a hot cell could enter it when the result is noded again.
  if (!is_on_grid) {
    input.crossings =
        detail::crossing_cells(detail::segment_list(lines), input.cells, grid, policy);
    input.side = [&](std::size_t i, Point<double> corner) {
      return policy.compare(formula::SideOfCorner{}, lines[i].a, lines[i].b, corner,
                            grid.numerator(), grid.denominator());
    };
  }
  return detail::snap_round(std::move(input), grid);
}

}  // namespace vernier
