#pragma once

// Point location for many points: in one polygon, or among many.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include <vernier/planar/box_finder.hpp>
#include <vernier/planar/part_index.hpp>
#include <vernier/polygon/geometry.hpp>
#include <vernier/primitive/segment_point.hpp>

namespace vernier {

/// Where a point is among many polygons.
struct Placement {
  /// With respect to that polygon.
  Location location = Location::outside;
  /// The first polygon that holds the point, inside or on its boundary.
  std::optional<std::size_t> polygon;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// A polygon in any form, or a Geometry, of which only the polygons count.
template <class S>
concept Region = Polygonal<S> || std::same_as<std::remove_cvref_t<S>, Geometry<CoordinateOf<S>>>;

namespace detail {

/// The parts of numbered polygons.
template <Scalar T, PolicyFor<T> P>
class PartSet {
 public:
  explicit PartSet(const P& policy) : policy_(policy) {}

  template <Region S>
  void add(S& region, std::size_t polygon) {
    if constexpr (Polygonal<S>) {
      add_rings(RingList(region).rings(), polygon);
    } else {
      add_rings<Point<T>>(area_rings(region), polygon);
    }
  }

  /// Call it after the last `add`.
  void finish() {
    if (parts_.size() == 1) return;
    const DefaultFloatEnvironment environment;
    std::vector<Box> boxes;
    boxes.reserve(parts_.size());
    for (const Part& part : parts_) boxes.push_back(part.index.bounds());
    finder_ = BoxFinder(std::move(boxes));
  }

  struct Found {
    Location location;
    /// Means nothing for a point outside.
    std::size_t polygon;
  };

  [[nodiscard]] Found locate(const Point<T>& p) const {
    if (!is_finite(p)) fail(not_finite);
    const DefaultFloatEnvironment environment;
    const Point<double> nearest = nearest_point(p);
    if (parts_.size() != 1) return locate_among_parts(p, nearest);
    return {parts_[0].index.locate(p, nearest, policy_), parts_[0].polygon};
  }

 private:
  struct Part {
    PartIndex<T, P> index;
    std::size_t polygon;
  };

  template <PointOf<T> Vertex>
  void add_rings(Rings<Vertex> rings, std::size_t polygon) {
    const DefaultFloatEnvironment environment;
    for (std::size_t shell = 0, end = 1; shell < rings.size(); shell = end++) {
      while (end < rings.size() && rings[end].is_hole) ++end;
      // Among very many small parts, few get enough queries to repay a raster.
      PartIndex<T, P> index(rings.subspan(shell, end - shell), parts_.size() < 32, policy_);
      if (!index.empty()) parts_.push_back({std::move(index), polygon});
    }
  }

  [[nodiscard, gnu::noinline]] Found locate_among_parts(const Point<T>& p,
                                                        Point<double> nearest) const {
    Found best{Location::outside, SIZE_MAX};
    const auto try_part = [&](std::uint32_t item) {
      const Part& part = parts_[item];
      if (part.polygon > best.polygon) return;
      if (part.polygon == best.polygon && best.location == Location::boundary) return;
      const Location location = part.index.locate(p, nearest, policy_);
      if (location != Location::outside) best = {location, part.polygon};
    };
    finder_.for_each_holding(nearest, try_part);
    return best;
  }

  std::vector<Part> parts_;
  BoxFinder finder_;
  [[no_unique_address]] P policy_;
};

}  // namespace detail

/// A copy of a polygon with an index, which gives the answers of `locate(polygon, point)`: a point
/// on any ring is on the boundary, and any other is inside if the rings of some part go round it an
/// odd number of times. The polygon need not be valid.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class PreparedPolygon {
 public:
  using Coordinate = T;

  /// Throws Error, with the index of the point, for NaN or infinity.
  template <Region S>
    requires std::same_as<CoordinateOf<S>, T>
  explicit PreparedPolygon(S&& polygon, const P& policy = {}) : parts_(policy) {
    parts_.add(polygon, 0);
    parts_.finish();
  }

  /// Throws Error for NaN or infinity.
  template <PointOf<T> Query>
  [[nodiscard]] Location locate(const Query& point) const {
    return parts_.locate(detail::input_of(point)).location;
  }

 private:
  detail::PartSet<T, P> parts_;
};

template <Region S, Policy P = DefaultPolicy<S>>
PreparedPolygon(S&&, P = {}) -> PreparedPolygon<CoordinateOf<S>, P>;

/// Copies of many polygons with an index. They are numbered from 0, and may overlap.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class PolygonIndex {
 public:
  using Coordinate = T;

  /// Throws Error for NaN or infinity, with the polygon's number and the point's index in it.
  template <std::ranges::input_range R>
    requires Region<std::ranges::range_reference_t<R>> && std::same_as<CoordinateOf<R>, T>
  explicit PolygonIndex(R&& polygons, const P& policy = {}) : parts_(policy) {
    try {
      for (auto&& polygon : polygons) parts_.add(polygon, size_++);
    } catch (const Error& error) {
      if (!error.index()) throw;
      throw Error(error.cause() + " in polygon " + std::to_string(size_ - 1), *error.index());
    }
    parts_.finish();
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Throws Error for NaN or infinity.
  template <PointOf<T> Query>
  [[nodiscard]] Placement locate(const Query& point) const {
    const auto [location, polygon] = parts_.locate(detail::input_of(point));
    return location == Location::outside ? Placement{} : Placement{location, polygon};
  }

 private:
  detail::PartSet<T, P> parts_;
  std::size_t size_ = 0;
};

template <std::ranges::input_range R, Policy P = DefaultPolicy<R>>
PolygonIndex(R&&, P = {}) -> PolygonIndex<CoordinateOf<R>, P>;

}  // namespace vernier
