#include "planar/peers/planar.hpp"

#include <CGAL/Polygon_2_algorithms.h>

#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/is_valid.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <fstream>
#include <sstream>

#include "peers/cgal.hpp"
#include "peers/geos.hpp"
// After the header that opts into the C++ interface.
#include <geos/algorithm/locate/IndexedPointInAreaLocator.h>
#include <geos/index/strtree/TemplateSTRtree.h>
#include <geos/io/GeoJSONReader.h>
#include <geos/operation/distance/IndexedFacetDistance.h>

namespace vernier::bench {
namespace {

namespace model = boost::geometry::model;
using BoostXy = model::d2::point_xy<double>;
using BoostPolygons = model::multi_polygon<model::polygon<BoostXy>>;
using BoostLines = model::multi_linestring<model::linestring<BoostXy>>;

GeosGeometry feature_to_geos(const Feature& feature) {
  const auto* factory = geos::geom::GeometryFactory::getDefaultInstance();
  const auto to_ring = [&](const PointSet& ring) {
    return factory->createLinearRing(to_geos(ring)->getCoordinates());
  };
  std::vector<GeosGeometry> parts = converted(feature.lines, to_geos);
  for (const PointSets& rings : feature.polygons) {
    parts.push_back(
        factory->createPolygon(to_ring(rings[0]), converted(std::span(rings).subspan(1), to_ring)));
  }
  return factory->buildGeometry(std::move(parts));
}

template <std::default_initializable Line>
Line to_boost_line(const PointSet& points) {
  Line line;
  for (const auto [x, y] : points) line.emplace_back(x, y);
  return line;
}

/// Boost wants clockwise shells.
BoostPolygons to_boost_polygons(const Feature& feature) {
  BoostPolygons polygons;
  for (const PointSets& rings : feature.polygons) {
    auto& polygon = polygons.emplace_back();
    for (const PointSet& points : rings) {
      const bool is_shell = &points == rings.data();
      auto& ring = is_shell ? polygon.outer() : polygon.inners().emplace_back();
      ring = to_boost_line<model::ring<BoostXy>>(points);
      if ((boost::geometry::area(ring) < 0) == is_shell) std::ranges::reverse(ring);
    }
  }
  return polygons;
}

BoostLines to_boost_lines(const Feature& feature) {
  BoostLines lines;
  for (const PointSet& line : feature.lines) {
    lines.push_back(to_boost_line<model::linestring<BoostXy>>(line));
  }
  return lines;
}

/// A tree over the parts, each with its own index, which GEOS builds on first use.
class GeosLocator {
 public:
  explicit GeosLocator(const std::vector<GeosGeometry>& features) {
    for (std::size_t number = 0; number < features.size(); ++number) {
      for (std::size_t i = 0; i < features[number]->getNumGeometries(); ++i) {
        const auto& part = *features[number]->getGeometryN(i);
        tree_.insert(*part.getEnvelopeInternal(), parts_.size());
        parts_.emplace_back(std::make_unique<Locator>(part), number);
      }
    }
  }

  int locate(Xy point) {
    const geos::geom::CoordinateXY p(point.x, point.y);
    int best = -1;
    const auto try_part = [&](std::size_t i) {
      const auto location = parts_[i].first->locate(&p);
      if (location == geos::geom::Location::EXTERIOR) return;
      const auto code = static_cast<int>(2 * parts_[i].second) + static_cast<int>(location);
      if (best < 0 || code < best) best = code;
    };
    if (parts_.size() == 1) {
      try_part(0);
    } else {
      tree_.query(geos::geom::Envelope(p), try_part);
    }
    return best;
  }

 private:
  using Locator = geos::algorithm::locate::IndexedPointInAreaLocator;

  std::vector<std::pair<std::unique_ptr<Locator>, std::size_t>> parts_;
  geos::index::strtree::TemplateSTRtree<std::size_t> tree_;
};

/// Scans each ring whose box holds the point.
Answer exact_locations(const Features& features, const PointSet& points) {
  Answer codes(points.size(), -1);
  for (std::size_t number = features.size(); number-- > 0;) {
    for (const PointSets& polygon : features[number].polygons) {
      const auto rings = point_inputs(polygon, to_cgal);
      const auto box = CGAL::bbox_2((*rings)[0].begin(), (*rings)[0].end());
      for (std::size_t i = 0; i < points.size(); ++i) {
        const CgalPoint p = to_cgal(points[i]);
        if (!CGAL::do_overlap(box, p.bbox())) continue;
        int side = -1;
        for (const auto& ring : *rings)
          side *= -CGAL::bounded_side_2(ring.begin(), ring.end() - 1, p);
        if (side >= 0) codes[i] = static_cast<double>(2 * number) + (side == 0 ? 1 : 0);
      }
    }
  }
  return codes;
}

}  // namespace

Features read_features(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  const auto collection = geos::io::GeoJSONReader().readFeatures(text.str());
  Features features;
  for (const auto& source : collection.getFeatures()) {
    const auto* geometry = source.getGeometry();
    if (geometry == nullptr || geometry->isEmpty()) continue;
    Feature& feature = features.emplace_back();
    for (std::size_t i = 0; i < geometry->getNumGeometries(); ++i) {
      const auto* polygon = dynamic_cast<const geos::geom::Polygon*>(geometry->getGeometryN(i));
      if (polygon == nullptr) {
        feature.lines.push_back(from_geos(*geometry->getGeometryN(i)));
        continue;
      }
      PointSets& rings = feature.polygons.emplace_back(1, from_geos(*polygon->getExteriorRing()));
      for (std::size_t hole = 0; hole < polygon->getNumInteriorRing(); ++hole) {
        rings.push_back(from_geos(*polygon->getInteriorRingN(hole)));
      }
    }
  }
  return features;
}

Race location_peers(const Features& features, const PointSet& points, Building building) {
  const auto geometries = make_inputs(features, feature_to_geos);
  const auto solve = [=, built = std::make_shared<GeosLocator>(*geometries)](std::size_t) {
    const auto locator =
        building == Building::counted ? std::make_shared<GeosLocator>(*geometries) : built;
    return converted(points, [&](Xy p) { return locator->locate(p); });
  };
  Entrant geos = indexed_entrant("GEOS", "prepared", 1, solve, [](const std::vector<int>& codes) {
    return Answer(codes.begin(), codes.end());
  });
  return {.peers = {std::move(geos)}, .exact = {exact_locations(features, points)}};
}

Race validity_peers(const Features& features) {
  const auto as_answer = [](bool is_valid) { return Answer{is_valid ? 1.0 : 0.0}; };
  const auto geos = [](const GeosGeometry& geometry) { return geometry->isValid(); };
  const auto boost = [](const BoostPolygons& polygons) {
    return boost::geometry::is_valid(polygons);
  };
  Race race{
      .peers = {entrant("GEOS", "", make_inputs(features, feature_to_geos), geos, as_answer)}};
  race.exact = race.peers[0].answers();
  // Boost takes minutes where many holes meet.
  const auto has_few_holes = [](const Feature& feature) {
    return feature.polygons[0].size() < 100;
  };
  if (std::ranges::all_of(features, has_few_holes)) {
    race.peers.push_back(
        entrant("Boost", "", make_inputs(features, to_boost_polygons), boost, as_answer));
  }
  return race;
}

Race distance_peers(const Features& features, bool with_quadratic) {
  const auto paired = [&](const char* library, const char* method, auto inputs, auto measure) {
    return indexed_entrant(
        library, method, features.size() / 2,
        [=](std::size_t i) { return measure((*inputs)[2 * i], (*inputs)[(2 * i) + 1]); },
        [](double length) { return Answer{static_cast<float>(length)}; });
  };
  const auto geometries = make_inputs(features, feature_to_geos);
  const auto indexed = [](const GeosGeometry& a, const GeosGeometry& b) {
    return geos::operation::distance::IndexedFacetDistance::distance(a.get(), b.get());
  };
  const auto plain = [](const GeosGeometry& a, const GeosGeometry& b) {
    return a->distance(b.get());
  };
  const auto boost = [](const auto& a, const auto& b) { return boost::geometry::distance(a, b); };
  Race race{.peers = {paired("GEOS", "indexed", geometries, indexed)}};
  if (with_quadratic) {
    race.peers.push_back(paired("GEOS", "", geometries, plain));
    race.exact = race.peers.back().answers();
    race.peers.push_back(features[0].lines.empty()
                             ? paired("Boost", "", make_inputs(features, to_boost_polygons), boost)
                             : paired("Boost", "", make_inputs(features, to_boost_lines), boost));
  } else {
    race.exact = race.peers.back().answers();
  }
  return race;
}

}  // namespace vernier::bench
