#include <vernier/planar/distance.hpp>

namespace vernier {

template class detail::DistanceSearch<double, policy::Exact>;

}  // namespace vernier
