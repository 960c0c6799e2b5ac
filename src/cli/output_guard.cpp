#include "cli/output_guard.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <string>
#include <vector>

#include "io/output.hpp"

namespace vernier::cli {

void require_distinct_output(const Settings& settings) {
  struct stat output{};
  if (!io::names_standard_output(settings.output) || settings.command.inputs == Inputs::none ||
      fstat(STDOUT_FILENO, &output) != 0) {
    return;
  }
  std::vector<std::string> paths = settings.inputs;
  if (const auto against = settings.options.find("--against"); against != settings.options.end()) {
    paths.push_back(against->second);
  }
  for (const std::string& path : paths) {
    struct stat input{};
    const int status = path == "-" ? fstat(STDIN_FILENO, &input) : stat(path.c_str(), &input);
    if (status == 0 && input.st_dev == output.st_dev && input.st_ino == output.st_ino) {
      io::fail_at(
          {.file = path == "-" ? std::string_view("standard input") : path},
          "is also the standard output; write to another file, or replace this one with -o");
    }
  }
}

}  // namespace vernier::cli
