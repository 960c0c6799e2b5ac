// The numbers of the long run's oracle: a GMP integer times a power of two. They need no gcd and
// reuse their storage, which makes them many times faster than the rationals of tests/oracle.
#pragma once

#include <cstddef>
#include <cstdint>

#include <gmp.h>

namespace differential {

/// Frees, at its end, every Binary that was made during its life.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

 private:
  std::size_t mark_;
};

class Binary {
 public:
  /// Only to be assigned to.
  Binary() = default;
  explicit Binary(std::int64_t whole, std::int64_t exponent = 0);
  explicit Binary(int whole) : Binary(std::int64_t{whole}) {}
  /// Infinity stands for 2^1024, as it does in rounding.
  explicit Binary(double value);

  [[nodiscard]] int sign() const { return mpz_sgn(whole_); }

  friend Binary operator+(Binary a, Binary b) { return aligned(mpz_add, a, b); }
  friend Binary operator-(Binary a, Binary b) { return aligned(mpz_sub, a, b); }
  friend Binary operator*(Binary a, Binary b);

 private:
  static Binary aligned(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), Binary a, Binary b);

  mpz_ptr whole_ = nullptr;
  std::int64_t exponent_ = 0;
};

/// The sign of a - b.
int compare(Binary a, Binary b);

/// The divisor is not zero.
struct Quotient {
  Binary top;
  Binary bottom = Binary(1);
};

int compare(const Quotient& a, const Quotient& b);

/// Whether no double is nearer to the value, with ties to even and overflow to infinity.
bool is_nearest(double candidate, const Quotient& value);
bool is_nearest_root(double candidate, const Quotient& square);

}  // namespace differential
