// Uses the component `batch` on enough points to start its threads.

#include <algorithm>
#include <cstdint>
#include <vector>

#include <vernier/batch.hpp>

int main() {
  // A parabola turns left at every point.
  std::vector<vernier::Point<double>> points;
  for (std::int64_t x = 0; x < 300'000; ++x) {
    points.push_back({static_cast<double>(x), static_cast<double>(x * x)});
  }
  std::vector<std::int8_t> turns(points.size() - 2);
  vernier::batch::orientation({&points[0].x, 2}, {&points[1].x, 2}, {&points[2].x, 2}, turns);
  const bool is_right = std::ranges::count(turns, 1) == std::ssize(turns) &&
                        vernier::batch::convex_hull(points).size() == points.size();
  return is_right ? 0 : 1;
}
