#pragma once

// Branch and bound for the nearest edges of two shapes. It knows only doubles, and passes on every
// pair that rounding leaves in doubt.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/edge_blocks.hpp>

namespace vernier::detail {

/// Blocks over the nearest doubles of a shape's points, which must outlive it.
class BlockTree {
 public:
  BlockTree() = default;
  BlockTree(std::span<const Point<double>> points, std::vector<EdgeBlock> blocks);

  [[nodiscard]] std::span<const Point<double>> points() const { return points_; }
  /// By position.
  [[nodiscard]] std::span<const EdgeBlock> blocks() const { return blocks_; }
  /// Empty if there are only a few blocks.
  [[nodiscard]] const BoxTree& tree() const { return tree_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }

 private:
  std::span<const Point<double>> points_;
  std::vector<EdgeBlock> blocks_;
  BoxTree tree_;
  Box bounds_;
};

/// An edge by the indices of its ends. They are equal for a point.
struct EdgeEnds {
  std::uint32_t from;
  std::uint32_t to;

  friend auto operator<=>(const EdgeEnds&, const EdgeEnds&) = default;
};

/// A vertex of one shape and an edge of the other.
struct NearPair {
  bool is_vertex_of_second;
  std::uint32_t vertex;
  EdgeEnds edge;

  friend auto operator<=>(const NearPair&, const NearPair&) = default;
};

/// Decides what the search cannot.
class NearJudge {
 public:
  /// Whether an edge of the first shape meets one of the second, which ends the search.
  virtual bool meet(EdgeEnds first, EdgeEnds second) = 0;
  /// Gets every pair that may be the nearest.
  virtual void offer(const NearPair& pair) = 0;

 protected:
  ~NearJudge() = default;
};

/// Neither shape is empty. Returns false if it gave up after `budget` steps of work.
bool search_nearest(const BlockTree& first, const BlockTree& second, NearJudge& judge,
                    std::size_t budget);

}  // namespace vernier::detail
