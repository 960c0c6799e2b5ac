#pragma once

#include <string>
#include <vector>

#include "cli/settings.hpp"

namespace vernier::cli {

/// Runs the program on the arguments that follow its name, and returns the exit status.
int run_program(std::vector<std::string> arguments, const Console& console);

}  // namespace vernier::cli
