#pragma once

// Whether an exact answer depends on having read the input's decimals as doubles. Floating-point
// bounds keep the rationals rare.

#include <optional>
#include <span>
#include <string>

#include "cli/check/operation.hpp"

namespace vernier::cli {

/// A question whose inputs were read as `Numbers::spelled_double`.
struct SpelledQuestion {
  const Operation* operation;
  Question as_read;
  std::span<const io::Geometry* const> inputs;

  [[nodiscard]] const io::Geometry& input(std::size_t index = 0) const { return *inputs[index]; }
};

/// What changes if the decimals are read exactly, if anything does by more than the leeway. It gets
/// a value near the exact one, if that is at hand. Locate is left to placements.hpp.
std::optional<std::string> change_in_decimals(const SpelledQuestion& question,
                                              std::optional<double> value, const Leeway& leeway);

}  // namespace vernier::cli
