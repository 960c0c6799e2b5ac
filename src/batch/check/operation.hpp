#pragma once

// What `check` knows of each operation. To add one, give it a Method, a case in runs.hpp, and an
// entry with its judge in operations.cpp.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vernier/batch/check.hpp>

namespace vernier::batch {

/// The input of one run, and the options that bear on its answer.
struct Question {
  std::array<GeometryView, 2> views = {};
  /// How many of the views count.
  std::size_t count = 1;
  Least least = Least::area;
  bool is_max = false;

  [[nodiscard]] std::span<const GeometryView> inputs() const { return {views.data(), count}; }
  [[nodiscard]] const GeometryView& input(std::size_t index = 0) const { return views.at(index); }

  /// The same question of other geometries, which must outlive it.
  [[nodiscard]] Question on(const std::array<Geometry, 2>& others) const {
    return {{others[0], others[1]}, count, least, is_max};
  }
};

/// The parts of another program's result beside its geometry and its main number, by their keys.
struct ClaimDetails {
  std::optional<Rational> exact;
  std::optional<Rational> exact_squared;
  std::optional<double> length;
  std::optional<double> width;
  std::optional<double> angle;
  std::optional<std::string> name;
  std::optional<std::vector<std::size_t>> indices;
  /// The answer's points once more: `centre`, and `wkt` beside `exact_coordinates`.
  std::vector<std::vector<Point<double>>> repeated_points;

  friend bool operator==(const ClaimDetails&, const ClaimDetails&) = default;
};

/// An answer to be judged.
struct Claim {
  Answer answer;
  /// The same points, if they have exact coordinates.
  std::vector<Point<Rational>> exact_points = {};
  /// How many rings and lines they came in.
  std::size_t parts = 1;
  /// What was said in the operation's `second_column`, if anything.
  std::optional<double> second = {};
  /// Whether it is the circle through the vertices of a polygon that was given.
  bool is_circumscribed = false;
  /// A circle's radius as it was written, if decimals are read exactly.
  std::optional<Rational> exact_radius = {};
  ClaimDetails details = {};
};

/// A cell that stands for an answer's number.
struct Word {
  std::string_view text;
  double value;
};

enum class Method : std::uint8_t {
  hull,
  diameter,
  width,
  rect,
  circle,
  area,
  classify,
  shape_distance,
  /// The least or the greatest.
  hull_distance,
  locate,
  validate,
};

/// What an answer's points make.
enum class Outcome : std::uint8_t { nothing, line, ring, circle };

/// What an operation takes from a geometry, and so what shrinking must keep.
enum class Takes : std::uint8_t { points, parts };

struct Operation {
  std::string_view name;
  Method method;
  /// Throws Error if the input is not one that the operation takes.
  Finding (*judge)(const Question&, const Claim&, const Leeway&);
  std::size_t inputs = 1;
  Takes takes = Takes::points;
  Outcome outcome = Outcome::nothing;
  /// The column of another program's table that belongs with its geometry; empty for none.
  std::string_view companion = {};
  /// A further column that is judged if it is there.
  std::string_view second_column = {};
  std::span<const Word> words = {};

  [[nodiscard]] bool encloses() const {
    return outcome == Outcome::ring || outcome == Outcome::circle;
  }
};

/// Throws Error for an unknown name.
const Operation& operation_of(const Task& task);

/// The number that a word stands for, in any case.
std::optional<double> number_for(const Operation& operation, std::string_view word);

/// On rationals if an input has exact coordinates, and else on doubles.
Claim run_exactly(const Operation& operation, const Question& question);

/// What another program claims by a geometry. Without a `number`, not even an empty one, a point
/// is a circle of radius zero.
Claim claim_of(const Operation& operation, const GeometryView& geometry,
               const std::optional<double>* number);

}  // namespace vernier::batch
