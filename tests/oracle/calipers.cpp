#include "oracle/calipers.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace oracle {
namespace {

/// The first position at which the polygon reaches farthest in a direction.
std::size_t farthest(const Points& polygon, const Point& direction) {
  std::size_t best = 0;
  Number reach = dot(polygon[0], direction);
  for (std::size_t i = 1; i < polygon.size(); ++i) {
    if (const Number other = dot(polygon[i], direction); other > reach) {
      best = i;
      reach = other;
    }
  }
  return best;
}

Point left_of(const Point& u) { return {-u.y, u.x}; }

bool holds(const Circle& circle, const Points& points) {
  return std::ranges::all_of(points, [&](const Point& p) {
    return squared_distance(p, circle.centre) <= circle.squared_radius;
  });
}

/// The spacing of doubles at the number whose square this is.
Number ulp_of_root(const Number& square) {
  if (square == 0) return power_of_two(-1074);
  int exponent =
      (static_cast<int>(msb(numerator(square))) - static_cast<int>(msb(denominator(square)))) / 2 +
      2;
  while (power_of_two(2 * exponent) > square) --exponent;
  return power_of_two(std::max(exponent - 52, -1074));
}

Number largest_square(const Points& points) {
  Number largest = 0;
  for (const auto& [x, y] : points) largest = std::max({largest, x * x, y * y});
  return largest;
}

bool is_double(const Number& x) {
  return abs(x) < power_of_two(1024) && denominator(x / ulp_of_root(x * x)) == 1;
}

}  // namespace

std::vector<Box> boxes(const Points& polygon) {
  std::vector<Box> all;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point u =
        polygon.size() == 1 ? Point{1, 0} : polygon[(i + 1) % polygon.size()] - polygon[i];
    const Point v = left_of(u);
    const Number norm = dot(u, u);
    Box box;
    box.supports = {i, farthest(polygon, u), farthest(polygon, v), farthest(polygon, left_of(v))};
    const Number bottom = dot(polygon[i], v) / norm;
    const Number right = dot(polygon[box.supports[1]], u) / norm;
    const Number top = dot(polygon[box.supports[2]], v) / norm;
    const Number left = dot(polygon[box.supports[3]], u) / norm;
    box.corners = {u * left + v * bottom, u * right + v * bottom, u * right + v * top,
                   u * left + v * top};
    box.squared_base = squared_distance(box.corners[0], box.corners[1]);
    box.squared_height = squared_distance(box.corners[1], box.corners[2]);
    box.area = cross(box.corners[1] - box.corners[0], box.corners[3] - box.corners[0]);
    box.squared_perimeter = 4 * (box.squared_base + box.squared_height + 2 * box.area);
    all.push_back(box);
  }
  return all;
}

std::vector<IndexPair> antipodal_pairs(const Points& polygon) {
  std::set<IndexPair> pairs;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const std::size_t next = (i + 1) % polygon.size();
    const Point inward = left_of(polygon[next] - polygon[i]);
    const Number reach = dot(polygon[farthest(polygon, inward)], inward);
    for (std::size_t j = 0; j < polygon.size(); ++j) {
      if (dot(polygon[j], inward) != reach) continue;
      for (const std::size_t end : {i, next}) {
        if (end != j) pairs.insert({std::min(end, j), std::max(end, j)});
      }
    }
  }
  return {pairs.begin(), pairs.end()};
}

Circle circle_on(const Points& support) {
  const Point& a = support.front();
  Point centre = (a + support.back()) * Number(1, 2);
  if (support.size() == 3) {
    // Along the bisector of the first and last, to where the second is as far.
    const Point along = left_of(support[2] - a);
    const Point side = support[1] - a;
    centre =
        centre + along * (dot((a + support[1]) * Number(1, 2) - centre, side) / dot(along, side));
  }
  return {centre, squared_distance(centre, a)};
}

Circle smallest_circle(const Points& points) {
  std::optional<Circle> best;
  const auto offer = [&](const Points& support) {
    const Circle circle = circle_on(support);
    if ((!best || circle.squared_radius < best->squared_radius) && holds(circle, points)) {
      best = circle;
    }
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      offer({points[i], points[j]});
      for (std::size_t k = 0; k < j; ++k) {
        if (orientation(points[i], points[j], points[k]) != 0) {
          offer({points[i], points[j], points[k]});
        }
      }
    }
  }
  return best.value();  // NOLINT(bugprone-unchecked-optional-access)
}

std::string support_fault(const Points& points, const Points& support) {
  if (support.size() == 2 && support[0] == support[1]) return "the support repeats a point";
  if (support.size() == 3) {
    if (orientation(support[0], support[1], support[2]) <= 0) return "not counter-clockwise";
    for (std::size_t k = 0; k < 3; ++k) {
      const Point& apex = support[k];
      if (dot(support[(k + 1) % 3] - apex, support[(k + 2) % 3] - apex) <= 0) return "not acute";
    }
  }
  if (*std::min_element(support.begin(), support.end()) != support[0]) return "not from the least";
  return holds(circle_on(support), points) ? "" : "a point is outside";
}

IndexPair closest_pair(const Points& points) {
  IndexPair best{0, 1};
  Number least = squared_distance(points[0], points[1]);
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = i + 1; j < points.size(); ++j) {
      if (const Number distance = squared_distance(points[i], points[j]); distance < least) {
        best = {i, j};
        least = distance;
      }
    }
  }
  return best;
}

std::string covering_fault(const Points& points, const Points& corners, const Points& covering) {
  if (covering == corners) return "";
  if (std::ranges::all_of(corners,
                          [](const Point& p) { return is_double(p.x) && is_double(p.y); })) {
    return "exact corners were moved";
  }
  const Number limit = 8 * ulp_of_root(largest_square(corners));
  const bool is_flat = hull(covering).size() < 3;
  for (std::size_t k = 0; k < 4; ++k) {
    const Point& from = covering[k];
    const Point& to = covering[(k + 1) % 4];
    if (squared_distance(from, corners[k]) > limit * limit) return "a corner is over 8 ulp off";
    if (!is_flat && orientation(from, to, covering[(k + 2) % 4]) <= 0) return "not convex";
    for (const Point& p : points) {
      if (is_flat ? !is_on_segment(p, covering[0], covering[2]) : orientation(from, to, p) < 0) {
        return "a point is outside";
      }
    }
  }
  return "";
}

std::string covering_fault(const Points& points, const Circle& circle, const Point& centre,
                           const Number& radius) {
  if (radius < 0 || !holds({centre, radius * radius}, points)) return "a point is outside";
  const Number ulp = ulp_of_root(std::max(largest_square({circle.centre}), circle.squared_radius));
  if (squared_distance(centre, circle.centre) > ulp * ulp) return "the centre is over 1 ulp off";
  const Number least = radius - 7 * ulp;
  return least > 0 && least * least > circle.squared_radius ? "the radius is over 7 ulp off" : "";
}

}  // namespace oracle
