#pragma once

// What a formula may write beyond + - *: constants, quotients and a final square root. Exact
// stages never divide or take a root. They carry the parts, and the policy finishes the job.

#include <concepts>
#include <type_traits>
#include <utility>

namespace vernier::formula {

/// A value inside a formula: a number of some stage, or a vector or ratio of them. Its `Convert`
/// takes an input to the same stage.
template <class T>
concept Term = requires { typename T::Convert; };

template <class T>
concept Constant = std::is_arithmetic_v<T>;

/// An unevaluated quotient. With a vector on top it is a point in homogeneous coordinates.
template <Term N, Term D>
struct Ratio {
  using Convert = typename D::Convert;
  N numerator{};
  D denominator = D(1);
};

/// An unevaluated square root. It can only be the result of a formula.
template <Term T>
struct Root {
  T radicand;
};

template <class T>
inline constexpr bool is_ratio = false;
template <Term N, Term D>
inline constexpr bool is_ratio<Ratio<N, D>> = true;

template <class T>
inline constexpr bool is_root = false;
template <Term T>
inline constexpr bool is_root<Root<T>> = true;

template <class A, class B>
concept EitherIsRatio = Term<A> && Term<B> && (is_ratio<A> || is_ratio<B>);

/// Terms of a stage that rounds anyway, and so divides at once.
template <class T>
concept Inexact = Term<T> && T::Convert::divides;

template <Term N, Term D>
constexpr Ratio<N, D> ratio(N numerator, D denominator) {
  return {std::move(numerator), std::move(denominator)};
}

template <Term T>
constexpr const auto& numerator(const T& term) {
  if constexpr (is_ratio<T>) {
    return term.numerator;
  } else {
    return term;
  }
}

/// `term` times the denominator of `other`, which for all but ratios is a compile-time 1.
template <Term T, Term Other>
constexpr decltype(auto) times_denominator(const T& term, const Other& other) {
  if constexpr (is_ratio<Other>) {
    return term * other.denominator;
  } else {
    return (term);
  }
}

template <Term A, Term B>
  requires EitherIsRatio<A, B>
constexpr decltype(auto) common_denominator(const A& a, const B& b) {
  if constexpr (is_ratio<A>) {
    return times_denominator(a.denominator, b);
  } else {
    return (b.denominator);
  }
}

template <Term A, Term B>
  requires EitherIsRatio<A, B>
constexpr auto operator+(const A& a, const B& b) {
  return ratio(times_denominator(numerator(a), b) + times_denominator(numerator(b), a),
               common_denominator(a, b));
}

template <Term A, Term B>
  requires EitherIsRatio<A, B>
constexpr auto operator-(const A& a, const B& b) {
  return ratio(times_denominator(numerator(a), b) - times_denominator(numerator(b), a),
               common_denominator(a, b));
}

template <Term N, Term D>
constexpr auto operator-(const Ratio<N, D>& a) {
  return ratio(-a.numerator, a.denominator);
}

template <Term A, Term B>
  requires EitherIsRatio<A, B>
constexpr auto operator*(const A& a, const B& b) {
  return ratio(numerator(a) * numerator(b), common_denominator(a, b));
}

/// The divisor may have either sign. If it is zero, exact policies throw Error, except that
/// `a / (b / c)` is taken as `a * c / b` whatever c is.
template <Term A, Term B>
  requires(!Inexact<A>)
constexpr auto operator/(const A& a, const B& b) {
  return ratio(times_denominator(numerator(a), b), times_denominator(numerator(b), a));
}

template <Term T>
  requires(!Inexact<T>)
constexpr Root<T> sqrt(T radicand) {
  return {std::move(radicand)};
}

#define VERNIER_WITH_CONSTANTS(op)                        \
  template <Term T, Constant C>                           \
  constexpr auto operator op(const T& term, C constant) { \
    return term op typename T::Convert{}(constant);       \
  }                                                       \
  template <Constant C, Term T>                           \
  constexpr auto operator op(C constant, const T& term) { \
    return typename T::Convert{}(constant)op term;        \
  }
VERNIER_WITH_CONSTANTS(+)
VERNIER_WITH_CONSTANTS(-)
VERNIER_WITH_CONSTANTS(*)
VERNIER_WITH_CONSTANTS(/)
#undef VERNIER_WITH_CONSTANTS

}  // namespace vernier::formula
