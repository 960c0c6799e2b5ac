// Two threads against one, which stands in the peer's place and gives the expected answers.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include <vernier/batch.hpp>

#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/files.hpp"

namespace vernier::bench {
namespace {

constexpr double two_thread_target = 1.7;

/// `solve(control)` does the whole job.
template <std::invocable<batch::Control> Solve, std::copy_constructible Describe>
Race two_against_one(const Solve& solve, Describe describe) {
  const auto on = [&](const char* library, std::size_t threads) {
    return indexed_entrant(
        library, "", 1, [=](std::size_t) { return solve(batch::Control{threads}); }, describe);
  };
  const Entrant one = on("one thread", 1);
  return {.vernier = on("Vernier", 2), .peers = {one}, .exact = one.answers()};
}

void add_large_hull_row(std::size_t size, Family family, double target) {
  add_row({"two threads, hull of " + count_text(size), std::string(name(family)), target}, [=] {
    const auto points =
        std::make_shared<const std::vector<Point<double>>>(generate<Point<double>>(family, size));
    const auto solve = [points](const batch::Control& control) {
      return batch::convex_hull(*points, Collinear::drop, control);
    };
    return two_against_one(solve, hull_answer);
  });
}

/// Polygons of one ring as coordinates plus offsets.
struct Buildings {
  std::vector<Point<double>> points;
  std::vector<std::int64_t> ring_offsets{0};
  std::vector<std::int64_t> polygon_offsets{0};

  /// The shells of a file's outlines, again and again.
  Buildings(const std::string& file, std::size_t count) {
    const PointSets outlines = read_point_sets(file);
    for (std::size_t i = 0; i < count; ++i) {
      const PointSet& outline = outlines[i % outlines.size()];
      for (std::size_t k = 0; k < outline.size(); ++k) {
        points.push_back(to_vernier(outline[k]));
        if (k > 0 && outline[k] == outline[0]) break;
      }
      ring_offsets.push_back(std::ssize(points));
      polygon_offsets.push_back(std::ssize(polygon_offsets));
    }
  }
};

Answer table_answer(const batch::Table& table) {
  Answer answer;
  if (table.keys().has(batch::Key::valid)) {
    for (const auto valid : table.get<batch::Flags>(batch::Key::valid))
      answer.push_back(valid == true ? 1 : 0);
    return answer;
  }
  for (const auto [x, y] : table.get<batch::Outlines<double>>(batch::Key::geometry).points.items) {
    answer.insert(answer.end(), {x, y});
  }
  return answer;
}

void add_outline_row(
    const std::string& job,
    const std::function<batch::Table(const batch::Geometries&, const batch::Options&)>& operation) {
  const std::string file = VERNIER_DATA_DIR "/buildings/osm_helsinki.geojson";
  if (!std::filesystem::exists(file)) return;
  add_row({"two threads, " + job + " of 1e5 outlines", "osm_helsinki", two_thread_target}, [=] {
    const auto input = std::make_shared<const Buildings>(file, 100'000);
    const auto solve = [=](const batch::Control& control) {
      using enum batch::Key;
      return operation(
          {batch::Shape::polygon, input->points, {input->ring_offsets, input->polygon_offsets}},
          {.wanted = {value, radius, valid, geometry}, .control = control});
    };
    return two_against_one(solve, table_answer);
  });
}

}  // namespace

void add_rows() {
  using enum Family;
  for (const std::size_t size : {40'000, 100'000, 600'000, 1'000'000, 10'000'000}) {
    const double target = size < 1'000'000 ? 1 : two_thread_target;
    // Culling a square is one read of memory.
    add_large_hull_row(size, square, 1);
    for (const Family family : {disk, line, circle}) add_large_hull_row(size, family, target);
  }
  add_outline_row("hull", [](const batch::Geometries& rows, const batch::Options& options) {
    return batch::hull(rows, Collinear::drop, options);
  });
  add_outline_row("least rectangle", batch::min_area_rectangle);
  add_outline_row("enclosing circle", batch::min_enclosing_circle);
  add_outline_row("validity", batch::validate);
}

}  // namespace vernier::bench
