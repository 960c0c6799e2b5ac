// Checks every operation on two convex polygons against the oracle.
#pragma once

#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>
#include <vernier/vernier.hpp>

#include "oracle/convex_pair.hpp"

namespace pair_check {

using namespace vernier;
namespace brute = oracle::convex;

/// `Plane` has the oracle's `Point`, `number(x)` to convert to its numbers, and the two checks of
/// rounding.
template <class Plane, class T, class P>
class Checker {
 public:
  using V = typename Plane::Point;
  using Ring = std::vector<V>;

  Checker(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second)
      : first_(first), second_(second), a_(ring(first.vertices())), b_(ring(second.vertices())) {}

  /// The names of the operations that went wrong, and the input. Empty if none did.
  std::string faults() {
    const Ring common = brute::intersection(a_, b_);
    const Ring difference = brute::minkowski(a_, b_, -1);
    expect(intersects(first_, second_) == !common.empty(), "intersects");
    expect(matches(intersection(first_, second_), common), "intersection");
    expect(matches(minkowski_sum(first_, second_), brute::minkowski(a_, b_, 1)), "sum");
    expect(matches(minkowski_difference(first_, second_), difference), "difference");
    check_clearance(difference);
    check_distance(common, difference);
    check_hull_and_outer_tangents();
    check_inner_tangents(common.empty());
    if (faults_.empty()) return {};
    std::ostringstream text;
    for (const Ring* polygon : {&a_, &b_}) {
      text << " |";
      for (const V& p : *polygon) text << ' ' << p;
    }
    return faults_ + text.str();
  }

 private:
  static V point(const auto& p) { return {Plane::number(p.x), Plane::number(p.y)}; }
  static Ring ring(const auto& points) {
    Ring result;
    for (const auto& p : points) result.push_back(point(p));
    return result;
  }

  void expect(bool holds, const char* what) {
    if (!holds) faults_ += std::string(what) + "; ";
  }

  static bool has_length(const auto& result, const brute::NumberOf<V>& square) {
    return Plane::number(result.exact_squared_length()) == square &&
           Plane::is_nearest_root(result.length(), square);
  }

  static bool matches(const auto& polygon, const Ring& expected) {
    if (ring(polygon.exact()) != expected) return false;
    std::vector<Point<double>> nearest;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto [x, y] = nearest.emplace_back(polygon.vertices()[i].rounded());
      if (!Plane::is_nearest(x, expected[i].x) || !Plane::is_nearest(y, expected[i].y))
        return false;
    }
    if (!std::ranges::all_of(nearest, detail::is_finite<Point<double>>)) {
      BOOST_CHECK_THROW((void)polygon.rounded(), Error);
      return true;
    }
    const auto rounded = polygon.rounded();
    const auto hull = convex_hull(nearest);
    return rounded.vertices() == hull.vertices() && rounded.indices() == hull.indices();
  }

  void check_clearance(const Ring& difference) {
    const V origin{0, 0};
    const auto square = brute::squared_distance_to_boundary(difference, origin);
    const int depth = brute::depth_sign(difference, origin);
    const auto found = *clearance(first_, second_);
    expect(static_cast<int>(found.relation()) == depth + 1, "relation");
    expect(has_length(found, square), "clearance");

    const V p = point(found.first().exact());
    const V q = point(found.second().exact());
    const auto [i, i_end] = found.first_feature();
    const auto [j, j_end] = found.second_feature();
    expect(is_on_segment(p, a_[i], a_[i_end]) && is_on_segment(q, b_[j], b_[j_end]) &&
               brute::depth_sign(a_, p) == 0 && brute::depth_sign(b_, q) == 0 &&
               squared_distance(p, q) == square,
           "clearance witnesses");
    expect(point(found.translation().exact()) == p - q && brute::depth_sign(difference, p - q) == 0,
           "translation");

    const auto line = found.separating_line();
    expect(line.has_value() == (depth < 0), "has a separating line");
    if (!line) return;
    const V from = point(line->a.exact());
    const V to = point(line->b.exact());
    expect(brute::sides(a_, from, to)[0] > 0 && brute::sides(b_, from, to)[1] < 0, "separates");
  }

  void check_distance(const Ring& common, const Ring& difference) {
    const auto found = *distance(first_, second_);
    const V p = point(found.first().exact());
    const V q = point(found.second().exact());
    if (common.empty()) {
      const auto square = brute::squared_distance_to_boundary(difference, V{0, 0});
      expect(!found.meets() && has_length(found, square) && squared_distance(p, q) == square &&
                 brute::depth_sign(a_, p) == 0 && brute::depth_sign(b_, q) == 0,
             "distance");
    } else {
      expect(found.meets() && has_length(found, 0) && p == common[0] && q == p, "zero distance");
    }
    const auto farthest = *max_distance(first_, second_);
    const auto [i, j] = brute::farthest_pair(a_, b_);
    expect(farthest.positions() == std::array{i, j} && point(farthest.first()) == a_[i] &&
               point(farthest.second()) == b_[j] &&
               has_length(farthest, squared_distance(a_[i], b_[j])),
           "max_distance");
  }

  void check_hull_and_outer_tangents() {
    Ring all = a_;
    all.insert(all.end(), b_.begin(), b_.end());
    const Ring expected = brute::corners(all);
    std::vector<std::size_t> indices;
    for (const V& p : expected) indices.push_back(std::ranges::find(all, p) - all.begin());
    const auto hull = convex_hull(first_, second_);
    expect(ring(hull.vertices()) == expected && hull.indices() == indices, "hull");

    Ring edges;
    for (std::size_t k = 0; k < expected.size() && expected.size() > 1; ++k) {
      const V& to = brute::after(expected, k);
      if (brute::sides(a_, expected[k], to)[0] == 0 && brute::sides(b_, expected[k], to)[0] == 0) {
        edges.insert(edges.end(), {expected[k], to});
      }
    }
    Ring found;
    for (const auto& [line, positions] : outer_tangents(first_, second_)) {
      found.insert(found.end(), {point(line.a()), point(line.b())});
      expect(orientation(point(line.a()), point(line.b()), a_[positions[0]]) == 0 &&
                 orientation(point(line.a()), point(line.b()), b_[positions[1]]) == 0,
             "outer tangent's vertices");
    }
    expect(found == edges, "outer tangents");
  }

  void check_inner_tangents(bool are_apart) {
    const auto found = inner_tangents(first_, second_);
    expect(found.has_value() == are_apart, "has inner tangents");
    for (std::size_t k = 0; found && k < 2; ++k) {
      const auto& [line, positions] = (*found)[k];
      const V& p = a_[positions[0]];
      const V& q = b_[positions[1]];
      const V from = point(line.a());
      const V to = point(line.b());
      expect(from == (k == 0 ? p : q) && to == (k == 0 ? q : p) &&
                 brute::sides(a_, from, to)[0] == 0 && brute::sides(b_, from, to)[1] == 0,
             "inner tangent");
      const auto is_between = [&](const V& v) {
        return v != p && v != q && is_on_segment(v, p, q);
      };
      expect(std::ranges::none_of(a_, is_between) && std::ranges::none_of(b_, is_between),
             "inner tangent's vertices are the nearest");
    }
  }

  const ConvexPolygon<T, P>& first_;
  const ConvexPolygon<T, P>& second_;
  Ring a_;
  Ring b_;
  std::string faults_;
};

template <class Plane, class T, class P>
void check(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  const std::string faults = Checker<Plane, T, P>(first, second).faults();
  BOOST_REQUIRE_MESSAGE(faults.empty(), faults);
}

/// Every answer about two polygons, as one list of numbers.
template <class T, class P>
std::vector<double> answers(const ConvexPolygon<T, P>& first, const ConvexPolygon<T, P>& second) {
  std::vector<double> all;
  const auto add = [&](const auto&... values) {
    (all.push_back(static_cast<double>(values)), ...);
  };
  const auto add_list = [&](const auto& list) {
    add(list.size());
    for (const auto& value : list) add(value);
  };
  const auto add_point = [&](const auto& p) { add(p.rounded().x, p.rounded().y); };
  const auto add_polygon = [&](const auto& polygon) {
    add(polygon.size());
    for (const auto& vertex : polygon.vertices()) add_point(vertex);
    add(polygon.rounded().size());
  };
  const auto gap = *clearance(first, second);
  const auto nearest = *distance(first, second);
  add(gap.relation(), gap.length(), nearest.length(), intersects(first, second));
  for (const auto& p : {gap.first(), gap.second(), nearest.first(), nearest.second()}) add_point(p);
  add_list(max_distance(first, second)->positions());
  add_list(convex_hull(first, second).indices());
  for (const auto& tangent : outer_tangents(first, second)) add_list(tangent.positions);
  if (const auto inner = inner_tangents(first, second)) {
    for (const auto& tangent : *inner) add_list(tangent.positions);
  }
  add_polygon(intersection(first, second));
  add_polygon(minkowski_sum(first, second));
  add_polygon(minkowski_difference(first, second));
  return all;
}

inline bool agree(const std::vector<double>& some, const std::vector<double>& others) {
  return std::ranges::equal(some, others,
                            [](double x, double y) { return std::abs(x - y) < 1e-9; });
}

}  // namespace pair_check
