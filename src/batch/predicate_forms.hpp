#pragma once

// The predicates on bare coordinates. Their later stages are long to compile, so the batch layer
// and the C interface share one copy.

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include <vernier/batch/predicates.hpp>
#include <vernier/policy/epsilon.hpp>
#include <vernier/primitive/formulas.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier::batch {

/// A point as an operand, read where it lies. Its coordinates are `AxisStride` apart.
template <Scalar T, std::size_t Axes, std::size_t AxisStride = 1>
struct PointAt {
  using IsOperand = void;
  const T* x;

  auto lift(const formula::Converter auto& convert) const {
    using Number = decltype(convert(*x));
    if constexpr (Axes == 2) {
      return vec(convert(x[0]), convert(x[AxisStride]));
    } else {
      return formula::Vec3<Number, Number, Number>{convert(x[0]), convert(x[AxisStride]),
                                                   convert(x[2 * AxisStride])};
    }
  }
};

/// A formula of so many points, each with so many axes.
template <formula::Formula F, std::size_t Points, std::size_t Axes>
struct PredicateForm {
  static constexpr std::size_t points = Points;
  static constexpr std::size_t axes = Axes;

  /// The x of each point, which its other coordinates follow.
  template <Scalar T>
  using Arguments = std::array<const T*, Points>;

  // These throw Error for NaN or infinity.
  static Sign exact(const Arguments<double>& arguments);
  static Sign exact(const Arguments<std::int64_t>& arguments);
  static Sign tolerant(const Arguments<double>& arguments, policy::Epsilon policy);

  /// The value in a floating-point stage.
  template <std::size_t AxisStride = 1, formula::Converter Convert = formula::ToFiltered, Scalar T>
  static auto filtered(const Arguments<T>& arguments) {
    const auto value = [](const auto*... x) {
      return value_in(Convert{}, F{}, PointAt<T, Axes, AxisStride>{x}...);
    };
    return std::apply(value, arguments);
  }
};

using OrientationForm = PredicateForm<formula::Orientation, 3, 2>;
using VectorCrossForm = PredicateForm<formula::Cross, 2, 2>;
using CrossForm = PredicateForm<formula::Cross, 4, 2>;
using VectorDotForm = PredicateForm<formula::Dot, 2, 2>;
using DotForm = PredicateForm<formula::Dot, 4, 2>;
using DistancesForm = PredicateForm<formula::CompareDistances, 4, 2>;
using InCircleForm = PredicateForm<formula::InCircle, 4, 2>;
using Orientation3dForm = PredicateForm<formula::Orientation3d, 4, 3>;
using InSphereForm = PredicateForm<formula::InSphere, 5, 3>;

template <class T>
concept AnyPredicateForm = requires { typename T::template Arguments<double>; };

/// Calls `use` with the form that a predicate has for so many arguments, or with its only one.
template <std::invocable<OrientationForm> Use>
auto with_form(Predicate predicate, std::size_t arguments, const Use& use) {
  switch (predicate) {
    case Predicate::orientation:
      return use(OrientationForm{});
    case Predicate::cross_sign:
      return arguments == 2 ? use(VectorCrossForm{}) : use(CrossForm{});
    case Predicate::dot_sign:
      return arguments == 2 ? use(VectorDotForm{}) : use(DotForm{});
    case Predicate::compare_distances:
      return use(DistancesForm{});
    case Predicate::in_circle:
      return use(InCircleForm{});
    case Predicate::orientation_3d:
      return use(Orientation3dForm{});
    case Predicate::in_sphere:
      return use(InSphereForm{});
  }
  detail::fail("there is no such predicate");
}

}  // namespace vernier::batch
