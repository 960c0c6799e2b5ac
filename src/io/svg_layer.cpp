#include "io/svg_layer.hpp"

#include <algorithm>
#include <cmath>
#include <format>

namespace vernier::io {
namespace {

constexpr std::size_t most_dots = 5000;
constexpr std::size_t most_vertices = 30'000;
constexpr double finest_detail = 0.75;

constexpr std::size_t cell_pixels = 3;
/// The last column stays empty, so that every run of cells ends in its own row.
constexpr std::size_t cells_across =
    (static_cast<std::size_t>(SvgLayer::max_pixels) / cell_pixels) + 2;

std::size_t cell_of(Point<double> point) {
  return (static_cast<std::size_t>(point.y) / cell_pixels * cells_across) +
         (static_cast<std::size_t>(point.x) / cell_pixels);
}

double separation(Point<double> a, Point<double> b) {
  return std::max(std::fabs(a.x - b.x), std::fabs(a.y - b.y));
}

void mark_segment(std::vector<bool>& cells, Point<double> from, Point<double> to) {
  const int steps = 1 + static_cast<int>(separation(from, to) / cell_pixels);
  const Point<double> step{(to.x - from.x) / steps, (to.y - from.y) / steps};
  for (int i = 0; i <= steps; ++i)
    cells[cell_of({from.x + (i * step.x), from.y + (i * step.y)})] = true;
}

void append_path(std::string& out, const std::string& path, const std::string& attributes) {
  if (!path.empty()) out += std::format("<path {} d=\"{}\"/>\n", attributes, path);
}

}  // namespace

void SvgLayer::add_dot(Point<double> dot) {
  has_dot_.resize(cells_across * cells_across);
  if (!has_dot_[cell_of(dot)]) dots_.push_back(dot);
  has_dot_[cell_of(dot)] = true;
}

void SvgLayer::add_line(std::span<const Point<double>> points, bool is_ring) {
  if (points.empty()) return;
  const std::size_t begin = vertices_.size();
  vertices_.push_back(points.front());
  for (const Point<double>& point : points) {
    if (separation(point, vertices_.back()) >= finest_detail) vertices_.push_back(point);
  }
  if (vertices_.size() - begin > 1) {
    lines_.push_back({begin, vertices_.size(), is_ring});
  } else {
    vertices_.pop_back();
    add_dot(points.front());
  }
}

std::string SvgLayer::path_of_lines(bool rings) const {
  std::string path;
  for (const Line& line : lines_) {
    if (line.is_ring != rings) continue;
    for (std::size_t i = line.begin; i < line.end; ++i) {
      path += std::format("{}{:.1f},{:.1f}", i == line.begin ? 'M' : ' ', vertices_[i].x,
                          vertices_[i].y);
    }
    if (rings) path += 'z';
  }
  return path;
}

std::string SvgLayer::path_of_cells(bool of_dots, bool of_lines) const {
  std::vector<bool> cells = of_dots ? has_dot_ : std::vector<bool>(cells_across * cells_across);
  for (const Line& line : std::span(lines_).first(of_lines ? lines_.size() : 0)) {
    for (std::size_t i = line.begin + 1; i < line.end; ++i) {
      mark_segment(cells, vertices_[i - 1], vertices_[i]);
    }
    if (line.is_ring) mark_segment(cells, vertices_[line.end - 1], vertices_[line.begin]);
  }
  std::string path;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const std::size_t first = cell;
    while (cells[cell]) ++cell;
    if (cell > first)
      path += std::format("M{},{}h{}", first % cells_across, first / cells_across, cell - first);
  }
  return path;
}

void SvgLayer::append_to(std::string& out, const Pen& pen) const {
  if (empty()) return;
  out += std::format("<g class=\"{}\" stroke=\"{}\" stroke-width=\"{}\">\n", pen.name, pen.colour,
                     pen.line_width);
  const bool many_dots = dots_.size() > most_dots;
  const bool many_vertices = vertices_.size() > most_vertices;
  if (many_dots || many_vertices) {
    append_path(out, path_of_cells(many_dots, many_vertices),
                std::format(R"svg(transform="scale({}) translate(0 .5)" stroke-width="1" )svg"
                            R"(stroke-linecap="butt" opacity=".7" shape-rendering="crispEdges")",
                            cell_pixels));
  }
  if (!many_vertices) {
    append_path(out, path_of_lines(true),
                std::format(R"(fill="{}" fill-opacity="{}" fill-rule="evenodd")", pen.colour,
                            pen.fill_opacity));
    append_path(out, path_of_lines(false), std::format(R"(stroke-dasharray="{}")", pen.dashes));
  }
  if (!many_dots) {
    std::string path;
    for (const auto [x, y] : dots_) path += std::format("M{:.1f},{:.1f}h0", x, y);
    append_path(out, path, std::format(R"(stroke-width="{}")", pen.dot_width));
  }
  out += "</g>\n";
}

}  // namespace vernier::io
