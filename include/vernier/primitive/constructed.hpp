#pragma once

// Results that hold their defining operands, and compute rounded or exact values on request.

#include <array>
#include <cstddef>
#include <tuple>
#include <utility>

#include <vernier/number/stages.hpp>
#include <vernier/policy/policy.hpp>
#include <vernier/primitive/measure_operators.hpp>
#include <vernier/primitive/point.hpp>

namespace vernier {
namespace detail {

/// Turns a Fraction into a Rational. Its name is the compiler's message to those who ask for an
/// exact value without the header that defines it.
template <class Any>
struct ExactValuesNeedVernierRationalHpp;

template <formula::Formula F, Policy P, formula::Operand... Operands>
class Deferred {
 public:
  using IsOperand = void;
  using Coordinate = CoordinateOf<std::tuple_element_t<0, std::tuple<Operands...>>>;

  Deferred() = default;
  explicit Deferred(const P& policy, Operands... operands)
      : operands_(std::move(operands)...), policy_(policy) {}

  [[nodiscard]] const std::tuple<Operands...>& operands() const { return operands_; }
  [[nodiscard]] const P& policy() const { return policy_; }

  /// Enters another formula unrounded.
  [[nodiscard]] auto lift(const formula::Converter auto& convert) const {
    return std::apply([&](const auto&... each) { return formula::value_in(convert, F{}, each...); },
                      operands_);
  }

 protected:
  [[nodiscard]] auto evaluate() const {
    const auto of = [&](const auto&... each) { return policy_.evaluate(F{}, each...); };
    if constexpr (P::is_exact) {
      return std::apply(of, operands_);
    } else {
      const DefaultFloatEnvironment environment;  // the exact policies hold their own
      return std::apply(of, operands_);
    }
  }

  [[nodiscard]] auto lift_exactly() const { return lift(formula::ToExact{}); }

  static auto to_rationals(const auto& result) {
    return from_components(formula::map_components(result, [](const auto& component) {
      return ExactValuesNeedVernierRationalHpp<P>::from(formula::to_fraction(component));
    }));
  }

 private:
  std::tuple<Operands...> operands_;
  [[no_unique_address]] P policy_;
};

}  // namespace detail

/// A number defined by a formula; measure_operators.hpp has its conversions and comparisons.
template <formula::Formula F, Policy P, formula::Operand... Operands>
class Measure : public detail::Deferred<F, P, Operands...>, public detail::MeasureBase {
 public:
  using detail::Deferred<F, P, Operands...>::Deferred;
  /// `double` under the exact policies, and the coordinates' own type under `Epsilon`.
  using Real = decltype(std::declval<const P&>().evaluate(
      formula::Identity{}, std::declval<typename Measure::Coordinate>()));

  /// Under the exact policies, the nearest double to the true value.
  [[nodiscard]] Real value() const { return static_cast<Real>(this->evaluate()); }

  /// A Rational. Lengths have none, but do have `exact_squared`.
  [[nodiscard]] auto exact() const
    requires P::is_exact
  {
    const auto result = this->lift_exactly();
    static_assert(!formula::is_root<std::remove_const_t<decltype(result)>>,
                  "a length is not rational: call exact_squared()");
    return this->to_rationals(result);
  }

  [[nodiscard]] auto exact_squared() const
    requires P::is_exact
  {
    const auto result = this->lift_exactly();
    if constexpr (formula::is_root<std::remove_const_t<decltype(result)>>) {
      return this->to_rationals(result.radicand);
    } else {
      return this->to_rationals(result * result);
    }
  }

  [[nodiscard]] formula::Fraction lift_signed_square() const
    requires P::is_exact
  {
    const auto result = this->lift_exactly();
    if constexpr (formula::is_root<std::remove_const_t<decltype(result)>>) {
      return formula::to_fraction(result.radicand);
    } else {
      return formula::to_signed_square(formula::to_fraction(result));
    }
  }
};

/// What results are rounded to, for coordinates of type T.
template <Scalar T, PolicyFor<T> P>
using RealOf = typename Measure<formula::Identity, P, T>::Real;

/// A point defined by a formula. Predicates take it like any other point, without rounding it.
template <formula::Formula F, Policy P, formula::Operand... Operands>
class Constructed : public detail::Deferred<F, P, Operands...> {
 public:
  using detail::Deferred<F, P, Operands...>::Deferred;
  using IsConstructedPoint = void;

  /// Under the exact policies, the Point of the nearest doubles.
  [[nodiscard]] auto rounded() const { return this->evaluate(); }

  /// A Point of Rationals.
  [[nodiscard]] auto exact() const
    requires P::is_exact
  {
    return this->to_rationals(this->lift_exactly());
  }
};

namespace detail {

/// A copy of an operand that outlives the caller's: a user's point becomes a Point.
template <formula::Operand T>
auto own(const T& operand) {
  if constexpr (PointLike<T>) {
    return to_point(operand);
  } else {
    return operand;
  }
}

}  // namespace detail

/// The number that the stateless formula F makes of the operands.
template <formula::Formula F, Policy P, formula::Operand... Operands>
auto measure(const P& policy, const Operands&... operands) {
  return Measure<F, P, decltype(detail::own(operands))...>(policy, detail::own(operands)...);
}

/// The point that the stateless formula F makes of the operands.
template <formula::Formula F, Policy P, formula::Operand... Operands>
auto construct(const P& policy, const Operands&... operands) {
  return Constructed<F, P, decltype(detail::own(operands))...>(policy, detail::own(operands)...);
}

}  // namespace vernier
