#include <vernier/number/dyadic.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include <vernier/number/stop_polling.hpp>

#include <vernier/number/error.hpp>

#include "number/limbs.hpp"

namespace vernier::formula {

// NOLINTBEGIN(*-member-init): only the limbs in use are ever read.
Dyadic::Dyadic() noexcept = default;

Dyadic::Dyadic(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const auto biased_exponent = static_cast<std::int64_t>((bits >> 52U) & 0x7FFU);
  if (biased_exponent == 0x7FF) detail::fail(detail::not_finite);
  const Limb hidden_bit = Limb{1} << 52U;
  const Limb significand = (bits & (hidden_bit - 1)) | (biased_exponent == 0 ? 0 : hidden_bit);
  const std::int64_t exponent = std::max<std::int64_t>(biased_exponent, 1) - 1075;
  assign(Uint128{significand} << (exponent & 63), (bits >> 63U) != 0, exponent >> 6);
}

Dyadic::Dyadic(Int128 value) {
  assign(value < 0 ? -static_cast<Uint128>(value) : static_cast<Uint128>(value), value < 0, 0);
}

Dyadic::Dyadic(Uint128 value) { assign(value, false, 0); }

Dyadic::Dyadic(Sign sign, std::span<const Limb> magnitude, std::int64_t scale)
    : sign_(sign), scale_(scale) {
  std::ranges::copy(magnitude, allocate(magnitude.size()));
  trim();
}

Dyadic::Dyadic(const Dyadic& other) : Dyadic(other.sign_, other.magnitude(), other.scale_) {}

Dyadic::Dyadic(Dyadic&& other) noexcept { *this = std::move(other); }
// NOLINTEND(*-member-init)

Dyadic& Dyadic::operator=(const Dyadic& other) { return *this = Dyadic(other); }

Dyadic& Dyadic::operator=(Dyadic&& other) noexcept {
  sign_ = std::exchange(other.sign_, Sign::zero);
  first_ = std::exchange(other.first_, 0);
  size_ = std::exchange(other.size_, 0);
  scale_ = other.scale_;
  large_ = std::move(other.large_);
  small_ = other.small_;
  return *this;
}

Dyadic::~Dyadic() = default;

void Dyadic::assign(Uint128 magnitude, bool negative, std::int64_t scale) {
  sign_ = negative ? Sign::negative : Sign::positive;
  scale_ = scale;
  size_ = 2;
  small_[0] = static_cast<Limb>(magnitude);
  small_[1] = static_cast<Limb>(magnitude >> 64U);
  trim();
}

Dyadic::Limb* Dyadic::allocate(std::size_t size) {
  size_ = size;
  if (size <= small_.size()) return small_.data();
  detail::poll_stop();  // arithmetic on long numbers makes any loop slow
  large_ = std::make_unique_for_overwrite<Limb[]>(size);  // NOLINT(*-avoid-c-arrays)
  return large_.get();
}

void Dyadic::trim() {
  const std::span<const Limb> limbs = magnitude();
  while (size_ > 0 && limbs[size_ - 1] == 0) --size_;
  if (size_ == 0) {
    sign_ = Sign::zero;
    scale_ = 0;
    return;
  }
  while (limbs[first_] == 0) ++first_;
  size_ -= first_;
  scale_ += static_cast<std::int64_t>(first_);
}

Dyadic Dyadic::add(const Dyadic& a, const Dyadic& b, Sign b_sign) {
  if (b_sign == Sign::zero) return a;
  if (a.sign_ == Sign::zero) return {b_sign, b.magnitude(), b.scale_};
  const auto top = [](const Dyadic& x) { return x.scale_ + static_cast<std::int64_t>(x.size_); };

  Dyadic sum;
  sum.sign_ = a.sign_;
  sum.scale_ = std::min(a.scale_, b.scale_);
  const std::int64_t size = std::max(top(a), top(b)) + 1 - sum.scale_;
  Limb* limbs = sum.allocate(static_cast<std::size_t>(size));
  if (sum.large_) {
    std::fill_n(limbs, size, 0);
  } else {
    sum.small_ = {};
  }
  std::ranges::copy(a.magnitude(), limbs + (a.scale_ - sum.scale_));

  const std::int64_t offset = b.scale_ - sum.scale_;
  mp_limb_t* part = to_gmp(limbs + offset);
  const mp_limb_t* other = to_gmp(b.magnitude().data());
  const auto other_size = static_cast<mp_size_t>(b.size_);
  if (a.sign_ == b_sign) {
    mpn_add(part, part, size - offset, other, other_size);
  } else if (mpn_sub(part, part, size - offset, other, other_size) != 0) {
    mpn_neg(to_gmp(limbs), to_gmp(limbs), size);
    sum.sign_ = b_sign;
  }
  sum.trim();
  return sum;
}

Dyadic Dyadic::multiply(const Dyadic& a, const Dyadic& b) {
  Dyadic product;
  product.sign_ = a.sign_ * b.sign_;
  if (product.sign_ == Sign::zero) return product;
  product.scale_ = a.scale_ + b.scale_;
  const std::span<const Limb> longer = (a.size_ < b.size_ ? b : a).magnitude();
  const std::span<const Limb> shorter = (a.size_ < b.size_ ? a : b).magnitude();
  mpn_mul(to_gmp(product.allocate(a.size_ + b.size_)), to_gmp(longer.data()), std::ssize(longer),
          to_gmp(shorter.data()), std::ssize(shorter));
  product.trim();
  return product;
}

}  // namespace vernier::formula
