#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <vernier/number/stages.hpp>
#include <vernier/policy/audit_log.hpp>
#include <vernier/policy/policy.hpp>

namespace vernier {
namespace detail {

template <formula::Formula F>
constexpr std::string_view predicate_name() {
  if constexpr (requires { std::string_view{F::name}; }) {
    return F::name;
  } else {
    return "formula";
  }
}

/// A point's coordinates, or else the first numbers that the operand is made of.
template <formula::Operand T>
std::vector<double> numbers_in(const T& operand) {
  constexpr std::size_t most_numbers = 64;
  std::vector<double> numbers;
  const auto lifted = formula::lift(operand, [&]<Scalar S>(const S& number) {
    if (numbers.size() < most_numbers) numbers.push_back(scalar_traits<S>::nearest(number));
    return formula::ToExact{}(number);
  });
  if constexpr (formula::AnyVec<std::remove_const_t<decltype(lifted)>>) {
    const auto [x, y] = formula::map_components(
        lifted, [](const auto& coordinate) { return nearest_double(to_fraction(coordinate)); });
    return {x, y};
  } else {
    return numbers;
  }
}

}  // namespace detail

namespace policy {

/// Returns exactly what the policy inside returns, and checks each sign against exact arithmetic:
///
///   AuditLog log;
///   auto hull = convex_hull(points, policy::Audited{policy::Epsilon{0}, log});
///
/// The log must outlive the policy and every result that keeps it. A formula's `name`, if it has
/// one, is the name of its predicate in the log.
template <Policy P>
class Audited {
 public:
  static constexpr bool is_exact = P::is_exact;
  template <class T>
  static constexpr bool accepts = P::template accepts<T>;

  /// Records nothing.
  Audited() = default;
  Audited(const P& inner, AuditLog& log) : inner_(inner), log_(&log) {}

  [[nodiscard]] const P& inner() const { return inner_; }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] Sign sign(const F& formula, const Operands&... operands) const {
    return checked(inner_.sign(formula, operands...), formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] Sign compare(const F& formula, const Operands&... operands) const {
    return checked(inner_.compare(formula, operands...), formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] auto evaluate(const F& formula, const Operands&... operands) const {
    return inner_.evaluate(formula, operands...);
  }

 private:
  /// Nothing if the formula divides by zero, which an inexact policy may not have noticed.
  template <formula::Formula F, formula::Operand... Operands>
  static std::optional<Sign> true_sign(const F& formula, const Operands&... operands) try {
    // The filters are what an exact policy runs on, so they cannot be its judge.
    if constexpr (P::is_exact) {
      return formula::decide_by_big_integers(formula, operands...).sign;
    } else {
      return formula::decide(formula, operands...).sign;
    }
  } catch (const Error&) {
    return std::nullopt;
  }

  template <formula::Formula F, formula::Operand... Operands>
  Sign checked(Sign computed, const F& formula, const Operands&... operands) const {
    if (log_ == nullptr) return computed;
    Tally& tally = log_->count(detail::predicate_name<F>());
    if constexpr (requires {
                    { inner_.decide(formula, operands...) } -> std::same_as<Decision>;
                  }) {
      ++tally.stages[static_cast<std::size_t>(inner_.decide(formula, operands...).stage)];
    }
    const std::optional<Sign> exact = true_sign(formula, operands...);
    if (exact != computed) [[unlikely]] {
      ++tally.wrong;
      if (log_->has_room()) keep_mistake(computed, exact, formula, operands...);
    }
    return computed;
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[gnu::noinline, gnu::cold]] void keep_mistake(Sign computed, std::optional<Sign> exact,
                                                 F formula, const Operands&... operands) const {
    Mistake mistake{.predicate = detail::predicate_name<F>(),
                    .call = log_->calls() - 1,
                    .inputs = {},
                    .computed_sign = computed,
                    .exact_sign = exact.value_or(Sign::zero),
                    .computed_value = static_cast<double>(inner_.evaluate(formula, operands...)),
                    .exact_value = NAN};
    if (exact) {
      mistake.inputs = {detail::numbers_in(operands)...};
      mistake.exact_value = formula::round_by_big_integers(formula, operands...)[0];
    }
    log_->keep(std::move(mistake));
  }

  [[no_unique_address]] P inner_;
  AuditLog* log_ = nullptr;
};

}  // namespace policy
}  // namespace vernier
