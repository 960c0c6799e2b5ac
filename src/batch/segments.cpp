// Pairs of segments, and all the segments of a batch together.

#include <algorithm>
#include <array>
#include <cmath>

#include "batch/library_forms.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {
namespace {

constexpr Keys case_keys{Key::segment_case, Key::name, Key::geometry};

/// The case, and the common point or overlap if the segments meet.
template <Scalar T, BatchPolicy P>
void set_case(Row& row, const Classification<T, P>& found) {
  row.set(Key::segment_case, static_cast<std::size_t>(found.kind()));
  row.set(Key::name, name(found.kind()));
  if (const auto point = found.point()) {
    if (point->is_endpoint())
      return row.set_geometry<P>(Shape::point, std::array{point->endpoint()});
    row.set_geometry<P>(Shape::point, std::span(&*point, 1));
    if (!P::is_exact && row.geometry_overflows()) {
      detail::fail("the crossing point overflows under the eps policy");
    }
  } else if (const auto overlap = found.overlap()) {
    row.set_geometry<P>(Shape::line_string, std::array{overlap->a, overlap->b});
  }
}

/// The lines and rings of all geometries, in order.
template <BatchPolicy P>
struct AllLines {
  Linework<NumberOf<P>> lines;
  /// A geometry's lines run up to those of the next.
  std::vector<std::size_t> first_lines{0};

  AllLines(const Geometries& geometries, P policy) {
    std::vector<Part> parts;
    for (std::size_t row = 0; row < geometries.size(); ++row) {
      in_row(row, [&] { add(geometries.at(row, parts), policy); });
      first_lines.push_back(lines.line_count());
    }
  }

  void add(const GeometryView& geometry, P policy) {
    const auto points = points_of(geometry, policy);
    for (const Part& part : geometry.parts) {
      const auto line = std::span(points).subspan(part.begin, part.end - part.begin);
      if (part.shape == Shape::line_string) {
        lines.add_line(line);
      } else if (is_ring(part.shape)) {
        lines.add_ring(line);
      }
    }
  }

  [[nodiscard]] std::size_t record_of(std::size_t line) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(first_lines, line) -
                                    first_lines.begin() - 1);
  }
};

void set_piece(Row& row, const NodedLines& noded, std::size_t piece, const Rational& size) {
  row.set_outline(Shape::line_string, noded.piece(piece), std::identity{});
  row.set_outline(Shape::line_string, noded.multiples(piece), [&](Point<std::int64_t> multiple) {
    return Point<Rational>{size * multiple.x, size * multiple.y};
  });
}

}  // namespace

Table classify(const Geometries& a, const Geometries& b, const Options& options) {
  const Pairing rows(a, b);
  const auto run = [&](BatchPolicy auto policy) {
    const auto step = [&](std::size_t i, PartStores& parts, Row& row) {
      const auto s = segment_of(points_of(rows.at(0, i, parts[0]), policy), "A");
      const auto t = segment_of(points_of(rows.at(1, i, parts[1]), policy), "B");
      if (s && t) set_case(row, vernier::classify(*s, *t, policy));
    };
    return tabulate(rows, columns_of(case_keys, options), options.control, step);
  };
  return with_policy(options, run, a, b);
}

void for_each_intersections(const Geometries& geometries, const Options& options,
                            const std::function<void(Table)>& take) {
  constexpr std::size_t most_rows = 4096;
  const Keys keys = columns_of(case_keys | Keys{Key::segments, Key::records}, options);
  Table table(keys);
  Row row(table);
  const auto run = [&]<BatchPolicy P>(P policy) {
    const AllLines<P> input(geometries, policy);
    const auto add = [&](const Intersection<NumberOf<P>, P>& found) {
      const std::array records{input.record_of(input.lines.line_of(found.first)),
                               input.record_of(input.lines.line_of(found.second))};
      row.set(Key::segments, std::array{found.first, found.second});
      row.set(Key::records, records);
      in_row(records[0], [&] { set_case<NumberOf<P>, P>(row, found); });
      row.end();
      if (table.size() < most_rows) return;
      take(std::exchange(table, Table(keys)));
    };
    for_each_intersection(input.lines, add, policy);
  };
  with_policy(options, run, geometries);
  take(std::move(table));
}

Table intersections(const Geometries& geometries, const Options& options) {
  std::optional<Table> all;
  for_each_intersections(geometries, options, [&](Table table) {
    if (!all) all.emplace(table.keys());
    all->append(std::move(table));
  });
  return std::move(*all);
}

Grid grid_of(const Rational& size) {
  const DefaultFloatEnvironment environment;
  const double top = to_double(numerator(size));
  const double bottom = to_double(denominator(size));
  const bool is_exact =
      std::isfinite(top) && std::isfinite(bottom) && Rational(top) == size * Rational(bottom);
  return is_exact ? Grid(top, bottom) : Grid(to_double(size));
}

Table node(const Geometries& geometries, const Grid& grid, const Options& options) {
  const CallScope scope(options.control);
  const Rational size = Rational(grid.numerator()) / Rational(grid.denominator());
  Table table(columns_of({Key::record, Key::index, Key::geometry}, options));
  Row row(table);
  const auto run = [&]<BatchPolicy P>(P policy) {
    const AllLines<P> input(geometries, policy);
    const NodedLines noded = vernier::node(input.lines, grid, policy);
    for (std::size_t line = 0; line < noded.line_count(); ++line) {
      const std::size_t record = input.record_of(line);
      for (std::size_t i = noded.first_piece(line); i < noded.first_piece(line + 1); ++i) {
        detail::poll_stop();
        row.set(Key::record, record);
        row.set(Key::index, line);
        set_piece(row, noded, i, size);
        row.end();
      }
    }
  };
  with_policy(options, run, geometries);
  return table;
}

}  // namespace vernier::batch
