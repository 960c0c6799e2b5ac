#pragma once

// One side of a distance: a geometry with the blocks that the search reads.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <vernier/planar/near_search.hpp>
#include <vernier/planar/prepared_polygon.hpp>

namespace vernier::detail {

/// The geometry must outlive it.
template <Scalar T, PolicyFor<T> P>
class DistanceShape {
 public:
  /// Throws Error, with the index of the point, for NaN or infinity.
  DistanceShape(const Geometry<T>& geometry, const P& policy)
      : geometry_(&geometry), policy_(policy) {
    require_finite(geometry);
    const auto is_unclosed = [&](const Component& c) { return geometry.is_unclosed(c); };
    if (std::ranges::any_of(geometry.components(), is_unclosed)) {
      geometry_ = &closed_.emplace(geometry.closed());
    }
    std::vector<EdgeBlock> blocks;
    blocks.reserve((points().size() / EdgeBlock::longest) + geometry.components().size());
    for_each_piece([&](std::size_t begin, std::size_t end) { add_blocks(blocks, begin, end); });
    tree_ = BlockTree(nearest_points(points(), rounded_), std::move(blocks));
  }
  DistanceShape(const DistanceShape&) = delete;
  DistanceShape& operator=(const DistanceShape&) = delete;
  ~DistanceShape() = default;

  void prepare_polygons() { prepared_.emplace(*geometry_, policy_); }

  [[nodiscard]] const P& policy() const { return policy_; }
  [[nodiscard]] std::span<const Point<T>> points() const { return geometry_->points(); }
  [[nodiscard]] const BlockTree& tree() const { return tree_; }
  [[nodiscard]] Segment<T> segment(EdgeEnds edge) const {
    return {points()[edge.from], points()[edge.to]};
  }

  /// Tries one point of each connected piece of `other` in this shape's polygons. If none is held,
  /// a piece can only meet them by meeting an edge.
  [[nodiscard]] const Point<T>* held_point_of(const DistanceShape& other) const {
    if (!boxes_meet(tree_.bounds(), other.tree_.bounds()) ||
        std::ranges::none_of(geometry_->components(), &Component::bounds_area)) {
      return nullptr;
    }
    // Preparing costs about as much as this many scans.
    constexpr std::size_t most_scans = 32;
    std::vector<Ring<Point<T>>> rings;
    std::optional<PreparedPolygon<T, P>> own;
    std::size_t scans = 0;
    const auto locate_point = [&](const Point<T>& p) {
      if (prepared_) return prepared_->locate(p);
      if (scans == 0) rings = area_rings(*geometry_);
      if (++scans <= most_scans) return locate_in<Point<T>>(rings, p, policy_);
      return (own ? *own : own.emplace(*geometry_, policy_)).locate(p);
    };
    const Point<T>* held = nullptr;
    other.for_each_piece([&](std::size_t begin, std::size_t) {
      if (held || !boxes_meet(tree_.bounds(), box_of(other.tree_.points()[begin]))) return;
      if (locate_point(other.points()[begin]) != Location::outside) held = &other.points()[begin];
    });
    return held;
  }

  /// Each distinct edge, or each distinct vertex, as a block of its own: the first of its kind.
  [[nodiscard]] BlockTree loose(bool as_vertices) const {
    std::vector<EdgeBlock> blocks;
    for_each_piece([&](std::size_t begin, std::size_t end) {
      const std::uint32_t count = as_vertices || begin + 1 == end ? 0 : 1;
      for (auto i = static_cast<std::uint32_t>(begin); i + count < end; ++i) {
        blocks.push_back({i, count, i});
      }
    });
    const auto ends = [&](const EdgeBlock& block) {
      const Point<T>& a = points()[block.first];
      const Point<T>& b = points()[block.first + block.count];
      return std::tie(a.x, a.y, b.x, b.y);
    };
    std::ranges::sort(blocks, {}, [&](const EdgeBlock& block) {
      return std::tuple_cat(ends(block), std::tie(block.first));
    });
    blocks.erase(std::ranges::unique(blocks, {}, ends).begin(), blocks.end());
    return {tree_.points(), std::move(blocks)};
  }

 private:
  /// Calls `visit(begin, end)` with the points of each line, ring and single point.
  template <std::invocable<std::size_t, std::size_t> Visit>
  void for_each_piece(const Visit& visit) const {
    for (const Component& component : geometry_->components()) {
      if (component.kind == Component::Kind::points) {
        for (std::size_t i = component.begin; i < component.end; ++i) visit(i, i + 1);
      } else if (component.begin < component.end) {
        visit(component.begin, component.end);
      }
    }
  }

  const Geometry<T>* geometry_;
  std::optional<Geometry<T>> closed_;
  std::vector<Point<double>> rounded_;
  BlockTree tree_;
  std::optional<PreparedPolygon<T, P>> prepared_;
  [[no_unique_address]] P policy_;
};

}  // namespace vernier::detail
