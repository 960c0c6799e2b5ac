#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "batch/check/audited_run.hpp"
#include "batch/check/lost_digits.hpp"
#include "batch/check/questions.hpp"
#include "batch/check/rescaling.hpp"
#include "batch/check/shrinking.hpp"

namespace vernier::batch {

/// An answer, with what is known of it.
struct Trial {
  Claim claim;
  /// For a wrong run in floating point, the reason ends with where the fault began.
  Finding finding;
  AuditLog log;
  /// Whether the run ended without an answer.
  bool broke_off = false;
  /// For locate: where the point is, and the one polygon that shows a fault.
  std::optional<Placement> truth = {};
  std::optional<std::size_t> polygon = {};
  std::optional<Shrunk> shrunk = {};
};

/// Runs and judges one task, on batch after batch.
class Examiner {
 public:
  struct Settings {
    /// What runs, unless the claims come from outside. None is exact arithmetic.
    std::optional<policy::Precision> floats = {};
    Leeway leeway = {};
    bool shrinks = false;
    /// Whether to name the first wrong decision.
    bool explains = true;
    Control control = {};
  };

  /// Gives another program's claim for a row, on any thread.
  using Claims = std::function<Claim(std::size_t row)>;
  using Take = std::function<void(std::size_t row, const Question&, const Trial&)>;

  Examiner(const Task& task, Settings settings);

  /// For locate, before `examine`. The polygons must outlive this.
  void index(const Geometries& polygons, bool in_rationals);

  /// Gives `take` each row in order. `outside` is empty for a run of our own.
  void examine(Inputs inputs, const Claims& outside, const Take& take);

  /// The run in floating point on a question by itself, such as a shrunk one.
  [[nodiscard]] Trial retry(const Question& question) const;

  [[nodiscard]] const Operation& operation() const { return *operation_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const LostDigits& lost_digits() const { return lost_digits_; }

 private:
  using FloatRun = AuditedRun<policy::Precision>;

  [[nodiscard]] Trial trial_at(const Questions& questions, std::size_t row, PartStores& parts,
                               const Claims& outside) const;
  [[nodiscard]] Trial new_trial() const;
  void judge(const Question& question, Trial& trial) const;
  void judge_floats(const Question& question, const FloatRun& run, Trial& trial) const;
  void judge_outside(const Question& question, Claim claim, Trial& trial) const;
  void judge_rescaled(const Question& question, const Rescaling& rescaling,
                      const std::optional<Claim>& outside, Trial& trial) const;

  Task task_;
  const Operation* operation_;
  Settings settings_;
  std::optional<FloatRun> float_run_;
  std::function<Placement(const GeometryView&)> locate_exactly_;
  bool has_one_polygon_ = false;
  LostDigits lost_digits_;
};

/// The floating point that a choice means, if any.
std::optional<policy::Precision> floats_of(const PolicyChoice& choice);

}  // namespace vernier::batch
