#pragma once

// Exact questions about a ring that some program gave, and which may be any list of points.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <vernier/audit/verify.hpp>

namespace vernier::detail {

/// Whether moving p by at most `reach` in x and in y can put it on the line through s.
template <JudgedScalar T>
bool is_near_line(const Point<T>& p, const Segment<T>& s, double reach);

/// The same for the segment itself.
template <JudgedScalar T>
bool is_near(const Point<T>& p, const Segment<T>& s, double reach);

/// A ring without the vertices that repeat or lie between their neighbours, from its least vertex.
template <JudgedScalar T>
struct Outline {
  std::vector<Point<T>> corners;
  /// Where they are in the ring.
  std::vector<std::size_t> positions;
  /// The turn at the first corner.
  Sign winding = Sign::zero;

  explicit Outline(PointSpan<T> ring);

  /// The first corner that turns against the winding or doubles back, else `corners.size()`.
  [[nodiscard]] std::size_t first_reflex() const;
  /// Whether it goes once round a convex polygon, a segment or a point.
  [[nodiscard]] bool is_convex() const;
};

/// The points that are outside a ring, which must have a vertex. Both must outlive this.
template <JudgedScalar T>
class Outliers {
 public:
  struct Farthest {
    std::size_t index;
    Point<T> point;
    Segment<T> edge;
    double distance;
  };

  /// In O((n + m) log n) if few edges cross any vertical line.
  Outliers(PointSpan<T> points, PointSpan<T> ring);

  [[nodiscard]] bool empty() const { return outliers_.empty(); }

  /// There must be one.
  [[nodiscard]] Farthest farthest() const;

  /// Whether moving each by at most `reach` in x and in y can put it on the ring.
  [[nodiscard]] bool are_near(double reach) const;

 private:
  struct Outlier {
    std::size_t index;
    /// An edge that is likely to be near.
    std::size_t edge;
  };

  [[nodiscard]] Segment<T> edge(std::size_t k) const;
  /// Tries the edges, outwards from the likely one, until one passes.
  bool any_edge(const Outlier& outlier, const std::predicate<const Segment<T>&> auto& passes) const;

  PointSpan<T> points_;
  PointSpan<T> ring_;
  std::vector<Outlier> outliers_;
};

/// The points that some ring leaves out. If it is convex, the hull's vertices stand for all.
template <JudgedScalar T>
struct Cover {
  Outliers<T> outliers;
  /// With its index among all the points.
  std::optional<typename Outliers<T>::Farthest> farthest;

  Cover(PointSpan<T> points, const ConvexPolygon<T>& hull, PointSpan<T> ring, bool is_convex);

  /// Which point is farthest outside, and by how much. There must be one.
  [[nodiscard]] std::string reason() const;
  /// `wrong` for that reason, or `exact` if no point is outside.
  [[nodiscard]] Finding fault() const;

  /// The finding, with `covers` and `outside_by` set.
  [[nodiscard]] Finding with(Finding finding) const {
    finding.covers = !farthest;
    finding.outside_by = farthest ? farthest->distance : 0;
    return finding;
  }
};

/// Whether a point is inside a hull, or can be put on it by moving at most `reach` in x and in y.
template <JudgedScalar T>
bool reaches(const Point<T>& point, const ConvexPolygon<T>& hull, double reach) {
  return Outliers<T>({&point, 1}, hull.vertices()).are_near(reach);
}

}  // namespace vernier::detail
