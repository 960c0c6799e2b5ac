#pragma once

// Judges floating point, or another program, against exact arithmetic: see docs/cross-checking.md.
// A wrong answer is a row of the result. A fault in an input geometry throws RowError, and options
// that do not go together throw Error.

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vernier/audit/answers.hpp>
#include <vernier/audit/finding.hpp>
#include <vernier/batch/control.hpp>
#include <vernier/batch/geometries.hpp>
#include <vernier/batch/policy_choice.hpp>
#include <vernier/batch/table.hpp>
#include <vernier/policy/audit_log.hpp>

namespace vernier::batch {

/// An operation, with the options that bear on its answer.
struct Task {
  /// One of `checked_operations()`.
  std::string_view operation;
  /// For rect.
  Least least = Least::area;
  /// For distance: the greatest, not the least.
  bool max = false;
  /// For distance: between the convex hulls.
  bool hull = false;
};

/// hull, diameter, width, rect, circle, area, classify, distance, locate, validate
std::vector<std::string_view> checked_operations();

/// One array, or two for classify, distance and locate. They are paired as in operations.hpp, but
/// locate takes all the polygons and then the points, and has a row for each point.
struct Inputs {
  const Geometries* first;
  const Geometries* second = nullptr;

  Inputs(const Geometries& only) : first(&only) {}
  Inputs(const Geometries& a, const Geometries& b) : first(&a), second(&b) {}

  [[nodiscard]] bool has_exact() const {
    return first->has_exact() || (second != nullptr && second->has_exact());
  }
};

/// Another program's answers. Each member has one for every row, or is left out. NaN is none.
struct Answers {
  /// For all but area, locate and validate. A circle is its centre, or a polygon inscribed in it.
  const Geometries* geometries = nullptr;
  /// The length, area, radius or case; for locate and validate, what `number_for` gives.
  std::span<const double> numbers = {};
  /// For validate, whether it is simple. For locate, the row of the polygon, or -1 for none. For
  /// circle, the least radius, beside a covering one in `numbers`.
  std::span<const double> second_numbers = {};
};

/// The number for a word among an operation's answers, in any case: 0 for "false" and 1 for "true",
/// and for locate also those of "inside", "boundary" and "outside". Nothing for another word.
std::optional<double> number_for(std::string_view operation, std::string_view word);

inline constexpr PolicyChoice plain_floats{.kind = PolicyChoice::Kind::epsilon, .tolerance = 0};

struct CheckOptions {
  /// Of the run that is judged. Under `epsilon`, coordinates count as their nearest doubles.
  PolicyChoice policy = plain_floats;
  /// Judged in place of a run, on the coordinates as they are.
  std::optional<Answers> against = {};
  Leeway leeway = {};
  /// Reduces the input of each wrong row to a small one that still fails. Not with `against`.
  bool shrink = false;
  Control control = {};
};

/// verdict and reason; covers and outside_by for hull, rect and circle; wrong_decisions for a run
/// under `epsilon`. With `shrink` also cpp and figures, which for a wrong row holds the reduced
/// inputs, of any shape: a `Role::input` and, where there are two, a `Role::second_input`.
Table check(const Task& task, Inputs inputs, const CheckOptions& options = {});

struct SweepOptions {
  std::vector<double> tolerances = {0, 1e-12, 1e-8};
  Leeway leeway = {};
  Control control = {};
};

/// How one floating-point arithmetic fares on a whole batch.
struct SweepRow {
  /// Of the significand.
  int bits = 0;
  double tolerance = 0;
  std::size_t decisions = 0;
  std::size_t wrong_decisions = 0;
  /// The results by verdict.
  std::size_t exact = 0;
  std::size_t rounded = 0;
  std::size_t wrong = 0;
  /// The wrong ones whose run ended early, as on overflow, and so left decisions unmade.
  std::size_t broken_off = 0;

  /// Adds the counts of another batch.
  SweepRow& operator+=(const SweepRow& other);

  friend bool operator==(const SweepRow&, const SweepRow&) = default;
};

/// At 24, 53, 64, 113 and 237 bits, and within each by rising tolerance. Coordinates count as their
/// nearest doubles.
std::vector<SweepRow> sweep(const Task& task, Inputs inputs, const SweepOptions& options = {});

struct AuditOptions {
  /// `epsilon`, or `exact` on doubles, under which the tallies say which stage settled each call.
  PolicyChoice policy = plain_floats;
  /// How many mistakes the log keeps.
  std::size_t most_mistakes = 8;
  Control control = {};
};

/// The decisions of all rows, as if they had run one after another.
AuditLog audit(const Task& task, Inputs inputs, const AuditOptions& options = {});

}  // namespace vernier::batch
