#pragma once

// Coordinate systems, as Python passes them.

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "crs/system.hpp"
#include "ground/extent.hpp"
#include "python/input.hpp"

namespace vernier::python {

inline constexpr ground::OptionNames option_names{.crs = "crs=", .planar = "planar=True"};

/// The system of each row.
class RowSystems {
 public:
  /// From a list of systems and, unless one is for all rows, an array of indices into it. Throws
  /// Error unless the array has `row_count` valid indices.
  RowSystems(const nb::tuple& systems, std::size_t row_count);

  /// It needs no GIL.
  [[nodiscard]] const crs::System& get_system(std::size_t row) const {
    return systems_[indices_.is_valid() ? indices_(row) : 0];
  }

 private:
  std::vector<crs::System> systems_;
  OffsetsArray indices_;
};

}  // namespace vernier::python
