#include "cli/batches.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <vernier/batch/partial_hull.hpp>

#include "cli/pairs.hpp"
#include "ground/extreme_points.hpp"
#include "ground/measure.hpp"

namespace vernier::cli {
namespace {

batch::Table compute_table(const Job& job, Records records, const OnRecords& operation,
                           const ResultMaker& maker) {
  const ground::Request request{
      job.settings().command.measure,
      [&](const Geometries& all, const Geometries&, const batch::Options& options) {
        return operation(all, options);
      },
      [&](std::size_t row) { return job.get_ellipsoid(records[row]); }};
  return call_on(records, [&](const Geometries& all) {
    return ground::measure_rows(all, all, request, maker.options());
  });
}

/// What can be drawn of a record with NaN.
io::Record finite_part(io::Record record) {
  std::erase_if(record.geometry.points, std::not_fn(detail::is_finite<Point<double>>));
  record.geometry = make_geometry(io::Shape::multi_point, record.geometry.points);
  return record;
}

void write_table(Job& job, Records records, const batch::Table& table, ResultMaker& maker) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    const io::Record& record = records[row];
    if (job.draws() && batch::first_non_finite(record.geometry)) {
      job.write(finite_part(record), maker.result(table, row));
    } else {
      job.write(record, maker.result(table, row, record));
    }
  }
}

/// Replaces the first piece of a record by the vertices of the whole's hull, and returns their
/// indices.
std::vector<std::size_t> reduce_to_hull(io::RecordStream& input, io::Record& record,
                                        Collinear collinear) {
  bool is_first = true;
  const auto next = [&]() -> const io::Geometry* {
    const bool has_piece =
        std::exchange(is_first, false) || (record.continues && input.next_piece(record));
    return has_piece ? &record.geometry : nullptr;
  };
  batch::PartialHull hull = batch::hull_of_pieces(next, collinear);
  record.geometry = std::move(hull.vertices);
  return std::move(hull.indices);
}

/// As `reduce_to_hull`, for a ground measure. The hull in longitude and latitude is not enough.
std::vector<std::size_t> reduce_to_extreme_points(const Job& job, io::RecordStream& input,
                                                  io::Record& record) {
  const crs::Ellipsoid ellipsoid = *job.get_ellipsoid(record);
  std::vector<Point<double>> points;
  std::vector<std::size_t> indices;
  std::size_t point_count = 0;
  do {
    points.append_range(record.geometry.points);
    while (indices.size() < points.size()) indices.push_back(point_count++);
    const std::vector<std::size_t> selected = io::located(record.place, [&] {
      return ground::select_extreme_points(points, ellipsoid, {}, job.settings().control);
    });
    for (std::size_t index = 0; index < selected.size(); ++index) {
      points[index] = points[selected[index]];
      indices[index] = indices[selected[index]];
    }
    points.resize(selected.size());
    indices.resize(selected.size());
  } while (record.continues && input.next_piece(record));
  record.geometry = make_geometry(io::Shape::multi_point, points);
  return indices;
}

}  // namespace

void run_on_records(Job& job, Layout layout, const OnRecords& operation) {
  ResultMaker maker(job, std::move(layout));
  for_each_chunk([&](io::Record& record) { return job.input().next(record); },
                 [&](Records records) {
                   write_table(job, records, compute_table(job, records, operation, maker), maker);
                 });
}

void run_on_hulls(Job& job, Layout layout, const OnRecords& operation, Collinear collinear) {
  if (job.draws() || job.settings().policy.kind == PolicyChoice::Kind::epsilon) {
    return run_on_records(job, std::move(layout), operation);
  }
  ResultMaker maker(job, std::move(layout));
  io::RecordStream& input = job.input();
  // Runs of whole records alternate with records that come in pieces.
  for (io::Record first_piece;; first_piece.continues = false) {
    const auto read_whole = [&](io::Record& record) {
      if (!input.next_piece(record)) return false;
      if (record.continues) std::swap(record, first_piece);
      return !first_piece.continues;
    };
    for_each_chunk(read_whole, [&](Records records) {
      write_table(job, records, compute_table(job, records, operation, maker), maker);
    });
    if (!first_piece.continues) return;

    const std::vector<std::size_t> origins = job.get_ellipsoid(first_piece) != nullptr
                                                 ? reduce_to_extreme_points(job, input, first_piece)
                                                 : reduce_to_hull(input, first_piece, collinear);
    const Records reduced(&first_piece, 1);
    batch::Table table = compute_table(job, reduced, operation, maker);
    if (auto* const indices = std::get_if<batch::Indices>(&table[Key::indices])) {
      for (std::int64_t& index : indices->items) index = static_cast<std::int64_t>(origins[index]);
    }
    write_table(job, reduced, table, maker);
  }
}

void run_on_pairs(Job& job, const Layout& layout, const OnPairs& operation) {
  // The output's format is known only once the inputs are paired.
  std::optional<ResultMaker> made;
  for_each_paired_chunk(job, [&](const Pairs& pairs) {
    ResultMaker& maker = made ? *made : made.emplace(job, layout);
    const ground::Request request{job.settings().command.measure, operation, [&](std::size_t row) {
                                    return job.get_ellipsoid(pairs.get_primary(row));
                                  }};
    const batch::Table table = ground::measure_rows(geometries_in(pairs.a), geometries_in(pairs.b),
                                                    request, maker.options());
    for (std::size_t row = 0; row < table.size(); ++row) {
      pairs.write(job, row, maker.result(table, row));
    }
  });
  // Without a pair, it still declares the columns.
  if (!made) made.emplace(job, layout);
}

Option exact_option() {
  return {.name = "--exact",
          .help = "Add the exact fraction to CSV and GeoJSON; JSON always has it"};
}

Option hull_option() {
  return {.name = "--hull", .help = "Take the convex hull of each shape, convex or not"};
}

batch::OtherShapes other_shapes(const Job& job) {
  return {.take_hull = job.has("--hull"), .advice = "; --hull takes its convex hull instead"};
}

}  // namespace vernier::cli
