#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/source.hpp"

namespace vernier::io {

/// The most rows that a sample has.
inline constexpr std::size_t sample_rows = 100;

using Cells = std::vector<std::string>;

struct SampleRow {
  std::string text;
  Cells cells;
  std::size_t offset = 0;
  std::size_t end = 0;
  /// The comment lines just above, cut into cells: numpy.savetxt writes its header so.
  std::vector<Cells> comments;
};

using Sample = std::vector<SampleRow>;

/// The first rows that are neither blank nor comments, cut at the delimiter. It consumes nothing.
Sample take_sample(Source& source, char delimiter);

}  // namespace vernier::io
