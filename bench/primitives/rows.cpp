#include <bit>
#include <cmath>

#include <vernier/vernier.hpp>

#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "primitives/peers/field.hpp"

namespace vernier::bench {
namespace {

/// They stay in cache, and have more outcomes than a branch predictor remembers.
constexpr std::size_t quad_count = 16'384;

struct Pair {
  Segment<double> s, t;
};

Xy rounded(const auto& point) {
  const auto [x, y] = point.rounded();
  return {x, y};
}

void add_vernier(Field& field, const Quads& quads) {
  const auto segments = make_inputs(
      quads, [](const Quad& q) { return Pair{to_segment(q.a, q.b), to_segment(q.c, q.d)}; });
  const auto lines =
      make_inputs(*segments, [](const Pair& p) { return std::pair{Line(p.s), Line(p.t)}; });
  const auto add = [&](const std::string& job, const auto& inputs, auto solve) {
    field[job].vernier = entrant("Vernier", "", inputs, solve, quad_answer);
  };
  const auto crossing = [](const auto& pair) {
    const auto& [first, second] = pair;
    const auto point = crossing_point(first, second);
    return point ? rounded(*point) : Xy{};
  };

  add("classify", segments, [](const Pair& p) { return classify(p.s, p.t).kind(); });
  add("segments intersect", segments, [](const Pair& p) { return intersects(p.s, p.t); });
  add("segments cross", segments, [](const Pair& p) { return crosses(p.s, p.t); });
  add("segments cross or touch", segments,
      [](const Pair& p) { return crosses_or_touches(p.s, p.t); });
  add("equal points", segments, [](const Pair& p) { return equal(p.s.a, p.t.a); });
  add("on_segment", segments, [](const Pair& p) { return on_segment(p.t.a, p.s); });
  add("crossing point of segments", segments, crossing);
  add("crossing, then on_segment", segments, [](const Pair& p) {
    const auto point = crossing_point(p.s, p.t);
    return point && on_segment(*point, p.s) && on_segment(*point, p.t);
  });
  add("crossing, then orientation", segments, [](const Pair& p) {
    const auto point = crossing_point(p.s, p.t);
    return point ? orientation(p.s.a, p.t.b, *point) : Sign::zero;
  });
  add("crossing, then point order", segments, [](const Pair& p) {
    const auto point = crossing_point(p.s, p.t);
    return point ? compare_xy(*point, p.t.a) : Sign::zero;
  });
  add("distance to a segment", segments,
      [](const Pair& p) { return distance(p.t.a, p.s).length(); });
  add("distance between segments", segments,
      [](const Pair& p) { return distance(p.s, p.t).length(); });
  add("compare distances to segments", segments,
      [](const Pair& p) { return compare_distances(distance(p.t.a, p.s), distance(p.t.b, p.s)); });

  add("lines cross", lines, [](const auto& p) { return crosses(p.first, p.second); });
  add("line intersects segment", lines,
      [](const auto& p) { return intersects(p.first, p.second.segment()); });
  add("lines intersect", lines, [](const auto& p) { return intersects(p.first, p.second); });
  add("line crosses segment", lines,
      [](const auto& p) { return crosses(p.first, p.second.segment()); });
  add("line crosses or touches segment", lines,
      [](const auto& p) { return crosses_or_touches(p.first, p.second.segment()); });
  add("side of a perpendicular line", lines, [](const auto& p) {
    return side_of_line(p.second.b(), perpendicular_through(p.second.a(), p.first));
  });
  add("crossing point of lines", lines, crossing);
  add("distance to a line", lines,
      [](const auto& p) { return distance(p.second.a(), p.first).length(); });
  add("foot", lines, [](const auto& p) { return rounded(foot(p.second.a(), p.first)); });
  add("reflection in a line", lines,
      [](const auto& p) { return rounded(reflection(p.second.a(), p.first)); });

  add("distance between points", segments,
      [](const Pair& p) { return distance(p.s.a, p.s.b).length(); });
  add("triangle area", segments,
      [](const Pair& p) { return triangle_area(p.s.a, p.s.b, p.t.a).value(); });
  add("dot product", segments, [](const Pair& p) { return dot(p.s.a, p.s.b).value(); });
  add("cross product", segments, [](const Pair& p) { return cross(p.s.a, p.s.b).value(); });
  add("length", segments, [](const Pair& p) { return length(p.s.a).value(); });
  add("projection", segments, [](const Pair& p) { return rounded(projection(p.s.a, p.s.b)); });
  add("projection length", segments,
      [](const Pair& p) { return projection_length(p.s.a, p.s.b).value(); });
  add("reflection about a vector", segments,
      [](const Pair& p) { return rounded(reflection(p.s.a, p.s.b)); });
  add("sum, scaled and divided", segments,
      [](const Pair& p) { return rounded(divided(scaled(sum(p.s.a, p.s.b), 3), 7)); });
  add("approximate angle", segments, [](const Pair& p) { return approximate_angle(p.s.a, p.s.b); });
  add("approximate rotation", segments,
      [](const Pair& p) { return approximate_rotation(p.s.a, p.s.b, p.t.b.x); });
}

Race race(const std::string& job, const Quads& quads) {
  Field field;
  add_vernier(field, quads);
  add_cgal_predicates(field, quads);
  add_cgal_constructions(field, quads);
  add_geos(field, quads);
  Lineup& lineup = field.at(job);
  Answers exact;
  if (lineup.peers.empty()) {  // an approximate job has no right answer
    lineup.vernier.answers = nullptr;
    for (Entrant& entrant : lineup.for_scale) entrant.answers = nullptr;
  } else {
    exact = lineup.peers.front().answers();
  }
  return {lineup.vernier, lineup.peers, exact, lineup.for_scale};
}

/// Four points of a family at a time, moved by `arrange`.
Quads draw(Family family, Quad (*arrange)(Quad)) {
  PointGenerator generator(family, quad_count, 1);
  const auto next = [&] { return std::bit_cast<Xy>(generator.next()); };
  Quads quads;
  while (quads.size() < quad_count) {
    const Quad q = arrange({next(), next(), next(), next()});
    if (q.a != q.b && q.c != q.d) quads.push_back(q);
  }
  return quads;
}

Quad as_drawn(Quad q) { return q; }

Quad shortened(Quad q) {
  const auto near = [](Xy from, Xy by) {
    return Xy{from.x + ((by.x - 0.5) / 100), from.y + ((by.y - 0.5) / 100)};
  };
  return {q.a, near(q.a, q.b), q.c, near(q.c, q.d)};
}

Quad joined(Quad q) { return {q.a, q.b, q.b, q.d}; }

/// Steps of 0.1 at the size of map coordinates: exact zeros, and some that only look it.
Quad snapped(Quad q) {
  const auto snap = [](Xy p) {
    return Xy{500'000 + (0.1 * std::floor(4 * p.x)), 4'000'000 + (0.1 * std::floor(4 * p.y))};
  };
  return {snap(q.a), snap(q.b), snap(q.c), snap(q.d)};
}

}  // namespace

void add_rows() {
  Field jobs;
  add_vernier(jobs, {});
  for (const std::string& job : std::views::keys(jobs)) {
    const auto add = [&](const std::string& input, Family family, Quad (*arrange)(Quad)) {
      add_row({job, input, job.starts_with("crossing point") ? 5.0 : 2.0},
              [=] { return race(job, draw(family, arrange)); });
    };
    add("random", Family::square, as_drawn);
    add("4 by 4 grid", Family::square, snapped);
    if (!job.contains("segment") && !job.contains("line") && job != "classify") {
      continue;
    }
    add("line", Family::line, as_drawn);
    add("short", Family::square, shortened);
    add("shared endpoint", Family::square, joined);
  }
}

}  // namespace vernier::bench
