#include "oracle/features.hpp"

#include <algorithm>
#include <set>

#include "oracle/segment_pair.hpp"

namespace oracle::features {
namespace {

Points without_repeats(Points line) {
  line.erase(std::unique(line.begin(), line.end()), line.end());
  return line;
}

/// Whether `is_fine(i, j, pair)` holds for each edge i of `a` and j of `b` that meet.
bool all_meetings(const Points& a, const Points& b, const auto& is_fine) {
  for (std::size_t i = 0; i + 1 < a.size(); ++i) {
    for (std::size_t j = &a == &b ? i + 1 : 0; j + 1 < b.size(); ++j) {
      const SegmentPair pair = segment_pair(a[i], a[i + 1], b[j], b[j + 1]);
      if (!pair.common.empty() && !is_fine(i, j, pair)) return false;
    }
  }
  return true;
}

bool is_one_point(const SegmentPair& pair) { return pair.common.front() == pair.common.back(); }

/// The ring with a vertex wherever one of `stops` is on it.
Points split_at(const Points& ring, const std::set<Point>& stops) {
  Points split;
  for (std::size_t i = 0; i + 1 < ring.size(); ++i) {
    Points on_edge;
    for (const Point& p : stops) {
      if (p != ring[i + 1] && is_on_segment(p, ring[i], ring[i + 1])) on_edge.push_back(p);
    }
    if (ring[i + 1] < ring[i]) std::reverse(on_edge.begin(), on_edge.end());
    split.insert(split.end(), on_edge.begin(), on_edge.end());
  }
  split.push_back(ring.back());
  return split;
}

/// Whether the middle of each edge is on that side of the polygon.
bool lies(const Points& ring, int side, const rings::Polygon& polygon) {
  for (std::size_t i = 0; i + 1 < ring.size(); ++i) {
    if (rings::side({polygon}, (ring[i] + ring[i + 1]) * Number(1, 2)) != side) return false;
  }
  return true;
}

/// By Euler's formula, the rings bound one face for each hole and just one more.
bool has_connected_interior(const rings::Polygon& polygon) {
  std::set<Point> vertices;
  std::size_t edges = 0;
  std::vector<std::size_t> labels;
  for (const Points& ring : polygon) {
    vertices.insert(ring.begin(), ring.end());
    edges += ring.size() - 1;
    const std::size_t own = labels.size();
    labels.push_back(own);
    for (std::size_t other = 0; other < own; ++other) {
      if (std::ranges::find_first_of(ring, polygon[other]) == ring.end()) continue;
      std::ranges::replace(labels, std::size_t{labels[other]}, own);
    }
  }
  return edges + std::set(labels.begin(), labels.end()).size() == vertices.size() + polygon.size();
}

std::vector<Points> outlines(const Shapes& shapes) {
  std::vector<Points> all = shapes.lines;
  for (const rings::Polygon& polygon : shapes.polygons) {
    all.insert(all.end(), polygon.begin(), polygon.end());
  }
  for (Points& line : all) {
    if (line.size() == 1) line.push_back(line[0]);
  }
  return all;
}

bool holds_a_vertex(const Shapes& shapes, const Shapes& other) {
  for (const Points& line : outlines(other)) {
    for (const Point& p : line) {
      if (rings::side(shapes.polygons, p) >= 0) return true;
    }
  }
  return false;
}

}  // namespace

bool are_simple(const std::vector<Points>& lines) {
  std::vector<Points> plain;
  for (const Points& line : lines) plain.push_back(without_repeats(line));
  for (const Points& a : plain) {
    const auto is_end = [](const Points& line, const Point& p) {
      return line.front() != line.back() && (p == line.front() || p == line.back());
    };
    for (const Points& b : plain) {
      const auto is_fine = [&](std::size_t i, std::size_t j, const SegmentPair& pair) {
        if (!is_one_point(pair)) return false;
        if (&a != &b) return is_end(a, pair.common[0]) && is_end(b, pair.common[0]);
        return j == i + 1 || (i == 0 && j + 2 == a.size() && a.front() == a.back());
      };
      if (!all_meetings(a, b, is_fine)) return false;
    }
  }
  return true;
}

bool is_valid(const rings::Polygons& polygons) {
  const std::vector<Points> all = outlines({{}, polygons});
  std::set<Point> stops;
  for (const Points& a : all) {
    if (a.front() != a.back() || without_repeats(a).size() < 4 || !are_simple({a})) return false;
    stops.insert(a.begin(), a.end());
    const auto only_touches = [](std::size_t, std::size_t, const SegmentPair& pair) {
      return pair.kind != 0 && is_one_point(pair);
    };
    for (const Points& b : all) {
      if (&a < &b && !all_meetings(a, b, only_touches)) return false;
    }
  }
  for (const rings::Polygon& polygon : polygons) {
    rings::Polygon split;
    for (const Points& ring : polygon) split.push_back(split_at(ring, stops));
    for (std::size_t i = 0; i < split.size(); ++i) {
      for (std::size_t j = 0; i > 0 && j < split.size(); ++j) {
        if (i != j && !lies(split[i], j == 0 ? 1 : -1, {polygon[j]})) return false;
      }
      for (const rings::Polygon& other : polygons) {
        if (&other != &polygon && !lies(split[i], -1, other)) return false;
      }
    }
    if (!has_connected_interior(split)) return false;
  }
  return true;
}

Number squared_distance(const Shapes& first, const Shapes& second) {
  if (holds_a_vertex(first, second) || holds_a_vertex(second, first)) return 0;
  std::optional<Number> least;
  const std::vector<Points> others = outlines(second);
  for (const Points& a : outlines(first)) {
    for (const Points& b : others) {
      for (std::size_t i = 1; i < a.size(); ++i) {
        for (std::size_t j = 1; j < b.size(); ++j) {
          const Number gap = squared_gap(a[i - 1], a[i], b[j - 1], b[j]);
          if (!least || gap < *least) least = gap;
        }
      }
    }
  }
  return least.value();
}

}  // namespace oracle::features
