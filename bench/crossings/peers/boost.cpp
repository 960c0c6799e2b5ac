#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "crossings/peers/crossings.hpp"

namespace vernier::bench {

Entrant boost_contacts(const PointSets& lines) {
  namespace bg = boost::geometry;
  using Point = bg::model::point<double, 2, bg::cs::cartesian>;
  using Segment = bg::model::segment<Point>;
  using Entry = std::pair<bg::model::box<Point>, std::size_t>;

  const auto numbered = segments_of(lines);
  const auto segments = converted(
      numbered, [](const NumberedSegment& s) { return Segment({s.a.x, s.a.y}, {s.b.x, s.b.y}); });
  const auto solve = [numbered, segments](std::size_t) {
    std::vector<Entry> entries;
    entries.reserve(segments.size());
    for (const Segment& segment : segments) {
      entries.emplace_back(bg::return_envelope<Entry::first_type>(segment), entries.size());
    }
    const bg::index::rtree<Entry, bg::index::linear<16>> tree(entries);
    Contacts contacts;
    std::vector<Point> common;
    for (const Entry& entry : tree) {
      const auto test = [&](const Entry& other) {
        const std::size_t i = entry.second;
        const std::size_t j = other.second;
        if (j <= i || are_neighbours(numbered, i, j)) return;
        common.clear();
        bg::intersection(segments[i], segments[j], common);
        if (!common.empty()) contacts.push_back({i, j, {common[0].get<0>(), common[0].get<1>()}});
      };
      tree.query(bg::index::intersects(entry.first), boost::make_function_output_iterator(test));
    }
    return contacts;
  };
  return indexed_entrant("Boost", "", 1, solve, pairs_answer);
}

}  // namespace vernier::bench
