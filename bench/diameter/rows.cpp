#include "diameter/peers/diameter.hpp"
#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

Answer length_answer(double length) { return {length}; }

Race from_hulls(const PointSets& sets) {
  const PointSets hulls = exact_hulls(sets);
  const auto inputs = make_inputs(
      hulls, [](const PointSet& hull) { return convex_hull(converted(hull, to_vernier)); });
  const auto solve = [](const auto& hull) { return diameter(hull).length(); };
  return {.vernier = entrant("Vernier", "", inputs, solve, length_answer),
          .peers = {cgal_diameter(hulls)},
          .exact = exact_diameters(hulls)};
}

Race from_points(const PointSets& sets) {
  const auto solve = [](const auto& points) { return diameter(convex_hull(points)).length(); };
  return {.vernier = entrant("Vernier", "", point_inputs(sets, to_vernier), solve, length_answer),
          .peers = cgal_hulls_and_diameter(sets),
          .exact = exact_diameters(exact_hulls(sets))};
}

}  // namespace

void add_rows() {
  for (const std::size_t size : {4, 12, 100, 3000, 1'000'000}) {
    add_family_row("diameter of a hull", size, Family::circle, 2, from_hulls);
  }
  for (const std::size_t size : {12, 1000, 1'000'000}) {
    add_family_row("hull and diameter", size, Family::disk, 2, from_points);
  }
  add_file_rows("hull and diameter of each record", from_points);
}

}  // namespace vernier::bench
