#pragma once

// Where reading decimals as doubles could have changed a sign.

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include <vernier/planar/box_finder.hpp>

#include "cli/check/spelling.hpp"

namespace vernier::cli {

using GeometryList = std::span<const io::Geometry* const>;

/// The ulp of the largest coordinate.
double ulp_of_largest(GeometryList geometries);

inline double span_of(Point<double> a, Point<double> b) {
  return std::fabs(b.x - a.x) + std::fabs(b.y - a.y);
}

/// Whether b - a and d - c are so near to parallel that half an ulp in each coordinate, or the
/// rounding here, could decide which way they turn.
bool is_close_call(Point<double> a, Point<double> b, Point<double> c, Point<double> d, double ulp);

/// Finds points that may touch or pass an edge on the way from the doubles to their decimals.
/// Without one, shapes meet in decimals just as in doubles. It errs towards finding one. A lone
/// point counts as an edge of no length.
class CloseCalls {
 public:
  /// They must be finite, read as `Numbers::spelled_double`, and outlive this.
  explicit CloseCalls(GeometryList geometries);

  /// Whether a point of any geometry is one.
  bool has(Spelling& geometry, std::size_t index);

  /// Whether the geometries' own points include one.
  bool has_any();

 private:
  struct Edge {
    Spelling* geometry;
    std::size_t from;
    std::size_t to;
  };

  void add_edges(Spelling& geometry, const io::Part& part);
  [[nodiscard]] detail::Box reach_of(const Edge& edge) const;
  /// For a point within the edge's reach.
  [[nodiscard]] bool may_pass(const Edge& edge, Spelling& geometry, std::size_t index) const;

  double ulp_;
  std::vector<Spelling> geometries_;
  std::vector<Edge> edges_;
  /// Of few edges, a box for each. Of many, the finder has those.
  std::vector<detail::Box> boxes_;
  detail::BoxFinder finder_;
  /// How many more edges may be tried. Where many overlap, rationals are quicker.
  std::ptrdiff_t patience_ = 0;
};

}  // namespace vernier::cli
