#pragma once

#include <cstdint>
#include <type_traits>

#include <vernier/number/scalar.hpp>
#include <vernier/number/verdict.hpp>

namespace vernier::formula {

struct ToWide;

/// An integer of at most 2^Bits in size. Each operation widens the type, so none can overflow.
/// Beyond `max_bits` the type only records that the formula needs another stage.
template <int Bits>
struct Wide {
  using Convert = ToWide;
  using Storage = std::conditional_t<Bits <= 62, std::int64_t, Int128>;

  static constexpr int max_bits = 126;
  static constexpr bool fits = Bits <= max_bits;

  Storage value = 0;
  /// False if an input was too large for its share of the bits.
  bool valid = fits;

  [[nodiscard]] Verdict sign() const {
    // Comparing 128 bits would take branches.
    const auto negative = static_cast<int>(value >> ((8 * sizeof(Storage)) - 1));
    return valid ? static_cast<Verdict>(negative | int{value != 0}) : Verdict::undecided;
  }
};

using TooWide = Wide<Wide<0>::max_bits + 1>;

template <int Bits>
using Widened = std::conditional_t<Wide<Bits>::fits, Wide<Bits>, TooWide>;

template <int Bits>
Wide<Bits> operator-(const Wide<Bits>& a) {
  return {-a.value, a.valid};
}

template <int A, int B>
auto operator+(const Wide<A>& a, const Wide<B>& b) {
  using Sum = Widened<(A > B ? A : B) + 1>;
  if constexpr (Sum::fits) {
    return Sum{typename Sum::Storage{a.value} + b.value, a.valid && b.valid};
  } else {
    return Sum{};
  }
}

template <int A, int B>
auto operator-(const Wide<A>& a, const Wide<B>& b) {
  return a + -b;
}

template <int A, int B>
auto operator*(const Wide<A>& a, const Wide<B>& b) {
  using Product = Widened<A + B>;
  if constexpr (Product::fits) {
    return Product{typename Product::Storage{a.value} * b.value, a.valid && b.valid};
  } else {
    return Product{};
  }
}

struct ToWide {
  static constexpr bool divides = false;

  /// The most that lets formulas of degree two on differences fit.
  static constexpr int input_bits = 61;

  template <Scalar T>
  auto operator()(const T& x) const {
    if constexpr (!BuiltInInteger<T>) {
      return TooWide{};
    } else if constexpr (scalar_traits<T>::digits <= input_bits) {
      return Wide<scalar_traits<T>::digits>{x};
    } else {
      const T excess = x >> input_bits;
      const bool valid = excess == 0 || (scalar_traits<T>::is_signed && excess == ~T{0});
      return Wide<input_bits>{valid ? static_cast<std::int64_t>(x) : 0, valid};
    }
  }
};

}  // namespace vernier::formula
