#pragma once

#include "batch/check/operation.hpp"
#include "io/geometry.hpp"

namespace vernier::cli {

using batch::Claim;
using batch::GeometryView;
using batch::Method;
using batch::Operation;
using batch::Outcome;
using batch::Question;

}  // namespace vernier::cli
