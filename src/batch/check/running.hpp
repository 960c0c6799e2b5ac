#pragma once

// The operations of `check` under any policy. They are long to compile, so their definitions are
// in runs.hpp, which one file includes for each policy.

#include <algorithm>
#include <concepts>

#include <vernier/audit/precision.hpp>
#include <vernier/policy/audited.hpp>

#include "batch/check/operation.hpp"
#include "batch/locating.hpp"

namespace vernier::batch {

using AuditedFloats = policy::Audited<policy::Precision>;

/// For locate, the question is of one polygon.
template <Policy P>
Claim run_method(Method method, const Question& question, const P& policy);

extern template Claim run_method(Method, const Question&, const AuditedFloats&);
extern template Locating<AuditedFloats> locating(const Geometries&, const AuditedFloats&);

/// Calls `use` with the exact policy that suits the question's coordinates.
template <std::invocable<policy::Exact> Use>
auto exactly(const Question& question, const Use& use) {
  const auto is_rational = [](const GeometryView& input) { return !input.exact.empty(); };
  return std::ranges::any_of(question.inputs(), is_rational) ? use(policy::Rational{})
                                                             : use(policy::Exact{});
}

}  // namespace vernier::batch
