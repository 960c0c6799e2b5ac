#include "audit/judging.hpp"

#include <array>
#include <cfloat>
#include <charconv>
#include <numbers>

namespace vernier {
namespace detail {
namespace {

std::string printed(double value, std::copyable auto... format) {
  if (std::isnan(value)) return "NaN";
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format...).ptr};
}

std::string the(std::string_view noun) { return "the " + std::string(noun); }

}  // namespace

double ulp_of(double magnitude) {
  const int exponent = std::ilogb(std::clamp(std::fabs(magnitude), DBL_MIN, DBL_MAX));
  return std::ldexp(1.0, exponent - (DBL_MANT_DIG - 1));
}

double reach_of(const Leeway& leeway, double ulp) {
  if (!(leeway.ulps >= 0 && leeway.slack >= 0)) fail("a leeway must be a number of 0 or more");
  return std::min((leeway.ulps * ulp) + leeway.slack, DBL_MAX);
}

double separation(Point<double> a, Point<double> b) {
  return std::max(std::fabs(a.x - b.x), std::fabs(a.y - b.y));
}

double slant_of(Point<double> a, Point<double> b) {
  const double slope = std::fabs(b.y - a.y) / std::fabs(b.x - a.x);
  if (std::isnan(slope)) return std::numbers::sqrt2;
  const double least = std::min(slope, 1 / slope);
  return (1 + least) / std::sqrt(1 + (least * least));
}

std::string spelled(double value) {
  const bool is_everyday = std::fabs(value) >= 1e-4 && std::fabs(value) < 1e16;
  return is_everyday ? printed(value, std::chars_format::fixed) : printed(value);
}

std::string spelled(const Point<double>& point) {
  return '(' + spelled(point.x) + ' ' + spelled(point.y) + ')';
}

std::string spelled(const Point<Rational>& point) {
  const auto text = [](const Rational& x) { return to_decimal(x).value_or(vernier::to_string(x)); };
  return '(' + text(point.x) + ' ' + text(point.y) + ')';
}

std::string roughly(double value) { return printed(value, std::chars_format::general, 3); }

std::string misfit(std::string_view noun, double answer, double truth) {
  std::string text = the(noun) + " is " + spelled(answer) + ", not " + spelled(truth);
  const double excess = answer - truth;
  if (!std::isfinite(excess)) return text;
  return text + ": " + roughly(std::fabs(excess)) + (excess > 0 ? " too large" : " too small");
}

std::string outside(std::size_t index, const std::string& point, double distance) {
  return "point " + std::to_string(index) + ' ' + point + " is outside by " + roughly(distance);
}

Finding wrong(std::string reason, std::optional<Fault> fault) {
  return {.verdict = Verdict::wrong, .reason = std::move(reason), .fault = std::move(fault)};
}

Finding rounded(std::string reason) {
  return {.verdict = Verdict::rounded, .reason = std::move(reason)};
}

std::optional<Fault> displaced(Point<double> point, PointSpan<double> places) {
  const Point<double> place =
      std::ranges::min(places, {}, [&](Point<double> other) { return separation(point, other); });
  const double distance = std::hypot(point.x - place.x, point.y - place.y);
  if (!(distance > 0 && distance <= DBL_MAX)) return std::nullopt;
  return fault_at<double>(point, {place, place}, distance);
}

std::optional<Finding> judge_without_shape(std::string_view noun, std::optional<double> truth,
                                           const Answer& answer, const Leeway& leeway) {
  if (!answer.points || (!truth && answer.points->empty())) {
    return verify_number(truth, answer.value, leeway, noun);
  }
  return judge_presence<double>(truth.has_value(), *answer.points);
}

}  // namespace detail

std::string_view name(Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"exact", "rounded", "wrong"};
  return names.at(static_cast<std::size_t>(verdict));
}

Finding verify_number(std::optional<double> truth, std::optional<double> answer,
                      const Leeway& leeway, std::string_view noun) {
  using namespace detail;
  const DefaultFloatEnvironment environment;
  const double ulp = ulp_of(truth.value_or(0));
  const double reach = reach_of(leeway, ulp);
  if (!truth) {
    if (!answer || *answer == 0 || std::isnan(*answer)) return {};
    return wrong("the input is empty, but " + the(noun) + " is " + spelled(*answer));
  }
  if (!answer && std::isinf(*truth)) return {};
  if (!answer) return wrong(the(noun) + " is missing, and should be " + spelled(*truth));
  if (*answer == *truth) return {};
  const double error = std::fabs(*answer - *truth);
  std::string reason = misfit(noun, *answer, *truth);
  if (*truth != 0 && std::isfinite(error / ulp)) reason += " (" + roughly(error / ulp) + " ulp)";
  return error <= reach ? rounded(std::move(reason)) : wrong(std::move(reason));
}

}  // namespace vernier
