// The peers' searches for intersections and their noding. Lines have no repeated vertices, and
// their segments are numbered over all lines.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "harness/entrant.hpp"

namespace vernier::bench {

/// Two segments that meet, and a common point.
struct Contact {
  std::size_t first;
  std::size_t second;
  Xy point;
};
using Contacts = std::vector<Contact>;

struct NumberedSegment {
  Xy a;
  Xy b;
  /// The number of the next in its line or ring, or else its own.
  std::size_t next;
};

inline std::vector<NumberedSegment> segments_of(const PointSets& lines) {
  std::vector<NumberedSegment> segments;
  for (const PointSet& line : lines) {
    const std::size_t first = segments.size();
    for (std::size_t i = 1; i < line.size(); ++i) {
      segments.push_back({line[i - 1], line[i], segments.size() + 1});
    }
    segments.back().next = line.front() == line.back() ? first : segments.size() - 1;
  }
  return segments;
}

inline bool are_neighbours(const std::vector<NumberedSegment>& segments, std::size_t i,
                           std::size_t j) {
  return segments[i].next == j || segments[j].next == i;
}

/// The sorted pairs. Points are left out, since the peers do not round them correctly.
inline Answer pairs_answer(const Contacts& contacts) {
  PointSet pairs = converted(contacts, [](const Contact& contact) {
    const auto [low, high] = std::minmax(contact.first, contact.second);
    return Xy{static_cast<double>(low), static_cast<double>(high)};
  });
  std::ranges::sort(pairs);
  return flattened(pairs);
}

/// Each line string and ring of a GeoJSON file.
PointSets read_lines(const std::string& path);

// Each of these finds the contacts of all but neighbours.

/// `box_self_intersection_d` and exact predicates; the points are inexact.
Entrant cgal_box_contacts(const PointSets& lines);
/// `MCIndexNoder` and `LineIntersector`.
Entrant geos_contacts(const PointSets& lines);
/// A packed `rtree` and `intersection`.
Entrant boost_contacts(const PointSets& lines);

/// `compute_intersection_points` on exact constructions. It names no pairs, so it is not checked.
Entrant cgal_sweep(const PointSets& lines);

/// `SnapRoundingNoder`, which rounds once. The answer is that of `count_unnoded_pairs`.
Entrant geos_snap_rounding(const PointSets& lines, double cells_per_unit);

/// By CGAL's exact predicates: the pairs of different segments that share more than an end.
Answer count_unnoded_pairs(const PointSets& lines);

}  // namespace vernier::bench
