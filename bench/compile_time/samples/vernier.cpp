#include <vector>
#include <vernier/vernier.hpp>

std::size_t hull_size(const std::vector<vernier::Point<double>>& points) {
  return vernier::convex_hull(points).size();
}
