// Whole programs, from file to file: start-up, reading and writing included.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <stdexcept>

#include "harness/inputs.hpp"
#include "peers/files.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

namespace fs = std::filesystem;

constexpr double program_target = 5;
constexpr std::size_t table_points = 1'000'000;
constexpr std::size_t outline_count = 100'000;

/// A file beside the program, removed with the last entrant that uses it.
using ScratchFile = std::shared_ptr<const fs::path>;

ScratchFile scratch_file(const std::string& name) {
  return {new fs::path(fs::path(VERNIER_PROGRAM).parent_path() / ("bench-" + name)),
          [](const fs::path* path) {
            std::error_code ignored;
            fs::remove(*path, ignored);
            delete path;
          }};
}

std::string point_text(Xy point) {
  std::array<char, 64> text{};
  char* end = std::to_chars(text.data(), text.data() + 30, point.x).ptr;
  *end++ = ' ';
  return {text.data(), std::to_chars(end, end + 30, point.y).ptr};
}

/// The numbers of each line of a file.
Answers numbers_by_line(const fs::path& path) {
  std::ifstream file(path);
  Answers lines;
  for (std::string line; std::getline(file, line);) {
    Answer& numbers = lines.emplace_back();
    const char* const end = line.data() + line.size();
    for (const char* at = line.data(); at < end; ++at) {
      double number = 0;
      const auto [stop, fault] = std::from_chars(at, end, number);
      if (fault != std::errc{}) continue;
      numbers.push_back(number);
      at = stop;
    }
  }
  return lines;
}

PointSet paired(const Answer& numbers) {
  PointSet points;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
    points.push_back({numbers[i], numbers[i + 1]});
  return points;
}

/// Programs differ in their winding and first vertex.
Answer vertex_set(PointSet points) {
  std::ranges::sort(points);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return flattened(points);
}

/// Runs a shell command that reads $IN and writes $OUT. `digest` gets the numbers of the output.
Entrant program(const std::string& library, const std::string& command, const ScratchFile& input,
                const std::function<Answers(Answers)>& digest) {
  const ScratchFile output = scratch_file(library + ".out");
  const auto run = [command, input, output] {
    // Freeing the last run's output is no part of the job.
    fs::remove(*output);
    const std::string line =
        "IN='" + input->string() + "' OUT='" + output->string() + "'; exec " + command;
    if (std::system(line.c_str()) != 0) throw std::runtime_error("failed: " + line);
  };
  const auto answers = [run, output, digest] {
    run();
    // The file is one problem, so that the table shows the time of the whole run.
    Answer all;
    for (const Answer& answer : digest(numbers_by_line(*output)))
      all.insert(all.end(), answer.begin(), answer.end());
    return Answers{all};
  };
  return {library, "", 1, run, answers};
}

std::string vernier_command(const std::string& arguments) {
  return "'" VERNIER_PROGRAM "' " + arguments + R"( "$IN" -o "$OUT")";
}

std::string geosop_command(const std::string& operation) {
  return "'" VERNIER_PEERS R"(/bin/geosop' -a "$IN" -f wkt )" + operation + R"( > "$OUT")";
}

Answers vertex_sets(const Answers& lines) {
  return converted(lines, [](const Answer& line) { return vertex_set(paired(line)); });
}

Race hull_of_table(Family family) {
  const PointSets sets = point_sets(family, table_points);
  const ScratchFile input = scratch_file("points.txt");
  std::ofstream file(*input);
  file << "2\n" << table_points << '\n';
  for (const Xy point : sets[0]) file << point_text(point) << '\n';
  // qconvex writes a count, and then an index to a line.
  const auto named_points = [points = sets[0]](const Answers& lines) {
    PointSet hull;
    for (std::size_t i = 1; i < lines.size(); ++i)
      hull.push_back(points.at(static_cast<std::size_t>(lines[i].at(0))));
    return Answers{vertex_set(hull)};
  };
  return {.vernier = program("Vernier", vernier_command("hull"), input, vertex_sets),
          .peers = {program("qconvex", "'" VERNIER_PEERS R"(/bin/qconvex' Fx < "$IN" > "$OUT")",
                            input, named_points)},
          .exact = {vertex_set(exact_hulls(sets)[0])}};
}

/// Building outlines as WKT, repeated up to `outline_count`, and the hull of each distinct one.
struct Outlines {
  ScratchFile file = scratch_file("outlines.wkt");
  PointSets hulls;

  Outlines() {
    PointSets rings;
    for (const char* name : {"osm_helsinki.geojson", "osm_southeast_finland.geojson"}) {
      std::ranges::move(read_point_sets(VERNIER_DATA_DIR "/buildings/" + std::string(name)),
                        std::back_inserter(rings));
    }
    const auto lines = converted(rings, [](PointSet ring) {
      if (ring.back() != ring.front()) ring.push_back(ring.front());
      std::string line;
      for (const Xy point : ring) line += (line.empty() ? "POLYGON ((" : ", ") + point_text(point);
      return line + "))\n";
    });
    std::ofstream out(*file);
    for (std::size_t i = 0; i < outline_count; ++i) out << lines[i % lines.size()];
    hulls = exact_hulls(rings);
  }
};

Race hulls_of_outlines() {
  const Outlines outlines;
  Answer exact;
  for (std::size_t i = 0; i < outline_count; ++i) {
    std::ranges::copy(vertex_set(outlines.hulls[i % outlines.hulls.size()]),
                      std::back_inserter(exact));
  }
  return {.vernier = program("Vernier", vernier_command("hull"), outlines.file, vertex_sets),
          .peers = {program("geosop", geosop_command("convexHull"), outlines.file, vertex_sets)},
          .exact = {exact}};
}

using Vector = std::complex<double>;

Vector between(Xy from, Xy to) { return {to.x - from.x, to.y - from.y}; }

/// By trying every edge.
double least_rectangle_area(const PointSet& hull) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Vector edge = between(hull[i], hull[(i + 1) % hull.size()]);
    double left = 0;
    double right = 0;
    double height = 0;
    for (const Xy point : hull) {
      const Vector turned = between(hull[i], point) / edge;
      left = std::min(left, turned.real());
      right = std::max(right, turned.real());
      height = std::max(height, turned.imag());
    }
    least = std::min(least, (right - left) * height * std::norm(edge));
  }
  return least;
}

/// The greatest that any three vertices need.
double least_circle_radius(const PointSet& hull) {
  double diameter = 0;
  for (const Xy a : hull) {
    for (const Xy b : hull) {
      const double chord = std::abs(between(a, b));
      diameter = std::max(diameter, chord);
      for (const Xy c : hull) {
        const Vector angle = between(c, a) * std::conj(between(c, b));
        const bool is_longest = chord >= std::max(std::abs(between(c, a)), std::abs(between(c, b)));
        if (is_longest && angle.real() > 0 && a != b)
          diameter = std::max(diameter, chord * std::abs(angle / angle.imag()));
      }
    }
  }
  return diameter / 2;
}

using Measure = double (*)(const PointSet&);

double rectangle_area(const PointSet& corners) {
  return std::abs(between(corners.at(0), corners.at(1)) * between(corners.at(1), corners.at(2)));
}

/// geosop draws the circle with a vertex at either end of its horizontal diameter.
double drawn_radius(const PointSet& outline) {
  const auto [left, right] = std::ranges::minmax(outline);
  return (right.x - left.x) / 2;
}

double first_number(const PointSet& numbers) { return numbers.at(0).x; }

/// An answer is the number of outlines whose measure is that of brute force, to six digits.
Race enclosures_of_outlines(const std::string& arguments, Measure of_vernier,
                            const std::string& operation, Measure of_geos, Measure brute_force) {
  const Outlines outlines;
  const auto counter = [expected = converted(outlines.hulls, brute_force)](Measure measure) {
    return [expected, measure](Answers lines) {
      std::erase(lines, Answer{});  // A header.
      double right = 0;
      for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::abs((measure(paired(lines[i])) / expected[i % expected.size()]) - 1) < 1e-6)
          ++right;
      }
      return Answers{{right}};
    };
  };
  return {
      .vernier = program("Vernier", vernier_command(arguments), outlines.file, counter(of_vernier)),
      .peers = {program("geosop", geosop_command(operation), outlines.file, counter(of_geos))},
      .exact = {{outline_count}}};
}

}  // namespace

void add_rows() {
  for (const Family family : {Family::disk, Family::grid}) {
    add_row({"the program's hull", "1e6 points, " + std::string(name(family)), program_target},
            [family] { return hull_of_table(family); });
  }
  if (!fs::exists(VERNIER_DATA_DIR)) {
    std::cerr << "skipping the outlines: there is no " VERNIER_DATA_DIR "\n";
    return;
  }
  add_row({"the program's hull", "1e5 outlines", program_target}, hulls_of_outlines);
  add_row({"the program's rect", "1e5 outlines", program_target}, [] {
    return enclosures_of_outlines("rect --to wkt", rectangle_area, "minAreaRectangle",
                                  rectangle_area, least_rectangle_area);
  });
  add_row({"the program's circle", "1e5 outlines", program_target}, [] {
    return enclosures_of_outlines("circle", first_number, "minBoundingCircle", drawn_radius,
                                  least_circle_radius);
  });
}

}  // namespace vernier::bench
