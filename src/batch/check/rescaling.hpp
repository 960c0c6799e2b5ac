#pragma once

// The verifiers measure errors in doubles. Rational input beyond their range is judged after an
// exact scaling by a power of two, which changes no verdict.

#include <array>
#include <optional>

#include "batch/check/operation.hpp"

namespace vernier::batch {

class Rescaling {
 public:
  /// Nothing if every coordinate of the question has a finite nearest double.
  static std::optional<Rescaling> find_for(const Question& question);

  [[nodiscard]] Question get_question() const { return original_.on(inputs_); }

  /// The claim's points and, for a circle, its radius.
  [[nodiscard]] Claim scale_shape(const Operation& operation, const Claim& claim) const;

  /// Takes a finding on the scaled question back to the original one.
  [[nodiscard]] Finding restore(Finding finding) const;

 private:
  Rescaling(const Question& question, int exponent);

  Question original_;
  /// Coordinates are divided by 2 to this power.
  int exponent_;
  Rational divisor_;
  std::array<Geometry, 2> inputs_;
};

}  // namespace vernier::batch
