#include <vernier/convex/hull.hpp>

#include <span>

namespace vernier::detail {

ConvexPolygon<double> hull_of_doubles(const double* xy, std::size_t count, Collinear collinear) {
  const std::span points(reinterpret_cast<const Point<double>*>(xy), count);
  return hull_of<true>(points, collinear, policy::Exact{});
}

}  // namespace vernier::detail
