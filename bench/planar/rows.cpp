#include <cmath>
#include <filesystem>
#include <numbers>

#include <vernier/planar/distance.hpp>
#include <vernier/planar/validity.hpp>

#include "harness/inputs.hpp"
#include "peers/files.hpp"
#include "planar/peers/planar.hpp"

namespace vernier::bench {
namespace {

Geometry<double> feature_to_vernier(const Feature& feature) {
  return feature.lines.empty() ? as_polygon(feature.polygons) : as_lines(feature.lines);
}

Race location_race(const Features& features, const PointSet& points, Building building) {
  const auto geometries = make_inputs(features, feature_to_vernier);
  const auto build = [=] { return std::make_shared<const PolygonIndex<double>>(*geometries); };
  const auto solve = [=, built = build()](std::size_t) {
    const auto index = building == Building::counted ? build() : built;
    return converted(points, [&](Xy p) {
      const auto [location, polygon] = index->locate(p);
      return polygon ? static_cast<int>(2 * *polygon) + static_cast<int>(location) : -1;
    });
  };
  Race race = location_peers(features, points, building);
  race.vernier = indexed_entrant("Vernier", "", 1, solve, [](const std::vector<int>& codes) {
    return Answer(codes.begin(), codes.end());
  });
  return race;
}

Race with_validity(Race race, const Features& features) {
  race.vernier = entrant(
      "Vernier", "", make_inputs(features, feature_to_vernier),
      [](const Geometry<double>& geometry) { return is_valid(geometry); },
      [](bool valid) { return Answer{valid ? 1.0 : 0.0}; });
  return race;
}

Race validity_race(const Features& features) {
  return with_validity(validity_peers(features), features);
}

Race distance_race(const Features& features, bool with_quadratic) {
  const auto solve = [inputs = make_inputs(features, feature_to_vernier)](std::size_t i) {
    return distance((*inputs)[2 * i], (*inputs)[(2 * i) + 1])->length();
  };
  Race race = distance_peers(features, with_quadratic);
  race.vernier = indexed_entrant("Vernier", "", features.size() / 2, solve,
                                 [](double length) { return Answer{static_cast<float>(length)}; });
  return race;
}

/// A closed ring about (0.5, 0.5), with the radius as a function of the angle.
template <std::invocable<double> Radius>
PointSet polar_ring(std::size_t size, const Radius& radius, double phase = 0) {
  PointSet ring;
  for (std::size_t i = 0; i < size; ++i) {
    const double t =
        phase + (2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(size));
    ring.push_back({0.5 + (radius(t) * std::cos(t)), 0.5 + (radius(t) * std::sin(t))});
  }
  ring.push_back(ring[0]);
  return ring;
}

PointSet wavy_ring(std::size_t size, double phase = 0) {
  const auto radius = [](double t) {
    return 0.35 + (0.08 * std::sin(17 * t)) + (0.02 * std::sin(301 * t));
  };
  return polar_ring(size, radius, phase);
}

/// In the unit square, with teeth that move by `lean` in their height.
PointSet comb(std::size_t size, double lean) {
  const double step = 2 * (1 - lean) / static_cast<double>(size);
  PointSet ring;
  for (std::size_t i = 0; i < size / 4; ++i) {
    const double x = 2 * step * static_cast<double>(i);
    const double top = 1 - (0.1 * std::abs(std::sin(static_cast<double>(i))));
    const double tip = x + (lean * top);
    ring.insert(ring.end(), {{x, 0}, {tip, top}, {tip + step, top}, {x + step, 0}});
  }
  ring.insert(ring.end(), {{ring.back().x, -0.01}, {0, -0.01}, {0, 0}});
  return ring;
}

PointSet transposed(const PointSet& points) {
  return converted(points, [](Xy p) { return Xy{p.y, p.x}; });
}

/// A square whose thin holes all have a corner at its centre.
Feature fan_of_holes(std::size_t count) {
  const PointSet rim = polar_ring(2 * count, [](double) { return 0.4; });
  PointSets rings{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (std::size_t i = 0; i < count; ++i) {
    rings.push_back({{0.5, 0.5}, rim[2 * i], rim[(2 * i) + 1], {0.5, 0.5}});
  }
  return {{rings}};
}

Feature sieve_of_holes(int side) {
  const auto square = [](double x, double y, double size) {
    return PointSet{{x, y}, {x + size, y}, {x + size, y + size}, {x, y + size}, {x, y}};
  };
  PointSets rings{square(0, 0, 1)};
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      rings.push_back(square((column + 0.25) / side, (row + 0.25) / side, 0.5 / side));
    }
  }
  return {{rings}};
}

/// A random walk that drifts along +y.
PointSet coast(std::size_t size, double x, std::uint64_t seed) {
  PointSet line = generate<Xy>(Family::gauss, size, seed);
  Xy at{x, 0};
  for (Xy& p : line) p = at = {at.x + p.x - ((at.x - x) / 5000), at.y + p.y + 0.1};
  return line;
}

Feature polygon_of(const PointSet& ring) { return {{{ring}}}; }
Feature line_of(const PointSet& line) { return {.lines = {line}}; }

void add_file_row(const std::string& job, const char* file,
                  const std::function<Race(const Features&)>& race) {
  const auto path = std::filesystem::path(VERNIER_DATA_DIR) / file;
  if (exists(path)) add_row({job, path.stem()}, [=] { return race(read_features(path)); });
}

constexpr const char* countries = "natural-earth/ne_50m_admin_0_countries.geojson";
constexpr const char* buildings = "buildings/osm_southeast_finland.geojson";

void add_location_rows() {
  const auto add = [](Row row, std::size_t points, Building building, auto make) {
    add_row(std::move(row), [=] {
      return location_race({make()}, generate<Xy>(Family::square, points), building);
    });
  };
  add({"locate 1e5 points in a 1e4-gon", "wavy ring", 10}, 100'000, Building::beforehand,
      [] { return polygon_of(wavy_ring(10'000)); });
  for (const std::size_t size : {12, 100, 10'000}) {
    add({"index " + count_text(size) + " and locate 1e4", "wavy ring"}, 10'000, Building::counted,
        [=] { return polygon_of(wavy_ring(size)); });
  }
  const std::string job = "index 1e4 and locate 1e4";
  add({job, "comb"}, 10'000, Building::counted, [] { return polygon_of(comb(10'000, 0)); });
  add({job, "level comb"}, 10'000, Building::counted,
      [] { return polygon_of(transposed(comb(10'000, 0))); });
  add({job, "leaning comb"}, 10'000, Building::counted,
      [] { return polygon_of(comb(10'000, 0.5)); });
  add({job, "sieve"}, 10'000, Building::counted, [] { return sieve_of_holes(50); });
  add_file_row("index and locate the towns", countries, [](const Features& features) {
    const PointSets towns = read_point_sets(VERNIER_DATA_DIR "/points/geonames_cities1000.csv");
    return location_race(features, towns[0], Building::counted);
  });
  add_file_row("index and locate a point in each", buildings, [](const Features& features) {
    const auto middle = [](const Feature& feature) {
      const PointSet& ring = feature.polygons[0][0];
      return Xy{(ring[0].x + ring[2].x) / 2, (ring[0].y + ring[2].y) / 2};
    };
    return location_race(features, converted(features, middle), Building::counted);
  });
}

void add_validity_rows() {
  for (const std::size_t size : {12, 100, 1000, 10'000, 100'000, 1'000'000}) {
    add_row({"validity of " + count_text(size), "wavy ring"}, [=] {
      Features rings;
      do {
        rings.push_back(polygon_of(wavy_ring(size, static_cast<double>(rings.size()))));
      } while (rings.size() * size < 50'000);
      return validity_race(rings);
    });
  }
  add_row({"validity of 1e4", "comb"}, [] { return validity_race({polygon_of(comb(10'000, 0))}); });
  add_row({"validity of 1e3", "leaning comb"},
          [] { return validity_race({polygon_of(comb(1000, 0.5))}); });
  add_row({"validity of 1e4 holes", "sieve"}, [] { return validity_race({sieve_of_holes(100)}); });
  add_row({"validity of 1e3 holes", "at one vertex"},
          [] { return validity_race({fan_of_holes(1000)}); });
  // The peers take minutes on these.
  add_row({.job = "validity of 1e4 holes", .input = "at one vertex", .max_seconds = 0.5},
          [] { return with_validity({.exact = {{1}}}, {fan_of_holes(10'000)}); });
  add_row({.job = "validity of 1e5", .input = "leaning comb", .max_seconds = 0.5},
          [] { return with_validity({.exact = {{1}}}, {polygon_of(comb(100'000, 0.5))}); });
  add_file_row("validity", countries, validity_race);
  add_file_row("validity", buildings, validity_race);
}

void add_distance_rows() {
  for (const std::size_t size : {12, 300, 100'000}) {
    add_row({"distance of 2 x " + count_text(size), "coasts"}, [=] {
      Features coasts;
      const double gap = std::min(static_cast<double>(size), 500.0);
      do {
        coasts.push_back(line_of(coast(size, 0, coasts.size())));
        coasts.push_back(line_of(coast(size, gap, coasts.size())));
      } while (coasts.size() * size < 20'000);
      return distance_race(coasts, size < 1000);
    });
  }
  for (const std::size_t size : {10'000, 100'000}) {
    add_row({"distance of 2 x " + count_text(size), "concentric rings"}, [=] {
      return distance_race({line_of(polar_ring(size, [](double) { return 1; })),
                            line_of(polar_ring(size, [](double) { return 2; }))},
                           false);
    });
  }
  add_file_row("distance to the next", buildings,
               [](const Features& features) { return distance_race(features, true); });
  add_file_row("distance to the next", countries,
               [](const Features& features) { return distance_race(features, true); });
  add_file_row("distance of east and west", "natural-earth/ne_50m_coastline.geojson",
               [](const Features& features) {
                 Features halves(2);
                 for (const Feature& feature : features) {
                   for (const PointSet& line : feature.lines) {
                     const auto [west, east] = std::ranges::minmax(line);
                     if (east.x < -25) halves[0].lines.push_back(line);
                     if (west.x > -25) halves[1].lines.push_back(line);
                   }
                 }
                 return distance_race(halves, false);
               });
}

}  // namespace

void add_rows() {
  add_location_rows();
  add_validity_rows();
  add_distance_rows();
}

}  // namespace vernier::bench
