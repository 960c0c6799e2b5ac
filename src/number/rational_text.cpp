#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include <vernier/number/error.hpp>
#include <vernier/number/rational.hpp>
#include <vernier/number/stop_polling.hpp>

namespace vernier {
namespace {

/// The most decimal digits that always fit in 64 bits.
constexpr std::size_t word_digits = 19;

[[noreturn]] void refuse(std::string_view text, const std::string& reason) {
  constexpr std::size_t shown = 40;
  throw Error('"' + std::string(text.substr(0, shown)) + (text.size() > shown ? "...\" " : "\" ") +
              reason);
}

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

bool take_minus(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(
      text.begin(), std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }));
  text.remove_prefix(digits.size());
  return digits;
}

/// Sets the integer that the two runs of digits spell together.
void set_digits(mpz_ptr target, std::string_view first, std::string_view second = {}) {
  if (first.size() + second.size() > word_digits) {
    mpz_set_str(target, std::string(first).append(second).c_str(), 10);
    return;
  }
  std::uint64_t value = 0;
  for (const std::string_view digits : {first, second}) {
    for (const char digit : digits) value = (10 * value) + static_cast<std::uint64_t>(digit - '0');
  }
  mpz_set_ui(target, value);
}

BigInt power_of_ten(std::size_t exponent) {
  BigInt power;
  mpz_ui_pow_ui(power.backend().data(), 10, exponent);
  return power;
}

/// Takes "e-12" or the like, if it comes next.
std::int64_t take_exponent(std::string_view& rest, std::string_view text) {
  if (!take(rest, 'e') && !take(rest, 'E')) return 0;
  const bool negative = take_minus(rest);
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) refuse(text, "is not a number");
  std::int64_t exponent = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), exponent).ec != std::errc{} ||
      exponent > max_parsed_exponent) {
    refuse(text, "has an exponent beyond the limit of " + std::to_string(max_parsed_exponent));
  }
  return negative ? -exponent : exponent;
}

}  // namespace

Rational parse_rational(std::string_view text) {
  detail::poll_stop();
  std::string_view rest = text;
  const bool negative = take_minus(rest);
  const std::string_view whole = take_digits(rest);
  const bool is_fraction = !whole.empty() && take(rest, '/');
  const std::string_view tail = is_fraction || take(rest, '.') ? take_digits(rest) : "";
  const std::int64_t exponent = is_fraction ? 0 : take_exponent(rest, text) - std::ssize(tail);
  if (!rest.empty() || (tail.empty() && (is_fraction || whole.empty()))) {
    refuse(text, "is not a number");
  }
  if (whole.size() + tail.size() > max_parsed_digits) {
    refuse(text, "has more digits than the limit of " + std::to_string(max_parsed_digits));
  }

  Rational value;
  mpq_ptr raw = value.backend().data();
  if (is_fraction) {
    set_digits(mpq_numref(raw), whole);
    set_digits(mpq_denref(raw), tail);
    if (mpz_sgn(mpq_denref(raw)) == 0) refuse(text, "divides by zero");
  } else {
    set_digits(mpq_numref(raw), whole, tail);
    if (exponent < 0) {
      mpz_ui_pow_ui(mpq_denref(raw), 10, static_cast<std::size_t>(-exponent));
    } else if (exponent > 0) {
      mpz_mul(mpq_numref(raw), mpq_numref(raw),
              power_of_ten(static_cast<std::size_t>(exponent)).backend().data());
    }
  }
  mpq_canonicalize(raw);
  if (negative) mpq_neg(raw, raw);
  return value;
}

std::string to_string(const Rational& value) { return value.str(); }

std::optional<std::string> to_decimal(const Rational& value) {
  BigInt rest = denominator(value);
  const auto remove = [raw = rest.backend().data()](int prime) {
    return static_cast<std::size_t>(mpz_remove(raw, raw, BigInt(prime).backend().data()));
  };
  const std::size_t twos = remove(2);
  const std::size_t places = std::max(twos, remove(5));
  if (rest != 1) return std::nullopt;

  std::string digits =
      BigInt(abs(numerator(value)) * power_of_ten(places) / denominator(value)).str();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - places, 1, '.');
  return value < 0 ? '-' + digits : digits;
}

}  // namespace vernier
