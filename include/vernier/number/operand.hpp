#pragma once

// How the arguments of a formula become terms of one stage.

#include <concepts>

#include <vernier/number/scalar.hpp>

namespace vernier::formula {

/// Specialised for what cannot have a member `lift(convert)`, such as users' points.
template <class T>
struct operand_traits {};

/// What a formula can be called with: a number, a point, or a class that declares
/// `using IsOperand = void` and lifts its own parts in a member `lift(convert)`.
template <class T>
concept Operand =
    Scalar<T> || requires { operand_traits<T>::is_operand; } || requires { typename T::IsOperand; };

/// Takes an input number to a number of one stage.
template <class T>
concept Converter = std::invocable<const T&, double>;

/// A function object that combines its generic arguments with + - * and what algebra.hpp, vec.hpp
/// and sum.hpp add. It is called once for each stage, with other types each time.
template <class T>
concept Formula = std::is_class_v<T> && std::copy_constructible<T>;

template <Operand T, Converter Convert>
constexpr auto lift(const T& operand, const Convert& convert) {
  if constexpr (Scalar<T>) {
    return convert(operand);
  } else if constexpr (requires { operand_traits<T>::is_operand; }) {
    return operand_traits<T>::lift(operand, convert);
  } else {
    return operand.lift(convert);
  }
}

/// The formula's value in the arithmetic that `convert` leads to.
template <Converter Convert, Formula F, Operand... Operands>
constexpr auto value_in(const Convert& convert, const F& formula, const Operands&... operands) {
  return formula(lift(operands, convert)...);
}

}  // namespace vernier::formula
