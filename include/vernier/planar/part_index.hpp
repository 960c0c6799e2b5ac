#pragma once

// Point location in one shell and its holes, by the even-odd rule.

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <vernier/planar/cell_grid.hpp>
#include <vernier/planar/ray_tree.hpp>
#include <vernier/planar/slab_tree.hpp>

namespace vernier::detail {

/// How far outside an edge's box the policy should still be asked about a point.
template <Policy P>
double tolerance_of(const P& policy) {
  if constexpr (requires { policy.tolerance(); }) {
    return policy.tolerance();
  } else if constexpr (requires { policy.inner(); }) {
    return tolerance_of(policy.inner());
  } else {
    return 0;
  }
}

template <Scalar T, PolicyFor<T> P>
class PartIndex {
 public:
  /// Copies the points. Throws Error, with its index, for one that is NaN or infinite.
  template <PointOf<T> Vertex>
  PartIndex(Rings<Vertex> rings, bool always_raster, const P& policy) {
    std::size_t size = 0;
    for (const Ring<Vertex>& ring : rings) size += ring.points.size() + 1;
    points_.reserve(size);
    for (const Ring<Vertex>& ring : rings) {
      if (ring.points.empty()) continue;
      require_finite(ring);
      const std::size_t begin = points_.size();
      for (const Vertex& point : ring.points) points_.push_back(to_point(point));
      if (ring.points.size() == 1 || points_.back() != points_[begin]) {
        points_.push_back(points_[begin]);
      }
      ring_ends_.push_back(points_.size());
    }
    build(always_raster, policy);
  }

  [[nodiscard]] bool empty() const { return points_.empty(); }
  /// Every point whose nearest doubles are outside it is outside the part.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  /// `nearest` is `nearest_point(p)`. The caller holds the DefaultFloatEnvironment.
  [[nodiscard]] Location locate(const Point<T>& p, Point<double> nearest, const P& policy) const {
    if (aids_) {
      if (const CellGrid::Cell cell = aids_->grid.at(nearest); !cell.is_near_edge) {
        return cell.is_inside ? Location::inside : Location::outside;
      }
    }
    return locate_by_edges(p, nearest, policy);
  }

 private:
  /// Whether a scan beats the trees.
  [[nodiscard]] bool is_small() const { return points_.size() <= 32; }

  struct Aids {
    CellGrid grid;
    RayTree tree;
    std::optional<SlabTree<T>> slabs;
  };

  void build(bool always_raster, const P& policy) {
    std::vector<Point<double>> storage;
    const auto rounded = nearest_points<T>(points_, storage);
    bounds_ = grown(nearest_box(rounded), tolerance_of(policy));
    if (empty() || (is_small() && !always_raster)) return;
    std::vector<EdgeBlock> blocks;
    blocks.reserve((points_.size() / EdgeBlock::longest) + ring_ends_.size());
    std::size_t begin = 0;
    for (const std::size_t end : ring_ends_) add_blocks(blocks, std::exchange(begin, end), end);
    auto aids = std::make_shared<Aids>();
    if (P::is_exact) aids->grid = CellGrid(rounded, blocks, bounds_);
    if (!is_small()) {
      aids->tree = RayTree(rounded, blocks, tolerance_of(policy));
      if (aids->tree.is_crowded(rounded)) aids->slabs.emplace(points_, blocks, policy);
    }
    aids_ = std::move(aids);
  }

  [[nodiscard, gnu::noinline]] Location locate_by_edges(const Point<T>& p, Point<double> nearest,
                                                        const P& policy) const {
    RayCount count;
    const auto scan = [&](const EdgeBlock& block) {
      for (std::size_t i = block.first; i < block.first + block.count; ++i) {
        const Point<T>& a = points_[i];
        const Point<T>& b = points_[i + 1];
        const bool is_off_level = std::max(a.y, b.y) < p.y || p.y < std::min(a.y, b.y);
        if (!P::is_exact || !is_off_level) count.add_edge(p, a, b, policy);
      }
    };
    // The parity of a ring's crossings of the whole level line, from its start up to the block.
    const auto cut = [&](const EdgeBlock& block) {
      count.is_odd ^= (p.y < points_[block.first].y) != (p.y < points_[block.anchor].y);
    };
    if (is_small()) {
      if (!boxes_meet(bounds_, box_of(nearest))) return Location::outside;
      std::size_t begin = 0;
      for (const std::size_t end : ring_ends_) {
        count.add_ring(p, Ring<Point<T>>{{&points_[begin], end - 1 - begin}}, policy);
        begin = end;
      }
    } else if (aids_->slabs) {
      count = aids_->slabs->cast(p, policy);
    } else {
      aids_->tree.cast(nearest, scan, cut);
    }
    if (count.on_boundary) return Location::boundary;
    return count.is_odd ? Location::inside : Location::outside;
  }

  /// Closed rings, one after another.
  std::vector<Point<T>> points_;
  std::vector<std::size_t> ring_ends_;
  Box bounds_;
  std::shared_ptr<const Aids> aids_;
};

}  // namespace vernier::detail
