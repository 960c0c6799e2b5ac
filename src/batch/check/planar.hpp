#pragma once

// The judges of the operations on geometries of any kind.

#include <array>
#include <span>

#include <vernier/vernier.hpp>

#include "batch/check/operation.hpp"

namespace vernier::batch {

/// Booleans are 0 and 1, and locations follow.
constexpr double code_of(Location location) { return 2 + static_cast<int>(location); }

inline constexpr auto location_words =
    std::to_array<Word>({{"false", 0},
                         {"f", 0},
                         {"true", 1},
                         {"t", 1},
                         {"inside", code_of(Location::inside)},
                         {"interior", code_of(Location::inside)},
                         {"boundary", code_of(Location::boundary)},
                         {"outside", code_of(Location::outside)},
                         {"exterior", code_of(Location::outside)}});
inline constexpr auto boolean_words = std::span(location_words).first(4);

/// The claim that a point is there. Its second number is the polygon's.
Claim claim_of(const Placement& placement);

/// A bare yes or no is right either way for a point on the boundary.
Finding judge_placement(const Placement& truth, const Claim& claim);

/// Of a point and one polygon.
Finding judge_locate(const Question& question, const Claim& claim, const Leeway&);
Finding judge_validate(const Question& question, const Claim& claim, const Leeway&);
Finding judge_shape_distance(const Question& question, const Claim& claim, const Leeway& leeway);

}  // namespace vernier::batch
