#pragma once

#include <cstdint>
#include <string_view>

#include <vernier/policy/epsilon.hpp>

namespace vernier::batch {

/// A policy that is chosen at run time. All but `epsilon` give the same answers: `exact` works on
/// doubles unless the input has exact coordinates, `rational` always on rationals, and `integer`
/// does so too but refuses coordinates that are not whole.
struct PolicyChoice {
  enum class Kind : std::uint8_t { exact, integer, rational, epsilon };

  Kind kind = Kind::exact;
  /// For `epsilon`.
  double tolerance = policy::Epsilon{}.tolerance();

  /// Throws Error for anything but exact, integer, rational, eps and eps=E.
  static PolicyChoice parse(std::string_view text);
};

/// Throws Error unless the text is a finite number of 0 or more.
double parse_tolerance(std::string_view text);

}  // namespace vernier::batch
