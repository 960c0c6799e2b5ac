#pragma once

// This header includes Boost.Multiprecision, so <vernier/vernier.hpp> leaves it out.

#include <algorithm>
#include <concepts>

#include <vernier/audit/any_float.hpp>
#include <vernier/policy/epsilon.hpp>

namespace vernier {
namespace detail {

/// An operand whose numbers are first given a width.
template <formula::Operand Inner>
struct AtWidth {
  using IsOperand = void;
  const Inner& inner;
  int bits;

  auto lift(const formula::Converter auto& convert) const {
    return formula::lift(inner, [&](const Scalar auto& number) {
      return convert(AnyFloat(static_cast<double>(number), bits));
    });
  }
};

}  // namespace detail

namespace policy {

/// `Epsilon` on doubles, computing with a significand of so many bits. Inputs are converted to that
/// width and results back to double. At 24 bits, an input beyond the range of `float` is an Error.
class Precision {
 public:
  static constexpr bool is_exact = false;
  template <class T>
  static constexpr bool accepts = std::same_as<T, double>;

  Precision() = default;

  /// The same arithmetic, at 53 bits.
  Precision(const Epsilon& epsilon) : epsilon_(epsilon) {}

  /// Throws Error unless `bits` is one of `significand_widths`.
  explicit Precision(int bits, double tolerance = 0) : bits_(bits), epsilon_(tolerance) {
    if (std::ranges::count(significand_widths, bits) == 0) {
      detail::fail("the significand must have 24, 53, 64, 113 or 237 bits");
    }
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] Sign sign(const F& formula, const Operands&... operands) const {
    return converted([&](const auto&... each) { return epsilon_.sign(formula, each...); },
                     operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] Sign compare(const F& formula, const Operands&... operands) const {
    return Precision(bits_).sign(formula, operands...);
  }

  template <formula::Formula F, formula::Operand... Operands>
  [[nodiscard]] auto evaluate(const F& formula, const Operands&... operands) const {
    return converted(
        [&](const auto&... each) { return narrowed(Epsilon::evaluate(formula, each...)); },
        operands...);
  }

 private:
  static double narrowed(const FloatingScalar auto& value) { return static_cast<double>(value); }

  template <FloatingScalar T>
  static Point<double> narrowed(const Point<T>& point) {
    return {narrowed(point.x), narrowed(point.y)};
  }

  template <std::copy_constructible Use, formula::Operand... Operands>
  auto converted(const Use& use, const Operands&... operands) const {
    if (bits_ == 53) [[likely]]
      return use(operands...);
    return use(detail::AtWidth<Operands>{operands, bits_}...);
  }

  int bits_ = 53;
  Epsilon epsilon_{0};
};

}  // namespace policy
}  // namespace vernier
