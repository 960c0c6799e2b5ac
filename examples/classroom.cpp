// Auditing an algorithm of your own.
//
// The algorithm is the incremental hull of Kettner, Mehlhorn, Pion, Schirra and Yap, "Classroom
// examples of robustness problems in geometric computations" (2008). It is right if
//
//   A. a point is outside the hull exactly when it sees one of its edges, and
//   B. the edges that it sees are one unbroken run, and not all of them.
//
// Floating point breaks both. Like the paper, this program finds each kind of failure by trying the
// doubles around a nearly collinear point, and the audit names the decision behind it.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

#include <vernier/audit/generate.hpp>
#include <vernier/vernier.hpp>

namespace {

using vernier::Sign;
using Point = vernier::Point<double>;
using Points = std::vector<Point>;

/// Which edges of a counter-clockwise hull the point sees. Taking the policy as an argument is all
/// that an algorithm has to do to be auditable.
std::vector<bool> visible_edges(const Points& hull, Point point,
                                const vernier::Policy auto& policy) {
  std::vector<bool> visible;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Point next = hull[(i + 1) % hull.size()];
    visible.push_back(vernier::orientation(hull[i], next, point, policy) == Sign::negative);
  }
  return visible;
}

/// Replaces the first run of visible edges by two edges to the point. Gives nothing if every edge
/// is visible, where the textbook loop would never end.
std::optional<Points> insert(const Points& hull, Point point, const std::vector<bool>& visible) {
  const std::size_t size = hull.size();
  for (std::size_t first = 0; first < size; ++first) {
    if (!visible[first] || visible[(first + size - 1) % size]) continue;
    std::size_t last = first;
    while (visible[last % size]) ++last;
    Points grown{point};
    for (std::size_t i = last; i <= first + size; ++i) grown.push_back(hull[i % size]);
    return grown;
  }
  return visible[0] ? std::nullopt : std::optional(hull);
}

/// The paper's name for what is wrong with the edges that a point seems to see, if anything.
std::string_view failure(const std::vector<bool>& seen, const std::vector<bool>& truly_seen) {
  const bool is_outside = std::ranges::count(truly_seen, true) > 0;
  std::size_t runs = 0;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    runs += seen[i] && !seen[(i + 1) % seen.size()] ? 1 : 0;
  }
  if (runs == 0 && seen[0]) return "B1: a point sees every edge";
  if (runs > 1) return "B2: the edges that a point sees are not one run";
  if (is_outside && runs == 0) return "A1: a point outside the hull sees no edge";
  if (!is_outside && runs > 0) return "A2: a point inside the hull sees an edge";
  return {};
}

/// Adds the point under audit, and prints the failure unless its kind has been shown.
void try_point(const Points& hull, Point point, std::vector<std::string_view>& shown) {
  vernier::AuditLog log;
  const vernier::policy::Audited audited{vernier::policy::Epsilon{0}, log};
  const std::vector<bool> seen = visible_edges(hull, point, audited);
  if (log.wrong() == 0) return;

  const std::string_view kind = failure(seen, visible_edges(hull, point, vernier::policy::Exact{}));
  if (kind.empty() || std::ranges::count(shown, kind) > 0) return;
  shown.push_back(kind);

  Points all = hull;
  all.push_back(point);
  std::cout << kind << '\n' << to_string(log);
  if (const std::optional<Points> grown = insert(hull, point, seen)) {
    std::cout << "The result has " << grown->size() << " vertices, and the true hull "
              << vernier::convex_hull(all).size() << ".\n\n";
  } else {
    std::cout << "The algorithm does not end.\n\n";
  }
}

}  // namespace

int main() {
  std::vector<std::string_view> shown;
  for (std::uint64_t seed = 1; seed <= 2000 && shown.size() < 4; ++seed) {
    // All but the last of some nearly collinear points, with a far one for odd seeds.
    Points points =
        vernier::generate<Point>(vernier::Family::nearly_collinear, 4 + (seed % 3), seed);
    const Point near = points.back();
    points.pop_back();
    if (seed % 2 == 1) points.push_back({0, 100});
    const Points hull = vernier::convex_hull(points).vertices();
    for (int i = 0; i < 64 && hull.size() > 2; ++i) {
      try_point(hull, {vernier::nudged(near.x, i % 8), vernier::nudged(near.y, i / 8)}, shown);
    }
  }
  return 0;
}
