#include "batch/check/runs.hpp"

namespace vernier::batch {

template Claim run_method(Method, const Question&, const AuditedFloats&);
template Locating<AuditedFloats> locating(const Geometries&, const AuditedFloats&);

}  // namespace vernier::batch
