#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <string>

#include <vernier/planar/grid.hpp>

namespace vernier {
namespace {

constexpr double least_size = 1e-300;
/// The greatest power of ten that is a double.
constexpr int exact_powers = 22;

std::string shortest_text(double value, std::chars_format format = std::chars_format::general) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

/// `digits` times ten to the `exponent`.
struct Decimal {
  std::int64_t digits;
  int exponent;

  /// The shortest that reads back as a positive, finite value.
  static Decimal of(double value) {
    std::string text = shortest_text(value, std::chars_format::scientific);
    std::erase(text, '.');
    const std::size_t count = text.find('e');
    return {std::stoll(text), std::stoi(text.substr(count + 1)) + 1 - static_cast<int>(count)};
  }

  [[nodiscard]] double nearest() const {
    const std::string text = std::to_string(digits) + 'e' + std::to_string(exponent);
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
  }
};

Grid decimal_grid(double size) {
  if (!(size > 0 && size < HUGE_VAL)) return {size, 1};
  const DefaultFloatEnvironment environment;
  const auto [digits, exponent] = Decimal::of(size);
  if (digits >= 1'000'000'000'000'000 || exponent < -exact_powers || exponent >= 0) {
    return {size, 1};
  }
  return {static_cast<double>(digits), Decimal{1, -exponent}.nearest()};
}

/// The next number of one significant digit above a positive value.
double next_round_size(double value) {
  Decimal decimal = Decimal::of(value);
  for (; decimal.digits >= 10; decimal.digits /= 10) ++decimal.exponent;
  return Decimal{decimal.digits + 1, decimal.exponent}.nearest();
}

/// Doubles are within half an ulp of what they stand for, so this makes it under a quarter cell.
double finest_size(double magnitude) {
  const double ulp = std::ldexp(1.0, std::ilogb(std::max(magnitude, least_size)) - 52);
  return std::max(next_round_size(2 * ulp), least_size);
}

struct Multiple {
  auto operator()(const auto& count, const auto& top, const auto& bottom) const {
    return count * top / bottom;
  }
};

}  // namespace

Grid::Grid(double size) : Grid(decimal_grid(size)) {}

Grid::Grid(double numerator, double denominator)
    : numerator_(numerator), denominator_(denominator) {
  const DefaultFloatEnvironment environment;
  size_ = numerator / denominator;
  if (!(denominator > 0 && size_ >= least_size && size_ < HUGE_VAL)) {
    detail::fail("the size of a grid must be a positive number, of at least 1e-300");
  }
  exact_multiples_ = numerator == std::floor(numerator) ? 0x1p52 / numerator : 0;
}

double Grid::coordinate(double multiple) const {
  const DefaultFloatEnvironment environment;
  if (denominator_ == 1 || std::fabs(multiple) <= exact_multiples_) {
    return multiple * numerator_ / denominator_;
  }
  return policy::Exact::evaluate(Multiple{}, multiple, numerator_, denominator_);
}

// It is judged where the magnitude is snapped to, so that a result suits its own grid.
bool Grid::suits(double magnitude) const {
  const DefaultFloatEnvironment environment;
  const double cells = magnitude / size_;
  if (!(cells < 0x1p52)) return false;
  const Point<double> corner{magnitude, 0};
  const double reach =
      coordinate(detail::cell_of(corner, [&] { return SegmentPoint<double>(corner); }, *this).x);
  return reach < HUGE_VAL && (cells < 0x1p48 || size_ >= finest_size(reach));
}

Grid Grid::finest_for(double magnitude) {
  if (!std::isfinite(magnitude)) detail::fail("a coordinate is beyond the range of doubles");
  const DefaultFloatEnvironment environment;
  Grid grid(finest_size(std::fabs(magnitude) / 2));
  while (!grid.suits(std::fabs(magnitude))) grid = Grid(next_round_size(grid.size()));
  return grid;
}

void detail::require_suitable(const Grid& grid, double magnitude) {
  if (grid.suits(magnitude)) return;
  const double finest = Grid::finest_for(magnitude).size();
  if (grid.size() > 4 * finest)
    fail("on this grid a coordinate rounds beyond the range of doubles");
  throw Error("a grid of " + shortest_text(grid.size()) +
              " is too fine for coordinates as large as " + shortest_text(magnitude) +
              "; the finest that works is " + shortest_text(finest));
}

}  // namespace vernier
