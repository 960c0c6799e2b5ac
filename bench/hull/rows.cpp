#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/hull.hpp"

namespace vernier::bench {
namespace {

constexpr std::size_t million = 1'000'000;

Race unopposed(const PointSets& sets) {
  Race race{.exact = converted(exact_hulls(sets), flattened)};
  race.vernier = entrant("Vernier", "", point_inputs(sets, to_vernier), default_hull, hull_answer);
  if (sets.size() == 1) race.limit = one_read(sets);
  return race;
}

Race race(const PointSets& sets) {
  Race race = unopposed(sets);
  race.peers = cgal_hulls(sets);
  race.peers.insert(race.peers.end(), {geos_hull(sets), boost_hull(sets)});
  return race;
}

/// The target is VQhull's published rate on one Xeon core (arXiv 2510.09417).
void add_rate_row(Family family, double points_per_second) {
  constexpr std::size_t size = 100 * million;
  add_row({.job = "hull of 1e8",
           .input = std::string(name(family)),
           .max_seconds = size / points_per_second,
           .points = size,
           .keyword = "1e8"},
          [=] { return unopposed(point_sets(family, size)); });
}

}  // namespace

void add_rows() {
  using enum Family;
  for (const Family family : {square, disk, gauss})
    add_family_row("hull", million, family, 25, race);
  add_family_row("hull", million, grid, 20, race);
  for (const Family family : {circle, line}) add_family_row("hull", million, family, 4, race);
  for (const Family family : {sorted, clustered, thin, heavy_tailed, equal}) {
    add_family_row("hull", million, family, 2, race);
  }
  for (const std::size_t size : {3, 4, 6, 12, 30, 100, 300, 1000, 10'000, 100'000}) {
    add_family_row("hull", size, disk, size == 12 ? 3 : 2, race);
    if (size >= 12) add_family_row("hull", size, circle, 2, race);
  }
  add_file_rows("hull of each record", race);
  add_rate_row(disk, 222e6);
  add_rate_row(circle, 26e6);
}

}  // namespace vernier::bench
