#include "peers/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "peers/geos.hpp"
// After the header that opts into the C++ interface.
#include <geos/io/GeoJSONReader.h>

namespace vernier::bench {
namespace {

PointSet read_table(std::istream& file) {
  std::string header;
  std::getline(file, header);
  PointSet points;
  char comma = 0;
  for (Xy point{}; file >> point.x >> comma >> point.y;) points.push_back(point);
  if (!file.eof()) throw std::runtime_error("a line of the table is not x,y");
  return points;
}

PointSets read_features(std::istream& file) {
  std::ostringstream text;
  text << file.rdbuf();
  const auto collection = geos::io::GeoJSONReader().readFeatures(text.str());
  PointSets sets;
  for (const auto& feature : collection.getFeatures()) {
    const auto* geometry = feature.getGeometry();
    if (geometry != nullptr && !geometry->isEmpty()) sets.push_back(from_geos(*geometry));
  }
  return sets;
}

}  // namespace

PointSets read_point_sets(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open " + path);
  return path.ends_with(".csv") ? PointSets{read_table(file)} : read_features(file);
}

}  // namespace vernier::bench
