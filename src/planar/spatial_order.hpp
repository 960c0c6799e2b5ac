#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/box.hpp>

namespace vernier::detail {

/// The indices of the boxes, ordered so that those close in the order are close in the plane and
/// alike in size.
std::vector<std::uint32_t> spatial_order(std::span<const Box> boxes);

}  // namespace vernier::detail
