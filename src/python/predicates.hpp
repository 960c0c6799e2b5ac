#pragma once

// One call of a predicate that is chosen at run time.

#include <array>
#include <cstddef>
#include <span>

#include <nanobind/nanobind.h>

#include <vernier/batch/predicates.hpp>
#include <vernier/primitive/predicates.hpp>

namespace vernier::python {

/// Room for the arguments of any predicate: five points in space.
template <Scalar T>
using Arguments = std::array<std::array<T, 3>, 5>;

constexpr std::size_t dimension_of(batch::Predicate predicate) {
  return predicate >= batch::Predicate::orientation_3d ? 3 : 2;
}

constexpr bool takes(batch::Predicate predicate, std::size_t count) {
  using enum batch::Predicate;
  if (predicate == orientation) return count == 3;
  if (predicate == in_sphere) return count == 5;
  return count == 4 || (count == 2 && (predicate == cross_sign || predicate == dot_sign));
}

/// The exact sign of the first `count` arguments, which the predicate must take.
template <Scalar T>
[[gnu::always_inline]] inline Sign sign_of(batch::Predicate predicate,
                                           const Arguments<T>& arguments, std::size_t count) {
  using batch::Predicate;
  const auto p = [&](std::size_t i) { return Point<T>{arguments[i][0], arguments[i][1]}; };
  const auto& [a, b, c, d, e] = arguments;
  switch (predicate) {
    case Predicate::orientation:
      return orientation(p(0), p(1), p(2));
    case Predicate::cross_sign:
      return count == 2 ? cross_sign(p(0), p(1)) : cross_sign(p(0), p(1), p(2), p(3));
    case Predicate::dot_sign:
      return count == 2 ? dot_sign(p(0), p(1)) : dot_sign(p(0), p(1), p(2), p(3));
    case Predicate::compare_distances:
      return compare_distances(p(0), p(1), p(2), p(3));
    case Predicate::in_circle:
      return in_circle(p(0), p(1), p(2), p(3));
    case Predicate::orientation_3d:
      return orientation_3d(a, b, c, d);
    case Predicate::in_sphere:
      break;
  }
  return in_sphere(a, b, c, d, e);
}

/// Adds the public functions, which do plain single calls themselves and pass others to Python.
void bind_single_predicates(nanobind::module_& module);

}  // namespace vernier::python
