#pragma once

#include "batch/check/operation.hpp"

namespace vernier::batch {

/// Gives `finding` the verdict and the reason of `other` if that is worse.
void keep_worse(Finding& finding, Finding other);

/// Judges the `details` of a claim, and keeps the worst of their findings and `finding`.
void judge_details(const Operation& operation, const Question& question, const Claim& claim,
                   const Leeway& leeway, Finding& finding);

}  // namespace vernier::batch
