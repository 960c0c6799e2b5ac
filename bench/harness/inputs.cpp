#include "harness/inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "peers/files.hpp"

namespace vernier::bench {

PointSets point_sets(Family family, std::size_t size) {
  constexpr std::size_t total_points = 200'000;
  PointSets sets(std::max<std::size_t>(1, total_points / size));
  for (std::size_t i = 0; i < sets.size(); ++i) sets[i] = generate<Xy>(family, size, i + 1);
  return sets;
}

std::string count_text(std::size_t count) {
  const std::string digits = std::to_string(count);
  const bool round = count >= 1000 && digits.find_last_not_of('0') == 0;
  return round ? digits.substr(0, 1) + "e" + std::to_string(digits.size() - 1) : digits;
}

void add_file_rows(const std::string& job, const std::function<Race(const PointSets&)>& race) {
  const std::filesystem::path folder = VERNIER_DATA_DIR;
  if (!exists(folder)) {
    std::cerr << "skipping \"" << job << "\": there is no " << folder << '\n';
    return;
  }
  for (const char* file :
       {"buildings/osm_helsinki.geojson", "buildings/osm_southeast_finland.geojson",
        "natural-earth/ne_50m_admin_0_countries.geojson", "natural-earth/ne_50m_coastline.geojson",
        "natural-earth/ne_110m_admin_0_countries.geojson", "points/geonames_cities1000.csv"}) {
    const std::filesystem::path path = folder / file;
    add_row({job, path.stem()}, [=] { return race(read_point_sets(path)); });
  }
}

void add_family_row(const std::string& job, std::size_t size, Family family, double target,
                    const std::function<Race(const PointSets&)>& race) {
  add_row({job + " of " + count_text(size), std::string(name(family)), target},
          [=] { return race(point_sets(family, size)); });
}

}  // namespace vernier::bench
