#pragma once

#include <optional>
#include <string>

#include "cli/check/operation.hpp"

namespace vernier::cli {

/// An SVG of the input with the claimed and the exact answer, and beside it the fault magnified.
/// The title and the finding's reason go below.
std::string draw_finding(const Operation& operation, const Question& question, const Claim& claim,
                         const Finding& finding, const std::string& title);

/// The point and the edge nearest to it, where a wrong location is decided.
std::optional<Fault> nearest_edge(const GeometryView& polygon, Point<double> point);

}  // namespace vernier::cli
