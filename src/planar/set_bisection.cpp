#include <vernier/planar/set_bisection.hpp>

namespace vernier::detail {

template class SetBisection<double>;

}  // namespace vernier::detail
