#include "cli/check/spelling.hpp"

#include <cmath>
#include <cstdint>
#include <limits>

#include <vernier/batch/exact_geometry.hpp>

#include "io/number.hpp"
#include "io/text.hpp"

namespace vernier::cli {
namespace {

Rational exact_value(std::string_view text, double nearest) {
  try {
    return text.empty() ? Rational(nearest) : parse_rational(text);
  } catch (const Error&) {
    if (nearest != 0) throw;
    return 0;  // it underflows by more than a rational may hold
  }
}

/// Zero only for zero.
double nonzero_double(const Rational& value) {
  const double nearest = to_double(value);
  return nearest != 0 ? nearest : value.sign() * std::numeric_limits<double>::denorm_min();
}

double error_of(std::string_view text, double nearest) {
  constexpr std::uint64_t most_digits = 100'000'000'000'000'000;
  constexpr double most_exact_power = 1e22;
  std::uint64_t digits = 0;
  double scale = 1;
  bool is_fractional = false;
  for (const char c : text.substr(text.starts_with('-') ? 1 : 0)) {
    if (c == '.') {
      is_fractional = true;
    } else if (io::is_digit(c) && digits < most_digits && scale < most_exact_power) {
      digits = (digits * 10) + static_cast<std::uint64_t>(c - '0');
      if (is_fractional) scale *= 10;
    } else {
      return nonzero_double(exact_value(text, nearest) - Rational(nearest));
    }
  }
  if (text.empty()) return 0;
  // The digits are high + low, and the double times the scale is product + rest, all exactly.
  const auto high = static_cast<double>(digits);
  const auto low = static_cast<double>(static_cast<std::int64_t>(digits) - std::llrint(high));
  const double product = std::fabs(nearest) * scale;
  const double rest = std::fma(std::fabs(nearest), scale, -product);
  return (((high - product) + low) - rest) / std::copysign(scale, nearest);
}

}  // namespace

std::array<std::string_view, 2> Spelling::text(std::size_t index) {
  const std::string_view all = geometry_->spelling;
  if (starts_.empty()) {
    starts_.reserve(geometry_->points.size() + 1);
    starts_.push_back(0);
  }
  while (starts_.size() < index + 2) starts_.push_back(all.find('\n', starts_.back()) + 1);
  const std::string_view line = all.substr(starts_[index], starts_[index + 1] - starts_[index] - 1);
  const std::size_t space = line.find(' ');
  return {line.substr(0, space), line.substr(space + 1)};
}

Point<Rational> Spelling::exact(std::size_t index) {
  const auto [x, y] = text(index);
  return {exact_value(x, geometry_->points[index].x), exact_value(y, geometry_->points[index].y)};
}

Point<double> Spelling::error(std::size_t index) {
  const auto [x, y] = text(index);
  return {error_of(x, geometry_->points[index].x), error_of(y, geometry_->points[index].y)};
}

io::Geometry in_decimals(const io::Geometry& geometry) {
  Spelling spelling(geometry);
  io::Geometry written;
  written.parts = geometry.parts;
  for (std::size_t i = 0; i < geometry.points.size(); ++i) {
    if (const auto [x, y] = spelling.text(i);
        x.empty() || spelling.point(i).x == 0 || spelling.point(i).y == 0) {
      add_point(written, spelling.exact(i));
    } else {
      io::add_point(written, x, y, io::Numbers::rational);
    }
  }
  return written;
}

}  // namespace vernier::cli
