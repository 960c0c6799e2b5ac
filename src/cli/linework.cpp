#include "cli/linework.hpp"

#include <string>

#include "io/crs.hpp"

namespace vernier::cli {

std::vector<io::Record> read_linework(Job& job) {
  std::vector<io::Record> records;
  io::Record all;
  std::size_t points = 0;
  for (io::Record record; job.input().next(record);) {
    for (const io::Part& part : record.geometry.parts) {
      if (is_leaf(part.shape) && !is_line(part.shape)) points += part.end - part.begin;
    }
    io::located(record.place, [&] { io::merge_system(all, record); });
    records.push_back(record);
  }
  for (io::Record& record : records) io::merge_system(record, all);
  if (points > 0) job.note("points have no segments; " + std::to_string(points) + " left out");
  return records;
}

void draw_together(Job& job, std::vector<io::Record> records, io::Result result) {
  for (io::Record& record : records) {
    result.figures.push_back({io::Role::input, std::move(record.geometry)});
  }
  job.write({}, result);
}

}  // namespace vernier::cli
