#pragma once

// Passes magnitudes between Dyadic and GMP without copying them.

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>

#include <gmp.h>

#include <vernier/number/dyadic.hpp>
#include <vernier/number/estimate.hpp>

namespace vernier::formula {

static_assert(GMP_NUMB_BITS == 64 && sizeof(mp_limb_t) == sizeof(Dyadic::Limb));

inline mp_limb_t* to_gmp(Dyadic::Limb* limbs) { return reinterpret_cast<mp_limb_t*>(limbs); }

inline const mp_limb_t* to_gmp(const Dyadic::Limb* limbs) {
  return reinterpret_cast<const mp_limb_t*>(limbs);
}

inline std::span<const Dyadic::Limb> magnitude_of(mpz_srcptr value) {
  return {reinterpret_cast<const Dyadic::Limb*>(value->_mp_d), mpz_size(value)};
}

inline Dyadic to_dyadic(mpz_srcptr value, std::int64_t scale = 0) {
  return {static_cast<Sign>(mpz_sgn(value)), magnitude_of(value), scale};
}

/// A GMP integer that frees itself.
class Mpz {
 public:
  Mpz() { mpz_init(&value_); }
  /// The signed magnitude, without the scale.
  explicit Mpz(const Dyadic& value) : Mpz() {
    __mpz_struct view;
    const std::span<const Dyadic::Limb> limbs = value.magnitude();
    mpz_set(&value_, mpz_roinit_n(&view, to_gmp(limbs.data()),
                                  std::ssize(limbs) * static_cast<int>(value.sign())));
  }
  ~Mpz() { mpz_clear(&value_); }
  Mpz(const Mpz&) = delete;
  Mpz& operator=(const Mpz&) = delete;

  mpz_ptr get() { return &value_; }

 private:
  __mpz_struct value_{};
};

/// A nonzero magnitude as `estimate * 2^exponent`, with the estimate between 1 and 2.
struct LeadingBits {
  Estimate estimate;
  std::int64_t exponent;
};

LeadingBits leading_bits(std::span<const Dyadic::Limb> magnitude);

/// `sign * bits`, or an unknown estimate outside 2^-790 to 2^790.
inline Estimate scaled(Sign sign, const LeadingBits& bits) {
  if (std::abs(bits.exponent) > 790) return Estimate::unknown();
  const auto power = std::bit_cast<double>((bits.exponent + 1023) << 52);
  const double factor = std::to_underlying(sign) * power;
  const Estimate& value = bits.estimate;
  return {value.high * factor, value.low * factor, value.error * power};
}

}  // namespace vernier::formula
