#include "oracle/noding.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "oracle/segment_pair.hpp"

namespace oracle {
namespace {

Number nearest_whole(const Number& value) {
  const Number raised = value + Number(1, 2);
  const Number truncated(Whole(numerator(raised) / denominator(raised)));
  return truncated > raised ? truncated - 1 : truncated;
}

Point cell_of(const Point& p) { return {nearest_whole(p.x), nearest_whole(p.y)}; }

/// The hot cells that a segment visits, found by looking at and between all its steps over the
/// sides of cells.
Points visited(const Point& a, const Point& b, const std::set<Point>& hot) {
  std::set<Number> times{0, 1};
  for (const auto axis : {&Point::x, &Point::y}) {
    const auto [low, high] = std::minmax(a.*axis, b.*axis);
    for (Number side = nearest_whole(low) + Number(1, 2); side < high; side += 1) {
      times.insert((side - a.*axis) / (b.*axis - a.*axis));
    }
  }
  Points cells;
  Number before = 0;
  for (const Number& time : times) {
    for (const Number& at : {Number((before + time) / 2), time}) {
      const Point cell = cell_of(a + (b - a) * at);
      if (hot.contains(cell) && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
    }
    before = time;
  }
  return cells;
}

Points snapped_once(const Points& line, const std::set<Point>& hot) {
  Points result;
  for (std::size_t i = 1; i < line.size(); ++i) {
    for (const Point& cell : visited(line[i - 1], line[i], hot)) {
      if (result.empty() || result.back() != cell) result.push_back(cell);
    }
  }
  return result;
}

using Vertex = DoubleLine::value_type;

Point exact_vertex(const Vertex& v) { return {exact(v.first), exact(v.second)}; }

std::string fault_at(const std::string& what, const Point& p) {
  std::ostringstream text;
  text << what << " at " << p;
  return text.str();
}

struct Link {
  Vertex a;
  Vertex b;
  double low;
  double high;
};

/// Of two links that run from their lesser ends.
std::optional<Point> bad_contact(const Link& s, const Link& t) {
  if (s.b == t.a) return std::nullopt;  // one lies wholly before the other
  const Points common =
      segment_pair(exact_vertex(s.a), exact_vertex(s.b), exact_vertex(t.a), exact_vertex(t.b))
          .common;
  const std::size_t allowed = s.a == t.a || s.b == t.b ? 1 : 0;
  return common.size() > allowed ? std::optional(common.front()) : std::nullopt;
}

}  // namespace

std::vector<Points> snap_rounded(const std::vector<Points>& lines, const Number& size) {
  std::vector<Points> result = lines;
  std::vector<std::pair<Point, Point>> segments;
  std::set<Point> hot;
  for (Points& line : result) {
    for (Point& p : line) p = p * (1 / size);
    for (std::size_t i = 1; i < line.size(); ++i) {
      segments.emplace_back(line[i - 1], line[i]);
      if (cell_of(line[i - 1]) != cell_of(line[i])) {
        hot.insert({cell_of(line[i - 1]), cell_of(line[i])});
      }
    }
  }
  for (std::size_t i = 0; i < segments.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const SegmentPair pair = segment_pair(segments[i].first, segments[i].second,
                                            segments[j].first, segments[j].second);
      if (pair.kind == 0) hot.insert(cell_of(pair.common.front()));
    }
  }
  for (Points& line : result) {
    for (Points before; before != line;) before = std::exchange(line, snapped_once(line, hot));
  }
  return result;
}

std::string noding_fault(std::vector<DoubleLine> lines) {
  for (DoubleLine& line : lines) line = std::min(line, DoubleLine(line.rbegin(), line.rend()));
  const std::set<DoubleLine> distinct(lines.begin(), lines.end());
  std::map<Vertex, int> uses;
  std::vector<Link> links;
  for (const DoubleLine& line : distinct) {
    if (line.size() < 2) return "a line has no segment";
    for (const Vertex& vertex : line) ++uses[vertex];
    for (std::size_t i = 1; i < line.size(); ++i) {
      const auto [a, b] = std::minmax(line[i - 1], line[i]);
      if (a == b) return fault_at("a repeated vertex", exact_vertex(a));
      links.push_back({a, b, std::min(a.second, b.second), std::max(a.second, b.second)});
    }
  }
  for (const DoubleLine& line : distinct) {
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      if (uses[line[i]] > 1) return fault_at("a line is not split", exact_vertex(line[i]));
    }
  }
  std::sort(links.begin(), links.end(), [](const Link& s, const Link& t) { return s.a < t.a; });
  const Link* const end = links.data() + links.size();
  for (const Link* s = links.data(); s != end; ++s) {
    for (const Link* t = s + 1; t != end && t->a.first <= s->b.first; ++t) {
      if (t->high < s->low || s->high < t->low) continue;
      if (const auto point = bad_contact(*s, *t)) return fault_at("segments meet", *point);
    }
  }
  return "";
}

}  // namespace oracle
