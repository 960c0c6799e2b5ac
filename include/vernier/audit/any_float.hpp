#pragma once

// A float whose width is chosen at run time. Its arithmetic is compiled once, so an algorithm that
// runs at five widths is instantiated for one type. This header includes Boost.Multiprecision.

#include <array>
#include <compare>

#include <boost/multiprecision/cpp_bin_float.hpp>

#include <vernier/number/scalar.hpp>

namespace vernier {

/// IEEE 754's single, double, extended, quadruple and octuple widths.
inline constexpr std::array significand_widths{24, 53, 64, 113, 237};

template <unsigned Bits>
using BinaryFloat = boost::multiprecision::number<
    boost::multiprecision::cpp_bin_float<Bits, boost::multiprecision::digit_base_2>,
    boost::multiprecision::et_off>;

namespace detail {

/// Computes as `float`, `double` or a BinaryFloat does, at the greater width of its operands.
class AnyFloat {
 public:
  using Widest = BinaryFloat<significand_widths.back()>;

  /// A constant, which is not rounded and takes the width of the other operand.
  AnyFloat(double value = 0);
  /// An input, rounded to one of `significand_widths`.
  AnyFloat(double value, int bits);

  explicit operator double() const;

  friend AnyFloat operator+(const AnyFloat& a, const AnyFloat& b);
  friend AnyFloat operator-(const AnyFloat& a, const AnyFloat& b);
  friend AnyFloat operator*(const AnyFloat& a, const AnyFloat& b);
  friend AnyFloat operator/(const AnyFloat& a, const AnyFloat& b);
  friend AnyFloat operator-(const AnyFloat& a);
  friend AnyFloat sqrt(const AnyFloat& a);
  friend bool isfinite(const AnyFloat& a);
  friend std::partial_ordering operator<=>(const AnyFloat& a, const AnyFloat& b);

 private:
  template <class Operation>
    requires std::invocable<Operation, double, double>
  static AnyFloat apply(Operation operation, const AnyFloat& a, const AnyFloat& b);

  Widest value_;
  int bits_ = 0;
};

}  // namespace detail

template <>
struct scalar_traits<detail::AnyFloat> {
  static constexpr ScalarKind kind = ScalarKind::floating;
  static constexpr int digits = significand_widths.back();
};

}  // namespace vernier
