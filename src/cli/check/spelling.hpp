#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include <vernier/rational.hpp>

#include "io/geometry.hpp"

namespace vernier::cli {

/// The decimals behind the points of a geometry that was read as `Numbers::spelled_double`.
/// It finds them on first use. The geometry must outlive it.
class Spelling {
 public:
  explicit Spelling(const io::Geometry& geometry) : geometry_(&geometry) {}

  [[nodiscard]] std::size_t size() const { return geometry_->points.size(); }
  [[nodiscard]] Point<double> point(std::size_t index) const { return geometry_->points[index]; }

  /// Of x and y. Empty for a point from a binary format.
  std::array<std::string_view, 2> text(std::size_t index);

  Point<Rational> exact(std::size_t index);

  /// The decimal less its double, to a few digits. Zero only if they are equal, or all but so.
  Point<double> error(std::size_t index);

  bool is_double(std::size_t index) { return error(index) == Point<double>{0, 0}; }

 private:
  const io::Geometry* geometry_;
  std::vector<std::size_t> starts_;
};

/// The same geometry as if `Numbers::rational` had read it.
io::Geometry in_decimals(const io::Geometry& geometry);

}  // namespace vernier::cli
