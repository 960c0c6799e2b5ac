// differential_BUILD SCALE SEED: half of the long run; see scripts/differential.
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>

#include "differential/run.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("give a scale and a seed");
  differential::Run run{vernier::Random(std::stoull(argv[2])), std::stod(argv[1])};
  differential::run_predicates(run);
  differential::run_algorithms(run);
  std::cout << "Disagreements: " << run.disagreements << '\n';
  return run.disagreements == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << argv[0] << ": " << error.what() << '\n';
  return 2;
}
