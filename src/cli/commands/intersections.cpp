#include "cli/batches.hpp"
#include "cli/linework.hpp"

namespace vernier::cli {
namespace {

void run_intersections(Job& job) {
  std::vector<io::Record> records = read_linework(job);
  ResultMaker maker(job, {{Key::segments, Key::records, Key::segment_case, Key::name}});
  job.declare_columns(maker.make_empty_result(), false);
  batch::Options options = maker.options();
  options.wanted.add(Key::records);
  io::Record pair;
  io::Result picture;
  const auto write = [&](const batch::Table& table) {
    for (std::size_t row = 0; row < table.size(); ++row) {
      io::Result& result = maker.result(table, row);
      if (job.draws()) {
        picture.figures.push_back({io::Role::result, std::move(*result.geometry)});
        continue;
      }
      const io::Record& first = records[table.get<batch::Indices>(Key::records)[row][0]];
      pair.place = first.place;
      pair.srid = first.srid;
      pair.system = first.system;
      job.write(pair, result);
    }
  };
  call_on(records,
          [&](const Geometries& all) { batch::for_each_intersections(all, options, write); });
  if (!job.draws()) return;
  picture.measures = {{"pairs", io::Value::count(picture.figures.size())}};
  draw_together(job, std::move(records), std::move(picture));
}

}  // namespace

Command intersections_command() {
  return {
      .name = "intersections",
      .summary = "Every pair of segments that meet, with their case and common part",
      .examples = {"vernier intersections 'LINESTRING (0 0, 4 4, 4 0, 0 4)'",
                   "vernier intersections roads.geojson rivers.geojson -o crossings.geojson"},
      .run = run_intersections,
  };
}

}  // namespace vernier::cli
