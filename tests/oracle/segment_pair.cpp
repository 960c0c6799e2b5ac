#include "oracle/segment_pair.hpp"

#include <algorithm>

namespace oracle {
namespace {

SegmentPair parallel_pair(const Point& a, const Point& b, const Point& c, const Point& d) {
  SegmentPair pair{.kind = 7, .common = {}, .crossing = {}, .along_first = 0, .along_second = 0};
  if (orientation(a, b, c) != 0 || orientation(a, b, d) != 0 || orientation(c, d, a) != 0) {
    return pair;
  }
  const Point low = std::max(std::min(a, b), std::min(c, d));
  const Point high = std::min(std::max(a, b), std::max(c, d));
  pair.kind = high < low ? 8 : 9;
  if (pair.kind == 9) pair.common = low == high ? Points{low} : Points{low, high};
  return pair;
}

Number parameter_of_foot(const Point& p, const Point& a, const Point& b) {
  return dot(p - a, b - a) / squared_distance(a, b);
}

}  // namespace

SegmentPair segment_pair(const Point& a, const Point& b, const Point& c, const Point& d) {
  const Number determinant = cross(b - a, d - c);
  if (determinant == 0) return parallel_pair(a, b, c, d);
  const Number s = cross(c - a, d - c) / determinant;
  const Number t = cross(c - a, b - a) / determinant;
  SegmentPair pair{
      .kind = 6, .common = {}, .crossing = c + (d - c) * t, .along_first = s, .along_second = t};
  const bool on_first = s >= 0 && s <= 1;
  const bool on_second = t >= 0 && t <= 1;
  if (on_first && on_second) {
    pair.kind = (s == 0 || s == 1 ? 1 : 0) + (t == 0 || t == 1 ? 2 : 0);
    pair.common = {*pair.crossing};
  } else if (on_first || on_second) {
    pair.kind = on_first ? 4 : 5;
  }
  return pair;
}

Point foot_on_line(const Point& p, const Point& a, const Point& b) {
  return a + (b - a) * parameter_of_foot(p, a, b);
}

Point closest_on_segment(const Point& p, const Point& a, const Point& b) {
  if (a == b) return a;
  return a + (b - a) * std::clamp(parameter_of_foot(p, a, b), Number(0), Number(1));
}

Number squared_gap(const Point& a, const Point& b, const Point& c, const Point& d) {
  if (!segment_pair(a, b, c, d).common.empty()) return 0;
  return std::min({squared_distance(a, closest_on_segment(a, c, d)),
                   squared_distance(b, closest_on_segment(b, c, d)),
                   squared_distance(c, closest_on_segment(c, a, b)),
                   squared_distance(d, closest_on_segment(d, a, b))});
}

}  // namespace oracle
