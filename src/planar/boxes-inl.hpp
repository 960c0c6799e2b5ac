// Tests one box against eight. Highway includes this once for each target.

#if defined(VERNIER_PLANAR_BOXES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VERNIER_PLANAR_BOXES_INL
#undef VERNIER_PLANAR_BOXES_INL
#else
#define VERNIER_PLANAR_BOXES_INL
#endif

#include <vernier/planar/box_tree.hpp>

#include "convex/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// One bit for each child whose box meets `box`.
HWY_INLINE std::uint32_t children_meeting(const BoxTree::Node& node, const Box& box) {
  const Tag d;
  std::uint64_t apart = 0;
  for (std::size_t i = 0; i < BoxTree::fanout; i += hn::Lanes(d)) {
    const auto in_x = hn::Or(hn::Gt(hn::LoadU(d, &node.min_x[i]), hn::Set(d, box.max_x)),
                             hn::Lt(hn::LoadU(d, &node.max_x[i]), hn::Set(d, box.min_x)));
    const auto in_y = hn::Or(hn::Gt(hn::LoadU(d, &node.min_y[i]), hn::Set(d, box.max_y)),
                             hn::Lt(hn::LoadU(d, &node.max_y[i]), hn::Set(d, box.min_y)));
    apart |= mask_bits(hn::Or(in_x, in_y)) << i;
  }
  return static_cast<std::uint32_t>(~apart) & ((1U << node.count) - 1);
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
