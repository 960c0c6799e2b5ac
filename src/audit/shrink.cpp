#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include <vernier/audit/shrink.hpp>

namespace vernier {
namespace {

using detail::Selection;
using Fails = std::function<bool(const Selection&)>;

constexpr int most_digits = std::numeric_limits<double>::max_digits10;

Selection without(Selection selection, std::size_t begin, std::size_t end) {
  auto& [indices, coordinates] = selection;
  indices.erase(indices.begin() + begin, indices.begin() + end);
  if (!coordinates.empty()) {
    coordinates.erase(coordinates.begin() + (2 * begin), coordinates.begin() + (2 * end));
  }
  return selection;
}

/// Zeller and Hildebrandt's delta debugging: removes ever shorter runs, down to single points.
void remove_points(Selection& selection, const Fails& fails) {
  for (std::size_t run = selection.indices.size(); run > 0;) {
    run = (run + 1) / 2;
    const std::size_t before = selection.indices.size();
    for (std::size_t end = before; end > 0; end -= std::min(run, end)) {
      Selection fewer = without(selection, end - std::min(run, end), end);
      if (fails(fewer)) selection = std::move(fewer);
    }
    if (run == 1 && selection.indices.size() == before) return;
  }
}

/// To so many significant digits, where none give zero. What would overflow stays as it is.
double round_to(double value, int digits) {
  if (digits == 0) return 0;
  std::array<char, 32> text{};
  const auto written = std::to_chars(text.data(), text.data() + text.size(), value,
                                     std::chars_format::scientific, digits - 1);
  std::from_chars(text.data(), written.ptr, value);
  return value;
}

int digits_of(double value) {
  int digits = 0;
  while (digits < most_digits && round_to(value, digits) != value) ++digits;
  return digits;
}

/// Rounds the chosen coordinates together, to the fewest digits that still fail.
bool shorten(Selection& selection, const std::predicate<std::size_t> auto& is_chosen,
             const Fails& fails) {
  std::vector<std::pair<std::size_t, int>> chosen;
  for (std::size_t i = 0; i < selection.coordinates.size(); ++i) {
    const double value = selection.coordinates[i];
    if (is_chosen(i) && std::isfinite(value)) chosen.emplace_back(i, digits_of(value));
  }
  for (int digits = 0; digits < most_digits; ++digits) {
    Selection shorter = selection;
    bool differs = false;
    for (const auto& [i, present] : chosen) {
      if (digits < present) shorter.coordinates[i] = round_to(selection.coordinates[i], digits);
      differs = differs || shorter.coordinates[i] != selection.coordinates[i];
    }
    if (differs && fails(shorter)) {
      selection = std::move(shorter);
      return true;
    }
  }
  return false;
}

/// Tries all coordinates at once, then equal ones together, as a failure may need them equal, then
/// each alone.
bool shorten_digits(Selection& selection, const Fails& fails) {
  const std::vector<double>& values = selection.coordinates;
  bool changed = shorten(selection, [](std::size_t) { return true; }, fails);
  for (std::size_t k = 0; k < values.size(); ++k) {
    if (std::ranges::count(values, values[k]) > 1) {
      changed |= shorten(selection, [&](std::size_t i) { return values[i] == values[k]; }, fails);
    }
    changed |= shorten(selection, [&](std::size_t i) { return i == k; }, fails);
  }
  return changed;
}

std::string hex_float(double value) {
  std::array<char, 32> text{};
  const auto written = std::to_chars(text.data(), text.data() + text.size(), std::fabs(value),
                                     std::chars_format::hex);
  return (std::signbit(value) ? "-0x" : "0x") + std::string(text.data(), written.ptr);
}

}  // namespace

Selection detail::shrink_selection(Selection all, const Fails& fails) {
  if (!fails(all)) fail("the input to shrink does not fail");
  do {
    remove_points(all, fails);
  } while (shorten_digits(all, fails));
  return all;
}

std::string to_hex_initializer(std::span<const Point<double>> points) {
  std::string text = "{";
  for (const Point<double>& point : points) {
    if (!detail::is_finite(point)) detail::fail(detail::not_finite);
    text += (text.size() > 1 ? ", {" : "{") + hex_float(point.x) + ", " + hex_float(point.y) + '}';
  }
  return text + '}';
}

}  // namespace vernier
