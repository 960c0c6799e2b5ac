#include "differential/truth.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace differential::truth {
namespace {

Place operator-(const Place& a, const Place& b) { return {a.x - b.x, a.y - b.y, {}}; }
Binary cross(const Place& u, const Place& v) { return (u.x * v.y) - (u.y * v.x); }
Binary dot(const Place& u, const Place& v) { return (u.x * v.x) + (u.y * v.y); }

int turn(const Place& a, const Place& b, const Place& c) {
  const Scratch scratch;
  return cross(b - a, c - a).sign();
}

int order_xy(const Place& a, const Place& b) {
  const int by_x = compare(a.x, b.x);
  return by_x != 0 ? by_x : compare(a.y, b.y);
}

bool lies_on(const Place& p, const Place& a, const Place& b) {
  const Scratch scratch;
  return turn(a, b, p) == 0 && dot(a - p, b - p).sign() <= 0;
}

Place offset_in_space(const Place& a, const Place& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }

Binary volume(const Place& u, const Place& v, const Place& w) {
  return (u.x * ((v.y * w.z) - (v.z * w.y))) - (u.y * ((v.x * w.z) - (v.z * w.x))) +
         (u.z * cross(v, w));
}

Quotient squared_gap_to_segment(const Place& p, const Place& a, const Place& b) {
  const Place edge = b - a;
  if (dot(p - a, edge).sign() <= 0) return {squared_distance(p, a)};
  if (dot(p - b, edge).sign() >= 0) return {squared_distance(p, b)};
  const Binary height = cross(edge, p - a);
  return {height * height, dot(edge, edge)};
}

const Place& after(Places ring, std::size_t i) { return ring[(i + 1) % ring.size()]; }

Positions sorted_positions(Places points, const auto& order) {
  Positions positions(points.size());
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  std::ranges::sort(positions, [&](std::size_t i, std::size_t j) {
    const Scratch scratch;
    const int sign = order(points[i], points[j]);
    return sign != 0 ? sign < 0 : i < j;
  });
  return positions;
}

}  // namespace

int orientation(Places p) { return turn(p[0], p[1], p[2]); }

int cross_sign(Places p) {
  return (p.size() == 2 ? cross(p[0], p[1]) : cross(p[1] - p[0], p[3] - p[2])).sign();
}

int dot_sign(Places p) {
  return (p.size() == 2 ? dot(p[0], p[1]) : dot(p[1] - p[0], p[3] - p[2])).sign();
}

int compare_distances(Places p) {
  return compare(squared_distance(p[0], p[1]), squared_distance(p[2], p[3]));
}

int compare_xy(Places p) { return order_xy(p[0], p[1]); }

int compare_angles(Places p) {
  const auto part = [&](const Place& point) {
    const int above = compare(point.y, p[0].y);
    const int side = above != 0 ? above : compare(point.x, p[0].x);
    return side < 0 ? 2 : side;
  };
  const int first = part(p[1]);
  const int second = part(p[2]);
  return first != second ? std::clamp(first - second, -1, 1) : -turn(p[0], p[1], p[2]);
}

int in_circle(Places p) {
  const auto lifted = [&](std::size_t i) {
    const Place u = p[i] - p[3];
    return Place{u.x, u.y, dot(u, u)};
  };
  return volume(lifted(0), lifted(1), lifted(2)).sign();
}

int orientation_3d(Places p) {
  const auto edge = [&](std::size_t i) { return offset_in_space(p[i], p[0]); };
  return -volume(edge(1), edge(2), edge(3)).sign();
}

int in_sphere(Places p) {
  std::array<Place, 4> u;
  for (std::size_t i = 0; i < 4; ++i) u[i] = offset_in_space(p[i], p[4]);
  const auto term = [&](std::size_t i) {
    return (dot(u[i], u[i]) + (u[i].z * u[i].z)) *
           volume(u[(i + 1) % 4], u[(i + 2) % 4], u[(i + 3) % 4]);
  };
  return compare(term(1) + term(3), term(0) + term(2));
}

int on_segment(Places p) { return lies_on(p[0], p[1], p[2]) ? 1 : 0; }

int segment_case(Places p) {
  const int a = turn(p[2], p[3], p[0]);
  const int b = turn(p[2], p[3], p[1]);
  const int c = turn(p[0], p[1], p[2]);
  const int d = turn(p[0], p[1], p[3]);
  if (cross_sign(p) == 0) {
    if (a != 0 || c != 0) return 7;
    return lies_on(p[0], p[2], p[3]) || lies_on(p[1], p[2], p[3]) || lies_on(p[2], p[0], p[1]) ? 9
                                                                                               : 8;
  }
  if (a * b > 0) return c * d > 0 ? 6 : 5;
  if (c * d > 0) return 4;
  return (a * b == 0 ? 1 : 0) + (c * d == 0 ? 2 : 0);
}

int side_of_crossing(Places p) {
  const auto point = crossing(p);
  if (!point) return 0;
  const auto& [x, y] = *point;
  const Place scaled{x.top - (p[4].x * x.bottom), y.top - (p[4].y * y.bottom), {}};
  return cross(p[5] - p[4], scaled).sign() * x.bottom.sign();
}

std::optional<std::array<Quotient, 2>> crossing(Places p) {
  const Place u = p[1] - p[0];
  const Place v = p[3] - p[2];
  const Binary divisor = cross(u, v);
  if (divisor.sign() == 0) return std::nullopt;
  const Binary first = cross(p[0], p[1]);
  const Binary second = cross(p[2], p[3]);
  return {{Quotient{(second * u.x) - (first * v.x), divisor},
           Quotient{(second * u.y) - (first * v.y), divisor}}};
}

bool segments_meet(const Place& a, const Place& b, const Place& c, const Place& d) {
  const Scratch scratch;
  const int kind = segment_case(std::array{a, b, c, d});
  return kind <= 3 || kind == 9;
}

Binary squared_distance(const Place& a, const Place& b) {
  const Place u = b - a;
  return dot(u, u);
}

Quotient squared_gap(Places first, Places second) {
  Quotient least{squared_distance(first[0], second[0])};
  for (const auto& [points, line] : {std::pair{first, second}, {second, first}}) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      for (std::size_t j = 1; j < line.size(); ++j) {
        if (i > 0 && segments_meet(points[i - 1], points[i], line[j - 1], line[j])) {
          return {Binary(0)};
        }
        const Quotient gap = squared_gap_to_segment(points[i], line[j - 1], line[j]);
        if (compare(gap, least) < 0) least = gap;
      }
    }
  }
  return least;
}

Positions hull(Places points) {
  Positions order = sorted_positions(points, order_xy);
  const auto are_equal = [&](auto i, auto j) { return order_xy(points[i], points[j]) == 0; };
  order.erase(std::unique(order.begin(), order.end(), are_equal), order.end());
  if (order.size() < 2) return order;
  Positions ring;
  for (int half = 0; half < 2; ++half) {
    const std::size_t floor = ring.size();
    for (const std::size_t i : order) {
      while (ring.size() >= floor + 2 &&
             turn(points[ring[ring.size() - 2]], points[ring.back()], points[i]) <= 0) {
        ring.pop_back();
      }
      ring.push_back(i);
    }
    ring.pop_back();
    std::ranges::reverse(order);
  }
  return ring;
}

Pair extreme_pair(Places points, int direction) {
  Pair best{0, points.size() > 1 ? 1U : 0U};
  Binary extreme = squared_distance(points[0], points[best[1]]);
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = i + 1; j < points.size(); ++j) {
      const Binary square = squared_distance(points[i], points[j]);
      if (compare(square, extreme) != direction) continue;
      best = {i, j};
      extreme = square;
    }
  }
  return best;
}

std::vector<Box> boxes(Places polygon) {
  if (polygon.size() == 1) return {{{Binary(0)}, {Binary(0)}, {Binary(0)}}};
  std::vector<Box> all;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Place edge = after(polygon, i) - polygon[i];
    Binary height(0);
    Binary least(0);
    Binary most(0);
    for (const Place& corner : polygon) {
      const Place offset = corner - polygon[i];
      const Binary across = cross(edge, offset);
      const Binary along = dot(edge, offset);
      if (compare(across, height) > 0) height = across;
      if (compare(along, least) < 0) least = along;
      if (compare(along, most) > 0) most = along;
    }
    const Binary norm = dot(edge, edge);
    const Binary perimeter = (height + most - least) * Binary(2);
    all.push_back(
        {{height * height, norm}, {height * (most - least), norm}, {perimeter * perimeter, norm}});
  }
  return all;
}

bool covers(Places ring, Places points) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto is_right = [&](const Place& p) { return turn(ring[i], after(ring, i), p) < 0; };
    if (std::ranges::any_of(points, is_right)) return false;
  }
  return true;
}

std::optional<Circle> smallest_circle(Places support, Places points) {
  Place top{support.front().x + support.back().x, support.front().y + support.back().y, {}};
  Binary bottom(2);
  if (support.size() == 3) {
    top = {Binary(0), Binary(0), {}};
    for (std::size_t i = 0; i < 3; ++i) {
      const Place& p = support[i];
      const Place& q = after(support, i);
      const Place& r = after(support, i + 1);
      if (dot(q - p, r - p).sign() <= 0) return std::nullopt;
      top = {top.x + (dot(p, p) * (q.y - r.y)), top.y + (dot(p, p) * (r.x - q.x)), {}};
    }
    bottom = bottom * cross(support[1] - support[0], support[2] - support[0]);
  }
  const auto reach = [&](const Place& p) {
    return squared_distance(top, {p.x * bottom, p.y * bottom, {}});
  };
  const Binary radius = reach(support[0]);
  for (const Place& p : points) {
    const Scratch scratch;
    if (compare(reach(p), radius) > 0) return std::nullopt;
  }
  return Circle{{Quotient{top.x, bottom}, Quotient{top.y, bottom}}, {radius, bottom * bottom}};
}

Quotient signed_area(Places ring) {
  Binary twice(0);
  for (std::size_t i = 0; i < ring.size(); ++i) twice = twice + cross(ring[i], after(ring, i));
  return {twice, Binary(2)};
}

std::optional<std::array<Quotient, 2>> centroid(Places ring) {
  const Binary divisor = signed_area(ring).top * Binary(3);
  if (divisor.sign() == 0) return std::nullopt;
  Binary x(0);
  Binary y(0);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Binary weight = cross(ring[i], after(ring, i));
    x = x + ((ring[i].x + after(ring, i).x) * weight);
    y = y + ((ring[i].y + after(ring, i).y) * weight);
  }
  return {{Quotient{x, divisor}, Quotient{y, divisor}}};
}

// A convex ring has all its points on one side of each edge, and one least point on its way round.
int convex_winding(Places ring) {
  std::vector<Place> distinct;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (order_xy(ring[i], after(ring, i)) != 0) distinct.push_back(ring[i]);
  }
  int valleys = 0;
  for (std::size_t i = 0; i < distinct.size(); ++i) {
    const Place& middle = after(distinct, i);
    if (order_xy(middle, distinct[i]) < 0 && order_xy(middle, after(distinct, i + 1)) < 0)
      ++valleys;
  }
  const int winding = signed_area(ring).top.sign();
  if (winding < 0) std::ranges::reverse(distinct);
  return valleys == 1 && covers(distinct, distinct) ? winding : 0;
}

int locate(Places ring, const Place& point) {
  int side = -1;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Place& a = ring[i];
    const Place& b = after(ring, i);
    const bool starts_right = compare(a.x, point.x) > 0;
    const bool ends_right = compare(b.x, point.x) > 0;
    if (starts_right && ends_right) continue;
    if (lies_on(point, a, b)) return 0;
    if (starts_right != ends_right && (turn(a, b, point) > 0) == ends_right) side = -side;
  }
  return side;
}

Positions angular_order(Places points, const Place& centre) {
  return sorted_positions(points, [&](const Place& p, const Place& q) {
    const int by_angle = compare_angles(std::array{centre, p, q});
    return by_angle != 0 ? by_angle : compare_distances(std::array{centre, p, centre, q});
  });
}

}  // namespace differential::truth
