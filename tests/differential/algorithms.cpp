// The algorithms against the oracle: their witnesses, ties included, and their rounded measures.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <vernier/vernier.hpp>

#include "differential/run.hpp"

namespace differential {
namespace {

using truth::Place;
using truth::Places;

template <class T>
using Input = std::span<const Site<T>>;

constexpr double algorithm_runs = 5e5;

std::vector<Place> places_of(const auto& points) {
  std::vector<Place> places;
  for (const auto& p : points) places.push_back({Binary(p.x), Binary(p.y), {}});
  return places;
}

bool is_nearest_point(vernier::Point<double> p, const std::array<Quotient, 2>& expected) {
  return is_nearest(p.x, expected[0]) && is_nearest(p.y, expected[1]);
}

template <class T>
bool hull_agrees(Input<T> sites, Places places) {
  return vernier::convex_hull(sites).indices() == truth::hull(places);
}

template <class T>
bool diameter_agrees(Input<T> sites, Places /*places*/) {
  const auto hull = vernier::convex_hull(sites);
  const auto corners = places_of(hull.vertices());
  const auto found = vernier::diameter(hull);
  const truth::Pair pair = truth::extreme_pair(corners, 1);
  return found.positions() == pair &&
         is_nearest_root(found.length(),
                         {truth::squared_distance(corners[pair[0]], corners[pair[1]])});
}

/// The least of one measure over the edges, if `edge` is the first that has it.
std::optional<Quotient> least_on(std::size_t edge, Places corners, Quotient truth::Box::* measure) {
  const auto boxes = truth::boxes(corners);
  const auto least = std::ranges::min_element(
      boxes, [](const Quotient& a, const Quotient& b) { return compare(a, b) < 0; }, measure);
  if (static_cast<std::size_t>(least - boxes.begin()) != edge) return std::nullopt;
  return (*least).*measure;
}

bool width_agrees(Input<double> sites, Places /*places*/) {
  const auto hull = vernier::convex_hull(sites);
  const auto found = vernier::width(hull);
  const auto square =
      least_on(found.edge()[0].position, places_of(hull.vertices()), &truth::Box::squared_height);
  return square && is_nearest_root(found.length(), *square);
}

bool least_area_agrees(Input<double> sites, Places places) {
  const auto hull = vernier::convex_hull(sites);
  const auto found = vernier::min_area_rectangle(hull);
  const auto area =
      least_on(found.edge()[0].position, places_of(hull.vertices()), &truth::Box::area);
  // Near the end of the range there may be no covering form.
  const bool has_room = std::ranges::all_of(
      sites, [](auto p) { return std::max(std::fabs(p.x), std::fabs(p.y)) < 0x1p1021; });
  return area && is_nearest(found.area(), *area) &&
         (!has_room || truth::covers(places_of(found.covering_corners()), places));
}

bool least_perimeter_agrees(Input<double> sites, Places /*places*/) {
  const auto hull = vernier::convex_hull(sites);
  const auto found = vernier::min_perimeter_rectangle(hull);
  const auto square = least_on(found.edge()[0].position, places_of(hull.vertices()),
                               &truth::Box::squared_perimeter);
  return square && is_nearest_root(found.perimeter(), *square);
}

bool circle_agrees(Input<double> sites, Places places) {
  const auto found = vernier::min_enclosing_circle(sites);
  std::vector<Place> support;
  for (const std::size_t index : found.indices()) support.push_back(places[index]);
  const auto circle = truth::smallest_circle(support, places);
  return circle && is_nearest_root(found.radius(), circle->squared_radius) &&
         is_nearest_point(found.centre(), circle->centre);
}

bool closest_pair_agrees(Input<double> sites, Places places) {
  return vernier::closest_pair(sites)->indices() == truth::extreme_pair(places, -1);
}

template <class T>
bool ring_agrees(Input<T> sites, Places places) {
  const Quotient area = truth::signed_area(places);
  const auto centre = vernier::centroid(sites);
  const auto true_centre = truth::centroid(places);
  return is_nearest(vernier::signed_area(sites), area) &&
         static_cast<int>(vernier::winding(sites)) == area.top.sign() &&
         centre.has_value() == true_centre.has_value() &&
         (!centre || is_nearest_point(*centre, *true_centre));
}

/// On the points as they come, and in order round their mean, which is convex or nearly so.
bool convexity_agrees(Input<double> sites, Places places) {
  vernier::Point<double> mean;
  const auto count = static_cast<double>(2 * sites.size());
  for (const auto& p : sites) mean = {mean.x + (2 * (p.x / count)), mean.y + (2 * (p.y / count))};
  std::vector ring(sites.begin(), sites.end());
  std::ranges::sort(ring, {}, [&](auto p) { return std::atan2(p.y - mean.y, p.x - mean.x); });
  return static_cast<int>(vernier::convex_winding(sites)) == truth::convex_winding(places) &&
         static_cast<int>(vernier::convex_winding(ring)) == truth::convex_winding(places_of(ring));
}

/// The last few points against the ring of the others, with and without an index.
template <class T>
bool location_agrees(Input<T> sites, Places places) {
  using enum vernier::Location;
  const std::size_t size = sites.size() - std::min<std::size_t>(sites.size() - 3, 8);
  const vernier::PreparedPolygon prepared(sites.first(size));
  for (std::size_t i = size; i < sites.size(); ++i) {
    const auto expected =
        std::array{outside, boundary, inside}[truth::locate(places.first(size), places[i]) + 1];
    if (vernier::locate(sites.first(size), sites[i]) != expected) return false;
    if (prepared.locate(sites[i]) != expected) return false;
  }
  return true;
}

bool angular_order_agrees(Input<double> sites, Places places) {
  return vernier::angular_order(sites, sites[0]) == truth::angular_order(places, places[0]);
}

template <class T>
bool crossing_agrees(Input<T> p, Places places) {
  const auto expected = truth::crossing(places);
  if (!expected) return vernier::cross_sign(p[0], p[1], p[2], p[3]) == vernier::Sign::zero;
  const auto found =
      vernier::crossing_point(vernier::Line<T>(p[0], p[1]), vernier::Line<T>(p[2], p[3]));
  return found && is_nearest_point(found->rounded(), *expected);
}

bool intersections_agree(Input<double> sites, Places places) {
  std::vector<vernier::Segment<double>> segments;
  std::vector<truth::Pair> expected;
  for (std::size_t i = 0; i + 1 < sites.size(); i += 2) {
    segments.push_back(vernier::to_segment(sites[i], sites[i + 1]));
    for (std::size_t j = i + 2; j + 1 < sites.size(); j += 2) {
      if (truth::segments_meet(places[i], places[i + 1], places[j], places[j + 1])) {
        expected.push_back({i / 2, j / 2});
      }
    }
  }
  return std::ranges::equal(vernier::intersections(segments), expected, {}, [](const auto& found) {
    return truth::Pair{found.first, found.second};
  });
}

bool line_distance_agrees(Input<double> sites, Places places) {
  const std::size_t half = sites.size() / 2;
  const auto found =
      vernier::distance(vernier::as_line(sites.first(half)), vernier::as_line(sites.subspan(half)));
  return is_nearest_root(found->length(),
                         truth::squared_gap(places.first(half), places.subspan(half)));
}

template <class T>
struct Algorithm {
  std::string name;
  double share;
  int least_points;
  int most_points;
  bool (*agrees)(Input<T>, Places);
};

template <class T>
std::uint64_t race_algorithm(Run& run, const std::string& type, const Algorithm<T>& algorithm) {
  using enum Figure;
  constexpr std::array figures{collinear,  parallel, perpendicular, cocircular, coplanar,
                               concurrent, grid,     polygon,       polygon};
  const auto runs =
      static_cast<std::uint64_t>(std::ceil(algorithm_runs * run.scale * algorithm.share));
  std::vector<Site<T>> sites;
  for (std::uint64_t done = 0; done < runs; ++done) {
    const Scratch scratch;
    // Small sizes are the likeliest.
    const int most = run.random.between(algorithm.least_points, algorithm.most_points);
    sites.resize(run.random.between(algorithm.least_points, most));
    const Figure figure = figures[run.random.below(figures.size())];
    draw<T>(run.random, figure, run.random.between(1, 6), sites);
    if (!algorithm.agrees(sites, places_of(sites))) run.disagree<T>(algorithm.name, sites);
  }
  std::cout << "| " << algorithm.name << ", " << type << " | " << algorithm.least_points << " to "
            << algorithm.most_points << " | " << runs << " |" << std::endl;
  return runs;
}

template <class T>
std::uint64_t race_for_each_type(Run& run, const std::string& type, double share) {
  std::uint64_t runs = 0;
  for (const Algorithm<T>& algorithm : std::initializer_list<Algorithm<T>>{
           {"convex_hull", 0.15 * share, 1, 40, hull_agrees},
           {"convex_hull", 0.015 * share, 33, 600, hull_agrees},
           {"convex_hull", 0.002 * share, 512, 12000, hull_agrees},
           {"diameter", 0.1 * share, 1, 40, diameter_agrees},
           {"signed_area, winding, centroid", 0.1 * share, 3, 40, ring_agrees},
           {"locate, PreparedPolygon", 0.05 * share, 4, 24, location_agrees},
           {"locate, PreparedPolygon", 0.01 * share, 40, 300, location_agrees},
           {"crossing_point", 0.15 * share, 4, 4, crossing_agrees}}) {
    runs += race_algorithm(run, type, algorithm);
  }
  return runs;
}

}  // namespace

void run_algorithms(Run& run) {
  std::cout << "\n| Algorithm | points | runs |\n|---|---|--:|\n";
  std::uint64_t runs = race_for_each_type<double>(run, "double", 1);
  runs += race_for_each_type<float>(run, "float", 0.25);
  runs += race_for_each_type<std::int64_t>(run, "int64", 0.25);
  for (const Algorithm<double>& algorithm : std::initializer_list<Algorithm<double>>{
           {"width", 0.08, 1, 40, width_agrees},
           {"min_area_rectangle", 0.12, 1, 40, least_area_agrees},
           {"min_perimeter_rectangle", 0.08, 1, 40, least_perimeter_agrees},
           {"min_enclosing_circle", 0.12, 1, 80, circle_agrees},
           {"min_enclosing_circle", 0.001, 4096, 8000, circle_agrees},
           {"closest_pair", 0.05, 2, 40, closest_pair_agrees},
           {"convex_winding", 0.08, 3, 32, convexity_agrees},
           {"angular_order", 0.04, 2, 40, angular_order_agrees},
           {"intersections", 0.02, 4, 60, intersections_agree},
           {"distance of lines", 0.03, 4, 48, line_distance_agrees}}) {
    runs += race_algorithm(run, "double", algorithm);
  }
  std::cout << "| all | | " << runs << " |\n\n";
}

}  // namespace differential
