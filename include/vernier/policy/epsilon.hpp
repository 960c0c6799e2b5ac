#pragma once

#include <cfloat>
#include <cmath>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/error.hpp>
#include <vernier/number/plain.hpp>
#include <vernier/number/stages.hpp>
#include <vernier/policy/policy.hpp>

namespace vernier::policy {

/// The floating-point code that people really write: plain arithmetic in the coordinates' own type,
/// where a value counts as zero if it is at most the tolerance in size. Its answers may be wrong,
/// but they are reproducible, and every algorithm ends. A formula that overflows to NaN counts as
/// zero; a NaN or infinite operand is an Error.
class Epsilon {
 public:
  static constexpr bool is_exact = false;
  template <class T>
  static constexpr bool accepts = FloatingScalar<T>;

  constexpr Epsilon() = default;

  /// Zero gives naive floating point.
  constexpr explicit Epsilon(double tolerance) : tolerance_(tolerance) {
    if (!(tolerance >= 0 && tolerance <= DBL_MAX)) {
      detail::fail("the tolerance must be finite and not negative");
    }
  }

  [[nodiscard]] constexpr double tolerance() const { return tolerance_; }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] Sign sign(const F& formula, const Operands&... operands) const {
    return sign_within(tolerance_, formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  static Sign compare(const F& formula, const Operands&... operands) {
    return sign_within(0, formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  static auto evaluate(const F& formula, const Operands&... operands) {
    return detail::from_components(formula::map_components(
        formula::value_in(formula::ToPlain{}, formula, operands...), [&](const auto& result) {
          if (!detail::is_finite(result.value)) [[unlikely]] {
            require_finite(formula, operands...);
          }
          return result.value;
        }));
  }

 private:
  struct ToPlainIfFinite {
    auto operator()(const Scalar auto& x) const {
      if (!detail::is_finite(x)) detail::fail(detail::not_finite);
      return formula::ToPlain{}(x);
    }
  };

  template <formula::Formula F, formula::Operand... Operands>
  [[gnu::noinline, gnu::cold]] static void require_finite(F formula, const Operands&... operands) {
    formula::value_in(ToPlainIfFinite{}, formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  static Sign sign_within(double tolerance, const F& formula, const Operands&... operands) {
    const auto value = evaluate(formula, operands...);
    return static_cast<Sign>(static_cast<int>(value > tolerance) -
                             static_cast<int>(value < -tolerance));
  }

  double tolerance_ = 1e-8;
};

}  // namespace vernier::policy
