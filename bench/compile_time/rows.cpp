#include <cstdlib>
#include <stdexcept>

#include "harness/row.hpp"

namespace vernier::bench {
namespace {

Entrant compilation(const std::string& library, const std::string& prefix,
                    const std::string& sample) {
  const std::string command =
      "'" VERNIER_COMPILER "' -std=c++23 -O2 -c -o /dev/null -I '" + prefix +
      "/include' '" VERNIER_SOURCE_DIR "/bench/compile_time/samples/" + sample + "'";
  const auto run = [command] {
    if (std::system(command.c_str()) != 0) throw std::runtime_error("failed: " + command);
  };
  return {library, "", 1, run, nullptr};
}

}  // namespace

void add_rows() {
  add_row({.job = "compile at -O2", .input = "a file that computes a hull", .max_seconds = 2.5},
          [] {
            return Race{.vernier = compilation("Vernier", VERNIER_SOURCE_DIR, "vernier.cpp"),
                        .peers = {compilation("CGAL", VERNIER_PEERS, "cgal.cpp")}};
          });
}

}  // namespace vernier::bench
