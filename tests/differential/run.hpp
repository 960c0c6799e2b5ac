// What the parts of the long run share.
#pragma once

#include <cstdint>
#include <iostream>
#include <span>
#include <string_view>

#include "differential/inputs.hpp"
#include "differential/truth.hpp"

namespace differential {

struct Run {
  vernier::Random random;
  /// 1 makes this program's half of the full run.
  double scale = 1;
  std::uint64_t disagreements = 0;

  /// Counts one, and shows the first few with their input.
  template <class T>
  void disagree(std::string_view name, std::span<const Site<T>> sites) {
    if (++disagreements > 10) return;
    std::cerr << "DISAGREEMENT in " << name << " on" << std::hexfloat;
    for (const auto [x, y, z] : sites) std::cerr << " {" << x << ", " << y << ", " << z << "},";
    std::cerr << '\n';
  }
};

template <class T>
truth::Place place_of(const Site<T>& site, bool in_space = false) {
  return {Binary(site.x), Binary(site.y), in_space ? Binary(site.z) : Binary()};
}

/// Each prints a table of its counts.
void run_predicates(Run& run);
void run_algorithms(Run& run);

}  // namespace differential
