#include <bit>
#include <cmath>
#include <cstdint>

#include <vernier/number/low_bits.hpp>

namespace vernier::formula {
namespace {

/// More than the size of the true value.
double size_bound(const Estimate& value) {
  return (2 * (std::fabs(value.high) + value.error)) + underflow_guard;
}

/// For an exponent in the normal range.
double power_of_two(std::int64_t exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

/// Whether the bits, read with a sign, are the whole of a value that is at most `size`.
bool is_complete(const LowBits& value, double size) {
  const std::int64_t limit = value.exponent + 127;
  return limit > -900 && size < power_of_two(limit < 1023 ? limit : 1023);
}

Estimate estimate_of_complete(const LowBits& value) {
  if (value.bits == 0) return {0, 0, 0};
  if (value.exponent < -780 || value.exponent > 780) return Estimate::unknown();
  // Three pieces that are doubles, the first with the sign.
  constexpr std::uint64_t piece = (std::uint64_t{1} << 43) - 1;
  const auto whole = static_cast<Int128>(value.bits);
  const auto part = [&](Int128 bits, int place) {
    return static_cast<double>(static_cast<std::int64_t>(bits)) *
           power_of_two(value.exponent + place);
  };
  const Split upper = split_sum(part(whole >> 86, 86), part((whole >> 43) & piece, 43));
  const Split lower = split_sum(upper.low, part(whole & piece, 0));
  const double error = lower.low == 0 ? 0 : (2 * std::fabs(lower.low)) + underflow_guard;
  return Estimate::of_sum(upper.high, lower.high, error);
}

/// The estimate, or a far better one if the value has cancelled down to its low bits.
Estimate refined(const Estimate& estimate, const LowBits& value) {
  return is_complete(value, size_bound(estimate)) ? estimate_of_complete(value) : estimate;
}

Estimate result_of(const EstimatedParts& parts) {
  const Estimate ratio = quotient(parts.numerator, parts.denominator);
  return parts.is_root ? square_root(ratio) : ratio;
}

/// For a result next to a midpoint m, whose side is that of numerator - m * denominator.
double nearest_by_midpoint(const EstimatedParts& parts, const LowBits& numerator,
                           const LowBits& denominator) {
  const Estimate value = result_of(parts);
  // Half the step to the neighbouring double, if the estimate leans that way far enough.
  const double half = ((value.high + (2 * value.low)) - value.high) / 2;
  const double reach = (2 * (std::fabs(value.low - half) + value.error)) + underflow_guard;
  if (!(reach < std::fabs(half))) return value.nearest();

  const LowBits midpoint = ToLowBits{}(value.high) + ToLowBits{}(half);
  const LowBits excess =
      numerator - ((parts.is_root ? midpoint * midpoint : midpoint) * denominator);
  const double gap = parts.is_root ? (reach * 2 * size_bound(value)) + underflow_guard : reach;
  if (!is_complete(excess, gap * size_bound(parts.denominator))) return value.nearest();
  if (excess.bits == 0) return value.high + half;  // the hardware breaks the tie
  const bool is_above = (static_cast<Int128>(excess.bits) > 0) == (parts.denominator.high > 0);
  return is_above == (half > 0) ? value.high + (2 * half) : value.high;
}

}  // namespace

VERNIER_WITH_FMA double nearest_by_low_bits(const EstimatedParts& parts, const LowBits& numerator,
                                            const LowBits& denominator) {
  const double nearest = nearest_by_midpoint(parts, numerator, denominator);
  if (!std::isnan(nearest)) return nearest;
  return nearest_by_midpoint(
      {refined(parts.numerator, numerator), refined(parts.denominator, denominator), parts.is_root},
      numerator, denominator);
}

}  // namespace vernier::formula
