#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vernier/batch/control.hpp>
#include <vernier/batch/policy_choice.hpp>

#include "cli/command.hpp"
#include "io/record_stream.hpp"

namespace vernier::cli {

/// The standard streams, which tests replace.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool out_is_file = false;
  bool err_is_terminal = false;
};

using batch::PolicyChoice;

/// What the command line asks for.
struct Settings {
  Command command;
  std::vector<std::string> inputs;
  PolicyChoice policy;
  batch::Control control;
  io::StreamOptions stream;
  std::optional<io::OutputFormat> format;
  std::string output;
  bool planar = false;
  /// The command's own options that were given, by name. A flag's value is empty.
  std::map<std::string, std::string, std::less<>> options;
};

/// Runs a step that reads an option's value, and puts the option in front of any Error from it.
template <std::invocable Step>
auto reading_option(std::string_view option, const Step& step) {
  return io::located({.file = option}, step);
}

/// Reads the arguments that follow the program's name. Returns nothing once it has printed the
/// help or the version, and throws Error for bad usage.
std::optional<Settings> parse_arguments(std::vector<std::string> arguments, std::ostream& out);

}  // namespace vernier::cli
