#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/sign.hpp>
#include <vernier/policy/epsilon.hpp>

namespace vernier {

/// The sign of a predicate in three kinds of arithmetic, with its first point at `point`.
struct SignCell {
  Point<double> point;
  Sign naive;
  Sign tolerant;
  Sign exact;
};

/// `orientation` of three points or `in_circle` of four, while the first moves over `size` by
/// `size` neighbouring doubles, upward from where it is. Cell `j * size + i` is i steps on in x and
/// j in y. Throws Error for any other number of points.
std::vector<SignCell> sign_map(std::span<const Point<double>> points, std::size_t size,
                               const policy::Epsilon& tolerant = {});

}  // namespace vernier
