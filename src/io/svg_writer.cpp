// One picture of all records: each with its result's figures, or else its result's geometry.

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numbers>

#include "io/number.hpp"
#include "io/svg_layer.hpp"
#include "io/unit_square.hpp"
#include "io/writer.hpp"

namespace vernier::io {
namespace {

/// In the order of Role. The colours stay apart for those who confuse red and green.
constexpr auto pens = std::to_array<Pen>({
    {.name = "input", .colour = "#7b8794", .line_width = 1, .dot_width = 4, .fill_opacity = 0.2},
    {.name = "second", .colour = "#b0679b", .line_width = 1, .dot_width = 4, .fill_opacity = 0.2},
    {.name = "hull", .colour = "#0072b2", .line_width = 1.5, .dot_width = 3},
    {.name = "calipers", .colour = "#009e73", .line_width = 1, .dot_width = 1, .dashes = "6 4"},
    {.name = "result", .colour = "#d55e00", .line_width = 2, .dot_width = 5},
    {.name = "witness", .colour = "#1f2933", .line_width = 2, .dot_width = 8},
});

constexpr double drawing_pixels = 640;
constexpr double margin_pixels = 20;
constexpr double text_pixels = 20;
/// Calipers and witnesses would hide a record that is less of the picture than this.
constexpr double least_share_with_details = 1.0 / 6;
/// More records than this are drawn with finer pens.
constexpr std::size_t few_records = 20;

using Points = std::vector<Point<double>>;
using Scene = std::vector<Figure>;

struct Bounds {
  Point<double> low{HUGE_VAL, HUGE_VAL};
  Point<double> high{-HUGE_VAL, -HUGE_VAL};

  void add(const Scene& scene) {
    for (const Figure& figure : scene) {
      for (const auto [x, y] : figure.geometry.points) {
        low = {std::min(low.x, x), std::min(low.y, y)};
        high = {std::max(high.x, x), std::max(high.y, y)};
      }
    }
  }
  [[nodiscard]] double width() const { return std::max(high.x - low.x, 0.0); }
  [[nodiscard]] double height() const { return std::max(high.y - low.y, 0.0); }
  [[nodiscard]] double size() const { return std::max(width(), height()); }
};

void add_part(Geometry& geometry, Shape shape, const Points& points) {
  const std::size_t part = geometry.open(shape);
  geometry.points.append_range(points);
  geometry.close(part);
}

Geometry circle_outline(Point<double> centre, Point<double> rim) {
  const double radius = std::hypot(rim.x - centre.x, rim.y - centre.y);
  const int count = 8 + static_cast<int>(200 * std::sqrt(radius));
  Points points;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * i / count;
    points.push_back(
        {centre.x + (radius * std::cos(angle)), centre.y + (radius * std::sin(angle))});
  }
  Geometry outline;
  add_part(outline, Shape::shell, points);
  return outline;
}

/// Lines that reach a little beyond the scene at both ends.
Geometry straight_lines(const Figure& figure, const Scene& scene, double overhang) {
  const Points& points = figure.geometry.points;
  Point<double> along{points[1].x - points[0].x, points[1].y - points[0].y};
  const double length = std::hypot(along.x, along.y);
  if (length == 0) return {};
  along = {along.x / length, along.y / length};
  if (figure.form == Form::perpendiculars) along = {-along.y, along.x};

  const auto station = [&](Point<double> p) { return (p.x * along.x) + (p.y * along.y); };
  double first = HUGE_VAL;
  double last = -HUGE_VAL;
  for (const Figure& other : scene) {
    if (other.role == Role::calipers && &other != &figure) continue;
    for (const Point<double>& point : other.geometry.points) {
      first = std::min(first, station(point) - overhang);
      last = std::max(last, station(point) + overhang);
    }
  }
  Geometry lines;
  for (const Point<double>& through : std::span(points).subspan(2)) {
    const auto at = [&](double place) {
      const double shift = place - station(through);
      return Point<double>{through.x + (shift * along.x), through.y + (shift * along.y)};
    };
    add_part(lines, Shape::line_string, {at(first), at(last)});
  }
  return lines;
}

/// Turns every figure of a scene in the unit square into a plain geometry.
void trace(Scene& scene, bool is_alone) {
  Bounds bounds;
  bounds.add(scene);
  if (!is_alone && bounds.size() < least_share_with_details) {
    std::erase_if(scene, [](const Figure& figure) {
      return figure.role == Role::calipers || figure.role == Role::witness;
    });
  }
  for (Figure& figure : scene) {
    if (figure.form == Form::circle) {
      figure.geometry = circle_outline(figure.geometry.points.at(0), figure.geometry.points.at(1));
    } else if (figure.form != Form::geometry) {
      figure.geometry = straight_lines(figure, scene, bounds.size() / 12);
    }
  }
}

void draw(SvgLayer& layer, const Geometry& geometry) {
  for (const Part& part : geometry.parts) {
    if (part.shape == Shape::point || part.shape == Shape::multi_point) {
      for (const Point<double>& point : geometry.points_of(part)) layer.add_dot(point);
    } else if (is_leaf(part.shape)) {
      layer.add_line(geometry.points_of(part), part.shape != Shape::line_string);
    }
  }
}

/// The measures that are plain numbers under plain names, which need no escaping.
std::string caption_of(const Result& result) {
  const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || c == '_'; };
  std::string caption;
  for (const auto& [name, value] : result.measures) {
    const auto number = parse_decimal(value.content);
    if (value.kind == Value::Kind::json && number && std::ranges::all_of(name, is_plain)) {
      caption += std::format("{}{} {:.6g}", caption.empty() ? "" : ", ", name, *number);
    }
  }
  return caption;
}

class SvgWriter final : public Writer {
 public:
  explicit SvgWriter(Output& output) : output_(&output) {}

  void write(const Record& record, const Result& result) override {
    Scene& scene = scenes_.emplace_back(result.figures);
    if (result.geometry && std::ranges::count(scene, Role::result, &Figure::role) == 0) {
      scene.push_back({Role::result, *result.geometry});
    }
    scene.push_back({Role::input, record.geometry});
    for (const Figure& figure : scene) {
      const Geometry& geometry = figure.geometry;
      if (geometry.exact.empty() &&
          !std::ranges::all_of(geometry.points, detail::is_finite<Point<double>>)) {
        throw Error("a point of the result is beyond the range of doubles, and cannot be drawn");
      }
    }
    caption_ = scenes_.size() == 1 ? caption_of(result) : std::format("{} records", scenes_.size());
  }

  void finish() override {
    const Bounds bounds = lay_out();
    const double scale = bounds.size() > 0 ? drawing_pixels / bounds.size() : 0;
    const double width = drawing_pixels + (2 * margin_pixels);
    const double bottom = margin_pixels + (bounds.height() * scale);
    const double left = (width - (bounds.width() * scale)) / 2;
    std::array<SvgLayer, pens.size()> layers;
    for (Scene& scene : scenes_) {
      for (Figure& figure : scene) {
        for (auto& [x, y] : figure.geometry.points) {
          x = left + ((x - bounds.low.x) * scale);
          y = bottom - ((y - bounds.low.y) * scale);
        }
        draw(layers.at(static_cast<std::size_t>(figure.role)), figure.geometry);
      }
    }

    std::string& out = output_->text();
    const double baseline = std::ceil(bottom) + margin_pixels + text_pixels;
    out += std::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
        "viewBox=\"0 0 {0} {1}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
        "font-family=\"sans-serif\" font-size=\"14\">\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
        width, baseline + text_pixels + (margin_pixels / 2));
    std::string legend;
    for (std::size_t i = 0; i < pens.size(); ++i) {
      Pen pen = pens.at(i);
      if (scenes_.size() > few_records) {
        pen.line_width /= 2;
        pen.dot_width /= 2;
      }
      layers.at(i).append_to(out, pen);
      if (layers.at(i).empty()) continue;
      legend += std::format(R"(<tspan dx="{}" fill="{}">{}</tspan>)", legend.empty() ? 0 : 14,
                            pens.at(i).colour, pens.at(i).name);
    }
    for (const auto& [y, text] :
         {std::pair{baseline, caption_}, {baseline + text_pixels, legend}}) {
      out += std::format("<text x=\"{}\" y=\"{}\" fill=\"#1f2933\">{}</text>\n", margin_pixels, y,
                         text);
    }
    out += "</svg>\n";
  }

 private:
  /// Brings the scenes to a size near 1, as plain geometries, and returns their bounds.
  Bounds lay_out() {
    std::vector<Geometry*> geometries;
    for (Scene& scene : scenes_) {
      for (Figure& figure : scene) geometries.push_back(&figure.geometry);
    }
    fit_unit_square(geometries);
    Bounds bounds;
    for (Scene& scene : scenes_) {
      trace(scene, scenes_.size() == 1);
      bounds.add(scene);
    }
    return bounds;
  }

  Output* output_;
  std::vector<Scene> scenes_;
  std::string caption_;
};

}  // namespace

std::unique_ptr<Writer> open_svg_writer(Output& output) {
  return std::make_unique<SvgWriter>(output);
}

}  // namespace vernier::io
