#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "batch/check/examiner.hpp"
#include "cli/check/operation.hpp"
#include "cli/check/outside_results.hpp"
#include "cli/job.hpp"

namespace vernier::cli {

using batch::Trial;

/// One run of `vernier check`: it turns trials into results, and keeps what the summary needs.
class Checker {
 public:
  /// Throws Error for options that do not go together. The job must outlive this.
  explicit Checker(Job& job);

  [[nodiscard]] batch::Examiner& examiner() { return examiner_; }

  /// Examines a chunk of so many rows, with the next results of --against if there are any.
  void examine(batch::Inputs inputs, std::size_t rows, const batch::Examiner::Take& take);

  /// The records of a question. For one input, they are the same.
  using Sources = std::array<const io::Record*, 2>;

  /// Counts a trial, and gives what is written for it.
  io::Result report(const Sources& records, const Question& question, const Trial& trial);

  /// Gives the job the summary, the picture and the exit status.
  void finish();

 private:
  [[nodiscard]] const Operation& operation() const { return examiner_.operation(); }
  [[nodiscard]] bool runs_floats() const { return examiner_.settings().floats.has_value(); }
  [[nodiscard]] std::string place_of(const Sources& records) const;
  [[nodiscard]] io::Result make_result(const Trial& trial) const;
  void count(const Trial& trial, const Sources& records);
  void note_reading(const Question& question, const Trial& trial, const Sources& records);
  void note_shrunk(const batch::Shrunk& shrunk, const Sources& records);
  void draw(const Question& question, const Trial& trial, const std::string& title);
  [[nodiscard]] std::string summary() const;

  Job* job_;
  batch::Examiner examiner_;
  std::optional<OutsideResults> outside_;

  std::array<std::size_t, 3> verdicts_{};
  std::size_t uncovered_ = 0;
  double farthest_outside_ = 0;
  std::size_t decisions_ = 0;
  std::size_t wrong_decisions_ = 0;
  bool took_polygon_for_circle_ = false;
  std::string first_wrong_;
  std::optional<std::string> reading_note_;
  std::optional<std::string> shrunk_note_;
  std::optional<Verdict> drawn_;
  std::string picture_;
};

/// Says how the answer at a place changes if decimals are read exactly.
std::string reading_note(const std::string& place, const std::string& change);

}  // namespace vernier::cli
