// Two segments, by solving for the parameters along them.
#pragma once

#include <optional>

#include "oracle/plane.hpp"

namespace oracle {

struct SegmentPair {
  /// The case, from 0 to 9.
  int kind;
  /// None, one point, or the ends of an overlap in (x, y) order.
  Points common;
  /// Of the two lines, unless the directions are parallel.
  std::optional<Point> crossing;
  /// Where that is along each segment, from 0 at its start to 1 at its end.
  Number along_first;
  Number along_second;
};

SegmentPair segment_pair(const Point& a, const Point& b, const Point& c, const Point& d);

/// The points nearest to p of the line and of the segment from a to b.
Point foot_on_line(const Point& p, const Point& a, const Point& b);
Point closest_on_segment(const Point& p, const Point& a, const Point& b);

/// The squared distance between the segments ab and cd.
Number squared_gap(const Point& a, const Point& b, const Point& c, const Point& d);

}  // namespace oracle
