// The ratio is to the exact peer, and the inexact ones are shown for scale, except in the two rows
// whose targets are set against them. Vernier's times include the covering form.

#include <cmath>
#include <numbers>

#include "calipers/peers/calipers.hpp"
#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

using Points = std::vector<Point<double>>;
using Hull = ConvexPolygon<double>;
using Prepare = Race (*)(const PointSets&);

Inputs<Hull> hull_inputs(const PointSets& hulls) {
  return make_inputs(hulls,
                     [](const PointSet& hull) { return convex_hull(converted(hull, to_vernier)); });
}

Race race_of(Entrant vernier, const Entrants& exact, Entrants inexact, const Entrants& geos) {
  inexact.insert(inexact.end(), geos.begin(), geos.end());
  return {.vernier = std::move(vernier),
          .peers = exact,
          .exact = exact.front().answers(),
          .for_scale = std::move(inexact)};
}

/// Lets the inexact peers set the ratio too.
template <Prepare Usual>
Race against_all(const PointSets& sets) {
  Race race = Usual(sets);
  race.peers.insert(race.peers.end(), race.for_scale.begin(), race.for_scale.end());
  race.for_scale.clear();
  return race;
}

Race widths(const PointSets& sets) {
  const PointSets hulls = exact_hulls(sets);
  const auto solve = [](const Hull& hull) { return width(hull).length(); };
  return race_of(entrant("Vernier", "", hull_inputs(hulls), solve, measure_answer),
                 cgal_widths(hulls, Kernel::exact), cgal_widths(hulls, Kernel::inexact),
                 {geos_width(hulls)});
}

auto covered_rectangle(const Hull& hull) {
  auto rectangle = min_area_rectangle(hull);
  benchmark::DoNotOptimize(rectangle.covering_corners());
  return rectangle;
}

constexpr auto area_answer = [](const auto& rectangle) { return measure_answer(rectangle.area()); };

Race rectangles_of_hulls(const PointSets& sets) {
  const PointSets hulls = exact_hulls(sets);
  return race_of(entrant("Vernier", "", hull_inputs(hulls), covered_rectangle, area_answer),
                 cgal_rectangles(hulls, Given::hull, Kernel::exact),
                 cgal_rectangles(hulls, Given::hull, Kernel::inexact), {});
}

Race rectangles(const PointSets& sets) {
  const auto solve = [](const Points& points) { return covered_rectangle(convex_hull(points)); };
  return race_of(entrant("Vernier", "", point_inputs(sets, to_vernier), solve, area_answer),
                 cgal_rectangles(sets, Given::points, Kernel::exact),
                 cgal_rectangles(sets, Given::points, Kernel::inexact), {geos_rectangle(sets)});
}

Race circles(const PointSets& sets) {
  const auto solve = [](const Points& points) {
    auto circle = min_enclosing_circle(points);
    benchmark::DoNotOptimize(circle.covering());
    return circle;
  };
  const auto describe = [](const auto& circle) { return measure_answer(circle.radius()); };
  return race_of(entrant("Vernier", "", point_inputs(sets, to_vernier), solve, describe),
                 cgal_circles(sets, Kernel::exact), cgal_circles(sets, Kernel::inexact),
                 {geos_circle(sets)});
}

Race closest_pairs(const PointSets& sets) {
  const auto solve = [](const Points& points) {
    const auto pair = closest_pair(points);
    return pair ? pair->length() : 0;
  };
  return race_of(entrant("Vernier", "", point_inputs(sets, to_vernier), solve, measure_answer),
                 cgal_closest_pairs(sets), {}, {});
}

/// On a quarter of the usual sets, because exact constructions are slow.
void add_short_row(const std::string& job, std::size_t size, Family family, Prepare prepare) {
  add_family_row(job, size, family, 2, [=](PointSets sets) {
    sets.resize((sets.size() + 3) / 4);
    return prepare(sets);
  });
}

/// Every edge of a regular polygon ties with every other, but for rounding. A rate that holds from
/// row to row shows linear time.
void add_regular_row(const std::string& job, std::size_t size, Prepare prepare) {
  const auto race = [=] {
    PointSets sets(std::max<std::size_t>(1, 20'000 / size));
    for (std::size_t k = 0; k < sets.size(); ++k) {
      for (std::size_t i = 0; i < size; ++i) {
        const double turns = static_cast<double>(i) / static_cast<double>(size);
        const double angle = static_cast<double>(k + 1) + (2 * std::numbers::pi * turns);
        sets[k].push_back({std::cos(angle), std::sin(angle)});
      }
    }
    return prepare(sets);
  };
  add_row({.job = job + " of " + count_text(size),
           .input = "regular",
           .points = static_cast<double>(size),
           .keyword = size > 100'000 ? "regular" : ""},
          race);
}

}  // namespace

void add_rows() {
  add_family_row("hull and least rectangle", 12, Family::disk, 2, against_all<rectangles>);
  add_family_row("enclosing circle", 1'000'000, Family::disk, 50, [](const PointSets& sets) {
    Race race = against_all<circles>(sets);
    race.for_scale = {one_read(sets)};
    return race;
  });
  for (const auto& [job, prepare] : {std::pair<std::string, Prepare>{"width of a hull", widths},
                                     {"least rectangle of a hull", rectangles_of_hulls}}) {
    for (const std::size_t size : {4, 12, 1000, 1'000'000}) {
      add_short_row(job, size, Family::circle, prepare);
    }
    for (const std::size_t size : {100, 10'000, 1'000'000}) add_regular_row(job, size, prepare);
  }
  add_file_rows("hull and least rectangle of each record", rectangles);

  for (const std::size_t size : {4, 12, 300, 10'000}) {
    add_short_row("enclosing circle", size, Family::disk, circles);
  }
  for (const Family family : {Family::gauss, Family::grid, Family::circle, Family::line}) {
    add_short_row("enclosing circle", 100'000, family, circles);
  }
  add_file_rows("enclosing circle of each record", circles);

  for (const std::size_t size : {4, 12, 100, 10'000, 1'000'000}) {
    add_short_row("closest pair", size, Family::square, closest_pairs);
  }
  for (const Family family : {Family::grid, Family::clustered, Family::heavy_tailed}) {
    add_short_row("closest pair", 100'000, family, closest_pairs);
  }
  add_regular_row("closest pair", 10'000, closest_pairs);
}

}  // namespace vernier::bench
