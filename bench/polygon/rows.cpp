#include <cmath>
#include <filesystem>

#include <vernier/rational.hpp>

#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "peers/files.hpp"
#include "polygon/peers/polygon.hpp"
#include "polygon/shapes.hpp"

namespace vernier::bench {
namespace {

using Points = std::vector<Point<double>>;
using Job = std::function<Race(const PointSets&)>;

constexpr auto as_number = [](auto value) { return Answer{static_cast<double>(value)}; };

/// Adds Vernier's `solve` of each set to a race.
Race joined(Race race, const PointSets& sets, auto solve, auto describe) {
  race.vernier = entrant("Vernier", "", point_inputs(sets, to_vernier), solve, describe);
  return race;
}

Race winding_race(const PointSets& rings) {
  const auto solve = [](const Points& ring) { return static_cast<int>(winding(ring)); };
  return joined(winding_peers(rings), rings, solve, as_number);
}

Race convexity_race(const PointSets& rings) {
  const auto solve = [](const Points& ring) { return is_convex(ring); };
  return joined(convexity_peers(rings), rings, solve, as_number);
}

Race area_race(const PointSets& rings) {
  const auto solve = [](const Points& ring) { return area(ring).value(); };
  return joined(area_peers(rings), rings, solve, as_number);
}

Race centroid_race(const PointSets& rings) {
  const auto solve = [](const Points& ring) { return *centroid(ring); };
  return joined(centroid_peers(rings), rings, solve,
                [](Point<double> p) { return Answer{p.x, p.y}; });
}

Job location_race(bool on_edges) {
  return [=](const PointSets& rings) {
    const PointSet queries = queries_for(rings, on_edges);
    const auto solve = [inputs = point_inputs(rings, to_vernier), queries](std::size_t i) {
      const Points& ring = (*inputs)[i < inputs->size() ? i : i % inputs->size()];
      return static_cast<int>(locate(ring, queries[i]));
    };
    Race race = location_peers(rings, queries);
    race.vernier = indexed_entrant("Vernier", "", queries.size(), solve, as_number);
    return race;
  };
}

Race angular_sort_race(const PointSets& sets) {
  const auto solve = [](Points points) {
    sort_by_angle(points, points[0]);
    return points;
  };
  return joined(angular_sort_peers(sets), sets, solve, [](const Points& points) {
    return flattened(converted(points, [](Point<double> p) { return Xy{p.x, p.y}; }));
  });
}

Race lattice_race(PointSets rings, double scale) {
  for (PointSet& ring : rings) {
    for (Xy& p : ring) p = {std::round(p.x * scale), std::round(p.y * scale)};
  }
  const auto solve = [](const Points& ring) { return lattice_points(ring); };
  return joined({.exact = exact_lattice_counts(rings)}, rings, solve,
                [](const LatticePoints& counts) {
                  return Answer{to_double(counts.interior), to_double(counts.boundary)};
                });
}

/// Each two points are a segment.
Race transversal_race(const PointSets& sets, Race race) {
  const auto inputs = make_inputs(sets, [](const PointSet& ends) {
    std::vector<Segment<double>> segments;
    for (std::size_t i = 0; i < ends.size(); i += 2)
      segments.push_back(to_segment(ends[i], ends[i + 1]));
    return segments;
  });
  const auto solve = [](const auto& segments) { return line_transversal(segments).has_value(); };
  race.vernier = entrant("Vernier", "", inputs, solve, as_number);
  return race;
}

void add_ring_rows(const std::string& job, const Job& race) {
  for (const std::size_t size : {4, 12, 100, 10'000}) {
    const std::string title = job + " of " + count_text(size);
    add_row({title, "convex"}, [=] { return race(round_rings(size, 0)); });
    add_row({title, "star"}, [=] { return race(round_rings(size, 0.3)); });
    add_row({title, "grid"}, [=] { return race(grid_rings(size)); });
  }
  for (const char* file : {"buildings/osm_southeast_finland.geojson",
                           "natural-earth/ne_50m_admin_0_countries.geojson"}) {
    const auto path = std::filesystem::path(VERNIER_DATA_DIR) / file;
    if (!exists(path)) continue;
    add_row({job, path.stem()}, [=] { return race(first_rings(read_point_sets(path))); });
  }
}

void add_transversal_rows() {
  for (const Family family : {Family::disk, Family::line}) {
    for (const std::size_t size : {12, 100}) {
      add_row({"transversal of " + count_text(size), std::string(name(family))}, [=] {
        PointSets sets = point_sets(family, 2 * size);
        sets.resize(2000 / size);
        const Entrant all_pairs = transversal_by_all_pairs(sets);
        return transversal_race(sets, {.exact = all_pairs.answers(), .for_scale = {all_pairs}});
      });
    }
  }
  // Vertical segments between two parabolas: every end is on an envelope, and y = 0 meets them all.
  for (const std::size_t size : {1000, 100'000}) {
    add_row({"transversal of " + count_text(size), "parabolas"}, [=] {
      PointSet ends;
      for (const auto [x, y] : generate<Xy>(Family::disk, size)) {
        ends.insert(ends.end(), {{x, -x * x}, {x, x * x}});
      }
      return transversal_race({ends}, {.exact = {{1}}});
    });
  }
}

}  // namespace

void add_rows() {
  add_ring_rows("winding", winding_race);
  add_ring_rows("convexity", convexity_race);
  add_ring_rows("point in ring", location_race(false));
  add_ring_rows("point near an edge", location_race(true));
  add_ring_rows("area", area_race);
  add_ring_rows("centroid", centroid_race);
  for (const std::size_t size : {12, 1000, 100'000}) {
    for (const Family family : {Family::disk, Family::grid, Family::line}) {
      add_family_row("sort by angle", size, family, 2, angular_sort_race);
    }
  }
  for (const std::size_t size : {12, 10'000}) {
    const std::string title = "lattice points of " + count_text(size);
    add_row({title, "star"}, [=] { return lattice_race(round_rings(size, 0.3), 1e7); });
    add_row({title, "grid"}, [=] { return lattice_race(grid_rings(size), 10); });
  }
  add_transversal_rows();
}

}  // namespace vernier::bench
