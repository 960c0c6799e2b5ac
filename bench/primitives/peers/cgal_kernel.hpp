// The constructions, written once for CGAL's exact and inexact kernels.
#pragma once

#include <CGAL/intersections.h>
#include <CGAL/squared_distance_2.h>

#include "primitives/peers/field.hpp"

namespace vernier::bench {

template <class K>
concept Kernel = requires { typename K::Segment_2; };

template <Kernel K>
struct CgalQuad {
  explicit CgalQuad(const Quad& q)
      : a(q.a.x, q.a.y),
        b(q.b.x, q.b.y),
        c(q.c.x, q.c.y),
        d(q.d.x, q.d.y),
        u(q.a.x, q.a.y),
        v(q.b.x, q.b.y),
        s(a, b),
        t(c, d),
        l(a, b),
        m(c, d) {}

  typename K::Point_2 a, b, c, d;
  typename K::Vector_2 u, v;
  typename K::Segment_2 s, t;
  typename K::Line_2 l, m;
};

/// Inputs that hold only what `pick` takes, so that no job reads more memory than it needs.
template <Kernel K, std::invocable<const CgalQuad<K>&> Pick>
auto cgal_team(Field& field, const std::string& method, const Quads& quads, Pick pick) {
  const auto inputs = make_inputs(quads, [&](const Quad& q) { return pick(CgalQuad<K>(q)); });
  return Team<decltype(pick(std::declval<CgalQuad<K>>()))>{&field, "CGAL", method, inputs};
}

inline constexpr auto pick_points = [](const auto& q) { return std::array{q.a, q.b, q.c, q.d}; };
inline constexpr auto pick_vectors = [](const auto& q) { return std::pair{q.u, q.v}; };
inline constexpr auto pick_segments = [](const auto& q) { return std::pair{q.s, q.t}; };
inline constexpr auto pick_lines = [](const auto& q) { return std::pair{q.l, q.m}; };
inline constexpr auto pick_point_and_segment = [](const auto& q) { return std::pair{q.c, q.s}; };
inline constexpr auto pick_point_and_line = [](const auto& q) { return std::pair{q.c, q.l}; };

/// The one common point of a pair of segments or lines.
template <Kernel K>
std::optional<typename K::Point_2> common_point(const auto& pair) {
  const auto common = CGAL::intersection(pair.first, pair.second);
  const auto* point = common ? std::get_if<typename K::Point_2>(&*common) : nullptr;
  return point ? std::optional(*point) : std::nullopt;
}

/// `Rounding` has `is_exact`, and turns the kernel's values into doubles by `number`, `root` and
/// `point`.
template <Kernel K, std::default_initializable Rounding>
void add_constructions(Field& field, const std::string& method, const Quads& quads) {
  using R = Rounding;
  const auto team = [&](auto pick) { return cgal_team<K>(field, method, quads, pick); };
  const auto crossing = [](const auto& p) {
    const auto point = common_point<K>(p);
    return point ? R::point(*point) : Xy{};
  };
  const auto distance = [](const auto& p) {
    return R::root(CGAL::squared_distance(p.first, p.second));
  };

  const auto segments = team(pick_segments);
  segments.add(R::is_exact, "crossing point of segments", crossing);
  segments.add(R::is_exact, "distance between segments", distance);
  team(pick_lines).add(R::is_exact, "crossing point of lines", crossing);
  team(pick_point_and_segment).add(R::is_exact, "distance to a segment", distance);

  const auto to_line = team(pick_point_and_line);
  to_line.add(R::is_exact, "distance to a line", distance);
  to_line.add(R::is_exact, "foot",
              [](const auto& p) { return R::point(p.second.projection(p.first)); });
  to_line.add(R::is_exact, "reflection in a line", [](const auto& p) {
    return R::point(p.first + 2 * (p.second.projection(p.first) - p.first));
  });

  const auto points = team(pick_points);
  points.add(R::is_exact, "distance between points",
             [](const auto& p) { return R::root(CGAL::squared_distance(p[0], p[1])); });
  points.add(R::is_exact, "triangle area",
             [](const auto& p) { return std::abs(R::number(CGAL::area(p[0], p[1], p[2]))); });

  const auto vectors = team(pick_vectors);
  const auto shadow = [](const auto& p) {
    return p.second * typename K::FT((p.first * p.second) / p.second.squared_length());
  };
  vectors.add(R::is_exact, "sum, scaled and divided",
              [](const auto& p) { return R::point((p.first + p.second) * 3 / 7); });
  vectors.add(R::is_exact, "dot product",
              [](const auto& p) { return R::number(p.first * p.second); });
  vectors.add(R::is_exact, "cross product",
              [](const auto& p) { return R::number(CGAL::determinant(p.first, p.second)); });
  vectors.add(R::is_exact, "length",
              [](const auto& p) { return R::root(p.first.squared_length()); });
  vectors.add(R::is_exact, "projection", [=](const auto& p) { return R::point(shadow(p)); });
  vectors.add(R::is_exact, "reflection about a vector",
              [=](const auto& p) { return R::point(2 * shadow(p) - p.first); });
  vectors.add(R::is_exact, "projection length", [](const auto& p) {
    const typename K::FT product = p.first * p.second;
    return (product < 0 ? -1 : 1) * R::root(product * product / p.second.squared_length());
  });
}

}  // namespace vernier::bench
