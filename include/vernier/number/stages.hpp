#pragma once

// Exact signs and correctly rounded values of a formula, by the cheapest stage that can prove them.

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include <vernier/number/double_word.hpp>
#include <vernier/number/error.hpp>
#include <vernier/number/filtered.hpp>
#include <vernier/number/low_bits.hpp>
#include <vernier/number/operand.hpp>
#include <vernier/number/vec.hpp>

namespace vernier {

/// What settled a sign, cheapest first.
enum class Stage : int { wide_integer, filter, double_word, error_free, big_integer };

struct Decision {
  Sign sign;
  Stage stage;
};

namespace formula {

/// The verdict on a number or ratio, given a way to reach that on a number.
template <Term T, class Judge>
[[gnu::always_inline]] inline Verdict verdict_on(const T& term, Judge judge) {
  if constexpr (is_ratio<T>) {
    const Verdict top = judge(term.numerator);
    const Verdict bottom = judge(term.denominator);
    if (top == Verdict::undecided || bottom == Verdict::undecided || bottom == Verdict::zero) {
      return Verdict::undecided;
    }
    return to_verdict(to_sign(top) * to_sign(bottom));
  } else {
    return judge(term);
  }
}

template <Term T>
[[gnu::always_inline]] inline Verdict verdict_on(const T& term) {
  return verdict_on(term, [](const auto& number) { return number.sign(); });
}

// Each later stage is out of line and calls the next, so a caller holds only the filter.

template <Formula F, Operand... Operands>
[[gnu::noinline]] Decision decide_by_big_integers(F formula, const Operands&... operands) {
  return {sign_of(value_in(ToExact{}, formula, operands...)), Stage::big_integer};
}

template <Formula F, Operand... Operands>
VERNIER_WITH_FMA Decision decide_by_double_words(F formula, const Operands&... operands) {
  const auto words = value_in(ToDoubleWord{}, formula, operands...);
  Verdict verdict = verdict_on(words);
  if (verdict != Verdict::undecided) [[likely]]
    return {to_sign(verdict), Stage::double_word};
  verdict = verdict_on(words, [](const auto& number) { return number.sign_using_error_free(); });
  if (verdict != Verdict::undecided) return {to_sign(verdict), Stage::error_free};
  return decide_by_big_integers(formula, operands...);
}

/// The stages run in functions of their own, so no arithmetic can move out of the environment.
template <Formula F, Operand... Operands>
[[gnu::noinline]] Decision decide_by_later_stages(F formula, const Operands&... operands) {
  const DefaultFloatEnvironment environment;
  return detail::has_fma() ? decide_by_double_words(formula, operands...)
                           : decide_by_big_integers(formula, operands...);
}

/// GCC ignores `flatten` on an `always_inline` function, and in a large file then leaves single
/// operations out of line.
template <Formula F, Operand... Operands>
[[gnu::flatten]] inline Verdict filter(const F& formula, const Operands&... operands) {
  return verdict_on(value_in(ToFiltered{}, formula, operands...));
}

/// The exact sign of a formula, in any floating-point environment. Throws Error if an operand is
/// NaN or infinite, or a divisor zero.
template <Formula F, Operand... Operands>
[[gnu::always_inline]] inline Decision decide(const F& formula, const Operands&... operands) {
  const Verdict verdict = filter(formula, operands...);
  if (verdict != Verdict::undecided) [[likely]]
    return {to_sign(verdict), Stage::filter};
  return decide_by_later_stages(formula, operands...);
}

/// Applies `finish` to a number or root, or to both coordinates of a point.
template <class T, class Finish>
auto map_components(const T& result, const Finish& finish) {
  if constexpr (AnyVec<T>) {
    return std::array{finish(x_of(result)), finish(y_of(result))};
  } else {
    return std::array{finish(result)};
  }
}

template <class T>
Estimate estimate_result(const T& result, bool use_error_free) {
  if constexpr (is_root<T>) {
    return square_root(estimate_result(result.radicand, use_error_free));
  } else if constexpr (is_ratio<T>) {
    return quotient(result.numerator.estimate(use_error_free),
                    result.denominator.estimate(use_error_free));
  } else {
    return result.estimate(use_error_free);
  }
}

template <Formula F, Operand... Operands>
[[gnu::noinline]] auto round_by_big_integers(F formula, const Operands&... operands) {
  return map_components(value_in(ToExact{}, formula, operands...), []<class T>(const T& result) {
    if constexpr (is_root<T>) {
      return nearest_root(to_fraction(result.radicand));
    } else {
      return nearest_double(to_fraction(result));
    }
  });
}

template <class T>
EstimatedParts estimated_parts(const T& result) {
  if constexpr (is_root<T>) {
    const EstimatedParts radicand = estimated_parts(result.radicand);
    return {radicand.numerator, radicand.denominator, true};
  } else if constexpr (is_ratio<T>) {
    return {result.numerator.estimate(true), result.denominator.estimate(true)};
  } else {
    return {result.estimate(true), {1, 0, 0}};
  }
}

template <class T>
double nearest_by_low_bits(const EstimatedParts& parts, const T& result) {
  if constexpr (is_root<T>) {
    return nearest_by_low_bits(parts, result.radicand);
  } else if constexpr (is_ratio<T>) {
    return nearest_by_low_bits(parts, result.numerator, result.denominator);
  } else {
    return nearest_by_low_bits(parts, result, LowBits{1, 0});
  }
}

/// Fills in the components of `nearest` that are NaN.
template <std::size_t N, Formula F, Operand... Operands>
[[gnu::noinline]] std::array<double, N> round_by_low_bits(
    const std::array<double, N>& nearest, const std::array<EstimatedParts, N>& parts, F formula,
    const Operands&... operands) {
  bool settled = true;
  std::size_t next = 0;
  const auto found =
      map_components(value_in(ToLowBits{}, formula, operands...), [&](const auto& result) {
        const std::size_t i = next++;
        const double value =
            std::isnan(nearest[i]) ? nearest_by_low_bits(parts[i], result) : nearest[i];
        settled = settled && !std::isnan(value);
        return value;
      });
  return settled ? found : round_by_big_integers(formula, operands...);
}

template <bool UseErrorFree, Formula F, Operand... Operands>
VERNIER_WITH_FMA auto round_by_double_words(F formula, const Operands&... operands) {
  bool settled = true;
  const auto words = value_in(ToDoubleWord{}, formula, operands...);
  const auto nearest = map_components(words, [&](const auto& result) {
    const double value = estimate_result(result, UseErrorFree).nearest();
    settled = settled && !std::isnan(value);
    return value;
  });
  if (settled) return nearest;
  if constexpr (UseErrorFree) {
    const auto parts =
        map_components(words, [](const auto& result) { return estimated_parts(result); });
    return round_by_low_bits(nearest, parts, formula, operands...);
  } else {
    return round_by_double_words<true>(formula, operands...);
  }
}

/// An input or a sum of two is rounded once, so the filter's value is the nearest double.
template <class T>
inline constexpr bool rounds_once = requires { requires T::is_leaf; };
template <Term X, Term Y>
inline constexpr bool rounds_once<Vec<X, Y>> = std::min(rounds_once<X>, rounds_once<Y>);

template <Formula F, Operand... Operands>
[[gnu::noinline]] auto round_by_filter(F formula, const Operands&... operands) {
  const auto nearest = map_components(value_in(ToFiltered{}, formula, operands...),
                                      [](const auto& result) { return result.value + 0.0; });
  if (std::isfinite(nearest.front()) && std::isfinite(nearest.back())) return nearest;
  return round_by_big_integers(formula, operands...);
}

/// The nearest double to a formula's number or root, or to each coordinate of its point, as an
/// array of one or two.
template <Formula F, Operand... Operands>
auto round_to_nearest(const F& formula, const Operands&... operands) {
  const DefaultFloatEnvironment environment;
  if constexpr (rounds_once<decltype(value_in(ToFiltered{}, formula, operands...))>) {
    return round_by_filter(formula, operands...);
  } else {
    return detail::has_fma() ? round_by_double_words<false>(formula, operands...)
                             : round_by_big_integers(formula, operands...);
  }
}

}  // namespace formula
}  // namespace vernier
