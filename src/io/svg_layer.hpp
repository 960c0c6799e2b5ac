#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vernier/number/coordinates.hpp>

namespace vernier::io {

struct Pen {
  std::string_view name;
  std::string_view colour;
  double line_width;
  double dot_width;
  double fill_opacity = 0;
  std::string_view dashes = "none";
};

/// Dots and lines of one pen, in pixels. However many there are, their SVG stays small: detail
/// below a pixel is dropped, and what is still too much becomes a grid of the cells that it meets.
class SvgLayer {
 public:
  /// Every point must be from 0 to this in x and y.
  static constexpr double max_pixels = 1024;

  void add_dot(Point<double> dot);
  void add_line(std::span<const Point<double>> points, bool is_ring);

  [[nodiscard]] bool empty() const { return dots_.empty() && lines_.empty(); }

  void append_to(std::string& out, const Pen& pen) const;

 private:
  struct Line {
    std::size_t begin;
    std::size_t end;
    bool is_ring;
  };

  [[nodiscard]] std::string path_of_lines(bool rings) const;
  [[nodiscard]] std::string path_of_cells(bool of_dots, bool of_lines) const;

  std::vector<bool> has_dot_;
  std::vector<Point<double>> dots_;
  std::vector<Point<double>> vertices_;
  std::vector<Line> lines_;
};

}  // namespace vernier::io
