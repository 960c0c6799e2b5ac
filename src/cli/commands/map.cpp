#include <algorithm>
#include <array>
#include <format>
#include <iterator>
#include <utility>

#include <vernier/audit/sign_map.hpp>

#include "cli/job.hpp"
#include "io/number.hpp"

namespace vernier::cli {
namespace {

constexpr std::size_t largest_map = 2048;

/// One kind of arithmetic.
struct Panel {
  std::string title;
  Sign SignCell::* sign;
};

struct SignGrid {
  std::size_t size;
  std::vector<SignCell> cells;
  std::array<Panel, 3> panels;

  [[nodiscard]] std::string caption(const Panel& panel) const {
    const auto is_wrong = [&](const SignCell& cell) { return cell.*panel.sign != cell.exact; };
    if (panel.sign == &SignCell::exact) return panel.title;
    return std::format("{}: {} of {} signs wrong", panel.title,
                       std::ranges::count_if(cells, is_wrong), cells.size());
  }
};

void write_cells(io::Output& output, const SignGrid& grid) {
  output.text() += "i,j,x,y,naive,tolerant,exact\n";
  for (std::size_t k = 0; k < grid.cells.size(); ++k) {
    const SignCell& cell = grid.cells[k];
    std::format_to(std::back_inserter(output.text()), "{},{},{},{},{},{},{}\n", k % grid.size,
                   k / grid.size, io::format_number(cell.point.x), io::format_number(cell.point.y),
                   std::to_underlying(cell.naive), std::to_underlying(cell.tolerant),
                   std::to_underlying(cell.exact));
    output.drain();
  }
}

/// A stroke for each horizontal run of cells with that sign.
std::string runs_of(const SignGrid& grid, const Panel& panel, Sign sign) {
  std::string path;
  for (std::size_t j = 0; j < grid.size; ++j) {
    const std::span row = std::span(grid.cells).subspan(j * grid.size, grid.size);
    for (std::size_t i = 0; i < grid.size; ++i) {
      const std::size_t start = i;
      while (i < grid.size && row[i].*panel.sign == sign) ++i;
      if (i > start) path += std::format("M{} {}.5h{}", start, grid.size - 1 - j, i - start);
    }
  }
  return path;
}

void draw_cells(std::string& out, const SignGrid& grid) {
  constexpr std::array colours{"#2166ac", "#fee090", "#b2182b"};
  constexpr std::array meanings{"negative", "zero", "positive"};
  const auto add = std::back_inserter(out);
  out +=
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="1616" height="620" viewBox="0 0 1616 620" )"
      R"(font-family="sans-serif" font-size="20">)"
      "\n<rect width=\"1616\" height=\"620\" fill=\"white\"/>\n";
  for (std::size_t k = 0; k < 3; ++k) {
    const std::size_t left = 20 + (532 * k);
    std::format_to(add, "<text x=\"{}\" y=\"32\">{}</text>\n", left, grid.caption(grid.panels[k]));
    std::format_to(add,
                   "<g transform=\"translate({} 48) scale({})\" shape-rendering=\"crispEdges\">\n",
                   left, 512 / static_cast<double>(grid.size));
    for (int sign = -1; sign <= 1; ++sign) {
      std::format_to(add, "<path stroke=\"{}\" d=\"{}\"/>\n", colours.at(sign + 1),
                     runs_of(grid, grid.panels[k], static_cast<Sign>(sign)));
    }
    std::format_to(add,
                   "</g>\n<rect x=\"{}\" y=\"578\" width=\"20\" height=\"20\" fill=\"{}\"/>"
                   "<text x=\"{}\" y=\"595\">{}</text>\n",
                   20 + (140 * k), colours.at(k), 48 + (140 * k), meanings.at(k));
  }
  const Point<double> corner = grid.cells.front().point;
  std::format_to(add,
                 "<text x=\"552\" y=\"595\">{0} by {0} neighbouring doubles, from ({1} {2}) at the "
                 "lower left</text>\n</svg>\n",
                 grid.size, io::format_number(corner.x), io::format_number(corner.y));
}

void run_map(Job& job) {
  const Settings& settings = job.settings();
  const io::OutputFormat format = settings.format.value_or(io::OutputFormat::csv);
  if (format != io::OutputFormat::csv && format != io::OutputFormat::svg) {
    throw Error("a map is written as csv or svg");
  }
  if (settings.policy.kind != PolicyChoice::Kind::epsilon) {
    throw Error("a map always shows exact arithmetic; --policy eps=E sets its tolerance");
  }
  const std::size_t size = job.whole_value("--size", 256);
  if (size == 0 || size > largest_map)
    throw Error(std::format("--size is from 1 to {}", largest_map));

  std::vector<Point<double>> points;
  for (io::Record record; job.input().next(record);) {
    points.append_range(record.geometry.points);
  }
  const policy::Epsilon tolerant(settings.policy.tolerance);
  const SignGrid grid{
      size,
      sign_map(points, size, tolerant),
      {{{"naive", &SignCell::naive},
        {std::format("tolerance {}", io::format_number(tolerant.tolerance())), &SignCell::tolerant},
        {"exact", &SignCell::exact}}}};
  if (format == io::OutputFormat::csv) {
    write_cells(job.output(), grid);
  } else {
    draw_cells(job.output().text(), grid);
  }
  job.note(grid.caption(grid.panels[0]));
  job.note(grid.caption(grid.panels[1]));
}

}  // namespace

Command map_command() {
  return {
      .name = "map",
      .summary =
          "The sign of orientation (3 points) or in-circle (4) as the first point moves by ulps",
      .examples =
          {"vernier map 'MULTIPOINT (0.5 0.5, 12 12, 24 24)' -o orientation.svg",
           "vernier map 'MULTIPOINT (0.6 0.8, -1 0, 0 -1, 1 0)' --policy eps=1e-14 --size 64"},
      .options = {{"--size", "How many doubles in x and in y; by default 256", "N"}},
      .default_policy = "eps",
      .run = run_map,
  };
}

}  // namespace vernier::cli
