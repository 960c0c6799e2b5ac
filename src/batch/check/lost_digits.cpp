#include "batch/check/lost_digits.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace vernier::batch {
namespace {

/// The most digits that some numbers have in their shortest forms.
struct Digits {
  int places = 0;
  int significant = 0;

  void add(double value) {
    if (!std::isfinite(value)) return;
    std::array<char, 32> text{};
    std::to_chars(text.data(), text.data() + text.size(), std::fabs(value),
                  std::chars_format::scientific);
    const auto mark = static_cast<int>(std::string_view(text.data()).find('e'));
    const int count = std::max(mark - 1, 1);
    significant = std::max(significant, count);
    places = std::max(places, count - 1 - std::atoi(text.data() + mark + 1));
  }

  void add(std::span<const Point<double>> points) {
    for (const auto [x, y] : points) {
      add(x);
      add(y);
    }
  }
};

/// A result made of input points has lost nothing, however short they are.
bool has_new_point(const Question& question, std::span<const Point<double>> points) {
  constexpr auto less = detail::less_xy<Point<double>>;
  std::vector<Point<double>> known;
  for (const GeometryView& input : question.inputs()) {
    known.append_range(input.points);
  }
  std::ranges::sort(known, less);
  return !std::ranges::all_of(
      points, [&](Point<double> point) { return std::ranges::binary_search(known, point, less); });
}

}  // namespace

void LostDigits::examine(const Operation& operation, const Question& question, const Claim& claim,
                         const Leeway& leeway, Finding& finding) {
  const auto& [value, points] = claim.answer;
  if (!points && operation.method == Method::classify) return;
  if (keeps_all_digits_ && finding.verdict != Verdict::wrong) return;
  // Computed doubles show 16 or 17 digits, and one or two fewer only by chance.
  constexpr int most_when_cut = 15;
  constexpr int fewest_by_chance = 14;
  constexpr int usual_places = 6;
  Digits result;
  if (value) result.add(*value);
  if (points) result.add(*points);
  keeps_all_digits_ = keeps_all_digits_ || result.significant > most_when_cut;
  const bool may_be_chance = result.significant >= fewest_by_chance;
  if (finding.verdict != Verdict::wrong || result.significant == 0) return;
  if (may_be_chance && keeps_all_digits_) return;
  Digits input;
  for (const GeometryView& geometry : question.inputs()) input.add(geometry.points);
  const bool has_fewer = result.places < input.places && result.significant < input.significant;
  const bool looks_cut = result.places >= usual_places && result.significant <= most_when_cut;
  if (!has_fewer && !looks_cut) return;
  if (points && !value && !has_new_point(question, *points)) return;

  Leeway with_slack = leeway;
  with_slack.require_cover = false;
  const auto passes = [&] {
    return operation.judge(question, claim, with_slack).verdict != Verdict::wrong;
  };
  if (leeway.require_cover && passes()) return;
  with_slack.slack = std::pow(10.0, -result.places) / 2;
  // A hull has no leeway, so there the size of the fault decides.
  const bool is_explained = operation.method == Method::hull
                                ? finding.fault && finding.fault->distance <= 3 * with_slack.slack
                                : passes();
  if (!is_explained) return;
  result_places_ = std::max(result_places_, result.places);
  input_places_ = std::max(input_places_, input.places);
  ++short_results_;
  is_sure_ = is_sure_ || !may_be_chance;
  finding.reason += "; it was saved with only " + std::to_string(result.places) +
                    " decimal places, which would explain that";
}

std::optional<std::string> LostDigits::note() const {
  if (short_results_ == 0 || (keeps_all_digits_ && !is_sure_)) return std::nullopt;
  return std::to_string(short_results_) + " of the results were saved with fewer digits than " +
         (result_places_ < input_places_ ? "the input" : "they need") + " (at most " +
         std::to_string(result_places_) + " decimal places, where the input has " +
         std::to_string(input_places_) +
         "), and that alone would explain their faults. To judge the algorithm and not the export, "
         "save all digits: as hex WKB, or with shapely.to_wkt(result, rounding_precision=-1)";
}

}  // namespace vernier::batch
