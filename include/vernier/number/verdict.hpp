#pragma once

#include <vernier/number/sign.hpp>

namespace vernier::formula {

/// What a filter says of a sign. Undecided is not zero. This is no `std::optional<Sign>`, because
/// GCC would pass that through memory, at more than the cost of the filter.
enum class Verdict : int { negative = -1, zero = 0, positive = 1, undecided = 2 };

constexpr Verdict to_verdict(Sign sign) { return static_cast<Verdict>(sign); }

/// The verdict must be decided.
constexpr Sign to_sign(Verdict verdict) { return static_cast<Sign>(verdict); }

}  // namespace vernier::formula
