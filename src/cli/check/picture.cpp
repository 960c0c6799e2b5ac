#include "cli/check/picture.hpp"

#include <algorithm>
#include <format>

#include "batch/policies.hpp"
#include "cli/check/view.hpp"

namespace vernier::cli {
namespace {

constexpr double margin = 20;
constexpr double line_height = 19;
constexpr std::size_t line_length = 112;
constexpr std::string_view ink = "#1f2933";

constexpr io::Pen input_pen{.name = "input", .colour = "#7b8794", .line_width = 1, .dot_width = 4};
constexpr io::Pen exact_pen{
    .name = "exact", .colour = "#0072b2", .line_width = 3.5, .dot_width = 9};
constexpr io::Pen result_pen{
    .name = "result", .colour = "#d55e00", .line_width = 1.5, .dot_width = 5};

struct Scene {
  Outcome outcome;
  const Question& question;
  const Claim& claim;
  const Claim& truth;
  const std::optional<Fault>& fault;
};

std::optional<Disk<double>> disk_of(Outcome outcome, const Answer& answer) {
  if (outcome != Outcome::circle || !answer.value || !answer.points || answer.points->empty()) {
    return std::nullopt;
  }
  return Disk<double>{answer.points->front(), *answer.value};
}

/// An enclosure beyond the range of doubles is left out.
Claim exact_claim(const Operation& operation, const Question& question) try {
  return run_exactly(operation, question);
} catch (const Error&) {
  return {};
}

View overview_of(const Scene& scene) {
  std::vector<Point<double>> all;
  for (const GeometryView& input : scene.question.inputs()) {
    all.append_range(input.points);
  }
  for (const Answer* answer : {&scene.claim.answer, &scene.truth.answer}) {
    if (answer->points) all.insert(all.end(), answer->points->begin(), answer->points->end());
    if (const auto disk = disk_of(scene.outcome, *answer)) {
      all.push_back({disk->centre.x - disk->radius, disk->centre.y - disk->radius});
      all.push_back({disk->centre.x + disk->radius, disk->centre.y + disk->radius});
    }
  }
  return View::of_all(all);
}

io::SvgLayer layer_of_inputs(const View& view, const Question& question) {
  io::SvgLayer layer;
  for (const GeometryView& input : question.inputs()) {
    const std::vector<Point<Rational>> exact =
        input.exact.empty() ? std::vector<Point<Rational>>{} : points_of(input, policy::Rational{});
    view.add_dots(layer, {input.points, exact});
    for (const io::Part& part : input.parts) {
      if (!is_line(part.shape)) continue;
      Trace trace{input.points.subspan(part.begin, part.end - part.begin)};
      if (!exact.empty()) trace.exact = std::span(exact).subspan(part.begin, trace.points.size());
      view.add_line(layer, trace, is_ring(part.shape));
    }
  }
  return layer;
}

io::SvgLayer layer_of(const View& view, Outcome outcome, const Claim& claim) {
  io::SvgLayer layer;
  if (!claim.answer.points) return layer;
  const Trace trace{*claim.answer.points, claim.exact_points};
  if (const auto disk = disk_of(outcome, claim.answer)) view.add_circle(layer, *disk);
  view.add_line(layer, trace, outcome == Outcome::ring);
  view.add_dots(layer, trace);
  return layer;
}

std::string text_at(double x, double y, std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool is_plain = c >= ' ' && c <= '~';
    escaped += c == '<'   ? "&lt;"
               : c == '&' ? "&amp;"
               : c == '>' ? "&gt;"
                          : std::string(1, is_plain ? c : '?');
  }
  return std::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", x, y, ink, escaped);
}

std::string panel(const Scene& scene, const View& view, double left, const std::string& caption) {
  std::string out = std::format(
      "<g transform=\"translate({0} {1})\">\n<rect width=\"{2}\" height=\"{2}\" "
      "stroke=\"#cbd2d9\"/>\n",
      left, margin, View::pixels);
  layer_of(view, scene.outcome, scene.truth).append_to(out, exact_pen);
  layer_of_inputs(view, scene.question).append_to(out, input_pen);
  layer_of(view, scene.outcome, scene.claim).append_to(out, result_pen);
  if (const auto spot = scene.fault ? view.pixel_of(scene.fault->point) : std::nullopt) {
    out += std::format(
        "<circle class=\"fault\" cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"12\" stroke=\"{}\" "
        "stroke-width=\"1.5\"/>\n",
        spot->x, spot->y, ink);
  }
  return out + text_at(0, View::pixels + line_height, caption) + "</g>\n";
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = text.size() <= line_length ? text.size() : text.rfind(' ', line_length);
    if (end == std::string_view::npos || end == 0) end = line_length;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return lines;
}

}  // namespace

std::optional<Fault> nearest_edge(const GeometryView& polygon, Point<double> point) {
  std::optional<Fault> nearest;
  if (!detail::is_finite(point)) return nearest;
  const auto exact = [](Point<double> p) { return Point{Rational(p.x), Rational(p.y)}; };
  for (const io::Part& part : polygon.parts) {
    if (!is_ring(part.shape)) continue;
    const auto ring = polygon.points.subspan(part.begin, part.end - part.begin);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment edge{ring[i], ring[(i + 1) % ring.size()]};
      if (!detail::is_finite(edge.a) || !detail::is_finite(edge.b)) continue;
      const double gap = distance(point, edge).length();
      if (!nearest || gap < nearest->distance)
        nearest = {exact(point), {exact(edge.a), exact(edge.b)}, gap};
    }
  }
  return nearest && nearest->distance > 0 ? nearest : std::nullopt;
}

std::string draw_finding(const Operation& operation, const Question& question, const Claim& claim,
                         const Finding& finding, const std::string& title) {
  const Claim truth = exact_claim(operation, question);
  const Scene scene{operation.outcome, question, claim, truth, finding.fault};
  const View whole = overview_of(scene);
  std::string body = panel(scene, whole, margin, std::format("{:.3g} wide", whole.width()));
  if (finding.fault) {
    const View close = View::of_fault(*finding.fault);
    const std::string caption = close.width() == close.height()
                                    ? std::format("magnified: {:.3g} wide", close.width())
                                    : std::format("turned and magnified: {:.3g} wide, {:.3g} high",
                                                  close.width(), close.height());
    body += panel(scene, close, View::pixels + (2 * margin), caption);
  }

  double y = margin + View::pixels + (2.5 * line_height);
  body += std::format("<text x=\"{}\" y=\"{}\">", margin, y);
  for (const io::Pen& pen : {input_pen, exact_pen, result_pen}) {
    body += std::format(R"(<tspan dx="{}" fill="{}">{}</tspan>)", pen.name == "input" ? 0 : 14,
                        pen.colour, pen.name);
  }
  body += "</text>\n";
  const std::string verdict = std::format("{}{}{}", name(finding.verdict),
                                          finding.reason.empty() ? "" : ": ", finding.reason);
  for (const std::string* text : {&title, &verdict}) {
    for (const std::string_view line : lines_of(*text))
      body += text_at(margin, y += line_height, line);
  }
  return std::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
      "font-family=\"sans-serif\" font-size=\"13\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{2}</svg>\n",
      (2 * View::pixels) + (3 * margin), std::ceil(y + margin), body);
}

}  // namespace vernier::cli
