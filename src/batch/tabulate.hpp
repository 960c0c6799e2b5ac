#pragma once

// Runs a step on each row of a batch, block by block.

#include <cstddef>
#include <functional>
#include <vector>

#include <vernier/batch/operations.hpp>

#include "batch/row.hpp"

namespace vernier::batch {

/// The columns of an operation that are wanted.
Keys columns_of(Keys offered, const Options& options);

/// One or two inputs, of which one with a single row stands beside every row of the other.
class Pairing {
 public:
  explicit Pairing(const Geometries& only) : Pairing(only, only) {}
  /// Throws Error if the sizes do not fit.
  Pairing(const Geometries& a, const Geometries& b);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Geometries& input(std::size_t side) const { return *inputs_[side]; }
  [[nodiscard]] bool repeats(std::size_t side) const { return input(side).size() < size_; }

  /// The geometry of A (0) or B (1) in a row. Its parts may be kept in `parts`.
  [[nodiscard]] GeometryView at(std::size_t side, std::size_t row, std::vector<Part>& parts) const {
    return input(side).at(repeats(side) ? 0 : row, parts);
  }

 private:
  std::array<const Geometries*, 2> inputs_;
  std::size_t size_;
};

/// Room for the parts of a row's two geometries, which a thread uses again and again.
using PartStores = std::array<std::vector<Part>, 2>;

using RowStep = std::function<void(std::size_t index, PartStores&, Row&)>;

/// An Error from the step becomes a RowError.
Table tabulate(const Pairing& rows, Keys keys, const Control& control, const RowStep& step);

/// Runs a step that belongs to one row, and turns its Error into a RowError.
template <std::invocable Step>
auto in_row(std::size_t row, const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    throw RowError(error, row);
  }
}

/// Calls `step(geometry, policy, row)` for each geometry.
template <std::invocable<GeometryView, policy::Exact, Row&> Step>
Table tabulate_each(const Geometries& geometries, Keys offered, const Options& options,
                    const Step& step) {
  const auto run = [&](BatchPolicy auto policy) {
    return tabulate(Pairing(geometries), columns_of(offered, options), options.control,
                    [&](std::size_t index, PartStores& parts, Row& row) {
                      step(geometries.at(index, parts[0]), policy, row);
                    });
  };
  return with_policy(options, run, geometries);
}

}  // namespace vernier::batch
