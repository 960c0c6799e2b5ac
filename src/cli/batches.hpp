#pragma once

// Runs an operation of the batch layer on a job's records, and writes a result for each.

#include <functional>

#include "cli/chunk.hpp"
#include "cli/results.hpp"

namespace vernier::cli {

using batch::Geometries;

using OnRecords = std::function<batch::Table(const Geometries&, const batch::Options&)>;
using OnPairs =
    std::function<batch::Table(const Geometries&, const Geometries&, const batch::Options&)>;

/// Calls the batch layer on these records. A fault in a row gets its record's place.
template <std::invocable<Geometries> Call>
auto call_on(Records records, const Call& call) {
  try {
    return call(geometries_in(records));
  } catch (const batch::RowError& error) {
    io::fail_at(records[error.index().value()].place, error.fault());
  }
}

/// These three measure geographic records on the ground, if the command has a `measure`. They then
/// call `operation` on several threads at once.
void run_on_records(Job& job, Layout layout, const OnRecords& operation);

/// For an operation that depends on hulls alone. Under an exact policy, a table of coordinates or
/// a merged record then takes the memory of its hull only, unless it is drawn.
void run_on_hulls(Job& job, Layout layout, const OnRecords& operation,
                  Collinear collinear = Collinear::drop);

void run_on_pairs(Job& job, const Layout& layout, const OnPairs& operation);

/// The option `--exact`, which ResultMaker reads.
Option exact_option();

/// The option `--hull`, and what it asks for.
Option hull_option();
batch::OtherShapes other_shapes(const Job& job);

}  // namespace vernier::cli
