#include "peers/geos.hpp"

#include <geos/algorithm/LineIntersector.h>
#include <geos/geom/util/LinearComponentExtracter.h>
#include <geos/io/GeoJSONReader.h>
#include <geos/noding/BasicSegmentString.h>
#include <geos/noding/MCIndexNoder.h>
#include <geos/noding/SegmentIntersector.h>
#include <geos/noding/snapround/SnapRoundingNoder.h>

#include <boost/algorithm/string/replace.hpp>
#include <fstream>
#include <sstream>

#include "crossings/peers/crossings.hpp"

namespace vernier::bench {
namespace {

using geos::noding::SegmentString;
using Strings = std::vector<std::unique_ptr<SegmentString>>;

/// Segment strings whose data is the number of their first segment.
struct GeosLines {
  explicit GeosLines(const PointSets& lines) : numbered(segments_of(lines)) {
    firsts.reserve(lines.size());
    std::size_t count = 0;
    for (const PointSet& line : lines) {
      firsts.push_back(std::exchange(count, count + line.size() - 1));
      owned.push_back(std::make_unique<geos::noding::NodedSegmentString>(
          to_geos(line)->getCoordinates().release(), false, false, &firsts.back()));
      strings.push_back(owned.back().get());
    }
  }

  std::vector<NumberedSegment> numbered;
  std::vector<std::size_t> firsts;
  Strings owned;
  std::vector<SegmentString*> strings;
};

class Collector final : public geos::noding::SegmentIntersector {
 public:
  Collector(const GeosLines& lines, Contacts& contacts) : lines_(&lines), contacts_(&contacts) {}

  void processIntersections(SegmentString* s, std::size_t i, SegmentString* t,
                            std::size_t j) override {
    using geos::geom::CoordinateXY;
    const std::size_t first = *static_cast<const std::size_t*>(s->getData()) + i;
    const std::size_t second = *static_cast<const std::size_t*>(t->getData()) + j;
    if (s == t && (i == j || are_neighbours(lines_->numbered, first, second))) return;
    intersector_.computeIntersection(
        s->getCoordinate<CoordinateXY>(i), s->getCoordinate<CoordinateXY>(i + 1),
        t->getCoordinate<CoordinateXY>(j), t->getCoordinate<CoordinateXY>(j + 1));
    if (!intersector_.hasIntersection()) return;
    const auto& point = intersector_.getIntersection(0);
    contacts_->push_back({first, second, {point.x, point.y}});
  }

 private:
  const GeosLines* lines_;
  Contacts* contacts_;
  geos::algorithm::LineIntersector intersector_;
};

}  // namespace

PointSets read_lines(const std::string& path) {
  std::ostringstream file;
  file << std::ifstream(path).rdbuf();
  std::string text = file.str();
  // GEOS cannot read a feature without a geometry.
  boost::replace_all(text, R"("geometry": null)",
                     R"("geometry": {"type": "LineString", "coordinates": []})");
  const auto collection = geos::io::GeoJSONReader().readFeatures(text);
  std::vector<const geos::geom::LineString*> parts;
  for (const auto& feature : collection.getFeatures()) {
    geos::geom::util::LinearComponentExtracter::getLines(*feature.getGeometry(), parts);
  }
  PointSets lines;
  for (const auto* part : parts) {
    PointSet line = from_geos(*part);
    line.erase(std::unique(line.begin(), line.end()), line.end());
    if (line.size() > 1) lines.push_back(std::move(line));
  }
  return lines;
}

Entrant geos_contacts(const PointSets& lines) {
  const auto solve = [input = std::make_shared<GeosLines>(lines)](std::size_t) {
    Contacts contacts;
    Collector collector(*input, contacts);
    geos::noding::MCIndexNoder(&collector).computeNodes(&input->strings);
    return contacts;
  };
  return indexed_entrant("GEOS", "", 1, solve, pairs_answer);
}

Entrant geos_snap_rounding(const PointSets& lines, double cells_per_unit) {
  const auto solve = [input = std::make_shared<GeosLines>(lines), cells_per_unit](std::size_t) {
    // The noder leaves its nodes in the strings, so each run needs its own.
    Strings copies;
    std::vector<SegmentString*> strings;
    for (SegmentString* string : input->strings) {
      copies.push_back(std::make_unique<geos::noding::NodedSegmentString>(string, false, false));
      strings.push_back(copies.back().get());
    }
    const geos::geom::PrecisionModel precision(cells_per_unit);
    geos::noding::snapround::SnapRoundingNoder noder(&precision);
    noder.computeNodes(&strings);
    const std::unique_ptr<std::vector<SegmentString*>> pieces(noder.getNodedSubstrings());
    return Strings(pieces->begin(), pieces->end());
  };
  const auto describe = [](const Strings& pieces) {
    return count_unnoded_pairs(converted(pieces, [](const auto& piece) {
      const auto* factory = geos::geom::GeometryFactory::getDefaultInstance();
      return from_geos(*factory->createLineString(*piece->getCoordinates()));
    }));
  };
  return indexed_entrant("GEOS", "", 1, solve, describe);
}

}  // namespace vernier::bench
