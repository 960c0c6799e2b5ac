#include <algorithm>
#include <filesystem>
#include <system_error>

#include <vernier/number/error.hpp>

#include "cli/batches.hpp"
#include "io/wkt.hpp"

namespace vernier::cli {
namespace {

/// Moves the witness to a column, so that the layer keeps its own geometry.
void keep_geometry(const io::Record& record, io::Result& result) {
  io::Value witness;
  if (const io::Geometry& point = result.geometry.value(); !point.parts.empty()) {
    witness.kind = io::Value::Kind::text;
    io::append_wkt(witness.content, point);
  }
  result.measures.push_back({"witness", std::move(witness)});
  result.geometry = record.geometry;
}

/// A format without attributes holds only the witnesses, which would replace the input's geometry.
void require_separate_output(const Settings& settings) {
  for (const std::string& input : settings.inputs) {
    std::error_code ignored;
    if (std::filesystem::equivalent(input, settings.output, ignored)) {
      throw Error(input +
                  " is also the output, and would lose its geometry; pass another file to -o");
    }
  }
}

void run_validate(Job& job) {
  io::StreamOptions options = job.settings().stream;
  options.takes_non_finite = true;
  job.set_input(0, job.open(job.settings().inputs, options));
  if (!io::has_attributes(job.format())) require_separate_output(job.settings());
  const auto validate = [&](const Geometries& geometries, batch::Options asked) {
    asked.wanted.add(Key::valid);
    batch::Table table = batch::validate(geometries, asked);
    if (std::ranges::count(table.get<batch::Flags>(Key::valid), false) > 0) job.report_fault();
    return table;
  };
  Layout layout{{Key::valid, Key::simple, Key::reason}, {Key::index}};
  if (io::has_attributes(job.format())) layout.add_from_record = keep_geometry;
  run_on_records(job, layout, validate);
}

}  // namespace

Command validate_command() {
  return {
      .name = "validate",
      .summary = "Whether each record is valid and simple by the OGC rules, and where it is not",
      .examples = {"vernier validate 'POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))'",
                   "vernier validate parcels.geojson --to csv",
                   "vernier validate outline.wkt -o fault.svg"},
      .run = run_validate,
  };
}

}  // namespace vernier::cli
