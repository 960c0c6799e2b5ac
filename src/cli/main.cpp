#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "cli/out_of_memory.hpp"
#include "cli/program.hpp"

namespace {

void end_cleanly(int signal) {
  vernier::io::remove_unfinished_output();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

bool is_file(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  vernier::cli::install_gmp_allocator();
  // So that passing a file size limit is a failed write like any other, and is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, end_cleanly) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // Progress is written from a thread of its own, which must not flush the output.
  std::cerr.tie(nullptr);
  return vernier::cli::run_program(
      {argv + 1, argv + argc},
      {std::cin, std::cout, std::cerr, is_file(STDOUT_FILENO), isatty(STDERR_FILENO) == 1});
}
