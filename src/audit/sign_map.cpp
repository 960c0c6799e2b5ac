#include <vernier/audit/sign_map.hpp>

#include <string>

#include <vernier/number/stop_polling.hpp>

#include <vernier/audit/generate.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier {

std::vector<SignCell> sign_map(std::span<const Point<double>> points, std::size_t size,
                               const policy::Epsilon& tolerant) {
  if (points.size() != 3 && points.size() != 4) {
    throw Error("a map needs 3 points for orientation or 4 for in-circle, not " +
                std::to_string(points.size()));
  }
  const DefaultFloatEnvironment environment;
  const auto sign_at = [&](const Point<double>& first, const Policy auto& policy) {
    return points.size() == 3 ? orientation(first, points[1], points[2], policy)
                              : in_circle(first, points[1], points[2], points[3], policy);
  };
  std::vector<SignCell> cells;
  cells.reserve(size * size);
  Point<double> first = points[0];
  for (std::size_t j = 0; j < size; ++j) {
    detail::poll_stop();
    for (std::size_t i = 0; i < size; ++i) {
      cells.push_back({first, sign_at(first, policy::Epsilon{0}), sign_at(first, tolerant),
                       sign_at(first, policy::Exact{})});
      first.x = nudged(first.x, 1);
    }
    first = {points[0].x, nudged(first.y, 1)};
  }
  return cells;
}

}  // namespace vernier
