#include "convex/interior.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace vernier::detail {
namespace {

/// The least and greatest of some values.
struct Extent {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  [[nodiscard]] double margin() const { return (0x1p-45 * std::max(-low, high)) + 0x1p-960; }
  [[nodiscard]] double middle() const { return (low + high) / 2; }
  [[nodiscard]] double radius() const { return (high - low) / 2; }
};

/// Reads the height of the lower or the upper boundary at rising x, strictly within the polygon's.
class BoundaryWalk {
 public:
  BoundaryWalk(std::span<const Point<double>> polygon, bool upper)
      : polygon_(polygon), upper_(upper) {}

  double height_at(double x) {
    while (vertex(steps_ + 1).x <= x) ++steps_;
    const Point<double>& from = vertex(steps_);
    const Point<double>& to = vertex(steps_ + 1);
    return from.y + ((x - from.x) / (to.x - from.x) * (to.y - from.y));
  }

 private:
  [[nodiscard]] const Point<double>& vertex(std::size_t steps) const {
    return polygon_[upper_ && steps > 0 ? polygon_.size() - steps : steps];
  }

  std::span<const Point<double>> polygon_;
  bool upper_;
  std::size_t steps_ = 0;
};

constexpr std::array<Point<double>, 4> around_square{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A polygon that holds the unit disk: its inradius is 1.002 cos(pi / 64) > 1.0007.
std::span<const Point<double>> around_disk() {
  static const auto corners = [] {
    std::array<Point<double>, 64> ring;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const double angle = std::numbers::pi / 32 * static_cast<double>(i);
      ring[i] = {1.002 * std::cos(angle), 1.002 * std::sin(angle)};
    }
    return ring;
  }();
  return corners;
}

}  // namespace

std::optional<Slabs> Slabs::inside(std::span<const Point<double>> polygon, std::size_t count,
                                   const Shear& shear) {
  if (polygon.size() < 3) return std::nullopt;
  Extent xs;
  Extent ys;
  for (const Point<double>& vertex : polygon) {
    xs.add(vertex.x);
    ys.add(vertex.y);
  }
  const double x_margin = xs.margin();
  const double y_margin = ys.margin() + (0x1p-45 * std::fabs(shear.slope) * x_margin) +
                          (0x1p-90 * std::fabs(shear.offset));
  const double left = xs.low + (2 * x_margin);
  const double width = (xs.high - (2 * x_margin) - left) / static_cast<double>(count);
  if (!(std::max(x_margin, y_margin) < 0x1p900 && width > 4 * x_margin)) return std::nullopt;

  Slabs result;
  result.left_ = left - width;
  result.slabs_per_unit_ = 1 / width;
  result.last_ = static_cast<double>(count + 1);
  result.slabs_.resize(count + 2);
  BoundaryWalk lower(polygon, false);
  BoundaryWalk upper(polygon, true);
  for (std::size_t i = 0; i <= count; ++i) {
    const double x = left + (static_cast<double>(i) * width);
    const double bottom_before = lower.height_at(x - x_margin);
    const double top_before = upper.height_at(x - x_margin);
    const double bottom = std::max(bottom_before, lower.height_at(x + x_margin)) + y_margin;
    const double top = std::min(top_before, upper.height_at(x + x_margin)) - y_margin;
    if (i > 0) {
      Slab& ending = result.slabs_[i];
      ending.bottom_rise = bottom - ending.bottom;
      ending.top_rise = top - ending.top;
    }
    if (i < count) result.slabs_[i + 1] = {bottom, top};
  }
  return result;
}

std::optional<Core> fit_core(const Slabs& slabs, std::span<const Point<double>> polygon,
                             bool is_round, double slope) {
  Extent xs;
  for (const Point<double>& vertex : polygon) xs.add(vertex.x);
  Extent ys;
  for (const Point<double>& vertex : polygon) ys.add(vertex.y - (slope * (vertex.x - xs.middle())));

  // The slabs are convex, so they hold a shape if they hold the corners of a polygon around it.
  const std::span<const Point<double>> outline = is_round ? around_disk() : around_square;
  const auto fits = [&](double scale) {
    return std::ranges::all_of(outline, [&](const Point<double>& corner) {
      const double dx = scale * xs.radius() * corner.x;
      const double dy = (scale * ys.radius() * corner.y) + (slope * dx);
      return slabs.contains(xs.middle() + dx, ys.middle() + dy);
    });
  };
  double scale = 0;
  for (int halvings = 1; halvings <= 9; ++halvings) {
    const double larger = scale + (1.0 / (1 << halvings));
    if (fits(larger)) scale = larger;
  }
  if (scale == 0) return std::nullopt;
  const double x_scale = 1 / (scale * xs.radius());
  const double y_scale = 1 / (scale * ys.radius());
  return Core{is_round,
              x_scale,
              -xs.middle() * x_scale,
              y_scale,
              -ys.middle() * y_scale,
              -slope * xs.radius() / ys.radius()};
}

}  // namespace vernier::detail
