#include "differential/binary.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>
#include <vector>

namespace differential {
namespace {

std::vector<std::remove_pointer_t<mpz_ptr>> pool = [] {
  decltype(pool) integers(std::size_t{1} << 18U);
  for (auto& integer : integers) mpz_init(&integer);
  return integers;
}();
std::size_t pool_used = 0;

mpz_ptr fresh_integer() { return &pool.at(pool_used++); }

/// Whether the value lies between the midpoints around the candidate. `order(m)` is the sign of the
/// value less m.
bool is_between_midpoints(double candidate, const auto& order) {
  if (std::isnan(candidate)) return false;
  const bool wins_ties = std::bit_cast<std::uint64_t>(candidate) % 2 == 0;
  for (const int side : {-1, 1}) {
    const double neighbour = std::nextafter(candidate, side * HUGE_VAL);
    if (neighbour == candidate) continue;
    const int beyond = side * order((Binary(candidate) + Binary(neighbour)) * Binary(0.5));
    if (beyond > 0 || (beyond == 0 && !wins_ties)) return false;
  }
  return true;
}

}  // namespace

Scratch::Scratch() : mark_(pool_used) {}
Scratch::~Scratch() { pool_used = mark_; }

Binary::Binary(std::int64_t whole, std::int64_t exponent)
    : whole_(fresh_integer()), exponent_(exponent) {
  mpz_set_si(whole_, whole);
}

Binary::Binary(double value) {
  const auto word = std::bit_cast<std::uint64_t>(std::fabs(value));
  const auto field = static_cast<std::int64_t>(word >> 52U);
  const std::int64_t hidden = field == 0 ? 0 : std::int64_t{1} << 52;
  const std::int64_t size = static_cast<std::int64_t>(word << 12U >> 12U) + hidden;
  *this = Binary(value < 0 ? -size : size, value == 0 ? 0 : (field == 0 ? 1 : field) - 1075);
}

Binary Binary::aligned(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), Binary a, Binary b) {
  if (a.sign() == 0) a.exponent_ = b.exponent_;
  if (b.sign() == 0) b.exponent_ = a.exponent_;
  Binary result;
  result.whole_ = fresh_integer();
  result.exponent_ = std::min(a.exponent_, b.exponent_);
  if (a.exponent_ != b.exponent_) {
    Binary& coarser = a.exponent_ > b.exponent_ ? a : b;
    mpz_mul_2exp(result.whole_, coarser.whole_, coarser.exponent_ - result.exponent_);
    coarser.whole_ = result.whole_;
  }
  operation(result.whole_, a.whole_, b.whole_);
  return result;
}

Binary operator*(Binary a, Binary b) {
  Binary product;
  product.whole_ = fresh_integer();
  product.exponent_ = a.exponent_ + b.exponent_;
  mpz_mul(product.whole_, a.whole_, b.whole_);
  return product;
}

int compare(Binary a, Binary b) {
  const Scratch scratch;
  return (a - b).sign();
}

int compare(const Quotient& a, const Quotient& b) {
  const Scratch scratch;
  return compare(a.top * b.bottom, b.top * a.bottom) * a.bottom.sign() * b.bottom.sign();
}

bool is_nearest(double candidate, const Quotient& value) {
  return is_between_midpoints(candidate, [&](Binary m) { return compare(value, {m}); });
}

bool is_nearest_root(double candidate, const Quotient& square) {
  return is_between_midpoints(
      candidate, [&](Binary m) { return m.sign() < 0 ? 1 : compare(square, {m * m}); });
}

}  // namespace differential
