#pragma once

// The predicates of primitive/predicates.hpp over arrays, in vector code. Each writes -1, 0 or +1
// for every row of `signs`, which must not overlap the points. A NaN or infinite coordinate throws
// RowError for the first row that has one, and `signs` is then unspecified.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

#include <vernier/batch/control.hpp>
#include <vernier/batch/policy_choice.hpp>

namespace vernier::batch {

template <class T>
concept ArrayCoordinate = std::same_as<T, double> || std::same_as<T, std::int64_t>;

/// One point for each row. Strides count coordinates, not bytes, and may be negative.
template <ArrayCoordinate T>
struct StridedPoints {
  /// The x of the first row.
  const T* data = nullptr;
  /// From one row to the next. Zero gives every row the same point.
  std::ptrdiff_t stride = 0;
  /// From x to y, and from y to z.
  std::ptrdiff_t axis_stride = 1;
};

using Signs = std::span<std::int8_t>;

enum class Predicate : std::uint8_t {
  orientation,        ///< of 3 points
  cross_sign,         ///< of 2 vectors or 4 points
  dot_sign,           ///< of 2 vectors or 4 points
  compare_distances,  ///< of 4 points
  in_circle,          ///< of 4 points
  orientation_3d,     ///< of 4 points in space
  in_sphere,          ///< of 5 points in space
};

/// A predicate that is chosen at run time. Throws Error if it takes another number of arguments.
/// Under `epsilon`, integers count as their nearest doubles.
void find_signs(Predicate predicate, std::span<const StridedPoints<double>> arguments, Signs signs,
                const PolicyChoice& policy = {}, const Control& control = {});
void find_signs(Predicate predicate, std::span<const StridedPoints<std::int64_t>> arguments,
                Signs signs, const PolicyChoice& policy = {}, const Control& control = {});

template <ArrayCoordinate T = double>
void orientation(StridedPoints<T> p, StridedPoints<T> q, StridedPoints<T> r, Signs signs,
                 const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::orientation, std::array{p, q, r}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void cross_sign(StridedPoints<T> u, StridedPoints<T> v, Signs signs,
                const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::cross_sign, std::array{u, v}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void cross_sign(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c, StridedPoints<T> d,
                Signs signs, const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::cross_sign, std::array{a, b, c, d}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void dot_sign(StridedPoints<T> u, StridedPoints<T> v, Signs signs, const PolicyChoice& policy = {},
              const Control& control = {}) {
  find_signs(Predicate::dot_sign, std::array{u, v}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void dot_sign(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c, StridedPoints<T> d,
              Signs signs, const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::dot_sign, std::array{a, b, c, d}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void compare_distances(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c,
                       StridedPoints<T> d, Signs signs, const PolicyChoice& policy = {},
                       const Control& control = {}) {
  find_signs(Predicate::compare_distances, std::array{a, b, c, d}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void in_circle(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c, StridedPoints<T> d,
               Signs signs, const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::in_circle, std::array{a, b, c, d}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void orientation_3d(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c, StridedPoints<T> d,
                    Signs signs, const PolicyChoice& policy = {}, const Control& control = {}) {
  find_signs(Predicate::orientation_3d, std::array{a, b, c, d}, signs, policy, control);
}

template <ArrayCoordinate T = double>
void in_sphere(StridedPoints<T> a, StridedPoints<T> b, StridedPoints<T> c, StridedPoints<T> d,
               StridedPoints<T> e, Signs signs, const PolicyChoice& policy = {},
               const Control& control = {}) {
  find_signs(Predicate::in_sphere, std::array{a, b, c, d, e}, signs, policy, control);
}

}  // namespace vernier::batch
