#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include <vernier/number/sign.hpp>

namespace vernier::formula {

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

struct ToExact;

/// The last stage: an integer of any length times a power of two. Sums and products are exact and
/// use no floating point. Values of ordinary size allocate nothing.
class Dyadic {
 public:
  using Convert = ToExact;
  using Limb = std::uint64_t;

  Dyadic() noexcept;
  /// Throws Error for NaN and infinity.
  explicit Dyadic(double value);
  explicit Dyadic(int value) : Dyadic(Int128{value}) {}
  explicit Dyadic(Int128 value);
  explicit Dyadic(Uint128 value);
  /// `sign * magnitude * 2^(64 * scale)`, least significant limb first.
  Dyadic(Sign sign, std::span<const Limb> magnitude, std::int64_t scale = 0);

  Dyadic(const Dyadic& other);
  Dyadic(Dyadic&& other) noexcept;
  Dyadic& operator=(const Dyadic& other);
  Dyadic& operator=(Dyadic&& other) noexcept;
  ~Dyadic();

  [[nodiscard]] Sign sign() const { return sign_; }
  /// Without zero limbs at either end; empty for zero.
  [[nodiscard]] std::span<const Limb> magnitude() const {
    return {(large_ ? large_.get() : small_.data()) + first_, size_};
  }
  [[nodiscard]] std::int64_t scale() const { return scale_; }

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b) { return add(a, b, b.sign_); }
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return add(a, b, -b.sign_); }
  friend Dyadic operator-(const Dyadic& a) { return {-a.sign_, a.magnitude(), a.scale_}; }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) { return multiply(a, b); }

 private:
  static Dyadic add(const Dyadic& a, const Dyadic& b, Sign b_sign);
  static Dyadic multiply(const Dyadic& a, const Dyadic& b);

  void assign(Uint128 magnitude, bool negative, std::int64_t scale);
  Limb* allocate(std::size_t size);
  void trim();

  Sign sign_ = Sign::zero;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
  std::int64_t scale_ = 0;
  std::unique_ptr<Limb[]> large_;  // NOLINT(*-avoid-c-arrays)
  std::array<Limb, 16> small_;
};

}  // namespace vernier::formula
