#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <vernier/primitive/segment.hpp>
#include <vernier/rational.hpp>

namespace vernier {

enum class Verdict : std::uint8_t {
  /// An optimal answer, correctly rounded; or a rectangle or circle that holds every point and is
  /// within 8 ulp of an optimal one.
  exact,
  /// Off by no more than the Leeway explains.
  rounded,
  wrong,
};

std::string_view name(Verdict verdict);

/// How far an answer may be off, and still count as `rounded`.
struct Leeway {
  /// How far each of its coordinates may have moved, in ulps of the largest coordinate of the input
  /// and the exact answer. For a bare number, in its own ulps.
  double ulps = 8;
  /// A distance on top of that, for an answer that was saved with few digits.
  double slack = 0;
  /// Makes an enclosure `wrong` if it leaves any point outside.
  bool require_cover = false;
};

/// Where a fault shows: a point that is some way off a segment, whose ends may be equal.
struct Fault {
  Point<Rational> point;
  Segment<Rational> off;
  double distance = 0;
};

/// What a verifier says of an answer.
struct Finding {
  Verdict verdict = Verdict::exact;
  /// What is off, and by how much. Empty if the answer is exact.
  std::string reason = {};
  /// For a hull, rectangle or circle: whether it holds every point, in exact arithmetic.
  std::optional<bool> covers = {};
  /// The greatest distance of a point outside it.
  double outside_by = 0;
  /// Set if the answer is wrong in one place.
  std::optional<Fault> fault = {};
};

}  // namespace vernier
