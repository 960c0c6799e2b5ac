#pragma once

#include <concepts>
#include <string_view>

#include <vernier/number/operand.hpp>
#include <vernier/number/sign.hpp>

namespace vernier {

namespace formula {

struct Identity {
  static constexpr std::string_view name = "sgn";
  auto operator()(const auto& value) const { return value; }
};

}  // namespace formula

/// Tells a policy from other arguments.
template <class P>
concept Policy = std::copyable<P> && requires {
  { P::is_exact } -> std::convertible_to<bool>;
};

/// The arithmetic that algorithms run on. A policy has:
///
///   accepts<T>                      whether it takes coordinates of type T
///   is_exact                        whether every sign is the true one. Only then may algorithms
///                                   discard points early or work in chunks, and results have an
///                                   exact form.
///   sign(formula, operands...)      the sign of the formula, with the policy's tolerance
///   compare(formula, operands...)   the same without tolerance, to rank candidates
///   evaluate(formula, operands...)  its value: a floating-point number, or a Point of them
template <class P, class T>
concept PolicyFor =
    Policy<P> && P::template accepts<T> && requires(const P& policy, const T& operand) {
      { policy.sign(formula::Identity{}, operand) } -> std::same_as<Sign>;
      { policy.compare(formula::Identity{}, operand) } -> std::same_as<Sign>;
      { policy.evaluate(formula::Identity{}, operand) } -> FloatingScalar;
    };

template <class P, class T>
concept ExactPolicyFor = PolicyFor<P, T> && P::is_exact;

}  // namespace vernier
