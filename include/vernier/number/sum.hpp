#pragma once

// Sums of run-time length inside a formula.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>

#include <vernier/number/double_word.hpp>
#include <vernier/number/fraction.hpp>
#include <vernier/number/vec.hpp>
#include <vernier/number/wide.hpp>

namespace vernier::formula {

/// Terms are added in blocks and the blocks pairwise, so each passes through at most
/// `summation_depth` additions however many there are, and the type can count them.
inline constexpr std::size_t summation_block = 64;
inline constexpr int summation_depth = 128;

// `as_total` gives a term the type of the whole sum. `add_totals` adds without changing that type.

template <Term T>
T as_total(const T& term) {
  return term;
}

template <int R, bool U, Environment E>
Filtered<R + summation_depth, U, E> as_total(const Filtered<R, U, E>& term) {
  return {term.value, term.magnitude, false, term.nested_magnitude};
}

template <int R, bool U>
auto as_total(const DoubleWord<R, U>& term) {
  return double_word(as_total(term.high), term.low, term.lost);
}

template <int Bits>
TooWide as_total(const Wide<Bits>& /*term*/) {
  return {};
}

template <Term X, Term Y>
auto as_total(const Vec<X, Y>& term) {
  return vec(as_total(term.x), as_total(term.y));
}

template <Term T>
T add_totals(const T& a, const T& b) {
  return a + b;
}

template <int R, bool U, Environment E>
Filtered<R, U, E> add_totals(const Filtered<R, U, E>& a, const Filtered<R, U, E>& b) {
  const auto sum = a + b;
  return {sum.value, sum.magnitude, false, sum.nested_magnitude};
}

template <int R, bool U>
DoubleWord<R, U> add_totals(const DoubleWord<R, U>& a, const DoubleWord<R, U>& b) {
  const auto sum = a + b;
  return {{sum.high.value, sum.high.magnitude}, sum.low, sum.lost};
}

inline Fraction add_totals(const Fraction& a, const Fraction& b) { return add_reduced(a, b); }

template <Term X, Term Y>
Vec<X, Y> add_totals(const Vec<X, Y>& a, const Vec<X, Y>& b) {
  return {add_totals(a.x, b.x), add_totals(a.y, b.y)};
}

/// `term(0) + ... + term(count - 1)`, for numbers or vectors without division. Plain floating point
/// adds from left to right, as a loop would.
template <std::invocable<std::size_t> Function>
auto sum(std::size_t count, const Function& term) {
  using Total = decltype(as_total(term(count)));
  const auto add_up = [&](std::size_t first, std::size_t last) {
    Total total{};
    for (std::size_t i = first; i < last; ++i) total = add_totals(total, as_total(term(i)));
    return total;
  };
  if (Inexact<Total> || count <= summation_block) return add_up(0, count);

  // A binary counter: the partial sums cover ever fewer blocks, each a power of two.
  std::array<Total, summation_depth - summation_block> partial{};
  std::size_t used = 0;
  for (std::size_t block = 0; block * summation_block < count; ++block) {
    const std::size_t first = block * summation_block;
    Total total = add_up(first, std::min(count, first + summation_block));
    for (std::size_t carry = block; (carry & 1U) != 0; carry >>= 1U) {
      total = add_totals(partial[--used], total);
    }
    partial[used++] = std::move(total);
  }
  for (; used > 1; --used) partial[used - 2] = add_totals(partial[used - 2], partial[used - 1]);
  return partial[0];
}

}  // namespace vernier::formula
