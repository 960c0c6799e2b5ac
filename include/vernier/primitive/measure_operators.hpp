#pragma once

// What all measures share. A measure is a length, area or product that is held unrounded. It
// compares exactly with other measures and with numbers, and converts only to its rounded
// floating-point value, so that no integer or Rational is ever made from a rounded one.

#include <cmath>
#include <compare>
#include <concepts>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>  // declares std::formatter, at less cost than <format>

#include <vernier/number/stages.hpp>
#include <vernier/policy/policy.hpp>

namespace vernier {
namespace detail {

/// The base of each measure, which has `Real` and `value()`. Under an exact policy it also has
/// `lift_signed_square()`: the Fraction v * |v|, which is ordered as v is and is never irrational.
class MeasureBase {
 public:
  /// A template, because a plain conversion to double could be followed by one to an integer.
  template <class To, class Self>
    requires std::same_as<std::remove_cv_t<To>, typename Self::Real>
  operator To(this const Self& self) {  // NOLINT(*-explicit-*)
    return self.value();
  }

  template <std::floating_point To, class Self>
    requires(!std::same_as<To, typename Self::Real>)
  explicit operator To(this const Self& self) {
    return static_cast<To>(self.value());
  }
};

}  // namespace detail

template <class T>
concept AnyMeasure = std::derived_from<T, detail::MeasureBase>;

namespace detail {

template <class T>
concept ExactMeasure = AnyMeasure<T> && requires(const T& m) { m.lift_signed_square(); };

template <class T>
concept MeasureOrScalar = AnyMeasure<T> || Scalar<T>;

template <class T>
concept MeasureOrArithmetic = AnyMeasure<T> || std::is_arithmetic_v<T>;

template <MeasureOrArithmetic T>
auto to_number(const T& x) {
  if constexpr (AnyMeasure<T>) {
    return x.value();
  } else {
    return x;
  }
}

template <MeasureOrScalar T>
bool is_finite_operand(const T& x) {
  if constexpr (Scalar<T>) {
    return is_finite(x);
  } else {
    return true;
  }
}

template <MeasureOrScalar T>
double round_operand(const T& x) {
  if constexpr (AnyMeasure<T>) {
    return x.value();
  } else if constexpr (FitsDouble<T>) {
    return scalar_traits<T>::nearest(x);
  } else {
    return is_finite(x) ? formula::round_to_nearest(formula::Identity{}, x)[0]
                        : scalar_traits<T>::nearest(x);
  }
}

template <MeasureOrScalar T>
formula::Fraction lift_signed_square(const T& x) {
  if constexpr (AnyMeasure<T>) {
    return x.lift_signed_square();
  } else {
    return formula::to_signed_square(formula::to_fraction(scalar_traits<T>::exact(x)));
  }
}

/// For operands whose nearest doubles are both `nearest`.
template <MeasureOrScalar A, MeasureOrScalar B>
[[gnu::noinline]] Sign break_rounding_tie(const A& a, const B& b, double nearest) {
  if (is_finite_operand(a) && is_finite_operand(b)) {
    return formula::compare_fractions(lift_signed_square(a), lift_signed_square(b));
  }
  const Sign by_magnitude = order_of(!is_finite_operand(a), !is_finite_operand(b));
  return nearest < 0 ? -by_magnitude : by_magnitude;
}

/// A measure under an inexact policy counts as its value.
template <MeasureOrScalar A, MeasureOrScalar B>
std::partial_ordering compare_operands(const A& a, const B& b) {
  if constexpr (AnyMeasure<A> && !ExactMeasure<A>) {
    return compare_operands(a.value(), b);
  } else if constexpr (AnyMeasure<B> && !ExactMeasure<B>) {
    return compare_operands(a, b.value());
  } else {
    // Rounding to nearest is monotonic, so only a tie needs the exact values.
    const double nearest_a = round_operand(a);
    const double nearest_b = round_operand(b);
    if (std::isunordered(nearest_a, nearest_b)) return std::partial_ordering::unordered;
    Sign order = compare_numbers(nearest_a, nearest_b);
    if (order == Sign::zero) order = break_rounding_tie(a, b, nearest_a);
    return std::to_underlying(order) <=> 0;
  }
}

}  // namespace detail

template <AnyMeasure A, detail::MeasureOrScalar B>
std::partial_ordering operator<=>(const A& a, const B& b) {
  return detail::compare_operands(a, b);
}

template <AnyMeasure A, detail::MeasureOrScalar B>
bool operator==(const A& a, const B& b) {
  return detail::compare_operands(a, b) == 0;
}

/// A measure, or its negative.
template <AnyMeasure M>
class SignedMeasure : public detail::MeasureBase {
 public:
  using Real = typename M::Real;

  SignedMeasure(bool is_negated, M measure)
      : measure_(std::move(measure)), is_negated_(is_negated) {}

  [[nodiscard]] Real value() const { return apply_sign(measure_.value()); }
  [[nodiscard]] auto exact() const { return apply_sign(measure_.exact()); }
  [[nodiscard]] auto exact_squared() const { return measure_.exact_squared(); }
  [[nodiscard]] formula::Fraction lift_signed_square() const
    requires detail::ExactMeasure<M>
  {
    return apply_sign(measure_.lift_signed_square());
  }

 private:
  template <std::movable Number>
  [[nodiscard]] Number apply_sign(Number number) const {
    return is_negated_ ? Number(-number) : number;
  }

  M measure_;
  bool is_negated_;
};

template <AnyMeasure M>
SignedMeasure<M> operator-(M measure) {
  return {true, std::move(measure)};
}

template <AnyMeasure M>
M operator+(M measure) {
  return measure;
}

/// `std::abs` gives the rounded value, and this a measure.
template <AnyMeasure M>
SignedMeasure<M> abs(M measure) {
  const bool is_negative = measure < 0;
  return {is_negative, std::move(measure)};
}

// Arithmetic on two operands is plain floating point on the rounded values.

// NOLINTBEGIN(bugprone-macro-parentheses)
#define VERNIER_MEASURE_ARITHMETIC(op)                                    \
  template <detail::MeasureOrArithmetic A, detail::MeasureOrArithmetic B> \
    requires(AnyMeasure<A> || AnyMeasure<B>)                              \
  auto operator op(const A& a, const B& b) {                              \
    return detail::to_number(a) op detail::to_number(b);                  \
  }                                                                       \
  template <std::floating_point A, AnyMeasure B>                          \
  A& operator op## = (A & a, const B& b) {                                \
    return a = static_cast<A>(a op b.value());                            \
  }                                                                       \
  template <std::integral A, AnyMeasure B>                                \
  A& operator op## = (A & a, const B& b) = delete;
// NOLINTEND(bugprone-macro-parentheses)
VERNIER_MEASURE_ARITHMETIC(+)
VERNIER_MEASURE_ARITHMETIC(-)
VERNIER_MEASURE_ARITHMETIC(*)
VERNIER_MEASURE_ARITHMETIC(/)
#undef VERNIER_MEASURE_ARITHMETIC

/// One of two measures, for a result whose formula depends on its input.
template <AnyMeasure First, AnyMeasure Second>
class MeasureVariant : public detail::MeasureBase {
 public:
  using Real = typename First::Real;

  explicit MeasureVariant(First first) : measure_(std::move(first)) {}
  explicit MeasureVariant(Second second) : measure_(std::move(second)) {}

  [[nodiscard]] Real value() const {
    return std::visit([](const auto& each) { return each.value(); }, measure_);
  }
  [[nodiscard]] auto exact_squared() const
    requires detail::ExactMeasure<First>
  {
    return std::visit([](const auto& each) { return each.exact_squared(); }, measure_);
  }
  [[nodiscard]] formula::Fraction lift_signed_square() const
    requires detail::ExactMeasure<First>
  {
    return std::visit([](const auto& each) { return each.lift_signed_square(); }, measure_);
  }

 private:
  std::variant<First, Second> measure_;
};

}  // namespace vernier

/// Formats the rounded value.
template <vernier::AnyMeasure M>
struct std::formatter<M, char> : std::formatter<typename M::Real, char> {
  auto format(const M& measure, auto& context) const {
    return std::formatter<typename M::Real, char>::format(measure.value(), context);
  }
};
