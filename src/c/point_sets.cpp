#include "c/point_sets.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <vernier/convex/hull.hpp>

#include "batch/threads.hpp"

namespace vernier::c {
namespace {

using batch::Geometries;
using batch::Table;

template <PointSets S>
Geometries rows_of(std::span<const Point<double>> points, const S& sets) {
  require_memory(sets.offsets, "offsets");
  try {
    return {batch::Shape::multi_point, points, {{sets.offsets, sets.rows + 1}}};
  } catch (const Error& fault) {
    throw Failure{VERNIER_BAD_ARGUMENT, fault.cause(), -1,
                  static_cast<std::int64_t>(fault.index().value_or(0))};
  }
}

/// Hulls are found on the integers, and only their vertices go on as exact numbers.
Table table_of_wide(std::span<const Point<std::int64_t>> points, const vernier_point_sets_i64& sets,
                    const Operation& operation, const batch::Options& options,
                    Collinear collinear) {
  constexpr std::size_t rows_per_block = 64;
  std::vector<batch::Geometry> hulls(sets.rows);
  std::vector<std::vector<std::size_t>> sources(sets.rows);
  batch::for_each_block(
      sets.rows, rows_per_block, options.control, [&](std::size_t row, std::size_t end) {
        for (; row < end; ++row) {
          const auto own = points.first(sets.offsets[row + 1]).subspan(sets.offsets[row]);
          sources[row] = hull_indices(own, collinear);
          batch::Geometry& hull = hulls[row];
          const std::size_t part = hull.open(batch::Shape::multi_point);
          for (const std::size_t index : sources[row]) {
            const auto [x, y] = own[index];
            hull.points.push_back({static_cast<double>(x), static_cast<double>(y)});
            hull.exact.push_back({std::to_string(x), std::to_string(y)});
          }
          hull.close(part);
        }
      });
  Table table = operation(Geometries(hulls), options);
  auto& [items, offsets] = std::get<batch::Indices>(table[batch::Key::indices]);
  for (std::size_t row = 0; row < sets.rows; ++row) {
    for (std::int64_t& index : std::span(items).first(offsets[row + 1]).subspan(offsets[row])) {
      index = static_cast<std::int64_t>(sources[row][index]);
    }
  }
  return table;
}

}  // namespace

std::vector<std::size_t> hull_indices(std::span<const Point<double>> points, Collinear collinear) {
  return convex_hull(points, collinear).indices();
}

std::vector<std::size_t> hull_indices(std::span<const Point<std::int64_t>> points,
                                      Collinear collinear) {
  return convex_hull(points, collinear).indices();
}

Table table_of(const vernier_point_sets& sets, const Operation& operation,
               const batch::Options& options, Collinear) {
  const auto points = points_at(sets.xy, sets.count);
  const Geometries rows = rows_of(points, sets);
  try {
    return operation(rows, options);
  } catch (const batch::RowError& fault) {
    const auto bad = first_non_finite(rows.points_of(*fault.index()));
    if (!bad) throw;
    throw Failure{VERNIER_NOT_FINITE, detail::not_finite, static_cast<std::int64_t>(*fault.index()),
                  static_cast<std::int64_t>(*bad)};
  }
}

Table table_of(const vernier_point_sets_i64& sets, const Operation& operation,
               const batch::Options& options, Collinear collinear) {
  const auto points = points_at(sets.xy, sets.count);
  auto nearest = detail::make_buffer<Point<double>>(points.size());
  bool is_wide = false;
  for (std::size_t i = 0; i < points.size(); ++i) {
    nearest[i] = {static_cast<double>(points[i].x), static_cast<double>(points[i].y)};
    is_wide |= std::max(std::fabs(nearest[i].x), std::fabs(nearest[i].y)) >= 0x1p53;
  }
  // Equal coordinates give equal results, whatever their type.
  const Geometries rows = rows_of(nearest, sets);
  return is_wide ? table_of_wide(points, sets, operation, options, collinear)
                 : operation(rows, options);
}

}  // namespace vernier::c
