#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <vernier/number/sign.hpp>
#include <vernier/number/stages.hpp>
#include <vernier/number/stop_polling.hpp>

namespace vernier {

inline constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::big_integer) + 1;

/// The decisions of one predicate.
struct Tally {
  std::string_view predicate;
  std::size_t calls = 0;
  std::size_t wrong = 0;
  /// How many calls each Stage settled. All zero unless the audited policy has stages.
  std::array<std::size_t, stage_count> stages{};

  [[nodiscard]] std::size_t settled_by(Stage stage) const {
    return stages[std::to_underlying(stage)];
  }
};

/// A decision that exact arithmetic contradicts.
struct Mistake {
  std::string_view predicate;
  /// How many decisions, of any predicate, came before it.
  std::size_t call = 0;
  /// The coordinates of each argument, as nearest doubles.
  std::vector<std::vector<double>> inputs;
  Sign computed_sign = Sign::zero;
  Sign exact_sign = Sign::zero;
  double computed_value = 0;
  /// The nearest double. NaN if the true value divides by zero.
  double exact_value = 0;
};

/// What `policy::Audited` records. It is not thread-safe: give each thread its own.
class AuditLog {
 public:
  /// Every mistake is counted, and the first `most_mistakes` are kept.
  explicit AuditLog(std::size_t most_mistakes = 8) : most_mistakes_(most_mistakes) {}

  [[nodiscard]] std::size_t calls() const { return calls_; }
  [[nodiscard]] std::size_t wrong() const;
  /// In the order of each predicate's first call.
  [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
  [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

  /// Counts a call. The name must outlive the log, and the tally is valid until the next call.
  Tally& count(std::string_view predicate) {
    if (++calls_ % 1024 == 0) detail::poll_stop();
    if (latest_ >= tallies_.size() || tallies_[latest_].predicate.data() != predicate.data()) {
      latest_ = find_or_add(predicate);
    }
    ++tallies_[latest_].calls;
    return tallies_[latest_];
  }

  [[nodiscard]] bool has_room() const { return mistakes_.size() < most_mistakes_; }
  void keep(Mistake mistake);

 private:
  std::size_t find_or_add(std::string_view predicate);

  std::size_t most_mistakes_;
  std::size_t calls_ = 0;
  std::size_t latest_ = 0;
  std::vector<Tally> tallies_;
  std::vector<Mistake> mistakes_;
};

std::string_view name(Stage stage);

/// One line, such as "orientation((0 0), (1 1), (2 2.1)) came out 0 (zero), but is 0.1 (positive)".
std::string to_string(const Mistake& mistake);

/// A line for each predicate, then one for each mistake that was kept.
std::string to_string(const AuditLog& log);

}  // namespace vernier
