#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "batch/check/operation.hpp"

namespace vernier::batch {

/// Tells the faults of an export that kept few digits from those of the algorithm.
class LostDigits {
 public:
  /// Takes note of a result, and adds to the reason if the digits it lacks would explain its fault.
  void examine(const Operation& operation, const Question& question, const Claim& claim,
               const Leeway& leeway, Finding& finding);

  /// What to tell the user, if the results were cut short.
  [[nodiscard]] std::optional<std::string> note() const;

 private:
  int result_places_ = 0;
  int input_places_ = 0;
  std::size_t short_results_ = 0;
  /// Whether some result has had all the digits of a double.
  bool keeps_all_digits_ = false;
  /// Whether some result has been too short for chance.
  bool is_sure_ = false;
};

}  // namespace vernier::batch
