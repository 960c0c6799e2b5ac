#include <vernier/policy/audit_log.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace vernier {
namespace {

std::string shortest(double value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string with_sign(double value, Sign sign) {
  constexpr std::array names{" (negative)", " (zero)", " (positive)"};
  return shortest(value) + names.at(std::to_underlying(sign) + 1);
}

}  // namespace

std::size_t AuditLog::wrong() const {
  std::size_t total = 0;
  for (const Tally& tally : tallies_) total += tally.wrong;
  return total;
}

void AuditLog::keep(Mistake mistake) {
  if (has_room()) mistakes_.push_back(std::move(mistake));
}

std::size_t AuditLog::find_or_add(std::string_view predicate) {
  const auto position = static_cast<std::size_t>(
      std::ranges::find(tallies_, predicate, &Tally::predicate) - tallies_.begin());
  if (position == tallies_.size()) tallies_.push_back({.predicate = predicate});
  return position;
}

std::string_view name(Stage stage) {
  constexpr std::array<std::string_view, stage_count> names{
      "wide integer", "filter", "double-double", "error-free", "big integer"};
  return names.at(std::to_underlying(stage));
}

std::string to_string(const Mistake& mistake) {
  std::string text(mistake.predicate);
  text += '(';
  for (const std::vector<double>& input : mistake.inputs) {
    if (&input != mistake.inputs.data()) text += ", ";
    std::string numbers;
    for (const double number : input)
      numbers.append(numbers.empty() ? "" : " ").append(shortest(number));
    text += input.size() == 1 ? numbers : '(' + numbers + ')';
  }
  text += ") came out " + with_sign(mistake.computed_value, mistake.computed_sign);
  if (std::isnan(mistake.exact_value)) return text + ", but divides by zero";
  return text + ", but is " + with_sign(mistake.exact_value, mistake.exact_sign);
}

std::string to_string(const AuditLog& log) {
  std::string text;
  for (const Tally& tally : log.tallies()) {
    text.append(tally.predicate);
    text +=
        ": " + std::to_string(tally.calls) + " calls, " + std::to_string(tally.wrong) + " wrong";
    for (std::size_t stage = 0; stage < stage_count; ++stage) {
      if (tally.stages[stage] == 0) continue;
      text += ", " + std::to_string(tally.stages[stage]) + " by ";
      text.append(name(static_cast<Stage>(stage)));
    }
    text += '\n';
  }
  for (const Mistake& mistake : log.mistakes()) {
    text += "call " + std::to_string(mistake.call) + ": " + to_string(mistake) + '\n';
  }
  return text;
}

}  // namespace vernier
