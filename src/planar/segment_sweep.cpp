#include <vernier/planar/segment_sweep.hpp>

namespace vernier::detail {

template class SegmentSweep<double>;

}  // namespace vernier::detail
