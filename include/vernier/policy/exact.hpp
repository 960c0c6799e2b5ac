#pragma once

// The three exact policies. They differ in the coordinates that they accept and in how they begin.

#include <concepts>
#include <type_traits>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/stages.hpp>
#include <vernier/number/wide.hpp>
#include <vernier/policy/policy.hpp>

namespace vernier {
namespace detail {

template <ScalarKind Kind>
struct ExactPolicy {
  static constexpr bool is_exact = true;

  /// The sign, and the stage that settled it.
  template <formula::Formula F, formula::Operand... Operands>
  [[gnu::always_inline]] static Decision decide(const F& formula, const Operands&... operands) {
    if constexpr (Kind == ScalarKind::integer) {
      using Result = decltype(formula::value_in(formula::ToWide{}, formula, operands...));
      if constexpr (requires { requires Result::fits; }) {
        const auto verdict = formula::value_in(formula::ToWide{}, formula, operands...).sign();
        if (verdict != formula::Verdict::undecided) [[likely]] {
          return {to_sign(verdict), Stage::wide_integer};
        }
      }
    }
    return formula::decide(formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[gnu::always_inline]] static Sign sign(const F& formula, const Operands&... operands) {
    return decide(formula, operands...).sign;
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[gnu::always_inline]] static Sign compare(const F& formula, const Operands&... operands) {
    return decide(formula, operands...).sign;
  }

  /// The nearest double, or the Point of the nearest doubles.
  template <formula::Formula F, formula::Operand... Operands>
  static auto evaluate(const F& formula, const Operands&... operands) {
    return from_components(formula::round_to_nearest(formula, operands...));
  }
};

}  // namespace detail

namespace policy {

/// For built-in integers and `BigInt`. Signs come from a 64- or 128-bit integer where the formula
/// and its operands fit one, and otherwise from the stages of `Exact`.
struct Integer : detail::ExactPolicy<ScalarKind::integer> {
  template <class T>
  static constexpr bool accepts = IntegerScalar<T>;
};

/// For `Rational`, from <vernier/rational.hpp>: the filters on approximations, then big integers.
struct Rational : detail::ExactPolicy<ScalarKind::rational> {
  template <class T>
  static constexpr bool accepts = RationalScalar<T>;
};

/// For `float` and `double`: a floating-point filter, a double-double one, then big integers.
struct Exact : detail::ExactPolicy<ScalarKind::floating> {
  template <class T>
  static constexpr bool accepts = FloatOrDouble<T>;
};

}  // namespace policy

/// The policy that functions use when they are given none.
template <Scalar T>
using ExactPolicyOf =
    std::conditional_t<IntegerScalar<T>, policy::Integer,
                       std::conditional_t<RationalScalar<T>, policy::Rational, policy::Exact>>;

}  // namespace vernier
