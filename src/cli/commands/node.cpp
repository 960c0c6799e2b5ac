#include <algorithm>
#include <string>

#include <vernier/batch/exact_geometry.hpp>

#include "cli/batches.hpp"
#include "cli/linework.hpp"

namespace vernier::cli {
namespace {

/// The pieces from `first` up to `end`, as exact multiples of the grid or as the nearest doubles.
io::Geometry pieces_of(const batch::Table& pieces, std::size_t first, std::size_t end) {
  const auto* const exact = std::get_if<batch::Outlines<Rational>>(&pieces[Key::exact_geometry]);
  io::Geometry geometry;
  const std::size_t root = geometry.open(io::Shape::multi_line_string);
  for (std::size_t i = first; i < end; ++i) {
    const std::size_t part = geometry.open(io::Shape::line_string);
    if (exact != nullptr) {
      for (const Point<Rational>& point : exact->points[i]) add_point(geometry, point);
    } else {
      const auto points = pieces.get<batch::Outlines<double>>(Key::geometry).points[i];
      geometry.points.append_range(points);
    }
    geometry.close(part);
  }
  geometry.close(root, end - first);
  return geometry;
}

void draw_pieces(Job& job, std::vector<io::Record> records, const batch::Table& pieces) {
  std::vector<Point<double>> ends;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const auto points = pieces.get<batch::Outlines<double>>(Key::geometry).points[i];
    ends.insert(ends.end(), {points.front(), points.back()});
  }
  io::Result picture;
  picture.measures = {{"pieces", io::Value::count(pieces.size())}};
  picture.figures = {{io::Role::result, pieces_of(pieces, 0, pieces.size())},
                     {io::Role::result, make_geometry(io::Shape::multi_point, ends)}};
  draw_together(job, std::move(records), std::move(picture));
}

void note_collapsed(Job& job, Records records, batch::Counts lines_of_pieces) {
  auto collapsed = lines_of_pieces.begin() - std::ranges::unique(lines_of_pieces).begin();
  for (const io::Record& record : records) {
    collapsed += std::ranges::count_if(record.geometry.parts, [](const io::Part& part) {
      return is_line(part.shape) && part.begin != part.end;
    });
  }
  if (collapsed == 0) return;
  job.note("a line within one cell of the grid has no pieces; " + std::to_string(collapsed) +
           " left out");
}

void run_node(Job& job) {
  const std::string size = job.value("--grid").value();
  const Grid grid =
      reading_option("--grid " + size, [&] { return batch::grid_of(parse_rational(size)); });
  std::vector<io::Record> records = read_linework(job);
  const Key points = job.reads_rationals() && !job.draws() ? Key::exact_geometry : Key::geometry;
  const batch::Options options{job.settings().policy, {Key::record, Key::index, points}};
  const batch::Table pieces =
      call_on(records, [&](const Geometries& all) { return batch::node(all, grid, options); });
  note_collapsed(job, records, pieces.get<batch::Counts>(Key::index));
  if (job.draws()) return draw_pieces(job, std::move(records), pieces);

  job.declare_columns({io::Geometry{}, {}, {}});
  const auto& owners = pieces.get<batch::Counts>(Key::record);
  std::size_t end = 0;
  for (std::int64_t i = 0; i < std::ssize(records); ++i) {
    const std::size_t first = end;
    while (end < owners.size() && owners[end] == i) ++end;
    io::Result result;
    result.geometry = pieces_of(pieces, first, end);
    if (job.format() == io::OutputFormat::json && has_fraction(*result.geometry)) {
      const auto& all = pieces.get<batch::Outlines<Rational>>(points).points;
      const auto own =
          std::span(all.items).subspan(all.offsets[first], result.geometry->points.size());
      result.details.push_back({"exact_coordinates", exact_coordinates(own)});
    }
    job.write(records[i], result);
  }
}

}  // namespace

Command node_command() {
  return {
      .name = "node",
      .summary = "Split all lines and rings wherever they meet, and snap them to a grid",
      .examples = {"vernier node --grid 0.1 'MULTILINESTRING ((0 0, 3 1), (0 1, 1 0))'",
                   "vernier node --grid 0.001 borders.geojson rivers.geojson -o noded.geojson"},
      .options = {{.name = "--grid",
                   .help = "The spacing of the grid, such as 0.001 or 1/3",
                   .value_name = "SIZE",
                   .required = true}},
      .default_format = io::OutputFormat::wkt,
      .run = run_node,
  };
}

}  // namespace vernier::cli
