#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ground/measure_kind.hpp"
#include "io/writer.hpp"

namespace vernier::cli {

class Job;

/// An option of one command.
struct Option {
  /// With its dashes.
  std::string_view name;
  std::string_view help;
  /// What the help calls its value; empty for a flag.
  std::string_view value_name = {};
  /// The values allowed; empty for any.
  std::vector<std::string_view> choices = {};
  bool required = false;
};

enum class Inputs : std::uint8_t {
  /// Any number of inputs, read as one sequence of records.
  sequence,
  /// Exactly two, A and B.
  pair,
  none,
};

struct Command {
  std::string_view name;
  std::string_view summary;
  /// Whole command lines for the help.
  std::vector<std::string_view> examples;
  /// A word that comes before the inputs, such as the operation of a check; none if unnamed.
  Option operand = {};
  Inputs inputs = Inputs::sequence;
  std::vector<Option> options = {};
  std::string_view default_policy = "exact";
  /// For when neither the options nor a GeoJSON input decide.
  io::OutputFormat default_format = io::OutputFormat::csv;
  ground::MeasureKind measure = ground::MeasureKind::none;
  void (*run)(Job&) = nullptr;
};

std::vector<Command> all_commands();

}  // namespace vernier::cli
