#include "examples/run_example.hpp"

#include <filesystem>
#include <fstream>

#include <unistd.h>

#include <cstdio>
#include <stdexcept>

#include "support/data.hpp"

namespace examples {
namespace {

std::string without_last_blanks(const std::string& text) {
  return text.substr(0, text.find_last_not_of(" \r\n") + 1);
}

}  // namespace

std::string run(const std::string& program, const std::string& input) {
  const std::filesystem::path file =
      std::filesystem::temp_directory_path() / (program + '-' + std::to_string(getpid()) + ".in");
  std::ofstream(file) << input;
  const std::string command =
      "'" VERNIER_EXAMPLES_DIR "/" + program + "' < '" + file.string() + "'";
  std::FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
  std::string output;
  for (int next = 0; (next = std::fgetc(pipe)) != EOF;) output += static_cast<char>(next);
  const int status = pclose(pipe);
  std::filesystem::remove(file);
  if (status != 0) throw std::runtime_error(program + " failed on\n" + input);
  return output;
}

void check_sample(const std::string& number) {
  const std::string output = run("poj" + number, support::read_data("judge/" + number + ".in"));
  BOOST_TEST(without_last_blanks(output) ==
             without_last_blanks(support::read_data("judge/" + number + ".out")));
}

}  // namespace examples
