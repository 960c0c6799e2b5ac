#pragma once

#include <string>

namespace examples {

/// What an example program prints for the input. Throws unless it exits with status 0.
std::string run(const std::string& program, const std::string& input);

/// Runs "pojNUMBER" on the sample input of that problem, and expects the sample output.
void check_sample(const std::string& number);

}  // namespace examples
