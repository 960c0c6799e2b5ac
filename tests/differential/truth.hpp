// The long run's oracle: the definitions, on Binary numbers. It uses nothing from the library.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "differential/binary.hpp"

namespace differential::truth {

struct Place {
  Binary x;
  Binary y;
  Binary z;
};

using Places = std::span<const Place>;
using Positions = std::vector<std::size_t>;
using Pair = std::array<std::size_t, 2>;

// Each predicate takes the arguments of its namesake as one list.

int orientation(Places p);
int cross_sign(Places p);
int dot_sign(Places p);
int compare_distances(Places p);
int compare_xy(Places p);
int compare_angles(Places p);
int in_circle(Places p);
int orientation_3d(Places p);
int in_sphere(Places p);
int on_segment(Places p);
int segment_case(Places p);
/// Of the last two points and the crossing of two lines, or 0 if those are parallel.
int side_of_crossing(Places p);

/// Of the lines through two pairs of points, unless they are parallel.
std::optional<std::array<Quotient, 2>> crossing(Places p);
bool segments_meet(const Place& a, const Place& b, const Place& c, const Place& d);

Binary squared_distance(const Place& a, const Place& b);
/// Between two lines of two or more points.
Quotient squared_gap(Places first, Places second);

Positions hull(Places points);
/// The least pair of positions at the greatest distance, or with -1 the least.
Pair extreme_pair(Places points, int direction);

/// The rectangle about a convex polygon that has a side along one edge.
struct Box {
  Quotient squared_height;
  Quotient area;
  Quotient squared_perimeter;
};

std::vector<Box> boxes(Places polygon);
/// Whether no point is to the right of an edge of the ring.
bool covers(Places ring, Places points);

struct Circle {
  std::array<Quotient, 2> centre;
  Quotient squared_radius;
};

/// The circle on one to three points, if they prove it the smallest about `points`.
std::optional<Circle> smallest_circle(Places support, Places points);

Quotient signed_area(Places ring);
std::optional<std::array<Quotient, 2>> centroid(Places ring);
int convex_winding(Places ring);
/// +1 inside by the even-odd rule, 0 on the ring, and -1 outside.
int locate(Places ring, const Place& point);
Positions angular_order(Places points, const Place& centre);

}  // namespace differential::truth
