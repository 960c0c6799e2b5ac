#include <vernier/planar/simplicity.hpp>
#include <vernier/planar/validity.hpp>

namespace vernier {

template std::optional<Defect<double>> why_invalid(const Geometry<double>&, const policy::Exact&);
template std::optional<Defect<double>> why_not_simple(const Geometry<double>&,
                                                      const policy::Exact&);

}  // namespace vernier
