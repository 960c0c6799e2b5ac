#pragma once

#include <array>
#include <span>

#include <vernier/planar/edge_blocks.hpp>

namespace vernier::detail {

/// The squared distances from each vertex of one block to each edge of another.
struct BlockGaps {
  /// By vertex, then edge.
  std::array<std::array<double, EdgeBlock::longest>, EdgeBlock::longest + 1> squares;
  double least;
};

/// Multiplies the coordinates by `scale`, which must bring them to 1 at most. Then no square
/// overflows, and none that matters underflows.
void measure_gaps(std::span<const Point<double>> vertices, std::span<const Point<double>> line,
                  double scale, BlockGaps& gaps);

}  // namespace vernier::detail
